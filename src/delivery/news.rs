//! What a message says about a game. The outbox stores this as JSON, so the names here are part
//! of the database format.

use serde::{Deserialize, Serialize};

use crate::{game::Event, ids::Revision};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    #[serde(rename = "event")]
    pub topic: Topic,
    /// The game's revision when the news arose.
    pub revision: Revision,
    /// The index of the seat whose command caused the news.
    pub cause: Option<usize>,
    #[serde(default)]
    pub ping: Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Topic {
    /// The turn is announced again, because its first notice did not arrive.
    #[serde(alias = "relocated")]
    TurnRepeated,
    /// The board is shown again, though nothing has happened.
    Shown,
    /// The channel above the game's thread is told where the game is, or how it ended.
    Linked,
    /// A player in a chat gets a first DM, on which the game's clock depends.
    DmTried,
    #[serde(untagged)]
    Event(Event),
}

/// Whom the message in the game's channel notifies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ping {
    /// Everyone whom the news concerns.
    #[default]
    InChannel,
    /// Not the player to move, who gets a DM or a pointer.
    #[serde(rename = "by_dm")]
    Separately,
    /// Nobody, because one message tells each player of a tournament's round.
    ByRound,
    /// Nobody, because the only player is looking at the game already.
    Silent,
}
