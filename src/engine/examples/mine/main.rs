//! Mines puzzles from self-play. `docs/puzzles.md` describes the methods.

mod collection;
mod endings;
mod middles;

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Parser;
use daliz_engine::{Engine, Limit};
use daliz_rules::{Move, Position};
use fastrand::Rng;

use crate::collection::Collection;

/// Appends puzzles to a file until every grade of every rule set is full, or the time is up.
#[derive(Parser)]
struct Options {
    /// The file of puzzles to add to
    file: PathBuf,
    /// Search for puzzles in the middle of games, instead of proving them near the end
    #[arg(long, conflicts_with = "walls")]
    middle: bool,
    /// How many puzzles of this kind to have of each grade in each rule set
    #[arg(long, default_value_t = 200)]
    quota: usize,
    /// The walls left in both hands together. `daliz` gets one more, since its proofs are smaller
    #[arg(long, default_value_t = 2)]
    walls: u8,
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let collection = Collection::open(&options.file, options.middle, options.quota)?;
    let started = Instant::now();
    let mine = || -> Result<usize> {
        let (mut engine, mut rng, mut games) = (Engine::new(4), Rng::new(), 0);
        while started.elapsed() < Duration::from_secs(options.seconds)
            && let Some(rules) = collection.scarcest_rules()
        {
            games += 1;
            if options.middle {
                middles::mine(&collection, rules, &mut engine, &mut rng)?;
            } else {
                endings::mine(&collection, rules, options.walls, &mut engine, &mut rng)?;
            }
        }
        Ok(games)
    };
    let games: Result<usize> = thread::scope(|scope| {
        let workers: Vec<_> = (0..options.threads).map(|_| scope.spawn(mine)).collect();
        workers.into_iter().map(|worker| worker.join().expect("mining does not panic")).sum()
    });
    println!("{} games in {:.0?}", games?, started.elapsed());
    collection.print_counts();
    Ok(())
}

/// The best of so many random moves, which makes games differ.
fn loose_move(
    position: &Position,
    choices: usize,
    engine: &mut Engine,
    rng: &mut Rng,
) -> Result<Move> {
    let theirs = |&played: &_| {
        let answer = engine.search(&[position.play_unchecked(played)], Limit::Nodes(0));
        answer.ok().map(|answer| answer.score)
    };
    let choices = rng.choose_multiple(position.legal_moves(), choices);
    choices.into_iter().min_by_key(theirs).context("a game that goes on has a move")
}
