//! What an invitation proposes.

use std::time::Duration;

use daliz_rules::{Seat, Setup, SetupError};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::ids::TournamentId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// The board and the walls. The stocks of walls are in the order of the game's members, so in
    /// an invitation the challenger's comes first.
    pub setup: Setup,
    pub first: First,
    pub time: TimeControl,
    /// Whether anyone may accept.
    pub open: bool,
    pub rated: bool,
    pub contest: Contest,
    /// The code of the game's public language, if the challenger named one.
    pub language: Option<&'static str>,
}

/// Who moves first, as the challenger sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum First {
    Me,
    Opponent,
    #[default]
    Lot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    Untimed,
    PerMove(Duration),
    /// Each player has a bank of time. Each move adds the increment to it, up to its starting size.
    Bank {
        size: Duration,
        increment: Duration,
    },
}

impl TimeControl {
    /// The time for a move, or the size of a bank.
    pub fn span(self) -> Option<Duration> {
        match self {
            Self::Untimed => None,
            Self::PerMove(span) | Self::Bank { size: span, .. } => Some(span),
        }
    }
}

/// What a game is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Casual,
    Ladder,
    Tournament { id: TournamentId, round: u8, pairing: u16 },
}

/// The rules in which a contest's games differ.
#[derive(Clone, Copy)]
pub struct ContestRules {
    pub allows_takebacks: bool,
    /// Each player must have made this many moves before a draw by agreement or by repetition.
    pub moves_before_draw: usize,
    /// How often in all the players may give each other time, if others wait for the result.
    pub most_gifts_of_time: Option<u32>,
    /// Whether leaving before both have moved aborts the game.
    pub allows_abort: bool,
    /// Whether missing the first move, or withdrawing before the game is long enough to be rated,
    /// is a forfeit. Otherwise these are a loss on time and a resignation.
    pub forfeits_early_exit: bool,
    /// Whether a game that no clock can end stops by itself, because others wait for its result.
    pub ends_when_stalled: bool,
    /// Whether the game counts towards its players' limit on active games.
    pub counts_towards_limit: bool,
    /// Whether the contest tells the players of the game's start, and lists the game itself.
    pub is_announced_by_round: bool,
}

impl Contest {
    /// In a ladder game the defender moves first, so the first turn is what tells them of it.
    pub const DEFENDER: Seat = Seat::FIRST;
    pub const CHALLENGER: Seat = Seat::SECOND;

    pub fn rules(self) -> ContestRules {
        let casual = ContestRules {
            allows_takebacks: true,
            moves_before_draw: 0,
            most_gifts_of_time: None,
            allows_abort: true,
            forfeits_early_exit: false,
            ends_when_stalled: false,
            counts_towards_limit: true,
            is_announced_by_round: false,
        };
        match self {
            Self::Casual => casual,
            Self::Ladder => ContestRules { allows_abort: false, ends_when_stalled: true, ..casual },
            Self::Tournament { .. } => ContestRules {
                allows_takebacks: false,
                moves_before_draw: 10,
                most_gifts_of_time: Some(3),
                allows_abort: false,
                forfeits_early_exit: true,
                ends_when_stalled: true,
                counts_towards_limit: false,
                is_announced_by_round: true,
            },
        }
    }

    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Tournament { id, .. } => Some(id),
            Self::Casual | Self::Ladder => None,
        }
    }
}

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
