//! Who can see a game, and where its players are told of it.

use strum::{EnumString, IntoStaticStr};

use super::posts::Boards;
use crate::ids::{ChannelId, Host, Place, ServerId};

/// Who sees and rates a game. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(ServerId),
    /// It is played against the computer in the bot's DM, and only its player sees it.
    Private,
    /// Its players are strangers from any servers, and only they see it. The pool has its own ratings.
    Pool,
    /// It was begun through a user install, and is seen in its channel, where the bot cannot post.
    Chat,
}

/// Where a game's news is posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// With none, each player has the game in their own DM with the bot.
    pub channel: Option<ChannelId>,
    pub thread: Thread,
    pub access: Access,
    /// This is the server's setting, and not stored with the game.
    pub boards: Boards,
}

/// Where a player of a server's game is known to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// They chose the game's channel, or have used it.
    GameChannel,
    /// They joined or last played in this other channel.
    Channel(ChannelId),
    /// They last played in their DM with the bot.
    Dm,
    /// The place that they chose is gone.
    Unknown,
}

impl Whereabouts {
    pub fn is_elsewhere(self) -> bool {
        matches!(self, Self::Channel(_) | Self::Dm)
    }
}

/// Whether a game has a thread of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    None,
    /// The outbox opens the thread once the game has begun.
    Wanted,
    /// The outbox has asked for the thread, which may exist even if no answer came.
    Requested,
    /// The game's channel is a thread in this one.
    Under(ChannelId),
}

/// Whether the bot can post in a game's channel, as far as it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Access {
    Open,
    /// The channel has refused a notice, so the game moves to where a player next uses it.
    Lost,
    /// The server has removed the bot, and the game's clock stands still.
    Removed,
}

impl Scope {
    pub fn server(self) -> Option<ServerId> {
        if let Self::Server(server) = self { Some(server) } else { None }
    }
}

impl From<ServerId> for Scope {
    fn from(server: ServerId) -> Self {
        Self::Server(server)
    }
}

impl Venue {
    pub const DMS: Self =
        Self { channel: None, thread: Thread::None, access: Access::Open, boards: Boards::One };

    pub fn new(channel: ChannelId, thread: Thread) -> Self {
        Self { channel: Some(channel), thread, ..Self::DMS }
    }

    /// The whereabouts of a player who chose `channel`. The bot's threads are public, so whoever
    /// sees the channel above one sees the thread.
    pub fn seen_from(self, channel: ChannelId) -> Whereabouts {
        if [self.channel, self.thread.parent()].contains(&Some(channel)) {
            Whereabouts::GameChannel
        } else {
            Whereabouts::Channel(channel)
        }
    }

    /// Whether this is where a player who acts in `place` has the game.
    pub fn includes(self, place: Place) -> bool {
        self.channel.map_or(place.host == Host::Bot, |channel| channel == place.channel)
    }
}

impl Thread {
    pub fn parent(self) -> Option<ChannelId> {
        if let Self::Under(parent) = self { Some(parent) } else { None }
    }
}
