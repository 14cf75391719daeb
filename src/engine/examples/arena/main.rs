//! Plays a match of paired openings, and reports the score with its error bars.

mod player;

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Parser;
use daliz_engine::{Engine, Limit};
use daliz_rules::{Ending, Move, Record, Rules, Seat, Setup};
use fastrand::Rng;
use player::Player;

/// A player is `self`, `self:level=N,nodes=N,ms=N,network=FILE` with any of those settings,
/// `build:PATH` for another daliz binary, or `session:COMMAND` for an outside program.
#[derive(Parser)]
struct Options {
    first: String,
    second: String,
    #[arg(long, default_value_t = Rules::Classic)]
    rules: Rules,
    #[arg(long, default_value_t = 9)]
    size: u8,
    /// Openings, each played once from either side
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    /// Time for each move
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Random moves that open each game
    #[arg(long, default_value_t = 4)]
    opening: usize,
    /// Keep openings that favour one side, as a study of the rules must
    #[arg(long)]
    unbalanced: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    threads: u64,
}

struct Played {
    record: Record,
    /// The points of the first-named player.
    points: f64,
    /// Each player's thinking time and moves.
    spent: [(Duration, u32); 2],
}

fn main() -> Result<()> {
    let options = &Options::parse();
    let share = |thread| {
        (thread..options.pairs)
            .step_by(options.threads as usize)
            .map(|index| pair(options, index))
            .collect::<Result<Vec<_>>>()
    };
    let pairs = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..options.threads).map(|thread| scope.spawn(move || share(thread))).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("a game panicked"))
            .collect::<Result<Vec<_>>>()
    })?;
    report(&pairs.into_iter().flatten().collect::<Vec<_>>());
    Ok(())
}

fn pair(options: &Options, index: u64) -> Result<[Played; 2]> {
    let mut rng = Rng::with_seed(options.seed << 32 | index);
    let opening = opening(options, &mut rng)?;
    let games = [
        game(options, &opening, Seat::FIRST, &mut rng)?,
        game(options, &opening, Seat::SECOND, &mut rng)?,
    ];
    for game in &games {
        eprintln!("pair {index}: {} for {}", game.points, player::notation(&game.record));
    }
    Ok(games)
}

/// An opening has mostly steps toward the goal, as real games begin.
fn opening(options: &Options, rng: &mut Rng) -> Result<Record> {
    loop {
        let mut record = Record::new(Setup::new(options.rules, options.size, 2)?);
        for _ in 0..options.opening {
            let position = record.position();
            let forward = position
                .toward(position.setup().goal(position.turn()).direction())
                .map(|way| way.to);
            let chosen = match rng.u8(..4) {
                0 => rng.choice(position.legal_moves()),
                1 => rng.choice(position.pawn_moves().map(|way| way.to).collect::<Vec<_>>()),
                _ => forward.ok(),
            };
            record
                .play(chosen.or(position.legal_moves().first().copied()).unwrap_or(Move::Pass))?;
        }
        let chance = Engine::new(1).search(record.positions(), Limit::Nodes(2000))?.score.chance();
        if options.unbalanced || (0.25..0.75).contains(&chance) {
            return Ok(record);
        }
    }
}

fn game(options: &Options, opening: &Record, seat: Seat, rng: &mut Rng) -> Result<Played> {
    let time = Duration::from_millis(options.ms);
    let mut players = [Player::start(&options.first, time)?, Player::start(&options.second, time)?];
    let (mut record, mut spent) = (opening.clone(), [(Duration::ZERO, 0); 2]);
    while record.ending().is_none() {
        let (mover, started) = (usize::from(record.position().turn() != seat), Instant::now());
        let chosen = players[mover].choose(&record, time, rng)?;
        spent[mover] = (spent[mover].0 + started.elapsed(), spent[mover].1 + 1);
        if let Err(why) = record.play(chosen) {
            eprintln!("player {} forfeits by {chosen}, since {why}", mover + 1);
            return Ok(Played { points: mover as f64, record, spent });
        }
    }
    Ok(Played { points: points(&record, seat), record, spent })
}

fn points(record: &Record, seat: Seat) -> f64 {
    match record.ending() {
        Some(Ending::Won(winner)) => f64::from(winner == seat),
        _ => 0.5,
    }
}

/// Prints the score. Error bars are computed over pairs, since the two games of a pair share an
/// opening.
fn report(pairs: &[[Played; 2]]) {
    let games = pairs.as_flattened();
    let estimate = |measure: &dyn Fn(&Played) -> f64| {
        let values: Vec<f64> = pairs.iter().map(|[a, b]| measure(a).midpoint(measure(b))).collect();
        let (count, sum) = (values.len() as f64, values.iter().sum::<f64>());
        let variance =
            values.iter().map(|value| (value - sum / count).powi(2)).sum::<f64>() / (count - 1.0);
        format!("{:.1} ± {:.1}", sum / count, 1.96 * (variance / count).sqrt())
    };
    let count = |points| games.iter().filter(|game| game.points == points).count();
    let pace = |player: usize| {
        let (time, moves) = games
            .iter()
            .map(|game| game.spent[player])
            .fold((Duration::ZERO, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        time / moves.max(1)
    };
    println!(
        "score {}% (95%): +{} ={} -{}",
        estimate(&|game| 100.0 * game.points),
        count(1.0),
        count(0.5),
        count(0.0)
    );
    let forfeits = games.iter().filter(|game| game.record.ending().is_none()).count();
    println!("{forfeits} of them forfeited by an illegal move");
    println!(
        "first mover {}%, plies {}, time a move {:.1?} and {:.1?}",
        estimate(&|game| 100.0 * points(&game.record, Seat::FIRST)),
        estimate(&|game| game.record.moves().len() as f64),
        pace(0),
        pace(1),
    );
}
