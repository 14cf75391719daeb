//! What has happened to a game.

use daliz_rules::Seat;
use serde::{Deserialize, Serialize};

use super::{
    offer::OfferId,
    posts::{Post, Tidy},
};
use crate::ids::{Revision, UserId};

/// The outbox stores this as JSON, so its names are part of the database format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Invited,
    Started,
    /// The moves from this ply on were played.
    Moved {
        from: usize,
    },
    /// The game or the invitation ended without a move.
    Ended,
    /// The turn is announced again, because its first notice did not arrive.
    #[serde(alias = "relocated")]
    TurnRepeated,
    Reminder,
    /// The waiting players may close the game.
    Stalled,
    Offered(OfferId),
    Refused(OfferId),
    TakenBack,
    /// Someone has joined or left a lobby that is not full.
    LobbyChanged,
    /// Someone has agreed to an offer that others have yet to answer.
    Consented(OfferId),
    /// Someone has asked for the board in the game's channel.
    Shown,
    /// The channel above the game's thread is told where the game is, or how it ended.
    Linked,
    /// A player of a chat's game gets a first DM, on which its clock depends.
    DmTried,
    /// A seat has dropped out of a game that goes on.
    Left {
        seat: usize,
        timed_out: bool,
        /// This is false if the player to move has already been told of their turn.
        #[serde(alias = "summons")]
        announces_turn: bool,
    },
}

/// An event at its place in a game's history. The outbox stores this as JSON too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub event: Event,
    /// The game's revision just after the event.
    pub revision: Revision,
    /// The index of the seat whose command caused the event.
    pub cause: Option<usize>,
    #[serde(default)]
    pub ping: Ping,
}

/// How those whom news concerns are notified.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ping {
    #[default]
    InChannel,
    /// The player to move gets a DM or a pointer, so the channel's message leaves them alone.
    ByDm,
    /// One message tells each player of a tournament's round, however many games they have in it.
    ByRound,
    /// The only player is looking at the game already.
    Silent,
}

/// What a transition needs done on Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    News(News, Recipient),
    Tidy(Post, Tidy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// The game's channel, wherever that is when the notice goes out.
    Channel,
    /// The channel above the game's thread.
    Parent,
    Dm(UserId),
    /// A player who may not see the game's channel gets a line that points to the game.
    Pointer(Seat),
}
