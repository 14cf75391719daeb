//! Every message that the bot sends unasked, and how sending it can end. A subject is stored as
//! JSON, so its names are part of the database format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{news::News, posts::Tidy};
use crate::{
    club::{AdminAction, tournament::PutOut},
    ids::{ChannelId, GameId, MessageId, ServerId, TournamentId, UserId},
    time::{DAY, Timestamp},
};

/// Something to be done on Discord. Once it is in the outbox, it is a job.
#[derive(Clone, Debug)]
pub struct Notice {
    pub to: Destination,
    pub subject: Subject,
    pub priority: Priority,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Destination {
    Channel(ChannelId),
    Dm(UserId),
}

/// Of the jobs that are due, those with the lower number go first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Someone is waited for.
    Turn = 0,
    Result = 1,
    /// An interaction's token can probably do this, which costs none of the bot's requests.
    TidyByToken = 2,
    Tidy = 3,
    /// A post that many servers may want at the same hour, and that nobody waits for.
    Scheduled = 4,
    /// An edit or a deletion of such a post.
    Upkeep = 5,
    /// A tournament's announcement or one of a round's first boards. No clock runs until they have
    /// come, and the seasons of many servers may begin at once.
    Tournament = 6,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Subject {
    News {
        game: GameId,
        news: News,
        /// The game moves here if its own channel turns out to be closed.
        fallback: Option<ChannelId>,
    },
    /// A line that points one seat to its game, in the place where its player last played.
    Pointer { game: GameId, news: News, seat: usize },
    Tidy {
        message: MessageId,
        action: Tidy,
        /// After this moment, the message stays as it is.
        give_up_at: Timestamp,
        /// The bot may not act in the channel, so only an interaction's token can do this.
        #[serde(default)]
        needs_token: bool,
    },
    /// The games that wait for the DM's reader.
    Digest,
    /// A server's puzzle of one day. Revision 0 posts it, and each later one edits that message.
    DailyPuzzle { server: ServerId, day: u32, revision: u32 },
    /// The server has just added the bot.
    Welcome { server: ServerId },
    /// An admin has done something that the server is told of.
    Moderation { server: ServerId, admin: UserId, action: AdminAction },
    Tournament {
        id: TournamentId,
        #[serde(rename = "bulletin")]
        announcement: Announcement,
    },
}

/// What a tournament has to say. A player here is an index among its entrants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// The standings are brought up to date, unless a later revision will do that.
    Standings { revision: u32 },
    /// These players have a new game or a bye.
    Round { round: u8, players: Vec<usize> },
    /// The tournament has been won or cancelled.
    End,
    /// An admin's correction has changed who the champions are.
    Title { former: Vec<usize>, moves_role: bool },
    /// This player is out of the tournament.
    Out { player: usize, why: PutOut },
}

/// How one attempt to send a message ended.
pub type Delivery = Result<Arrival, Undelivered>;

#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub way: Way,
    pub channel: ChannelId,
    /// Discord does not always say which message it became.
    pub message: Option<MessageId>,
    pub at: Timestamp,
    /// How long Discord wants the destination to be left alone now.
    pub cooldown: Duration,
}

/// Only a post shows that the bot may write in a channel by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Reply,
    /// A reply whose mentions may have reached nobody, as in a private thread or a forum post.
    MutedReply,
    Edit,
    Post,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Undelivered {
    /// There is nothing left to send: the news is outdated, or the job has been given up.
    #[error("it is outdated")]
    Outdated,
    /// The job waits so long, while others to its destination go on. With no wait, it only has to
    /// be read again, as when its game has moved.
    #[error("it is put off for {0:?}")]
    Postponed(Duration),
    /// A rate limit on the destination asks for this wait.
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    /// The message may or may not have arrived, and another try may work.
    #[error("{0}")]
    Failed(String),
    /// Only a reply could have shown the message to everyone there, and none did.
    #[error("no reply showed it")]
    NeedsReply,
    /// The channel takes no messages until a person changes something.
    #[error("{0}")]
    Closed(String),
    /// The destination is there, but will not take this message.
    #[error("{0}")]
    Refused(String),
    /// The user has blocked the bot, turned off DMs or left the servers that they shared with it.
    #[error("the user has turned off DMs")]
    DmsTurnedOff,
    /// The user no longer exists.
    #[error("the user is out of reach")]
    OutOfReach,
    /// Discord has flagged the bot and lets it open no DMs, which says nothing of the user.
    #[error("Discord has flagged the bot")]
    BotFlagged,
}

impl Notice {
    pub fn tidy(channel: ChannelId, message: MessageId, action: Tidy, now: Timestamp) -> Self {
        let subject = Subject::Tidy { message, action, give_up_at: now + DAY, needs_token: false };
        Self { to: Destination::Channel(channel), subject, priority: Priority::Tidy }
    }

    pub fn tournament(to: Destination, id: TournamentId, announcement: Announcement) -> Self {
        Self {
            to,
            subject: Subject::Tournament { id, announcement },
            priority: Priority::Tournament,
        }
    }

    /// A message that nobody's clock waits for.
    pub fn result(to: Destination, subject: Subject) -> Self {
        Self { to, subject, priority: Priority::Result }
    }
}

impl Subject {
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Self::News { game, .. } | Self::Pointer { game, .. } => Some(game),
            Self::Tidy { .. }
            | Self::Digest
            | Self::DailyPuzzle { .. }
            | Self::Welcome { .. }
            | Self::Moderation { .. }
            | Self::Tournament { .. } => None,
        }
    }
}

impl Arrival {
    pub fn new(way: Way, channel: ChannelId, message: Option<MessageId>, at: Timestamp) -> Self {
        Self { way, channel, message, at, cooldown: Duration::ZERO }
    }
}

impl Undelivered {
    /// A flagged bot tries to open a DM only this often, which shows when the flag has been lifted.
    pub const RETRY_WHILE_FLAGGED: Duration = Duration::from_secs(600);

    /// Whether the job stays in the outbox for another try.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Postponed(_) | Self::Limited(_) | Self::Failed(_))
    }
}

impl From<anyhow::Error> for Undelivered {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(format!("{error:#}"))
    }
}
