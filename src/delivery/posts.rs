//! The messages that a game has on Discord. They are stored as JSON, so the names here are part
//! of the database format.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    game::OfferId,
    ids::{ChannelId, MessageId, Revision},
    time::Timestamp,
};

/// How long an interaction's token is used. Discord accepts it for 15 minutes.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Posts {
    pub(super) list: Vec<Post>,
    /// When a person last acted in a game against the computer, and so was looking at it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) watched_at: Option<Timestamp>,
    /// The notice of the tournament's round has arrived, and the game's first board is yet to.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) round_came_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub channel: ChannelId,
    pub message: MessageId,
    pub kind: PostKind,
    /// The revision of the game that the message shows.
    pub revision: Revision,
    /// When an interaction last made or pressed the message. Its token can change the message for
    /// [`TOKEN_LIFE`] from then.
    pub token_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PostKind {
    /// The invitation, the board or the result.
    Main,
    /// A board that someone other than the player to move has asked for.
    Copy,
    Offer(OfferId),
    /// A message without buttons, which the next board makes pointless.
    Note,
    /// What is left of a board that a copy has replaced: the line that notified its player.
    Ping,
    /// In the channel above the game's thread, the link to it or the result.
    Link,
    /// The line that points a player to the game from another place.
    Pointer {
        seat: usize,
    },
    /// A board in the DM of a player whose game is elsewhere.
    Dm {
        seat: usize,
        has_buttons: bool,
    },
}

/// What becomes of a message that is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tidy {
    Delete,
    RemoveButtons,
    /// The picture and the buttons go, and the text stays.
    RemoveBoard,
}

/// How many of a game's boards its server wants to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Boards {
    #[default]
    One,
    All,
}

impl Post {
    pub fn is_board(&self) -> bool {
        matches!(self.kind, PostKind::Main | PostKind::Copy)
    }
}
