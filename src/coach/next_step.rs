//! The game against the computer that suits a player after their last one.

use daliz_engine::Difficulty;
use daliz_rules::Seat;

use crate::game::{Game, Handicap, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub difficulty: Difficulty,
    pub is_harder: bool,
}

/// One step down after a loss, and one up after a win or a draw, so that a player settles where they
/// win half their games. Only a game of two against the computer that has a result gives one.
pub fn suggest(game: &Game) -> Option<Suggestion> {
    let outcome = game.outcome().filter(|&it| it.was_begun() && it != Outcome::Abort)?;
    let (seat, level) = game.seats().find_map(|seat| Some((seat, game.player(seat).level()?)))?;
    if !game.is_duel() {
        return None;
    }
    let setup = game.terms().setup;
    let Handicap(first_lacks) = Handicap::of(setup);
    let played = Difficulty {
        level,
        handicap: if seat == Seat::FIRST { first_lacks } else { -first_lacks },
    };
    let is_harder = outcome.winner() != Some(seat);
    let difficulty = if is_harder { played.harder(setup) } else { played.easier(setup) }?;
    Some(Suggestion { difficulty, is_harder })
}
