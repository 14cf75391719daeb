//! Mines proved puzzles from the ends of games.

use std::{
    cmp::Reverse,
    collections::{HashSet, VecDeque},
};

use anyhow::Result;
use daliz_engine::{Engine, Limit, Puzzle};
use daliz_rules::{Record, Rules, Seat, Setup};
use fastrand::Rng;

use crate::{collection::Collection, loose_move};

/// In the first `OPENING` plies, one move in `LOOSE` is the best of a few random ones, so that
/// games differ.
const OPENING: usize = 30;
const LOOSE: u8 = 8;
const LOOSE_CHOICES: usize = 10;
const LONGEST_GAME: usize = 120;
const NODES: Limit = Limit::Nodes(100);
/// A variation has at most `VARIATION` pawn moves, of which `STRAYS` may leave a shortest route.
const VARIATION: usize = 16;
const STRAYS: u8 = 5;
/// A game in which one side leads by more steps is skipped, since no variation makes it close
/// enough for a puzzle.
const WIDEST_LEAD: usize = 9;
const MEGABYTES: usize = 256;

/// Plays one game until about so many `walls` are left, and adds its puzzle if it has one.
pub fn mine(
    collection: &Collection,
    rules: Rules,
    walls: u8,
    engine: &mut Engine,
    rng: &mut Rng,
) -> Result<()> {
    let in_hand = walls + u8::from(!rules.has_vertical_walls());
    let Some(game) = play(rules, in_hand, engine, rng)? else { return Ok(()) };
    let position = game.position();
    let mut seats = [Seat::FIRST, Seat::SECOND];
    let [first, second] = seats.map(|seat| position.steps_to_win(seat));
    if first.abs_diff(second) > WIDEST_LEAD || !collection.is_new(position, None) {
        return Ok(());
    }
    // The side with more walls is tried first, since it is likelier to have a puzzle. A side
    // with none is tried only where proofs are cheap.
    seats.sort_by_key(|&seat| Reverse(position.stock(seat)));
    let mut solvers = seats.into_iter().filter(|&seat| position.stock(seat) > 0 || walls <= 1);
    let want = |grade| collection.missing(rules, grade);
    let find = |solver| Puzzle::find(&variations(&game, solver), want, MEGABYTES);
    solvers.find_map(find).map_or(Ok(()), |puzzle| collection.add(&puzzle))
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
            loose_move(position, LOOSE_CHOICES, engine, rng)?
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
