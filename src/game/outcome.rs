//! How a game ends.

use daliz_rules::{Ending, Seat};

/// A seat here is the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Goal(Seat),
    Resignation(Seat),
    Timeout(Seat),
    Agreement,
    Repetition,
    Limit,
    Abort,
    Declined,
    Cancelled,
    Expired,
}

impl Outcome {
    /// As stored and exported.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Goal(_) => "goal",
            Self::Resignation(_) => "resign",
            Self::Timeout(_) => "timeout",
            Self::Abort => "abort",
            Self::Expired => "expired",
            Self::Agreement => "agreement",
            Self::Repetition => "repetition",
            Self::Limit => "limit",
            Self::Declined => "declined",
            Self::Cancelled => "cancelled",
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Goal(seat) | Self::Resignation(seat) | Self::Timeout(seat) => Some(seat),
            _ => None,
        }
    }

    pub fn from_parts(reason: &str, winner: Option<Seat>) -> Option<Self> {
        let candidates: &[Self] = match winner {
            Some(seat) => &[Self::Goal(seat), Self::Resignation(seat), Self::Timeout(seat)],
            None => &[
                Self::Agreement,
                Self::Repetition,
                Self::Limit,
                Self::Abort,
                Self::Declined,
                Self::Cancelled,
                Self::Expired,
            ],
        };
        candidates.iter().copied().find(|outcome| outcome.reason() == reason)
    }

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
