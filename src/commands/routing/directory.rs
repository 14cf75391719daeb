//! The little that a command may ask Discord before it answers.

use futures_util::future::BoxFuture;

use crate::{
    delivery::{Delivery, Undelivered},
    ids::{ChannelId, RoleId, ServerId, UserId},
    protocol::Message,
    text::Language,
};

pub trait Directory: Send + Sync {
    /// Posts a message and deletes it, to find out whether a channel is closed to the bot. The
    /// interaction says so too, but serenity drops that field before the bot sees the event.
    fn refuses_posts(
        &self,
        channel: ChannelId,
        trial: Message,
        language: Language,
    ) -> BoxFuture<'_, bool>;

    /// Whether a user can see a private thread.
    fn thread_access(&self, thread: ChannelId, user: UserId) -> BoxFuture<'_, ThreadAccess>;

    /// Discord does not report who leaves a server, so the bot has to ask.
    fn membership(&self, server: ServerId, user: UserId) -> BoxFuture<'_, Membership>;

    /// Sends a DM, which is the only way to learn whether a user accepts them. Call it in `later`
    /// work, since it can miss Discord's deadline for an answer.
    fn greet(&self, user: UserId, message: Message, language: Language) -> BoxFuture<'_, Delivery>;

    /// Whether a user with the roles `held` stands above `role`, if Discord answers in time.
    fn outranks<'a>(
        &'a self,
        server: ServerId,
        user: UserId,
        held: &'a [RoleId],
        role: RoleId,
    ) -> BoxFuture<'a, Option<bool>>;

    /// Fetches an attached file. Call it in `later` work, since it can miss Discord's deadline for
    /// an answer.
    fn download<'a>(
        &'a self,
        url: &'a str,
        most_bytes: usize,
    ) -> BoxFuture<'a, Result<Vec<u8>, Undownloaded>>;
}

pub enum Undownloaded {
    TooLarge,
    /// The address is not Discord's, so nothing was asked of it.
    Elsewhere,
    Failed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Membership {
    Member,
    Gone,
    /// Discord did not answer in time.
    Unknown,
}

pub enum ThreadAccess {
    Member,
    NotAMember,
    /// The bot is not in the thread itself, so it cannot tell, and cannot post there.
    ClosedToBot,
    /// Discord did not answer in time.
    Unknown,
}

/// In a terminal, everyone is always there, and nobody has DMs.
pub struct EveryonePresent;

impl Directory for EveryonePresent {
    fn refuses_posts(&self, _: ChannelId, _: Message, _: Language) -> BoxFuture<'_, bool> {
        Box::pin(async { false })
    }

    fn thread_access(&self, _: ChannelId, _: UserId) -> BoxFuture<'_, ThreadAccess> {
        Box::pin(async { ThreadAccess::Member })
    }

    fn membership(&self, _: ServerId, _: UserId) -> BoxFuture<'_, Membership> {
        Box::pin(async { Membership::Member })
    }

    fn greet(&self, _: UserId, _: Message, _: Language) -> BoxFuture<'_, Delivery> {
        Box::pin(async { Err(Undelivered::OutOfReach) })
    }

    fn outranks(
        &self,
        _: ServerId,
        _: UserId,
        _: &[RoleId],
        _: RoleId,
    ) -> BoxFuture<'static, Option<bool>> {
        Box::pin(async { Some(true) })
    }

    fn download(&self, _: &str, _: usize) -> BoxFuture<'static, Result<Vec<u8>, Undownloaded>> {
        Box::pin(async { Err(Undownloaded::Elsewhere) })
    }
}
