//! Mines proved puzzles from self-play. `docs/puzzles.md` describes the method.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet, VecDeque},
    fs::File,
    io::{Read, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Parser;
use daliz_engine::{Engine, Limit, Puzzle};
use daliz_rules::{Position, Record, Rules, Seat, Setup, Wall};
use fastrand::Rng;

/// In the first `OPENING` plies, one move in `LOOSE` is the best of a few random ones, so that
/// games differ.
const OPENING: usize = 30;
const LOOSE: u8 = 8;
const LOOSE_CHOICES: usize = 10;
/// A position is new if it has at least this many walls that each earlier puzzle lacks.
const NEW_WALLS: u32 = 3;
const LONGEST_GAME: usize = 120;
const NODES: Limit = Limit::Nodes(100);
/// A variation has at most `VARIATION` pawn moves, of which `STRAYS` may leave a shortest route.
const VARIATION: usize = 16;
const STRAYS: u8 = 5;
/// A game in which one side leads by more steps is skipped, since no variation makes it close
/// enough for a puzzle.
const WIDEST_LEAD: usize = 9;
const MEGABYTES: usize = 256;

/// Appends puzzles to a file until every grade of every rule set is full, or the time is up.
#[derive(Parser)]
struct Options {
    /// The file of puzzles to add to
    file: PathBuf,
    /// How many puzzles to have of each grade in each rule set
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

/// The file of puzzles, with a summary of what it holds.
struct Collection {
    file: File,
    quota: usize,
    counts: HashMap<(Rules, u8), usize>,
    layouts: Vec<u128>,
    games: usize,
}

impl Collection {
    fn missing(&self, rules: Rules, grade: u8) -> usize {
        self.quota.saturating_sub(self.counts.get(&(rules, grade)).copied().unwrap_or(0))
    }

    fn open_rules(&self) -> Vec<Rules> {
        let open = |&rules: &Rules| (1..=Puzzle::GRADES).any(|at| self.missing(rules, at) > 0);
        Rules::ALL.into_iter().filter(open).collect()
    }

    fn count(&mut self, puzzle: &Puzzle) {
        let position = puzzle.record.position();
        *self.counts.entry((position.setup().rules(), puzzle.grade)).or_default() += 1;
        self.layouts.extend(layouts(position));
    }

    fn is_new(&self, position: &Position) -> bool {
        let [walls, _] = layouts(position);
        self.layouts.iter().all(|known| (walls & !known).count_ones() >= NEW_WALLS)
    }

    fn add(&mut self, puzzle: &Puzzle) -> Result<()> {
        self.file.write_all(&puzzle.to_bytes())?;
        self.count(puzzle);
        Ok(())
    }
}

/// A bit for each wall on the board, and the same for its mirror image.
fn layouts(position: &Position) -> [u128; 2] {
    [0, 7].map(|flip| {
        let bit = |Wall { square, orientation }| {
            orientation as u8 * 64 + square.row() * 8 + (square.column() ^ flip)
        };
        position.walls().fold(0, |bits, wall| bits | 1 << bit(wall))
    })
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut file = File::options().read(true).create(true).append(true).open(&options.file)?;
    let mut saved = Vec::new();
    file.read_to_end(&mut saved)?;
    let (counts, layouts) = (HashMap::new(), Vec::new());
    let mut collection = Collection { file, quota: options.quota, counts, layouts, games: 0 };
    for puzzle in Puzzle::read_all(&saved).context("the file is damaged")? {
        collection.count(&puzzle);
    }
    let (collection, started) = (Mutex::new(collection), Instant::now());
    let deadline = started + Duration::from_secs(options.seconds);
    thread::scope(|scope| {
        let collection = &collection;
        let spawn = |_| scope.spawn(move || mine(collection, options.walls, deadline));
        let workers: Vec<_> = (0..options.threads).map(spawn).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("mining does not panic"))
    })?;
    let collection = lock(&collection);
    println!("{} games in {:.0?}", collection.games, started.elapsed());
    for rules in Rules::ALL {
        let count = |grade| collection.counts.get(&(rules, grade)).copied().unwrap_or(0);
        println!("{}: {:?}", rules.name(), (1..=Puzzle::GRADES).map(count).collect::<Vec<_>>());
    }
    Ok(())
}

fn lock(collection: &Mutex<Collection>) -> MutexGuard<'_, Collection> {
    collection.lock().expect("mining does not panic")
}

fn mine(collection: &Mutex<Collection>, walls: u8, deadline: Instant) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(1), Rng::new());
    while Instant::now() < deadline {
        let Some(rules) = rng.choice(lock(collection).open_rules()) else { break };
        lock(collection).games += 1;
        let in_hand = walls + u8::from(!rules.has_vertical_walls());
        let Some(game) = play(rules, in_hand, &mut engine, &mut rng)? else { continue };
        let position = game.position();
        let mut seats = [Seat::FIRST, Seat::SECOND];
        let [first, second] = seats.map(|seat| position.steps_to_win(seat));
        if first.abs_diff(second) > WIDEST_LEAD || !lock(collection).is_new(position) {
            continue;
        }
        // The side with more walls is tried first, since it is likelier to have a puzzle. A side
        // with none is tried only where proofs are cheap.
        seats.sort_by_key(|&seat| Reverse(position.stock(seat)));
        let mut solvers = seats.into_iter().filter(|&seat| position.stock(seat) > 0 || walls <= 1);
        let missing: Vec<_> =
            (1..=Puzzle::GRADES).map(|at| lock(collection).missing(rules, at)).collect();
        let want = |grade| missing[usize::from(grade) - 1];
        let find = |solver| Puzzle::find(&variations(&game, solver), want, MEGABYTES);
        if let Some(puzzle) = solvers.find_map(find) {
            let mut collection = lock(collection);
            if collection.missing(rules, puzzle.grade) > 0 && collection.is_new(position) {
                collection.add(&puzzle)?;
            }
        }
    }
    Ok(())
}

/// Plays until `in_hand` walls are left in both hands together. Returns `None` if the game ends
/// first.
fn play(rules: Rules, in_hand: u8, engine: &mut Engine, rng: &mut Rng) -> Result<Option<Record>> {
    let mut game = Record::new(Setup::new(rules, 9, 2)?);
    while game.ending().is_none() && game.moves().len() < LONGEST_GAME {
        let position = game.position();
        if position.stock(Seat::FIRST) + position.stock(Seat::SECOND) == in_hand {
            return Ok(Some(game));
        }
        let chosen = if game.moves().len() < OPENING && rng.u8(..LOOSE) == 0 {
            let choices = rng.choose_multiple(position.legal_moves(), LOOSE_CHOICES);
            let theirs = |&played: &_| {
                let answer = engine.search(&[position.play_unchecked(played)], Limit::Nodes(0));
                answer.ok().map(|answer| answer.score)
            };
            choices.into_iter().min_by_key(theirs).context("a game that goes on has a move")?
        } else {
            engine.search(game.positions(), NODES)?.best
        };
        game.play(chosen)?;
    }
    Ok(None)
}

/// The ways in which the pawns could go on until a seat is to move, the shortest first. One proof
/// covers them all, since it solves every placing of the pawns at once.
fn variations(game: &Record, to_move: Seat) -> Vec<Record> {
    let (mut found, mut seen) = (Vec::new(), HashSet::from([*game.position()]));
    let mut queue = VecDeque::from([(game.clone(), 0)]);
    while let Some((record, strays)) = queue.pop_front() {
        let (position, mover) = (*record.position(), record.position().turn());
        if mover == to_move {
            found.push(record.clone());
        }
        if record.moves().len() == game.moves().len() + VARIATION {
            continue;
        }
        for way in position.pawn_moves() {
            let mut longer = record.clone();
            if longer.play(way.to).is_err() || longer.ending().is_some() {
                continue;
            }
            let nears = longer.position().steps_to_win(mover) < position.steps_to_win(mover);
            let strays = strays + u8::from(!nears);
            if strays <= STRAYS && seen.insert(*longer.position()) {
                queue.push_back((longer, strays));
            }
        }
    }
    found
}
