//! The places where a game can be played.
//!
//! Every match on [`Venue`] names each variant, so a new one does not compile until it is handled.

use super::posts::Boards;
use crate::{
    club::RatingPool,
    ids::{ChannelId, Host, Place, ServerId},
};

/// Where a game is played. A game can move between the channels of its server, but its kind of
/// venue never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A channel or a thread of a server that has the bot.
    Channel(ServerChannel),
    /// One player's DM with the bot, for a game against the computer.
    BotDm(ChannelId),
    /// Strangers from any servers each have the game in their own DM with the bot.
    EachDm,
    /// A DM between people, a group DM, or a server without the bot. Only replies reach it.
    Chat(ChannelId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerChannel {
    pub server: ServerId,
    pub channel: ChannelId,
    pub thread: Thread,
    /// The channel has refused a notice, so the game moves to where a player next uses it.
    pub is_lost: bool,
    /// The server's present setting, which is not stored with the game.
    pub boards: Boards,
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

impl Venue {
    pub fn in_server(server: ServerId, channel: ChannelId, thread: Thread) -> Self {
        Self::Channel(ServerChannel {
            server,
            channel,
            thread,
            is_lost: false,
            boards: Boards::default(),
        })
    }

    /// Whether the players know only each other's names, so that no message may mention them or
    /// lead to them.
    pub fn is_between_strangers(self) -> bool {
        match self {
            Self::EachDm => true,
            Self::Channel(_) | Self::BotDm(_) | Self::Chat(_) => false,
        }
    }

    /// Whether the bot cannot post here by itself, so that the computer cannot play and only a DM
    /// can warn a player.
    pub fn is_replies_only(self) -> bool {
        match self {
            Self::Chat(_) => true,
            Self::Channel(_) | Self::BotDm(_) | Self::EachDm => false,
        }
    }

    /// The ratings that a game here can change.
    pub fn rating_pool(self) -> Option<RatingPool> {
        match self {
            Self::Channel(home) => Some(RatingPool::Server(home.server)),
            Self::EachDm => Some(RatingPool::Strangers),
            Self::BotDm(_) | Self::Chat(_) => None,
        }
    }

    pub fn server_channel(self) -> Option<ServerChannel> {
        match self {
            Self::Channel(home) => Some(home),
            Self::BotDm(_) | Self::EachDm | Self::Chat(_) => None,
        }
    }

    pub fn server(self) -> Option<ServerId> {
        self.server_channel().map(|home| home.server)
    }

    /// The one channel that all the players share.
    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Channel(ServerChannel { channel, .. })
            | Self::BotDm(channel)
            | Self::Chat(channel) => Some(channel),
            Self::EachDm => None,
        }
    }

    pub fn thread(self) -> Thread {
        self.server_channel().map_or(Thread::None, |home| home.thread)
    }

    pub fn is_lost(self) -> bool {
        self.server_channel().is_some_and(|home| home.is_lost)
    }

    /// Whether a player who acts in `place` has the game's board there.
    pub fn includes(self, place: Place) -> bool {
        self.channel().map_or(place.host == Host::Bot, |channel| channel == place.channel)
    }

    /// Whether people in `place` may look at a game here that they do not play in.
    pub fn is_public_in(self, place: Place) -> bool {
        match self {
            // A server that has only the commands goes on with its games in their own channels.
            Self::Channel(_) if place.host == Host::Others => self.includes(place),
            Self::Channel(home) => place.server() == Some(home.server),
            Self::Chat(_) => self.includes(place),
            Self::BotDm(_) | Self::EachDm => false,
        }
    }

    /// The venue of a rematch, which stays in the thread that the game had.
    pub fn for_rematch(self) -> Self {
        match self {
            Self::Channel(home) => Self::in_server(
                home.server,
                home.channel,
                home.thread.parent().map_or(Thread::None, Thread::Under),
            ),
            Self::BotDm(_) | Self::EachDm | Self::Chat(_) => self,
        }
    }
}

impl Thread {
    pub fn parent(self) -> Option<ChannelId> {
        if let Self::Under(parent) = self { Some(parent) } else { None }
    }
}
