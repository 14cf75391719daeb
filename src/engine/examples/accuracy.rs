//! Counts how often level 5 throws away a position that the solver proves won.

use std::{collections::HashSet, time::Duration};

use anyhow::Result;
use clap::Parser;
use daliz_engine::{Engine, Level, Proof, solve};
use daliz_rules::{Position, Record, Rules, Setup};
use fastrand::Rng;

/// The positions come from games between the two weakest levels, which err often.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = Rules::Daliz)]
    rules: Rules,
    #[arg(long, default_value_t = 5)]
    size: u8,
    #[arg(long, default_value_t = 4)]
    walls: u8,
    #[arg(long, default_value_t = 1000)]
    positions: usize,
    /// Level 5's time for each. A win that is thrown away is tried again with the next time
    #[arg(long, num_args = 1.., default_values_t = [20, 700])]
    ms: Vec<u64>,
    /// A position whose proof needs more megabytes is left out
    #[arg(long, default_value_t = 2)]
    memory: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let setup = Setup::new(options.rules, options.size, 2)?.with_walls(options.walls)?;
    let (mut rng, mut engine, mut seen) = (Rng::with_seed(1), Engine::new(8), HashSet::new());
    let proof = |position: &Position| solve(position, options.memory, &mut |_| {}).ok();
    let (mut won, mut unproved, mut thrown) = (0, 0, vec![0; options.ms.len()]);
    while won < options.positions {
        for &position in game(setup, &mut rng)?.positions() {
            // Positions with no walls in hand are skipped: the engine solves them exactly, which
            // would inflate its score.
            let has_walls = setup.seats().any(|seat| position.stock(seat) > 0);
            let is_open = has_walls
                && position.winner().is_none()
                && position.steps_to_win(position.turn()) > 1;
            if won == options.positions || !is_open || !seen.insert(position) {
                continue;
            }
            match proof(&position) {
                Some(Proof::Win) => won += 1,
                other => {
                    unproved += usize::from(other.is_none());
                    continue;
                }
            }
            for (&ms, thrown) in options.ms.iter().zip(&mut thrown) {
                engine.clear();
                let time = Duration::from_millis(ms);
                let next = position.play(Level::ALL[4].choose(
                    &mut engine,
                    &[position],
                    time,
                    &mut rng,
                )?)?;
                if next.winner().is_some()
                    || solve(&next, 64 * options.memory, &mut |_| {})? == Proof::Loss
                {
                    break;
                }
                *thrown += 1;
            }
        }
    }
    println!(
        "of {won} wins, {thrown:?} thrown away in {:?} ms; {unproved} positions left unproved",
        options.ms
    );
    Ok(())
}

fn game(setup: Setup, rng: &mut Rng) -> Result<Record> {
    let (mut record, mut engine) = (Record::new(setup), Engine::new(1));
    while record.ending().is_none() {
        let (any, blunders) = (rng.choice(record.position().legal_moves()), rng.u8(..6) == 0);
        let level = Level::ALL[rng.usize(..2)];
        let chosen = level.choose(&mut engine, record.positions(), Duration::ZERO, rng)?;
        record.play(if blunders { any.unwrap_or(chosen) } else { chosen })?;
    }
    Ok(record)
}
