//! How far a game has come, and the state of its present turn.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::{outcome::Outcome, routine::Night};
use crate::time::Timestamp;

/// The names of the variants are stored and exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Invited { since: Timestamp },
    Active(Turn),
    Finished { outcome: Outcome, at: Timestamp },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// When the clock started, or began to wait until its player is told. Refunded downtime and
    /// vacations move this forward.
    pub since: Timestamp,
    /// The time that the player had used before `since`, if the clock was ever stopped.
    pub spent: Duration,
    /// The night that the deadline keeps out of, which is fixed when the turn begins.
    pub night: Option<Night>,
    /// The time that the night had added to the turn when its clock was stopped or moved.
    pub extension: Duration,
    pub state: TurnState,
    /// Whether the turn has lasted so long that the waiting players may close the game.
    pub stalled: bool,
}

/// Whether the player to move knows of their turn. Their clock runs only once they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TurnState {
    /// The player is about to be told.
    Queued,
    /// The player is yet to be told, and nobody can foresee when.
    #[strum(serialize = "retrying")]
    Delayed,
    /// The player could not be told, and nothing is on its way to them.
    Undeliverable,
    /// The computer is to move, but its move could be copied into a game between people.
    Held,
    Running {
        reminded: bool,
    },
}

/// How strictly a game's time control applies. That depends on how reliably its players can be told
/// of their turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Normal,
    /// The last quarter of a turn runs only once its player has been told of the reminder.
    WaitsForReminder,
    /// The game has no clock.
    Off,
}

impl Stage {
    /// When the invitation was made, the turn's clock started, or the game ended.
    pub fn since(self) -> Timestamp {
        match self {
            Self::Invited { since } | Self::Active(Turn { since, .. }) => since,
            Self::Finished { at, .. } => at,
        }
    }
}

impl TurnState {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// Whether the player is still going to be told of the turn.
    pub fn awaits_notice(self) -> bool {
        matches!(self, Self::Queued | Self::Delayed)
    }
}
