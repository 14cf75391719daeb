//! What the outbox needs from Discord, or from a terminal.

use std::{collections::BTreeSet, time::Duration};

use crate::{
    club::tournament::RoleKept,
    game::Tidy,
    ids::{ChannelId, MessageId, RoleId, ServerId, UserId},
    protocol::Message,
    text::{Language, Phrase},
};

pub trait Messenger: Send + Sync + 'static {
    /// How many more jobs may begin now.
    fn capacity(&self) -> usize;

    /// Whether requests that are only nice to have may be sent now.
    fn has_requests_to_spare(&self) -> bool;

    /// Whether an interaction's token can still change a message, which costs no request.
    fn has_token_for(&self, message: MessageId) -> bool;

    /// A second post with the same `nonce` makes no second message.
    fn post(
        &self,
        channel: ChannelId,
        message: Message,
        language: Language,
        nonce: String,
    ) -> impl Future<Output = Result<Sent, Undelivered>> + Send;

    /// Puts another message in the place of one of the bot's.
    fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
        language: Language,
    ) -> impl Future<Output = Result<Sent, Undelivered>> + Send;

    /// With no channel, only an interaction's token may be used.
    fn tidy(
        &self,
        channel: Option<ChannelId>,
        id: MessageId,
        action: Tidy,
    ) -> impl Future<Output = Result<Sent, Undelivered>> + Send;

    fn open_dm(&self, user: UserId) -> impl Future<Output = Result<ChannelId, Undelivered>> + Send;

    fn open_thread(
        &self,
        thread: &NewThread,
    ) -> impl Future<Output = Result<ChannelId, Undelivered>> + Send;

    /// Looks for a thread that an earlier attempt may have opened.
    fn find_thread(
        &self,
        thread: &NewThread,
    ) -> impl Future<Output = Result<Option<ChannelId>, Undelivered>> + Send;

    /// Returns why the role was not passed on, if it was not. It is safe to repeat.
    fn pass_role(
        &self,
        handover: &Handover,
    ) -> impl Future<Output = Result<Option<RoleKept>, Undelivered>> + Send;
}

/// A role goes from the old champions to the new.
pub struct Handover {
    pub server: ServerId,
    pub role: RoleId,
    pub from: BTreeSet<UserId>,
    pub to: Vec<UserId>,
}

pub struct NewThread {
    pub server: ServerId,
    pub parent: ChannelId,
    /// The bot's own user.
    pub owner: UserId,
    pub title: Phrase,
    /// How the title begins, whichever names were known when it was made.
    pub bare_title: Phrase,
    pub language: Language,
}

#[derive(Default)]
pub struct Sent {
    pub message: Option<MessageId>,
    /// How long the destination must be left alone now.
    pub cooldown: Duration,
}

#[derive(Debug)]
pub enum Undelivered {
    /// The channel takes no messages until a person changes something.
    Closed(String),
    /// The user shares no server with the bot, or is gone.
    DmsClosed,
    /// The user's own settings refuse DMs.
    DmsTurnedOff,
    /// The destination is there, but will not take this message.
    Refused(String),
    /// A rate limit asks for this wait.
    Limited(Duration),
    /// It may or may not have arrived, and another try may work.
    Failed(String),
}

impl From<anyhow::Error> for Undelivered {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(format!("{error:#}"))
    }
}
