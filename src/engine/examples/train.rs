//! Trains a network by self-play. `docs/engine.md` has the commands that made the built-in ones.

use std::{fs, io::Write, path::PathBuf, sync::Arc, thread, time::Instant};

use anyhow::Result;
use clap::Parser;
use daliz_engine::{
    Network,
    training::{Game, Sample, Trainer},
};
use daliz_rules::{Rules, Setup};
use fastrand::Rng;

/// Each generation plays games with the latest network, then fits it to the newest positions.
#[derive(Parser)]
struct Options {
    /// The network to write, and to go on from if it exists
    network: PathBuf,
    /// The file of games to add to, and to go on from if it exists
    games_file: PathBuf,
    /// Train for horizontal walls only
    #[arg(long)]
    horizontal: bool,
    #[arg(long, default_value_t = 10)]
    generations: u64,
    /// Games in each generation
    #[arg(long, default_value_t = 1500)]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// How many of the newest positions are learned from
    #[arg(long, default_value_t = 1_000_000)]
    window: usize,
    /// Positions shown to the network in each generation
    #[arg(long, default_value_t = 1_000_000)]
    lessons: usize,
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let saved = fs::read_to_string(&options.games_file).unwrap_or_default();
    let mut samples: Vec<Sample> =
        saved.lines().filter_map(Game::read).flat_map(|game| game.samples()).collect();
    let mut rng = Rng::with_seed(saved.len() as u64);
    let start = fs::read(&options.network).ok().and_then(|bytes| Network::from_bytes(&bytes));
    let mut trainer = Trainer::new(start, rng.fork());
    let mut log = fs::File::options().create(true).append(true).open(&options.games_file)?;
    let started = Instant::now();
    for generation in 1..=options.generations {
        let games = play(&options, &Arc::new(trainer.network.clone()), &mut rng);
        log.write_all(games.iter().map(|game| format!("{game}\n")).collect::<String>().as_bytes())?;
        let fresh: Vec<Sample> = games.iter().flat_map(Game::samples).collect();
        let (unseen, played) = (trainer.measure(&fresh), started.elapsed());
        samples.extend(&fresh);
        samples.drain(..samples.len().saturating_sub(options.window));
        trainer.fit(&samples, options.lessons, options.rate);
        fs::write(&options.network, trainer.network.to_bytes())?;
        let learned = trainer.measure(&fresh);
        println!(
            "{generation}: {played:.0?}, {} positions, unseen {unseen:.4?}, learned {learned:.4?}",
            samples.len()
        );
    }
    Ok(())
}

fn play(options: &Options, network: &Arc<Network>, rng: &mut Rng) -> Vec<Game> {
    let one = |rng: &mut Rng| {
        let cross = if rng.u8(..8) == 0 { Rules::DalizCross } else { Rules::Classic };
        let rules = if options.horizontal { Rules::Daliz } else { cross };
        let size = [5, 7].get(rng.usize(..12)).copied().unwrap_or(9);
        Some(Game::play(Setup::new(rules, size, 2).ok()?, network, options.nodes, rng))
    };
    thread::scope(|scope| {
        let share = options.games / options.threads;
        let spawn = |mut rng: Rng| {
            scope.spawn(move || (0..share).filter_map(|_| one(&mut rng)).collect::<Vec<_>>())
        };
        let workers: Vec<_> = (0..options.threads).map(|_| spawn(rng.fork())).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("self-play does not panic"))
            .collect()
    })
}
