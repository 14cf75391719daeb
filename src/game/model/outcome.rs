//! How a game ends, and how its result counts.

use daliz_rules::{Ending, Seat};
use strum::{EnumDiscriminants, EnumString, IntoDiscriminant, IntoStaticStr};

/// How a game or an invitation ended. The seat in a variant is the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(Reason),
    derive(EnumString, IntoStaticStr),
    strum(serialize_all = "snake_case")
)]
pub enum Outcome {
    Goal(Seat),
    Resign(Seat),
    Timeout(Seat),
    /// The loser never came to a tournament's game, or has left the tournament.
    Forfeit(Seat),
    /// An admin ended the game or named its winner, or a contest's game stalled for 30 days.
    Adjudicated(Option<Seat>),
    /// An admin corrected the result to a draw.
    AdjudicatedDraw,
    Agreement,
    Repetition,
    Limit,
    Abort,
    Declined,
    Cancelled,
    Expired,
}

impl Outcome {
    /// The word that is stored and exported.
    pub fn reason(self) -> &'static str {
        self.discriminant().into()
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Goal(seat) | Self::Resign(seat) | Self::Timeout(seat) | Self::Forfeit(seat) => {
                Some(seat)
            }
            Self::Adjudicated(winner) => winner,
            _ => None,
        }
    }

    /// Rebuilds an outcome from its [`Self::reason`] and [`Self::winner`].
    pub fn from_parts(reason: &str, winner: Option<Seat>) -> Option<Self> {
        Some(match reason.parse().ok()? {
            Reason::Goal => Self::Goal(winner?),
            Reason::Resign => Self::Resign(winner?),
            Reason::Timeout => Self::Timeout(winner?),
            Reason::Forfeit => Self::Forfeit(winner?),
            Reason::Adjudicated => Self::Adjudicated(winner),
            Reason::AdjudicatedDraw => Self::AdjudicatedDraw,
            Reason::Agreement => Self::Agreement,
            Reason::Repetition => Self::Repetition,
            Reason::Limit => Self::Limit,
            Reason::Abort => Self::Abort,
            Reason::Declined => Self::Declined,
            Reason::Cancelled => Self::Cancelled,
            Reason::Expired => Self::Expired,
        })
    }

    /// Whether this outcome ends a game that had begun, as opposed to an invitation.
    pub fn was_begun(self) -> bool {
        !matches!(self, Self::Declined | Self::Cancelled | Self::Expired)
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Won(seat) => Self::Goal(seat),
            Ending::Repetition => Self::Repetition,
            Ending::Limit => Self::Limit,
        }
    }
}

/// A resignation or an agreed draw is rated only once each player has made this many moves.
pub const FEWEST_RATED_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub unrated: Option<Unrated>,
    /// The season whose ratings the result changed, if it changed any.
    pub season: u32,
    pub annulled: bool,
}

/// Why the result of a game on rated terms changed no rating. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Unrated {
    TooShort,
    TooOften,
    /// The loser had run out of time before, and had not moved since.
    StillAbsent,
    Forfeit,
    Adjudicated,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { unrated: None, season: 1, annulled: false }
    }
}
