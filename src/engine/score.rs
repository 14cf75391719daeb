//! How good a position is for the player to move.

use std::fmt;

use daliz_rules::Rules;

/// The score of an immediate win. Each ply of delay takes one off.
pub(crate) const WIN: i32 = 30_000;
/// A score beyond this is a forced win or loss.
pub(crate) const DECIDED: i32 = 29_000;
/// The number of points for one unit of log-odds.
pub(crate) const SCALE: f32 = 200.0;

/// The search's opinion, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE).exp())
    }

    /// The score whose chance agrees with how games end under these rules. With horizontal walls
    /// alone, the side that is ahead wins more often than the network expects.
    #[must_use]
    pub fn calibrated(self, rules: Rules) -> Self {
        if rules.has_vertical_walls() || self.plies_to_end().is_some() {
            return self;
        }
        Self((self.0 * 5 / 4).clamp(-DECIDED, DECIDED))
    }

    /// The plies to the end if the search sees one: positive for a win, negative for a loss.
    pub fn plies_to_end(self) -> Option<i32> {
        (self.0.abs() > DECIDED).then(|| (WIN - self.0.abs()) * self.0.signum())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies_to_end() {
            Some(plies) if plies > 0 => write!(f, "wins at ply {plies}"),
            Some(plies) => write!(f, "loses at ply {}", -plies),
            None => write!(f, "{:.0}% to win", 100.0 * self.chance()),
        }
    }
}
