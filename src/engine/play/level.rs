//! Five strengths of play.

use std::time::Duration;

use daliz_rules::{Move, Position};
use fastrand::Rng;

use crate::{
    play::full_strength,
    search::engine::{Engine, Limit, Unplayable},
};

/// A strength of play from 1, which a child can beat, to 5, which is full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The level with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// The level's number, from 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// A move in the last of a game's positions. Only level 5 needs all of its `time`.
    ///
    /// # Errors
    /// If there is no two-player position with a move to make.
    pub fn choose(
        self,
        engine: &mut Engine,
        game: &[Position],
        time: Duration,
        rng: &mut Rng,
    ) -> Result<Move, Unplayable> {
        // A level plays some percent of its moves carelessly, and searches the rest to a limit.
        let (careless_percent, limit) = match self.0 {
            1 => (100, Limit::Nodes(0)),
            2 => (35, Limit::Nodes(0)),
            3 => (5, Limit::Nodes(155)),
            4 => (0, Limit::Nodes(1600.min(time.as_micros() as u64))),
            _ => return full_strength::choose(engine, game, time),
        };
        let considered = engine.search(game, limit)?.best;
        if rng.u8(..100) < careless_percent
            && let Some(position) = game.last()
        {
            return Ok(careless_move(position, rng).unwrap_or(considered));
        }
        Ok(considered)
    }
}

/// Heads for the goal, and now and then puts some wall in the opponent's way.
fn careless_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let (us, them) = (position.turn(), position.play_unchecked(Move::Pass).turn());
    let steps = |played: Move, seat| position.play_unchecked(played).steps_to_win(seat);
    let onward = position.pawn_moves().map(|way| way.to).min_by_key(|&to| steps(to, us))?;
    let hinders = |&wall: &Move| {
        steps(wall, them) > position.steps_to_win(them)
            && steps(wall, us) == position.steps_to_win(us)
    };
    let builds = steps(onward, us) > 0 && rng.u8(..5) == 0;
    if !builds {
        return Some(onward);
    }
    let walls: Vec<Move> = position.legal_walls().map(Move::Wall).filter(hinders).collect();
    Some(rng.choice(walls).unwrap_or(onward))
}
