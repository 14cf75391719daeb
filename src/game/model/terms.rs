//! What an invitation proposes.

use std::time::Duration;

use daliz_rules::Setup;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::ids::TournamentId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// Its stocks are in the order of the game's members, so an invitation has the challenger's first.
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
    /// Each player has a bank, which each of their moves adds to, up to its first size.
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

impl Contest {
    pub fn tournament(self) -> Option<TournamentId> {
        if let Self::Tournament { id, .. } = self { Some(id) } else { None }
    }
}
