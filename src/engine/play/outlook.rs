//! What is known of a player's prospects: a proved result, or else an estimate.

use crate::{score::Score, solver::Proof};

/// An estimate stays this far from 0 and 1, so that only a proof reads as certain.
const DOUBT: f32 = 0.01;

/// One player's prospects in a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// The result with best play by both.
    Proved(Proof),
    /// The expected result, between 0 for a loss and 1 for a win.
    Estimated(f32),
}

impl Outlook {
    pub(crate) fn estimate(chance: f32) -> Self {
        Self::Estimated(chance.clamp(DOUBT, 1.0 - DOUBT))
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        match self {
            Self::Proved(Proof::Win) => 1.0,
            Self::Proved(Proof::Draw) => 0.5,
            Self::Proved(Proof::Loss) => 0.0,
            Self::Estimated(chance) => chance,
        }
    }

    /// The result, if it is proved.
    pub fn proof(self) -> Option<Proof> {
        match self {
            Self::Proved(proof) => Some(proof),
            Self::Estimated(_) => None,
        }
    }

    /// The same prospects as the other player sees them.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Proved(Proof::Win) => Self::Proved(Proof::Loss),
            Self::Proved(Proof::Loss) => Self::Proved(Proof::Win),
            Self::Proved(Proof::Draw) => self,
            Self::Estimated(chance) => Self::Estimated(1.0 - chance),
        }
    }
}

impl From<Score> for Outlook {
    fn from(score: Score) -> Self {
        Self::estimate(score.chance())
    }
}
