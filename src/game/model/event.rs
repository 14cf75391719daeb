//! What has happened to a game.

use daliz_rules::Seat;
use serde::{Deserialize, Serialize};

use super::offer::OfferId;
use crate::ids::Revision;

/// Events are stored as JSON, so their names are part of the database format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Invited,
    /// Someone has joined or left a lobby that is not full.
    LobbyChanged,
    Started,
    /// The moves from this ply on were played.
    Moved {
        from: usize,
    },
    /// The game or the invitation ended without a move.
    Ended,
    /// The player to move has used three quarters of their time.
    Reminder,
    /// Nobody has moved for so long that the waiting players may close the game.
    Stalled,
    Offered(OfferId),
    /// Someone has agreed to an offer that others have yet to answer.
    Consented(OfferId),
    Refused(OfferId),
    TakenBack,
    /// Time was added to this seat's clock.
    TimeGiven {
        seat: usize,
    },
    /// The computer has put its move off.
    ComputerHeld,
    /// A seat has dropped out of a game that goes on.
    Left {
        seat: usize,
        timed_out: bool,
        /// False if the player to move has already been told of their turn.
        #[serde(alias = "summons")]
        announces_turn: bool,
    },
}

/// An event at its place in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emitted {
    pub event: Event,
    /// The game's revision just after the event.
    pub revision: Revision,
    /// The seat whose command caused the event.
    pub cause: Option<Seat>,
}

impl Event {
    /// Whether whoever hears of the event learns whose turn it is.
    pub fn announces_turn(self) -> bool {
        match self {
            Self::Started | Self::Moved { .. } | Self::TakenBack | Self::Reminder => true,
            Self::Left { announces_turn, .. } => announces_turn,
            Self::Invited
            | Self::LobbyChanged
            | Self::Ended
            | Self::Stalled
            | Self::Offered(_)
            | Self::Consented(_)
            | Self::Refused(_)
            | Self::TimeGiven { .. }
            | Self::ComputerHeld => false,
        }
    }
}
