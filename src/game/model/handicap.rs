//! Unequal stocks of walls in a game of two.

use daliz_rules::{Seat, Setup, SetupError};

/// How many fewer walls the first seat starts with. It is negative if the second has fewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap(pub i64);

impl Handicap {
    pub const NONE: Self = Self(0);

    pub fn of(setup: Setup) -> Self {
        Self(i64::from(setup.stock(Seat::SECOND)) - i64::from(setup.stock(Seat::FIRST)))
    }

    pub fn is_in(setup: Setup) -> bool {
        Self::of(setup) != Self::NONE
    }

    /// The setup with this handicap in place of its own.
    pub fn apply(self, setup: Setup) -> Result<Setup, SetupError> {
        let seat = if self.0 < 0 { Seat::SECOND } else { Seat::FIRST };
        let fewer = self.0.unsigned_abs().try_into().map_err(|_| SetupError::Walls)?;
        setup.with_walls(setup.walls())?.with_handicap(seat, fewer)
    }

    /// The setup after its two players have changed seats, each taking their walls along.
    pub fn swap_seats(setup: Setup) -> Setup {
        Self(-Self::of(setup).0).apply(setup).expect("what fits one seat fits the other")
    }
}
