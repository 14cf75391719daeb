//! Mines searched puzzles from the middle of games.

use anyhow::Result;
use daliz_engine::{Engine, Limit, Puzzle};
use daliz_rules::{Record, Rules, Setup};
use fastrand::Rng;

use crate::{collection::Collection, loose_move};

/// In the first `OPENING` plies, one move in `LOOSE` is the best of a few random ones.
const OPENING: usize = 14;
const LOOSE: u8 = 4;
const LOOSE_CHOICES: usize = 24;
/// The middle of a game has this many walls on the board, and in the solver's hand.
const ON_THE_BOARD: usize = 6;
const IN_HAND: u8 = 4;
const LONGEST_GAME: usize = 70;
const OPENING_NODES: Limit = Limit::Nodes(100);
const MIDDLE_NODES: Limit = Limit::Nodes(700);
/// A position is examined if its mover's chance is at least this.
const PROMISING: f32 = 0.55;
/// A game is given up when a side's chance falls below this.
const HOPELESS: f32 = 0.02;

/// Plays one game, and adds the first puzzle that it holds.
pub fn mine(
    collection: &Collection,
    rules: Rules,
    engine: &mut Engine,
    rng: &mut Rng,
) -> Result<()> {
    let mut game = Record::new(Setup::new(rules, 9, 2)?);
    while game.ending().is_none() && game.moves().len() < LONGEST_GAME {
        let position = *game.position();
        if position.pawns().all(|(seat, _)| position.stock(seat) < IN_HAND) {
            break;
        }
        if game.moves().len() < OPENING && rng.u8(..LOOSE) == 0 {
            game.play(loose_move(&position, LOOSE_CHOICES, engine, rng)?)?;
            continue;
        }
        let is_middle =
            position.walls().count() >= ON_THE_BOARD && position.stock(position.turn()) >= IN_HAND;
        let verdict = engine
            .search(game.positions(), if is_middle { MIDDLE_NODES } else { OPENING_NODES })?;
        let wanted = |grade| {
            collection.missing(rules, grade) > 0 && collection.is_new(&position, Some(verdict.best))
        };
        if is_middle
            && verdict.score.chance() >= PROMISING
            && let Some(puzzle) = Puzzle::search(&game, verdict.best, wanted, engine)
        {
            return collection.add(&puzzle);
        }
        if verdict.score.chance() < HOPELESS {
            break;
        }
        game.play(verdict.best)?;
    }
    Ok(())
}
