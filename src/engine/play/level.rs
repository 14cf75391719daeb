//! Five strengths of play.

use std::time::Duration;

use daliz_rules::{Move, Position};
use fastrand::Rng;

use crate::{
    search::engine::{Engine, Limit, Unplayable},
    solver::{Proof, solve},
};

/// With this much time on 5×5, level 5 leaves half of it to the solver.
const TIME_TO_PROVE: Duration = Duration::from_millis(500);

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
        if self.0 == 5
            && time >= TIME_TO_PROVE
            && let Some(position) = game.last()
            && position.setup().size() == 5
        {
            return Ok(keep_win(position, engine.search(game, Limit::Time(time / 2))?.best));
        }
        // A level plays some percent of its moves carelessly, and searches the rest to a limit.
        let (careless_percent, limit) = match self.0 {
            1 => (100, Limit::Nodes(0)),
            2 => (35, Limit::Nodes(0)),
            3 => (5, Limit::Nodes(155)),
            4 => (0, Limit::Nodes(1600.min(time.as_micros() as u64))),
            _ => (0, Limit::Time(time)),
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

/// The solver's memory when it checks a move. A larger proof would take over a fifth of a second.
const MEGABYTES: usize = 2;

/// Returns `chosen`, unless the solver proves that it gives up a win that another move keeps. Level
/// 5 does this on 5×5, where games often turn on waiting moves that the search prunes away.
fn keep_win(position: &Position, chosen: Move) -> Move {
    let proof = |position: &Position| solve(position, MEGABYTES, &mut |_| {}).ok();
    let after = |played| proof(&position.play_unchecked(played));
    if !matches!(after(chosen), Some(Proof::Win | Proof::Draw))
        || proof(position) != Some(Proof::Win)
    {
        return chosen;
    }
    // Moves that gain ground are tried first, so that the winner does not go round in circles.
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&played| position.play_unchecked(played).steps_to_win(position.turn()));
    moves.into_iter().find(|&played| after(played) == Some(Proof::Loss)).unwrap_or(chosen)
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Rules, Setup};

    use super::*;

    #[test]
    fn whatever_the_search_chose_a_won_position_stays_won() {
        let setup = Setup::new(Rules::Classic, 5, 2).unwrap().with_walls(1).unwrap();
        let won = Position::new(setup).play("c2".parse().unwrap()).unwrap();
        let keeps = |played| solve(&won.play_unchecked(played), 16, &mut |_| {}) == Ok(Proof::Loss);
        assert!(!won.legal_moves().into_iter().all(keeps));
        for chosen in won.legal_moves() {
            let played = keep_win(&won, chosen);
            assert!(keeps(played) && (played == chosen) == keeps(chosen), "{chosen}: {played}");
        }
    }
}
