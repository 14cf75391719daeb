//! What the outbox needs from Discord, or from a terminal.

use std::collections::BTreeSet;

use crate::{
    club::tournament::RoleKept,
    delivery::{Delivery, Tidy, Undelivered},
    ids::{ChannelId, JobId, MessageId, RoleId, ServerId, UserId},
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
    ) -> impl Future<Output = Delivery> + Send;

    /// Sends the follow-up to the press behind a job, if a rate limit has put that off and its token
    /// still works.
    fn follow_up(
        &self,
        job: JobId,
        channel: ChannelId,
        message: Message,
        language: Language,
    ) -> impl Future<Output = Delivery> + Send;

    /// Puts another message in the place of one of the bot's.
    fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
        language: Language,
    ) -> impl Future<Output = Delivery> + Send;

    /// With `needs_token`, only an interaction's token may be used.
    fn tidy(
        &self,
        channel: ChannelId,
        id: MessageId,
        action: Tidy,
        needs_token: bool,
    ) -> impl Future<Output = Delivery> + Send;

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
