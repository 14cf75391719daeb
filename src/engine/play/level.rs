//! Five strengths of play.

use std::time::Duration;

use daliz_rules::{Move, Position};
use fastrand::Rng;

use crate::{
    play::{full_strength, short_sight},
    search::engine::{Engine, Limit, Unplayable},
};

/// Level 1 thinks of walls only when its opponent is at most this many steps from winning.
const LATE_ALARM: usize = 3;
/// Levels 2 and 3 only count steps on these percentages of their moves.
const GLANCES: [u8; 2] = [30, 5];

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
        let position = game.last().ok_or(Unplayable::Over)?;
        Unplayable::check(position)?;
        // How far a level sees varies from move to move, so that its games differ.
        let nodes = match self.0 {
            1 => return Ok(short_sight::choose(position, rng.usize(..=LATE_ALARM), rng)),
            2 | 3 if rng.u8(..100) < GLANCES[usize::from(self.0 - 2)] => {
                return Ok(short_sight::choose(position, usize::MAX, rng));
            }
            2 => 0,
            3 => rng.u64(100..=400),
            4 => rng.u64(700..=2100).min(time.as_micros() as u64),
            _ => return full_strength::choose(engine, game, time),
        };
        let best = engine.search(game, Limit::Nodes(nodes))?.best;
        // The network likes walls that pay many moves later, which a weak level never follows up.
        if self.0 < 4 && !short_sight::has_point(position, best, self.0 == 3) {
            return Ok(short_sight::choose(position, usize::MAX, rng));
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Record, Rules, Setup};

    use super::*;
    use crate::counting::added_steps;

    #[test]
    fn the_two_weakest_levels_place_walls_and_each_adds_a_step() {
        let (mut rng, mut engine, mut walls) = (Rng::with_seed(1), Engine::new(1), [0; 2]);
        for rules in Rules::ALL.into_iter().flat_map(|rules| [rules; 5]) {
            let mut record = Record::new(Setup::new(rules, 9, 2).unwrap());
            while record.ending().is_none() {
                let (position, seat) = (*record.position(), record.position().turn().index());
                let time = Duration::ZERO;
                let chosen = Level::ALL[seat]
                    .choose(&mut engine, record.positions(), time, &mut rng)
                    .unwrap();
                if matches!(chosen, Move::Wall(_)) {
                    assert!(
                        added_steps(&position, chosen) > 0,
                        "{chosen} after {:?}",
                        record.moves()
                    );
                    walls[seat] += 1;
                }
                record.play(chosen).unwrap();
            }
        }
        assert!(walls.iter().all(|&placed| placed > 0));
    }
}
