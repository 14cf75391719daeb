//! Counts how often level 5 throws away a position that the solver proves won.

use std::{collections::HashSet, time::Duration};

use anyhow::Result;
use clap::Parser;
use daliz_engine::{Engine, Level, Proof, solve};
use daliz_rules::{Move, Position, Record, Rules, Setup};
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
    /// Level 5's time for each. A win that is not proved to be kept is tried again with the next time
    #[arg(long, num_args = 1.., default_values_t = [20, 700])]
    ms: Vec<u64>,
    /// A position whose proof needs more megabytes is left out
    #[arg(long, default_value_t = 2)]
    memory: usize,
    /// A position in which the opponent holds more walls is left out
    #[arg(long, default_value_t = 4)]
    against: u8,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let setup = Setup::new(options.rules, options.size, 2)?.with_walls(options.walls)?;
    let (mut rng, mut engine, mut seen) = (Rng::with_seed(1), Engine::new(8), HashSet::new());
    let proof = |position: &Position| solve(position, options.memory, &mut |_| {}).ok();
    let (mut won, mut unproved, mut thrown) = (0, 0, vec![0; options.ms.len()]);
    let mut doubtful = thrown.clone();
    while won < options.positions {
        let record = game(setup, &mut rng)?;
        let played: Vec<String> = record.moves().iter().map(ToString::to_string).collect();
        for (ply, &position) in record.positions().iter().enumerate() {
            // Positions with no walls in hand are skipped: the engine solves them exactly, which
            // would inflate its score.
            let has_walls = setup.seats().any(|seat| position.stock(seat) > 0);
            let is_open = has_walls
                && position.winner().is_none()
                && position.steps_to_win(position.turn()) > 1;
            let is_late =
                position.stock(position.play_unchecked(Move::Pass).turn()) <= options.against;
            if won == options.positions || !is_open || !is_late || !seen.insert(position) {
                continue;
            }
            match proof(&position) {
                Some(Proof::Win) => won += 1,
                other => {
                    unproved += usize::from(other.is_none());
                    continue;
                }
            }
            for ((&ms, thrown), doubtful) in options.ms.iter().zip(&mut thrown).zip(&mut doubtful) {
                engine.clear();
                let time = Duration::from_millis(ms);
                let chosen = Level::ALL[4].choose(&mut engine, &[position], time, &mut rng)?;
                let next = position.play(chosen)?;
                if next.winner().is_some() {
                    break;
                }
                match solve(&next, 16 * options.memory, &mut |_| {}) {
                    Ok(Proof::Loss) => break,
                    Ok(_) => *thrown += 1,
                    Err(_) => *doubtful += 1,
                }
                eprintln!("not kept in {ms} ms: {chosen} after {}", played[..ply].join(" "));
            }
        }
    }
    println!(
        "of {won} wins, {thrown:?} thrown away and {doubtful:?} no longer proved in {:?} ms; \
          {unproved} positions left unproved",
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
