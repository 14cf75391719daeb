//! Asking Discord about a server's members, a user's DMs and an attached file.

use std::time::Duration;

use futures_util::future::BoxFuture;
use serenity::http::Route;

use super::{
    client::Rest,
    download::download,
    failure::{Failure, code},
};
use crate::{
    commands::{Directory, Membership, ThreadAccess, Undownloaded},
    delivery::{Delivery, Tidy, Undelivered},
    ids::{ChannelId, RoleId, ServerId, UserId},
    protocol::Message,
    text::Language,
    workers::Messenger,
};

/// The command that asks must still be answered within three seconds.
const PATIENCE: Duration = Duration::from_secs(1);

/// Forum channels and media channels, whose threads are posts.
const FORUM_TYPES: [u8; 2] = [15, 16];
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(10);

impl Rest {
    /// Whether a channel is a forum. One that Discord does not describe in time, or to the bot,
    /// counts as one.
    pub async fn is_forum(&self, channel: ChannelId) -> bool {
        let ask = async {
            match self.get(Route::Channel { channel_id: channel.0.into() }).await {
                Ok(found) => Ok(FORUM_TYPES.iter().any(|&forum| found.body["type"] == forum)),
                Err(Failure::Refused { .. }) => Ok(true),
                Err(passing) => Err(passing),
            }
        };
        let known = self.forums.get_or_insert_async(&channel, ask);
        !matches!(tokio::time::timeout(PATIENCE / 2, known).await, Ok(Ok(false)))
    }
}

impl Directory for Rest {
    fn refuses_posts(
        &self,
        channel: ChannelId,
        trial: Message,
        language: Language,
    ) -> BoxFuture<'_, bool> {
        let tried = async move {
            let posted =
                Messenger::post(self, channel, trial, language, fastrand::u64(..).to_string())
                    .await?;
            if let Some(message) = posted.message {
                let _ = self.tidy(channel, message, Tidy::Delete, false).await;
            }
            Ok(())
        };
        Box::pin(async {
            matches!(
                tokio::time::timeout(PATIENCE * 2, tried).await,
                Ok(Err(Undelivered::Closed(_)))
            )
        })
    }

    fn thread_access(&self, thread: ChannelId, user: UserId) -> BoxFuture<'_, ThreadAccess> {
        let route =
            Route::ChannelThreadMember { channel_id: thread.0.into(), user_id: user.0.into() };
        Box::pin(async move {
            match tokio::time::timeout(PATIENCE, self.get(route)).await {
                Ok(Ok(_)) => ThreadAccess::Member,
                Ok(Err(Failure::Refused { code: code::UNKNOWN_MEMBER, .. })) => {
                    ThreadAccess::NotAMember
                }
                Ok(Err(Failure::Refused { .. })) => ThreadAccess::ClosedToBot,
                _ => ThreadAccess::Unknown,
            }
        })
    }

    fn membership(&self, server: ServerId, user: UserId) -> BoxFuture<'_, Membership> {
        let route = Route::GuildMember { guild_id: server.0.into(), user_id: user.0.into() };
        Box::pin(async move {
            match tokio::time::timeout(PATIENCE, self.get(route)).await {
                Ok(Ok(_)) => Membership::Member,
                Ok(Err(Failure::Refused {
                    code: code::UNKNOWN_MEMBER | code::UNKNOWN_USER,
                    ..
                })) => Membership::Gone,
                _ => Membership::Unknown,
            }
        })
    }

    fn greet(&self, user: UserId, message: Message, language: Language) -> BoxFuture<'_, Delivery> {
        Box::pin(async move {
            let (channel, nonce) = (self.open_dm(user).await?, fastrand::u64(..).to_string());
            Messenger::post(self, channel, message, language, nonce).await
        })
    }

    fn outranks<'a>(
        &'a self,
        server: ServerId,
        user: UserId,
        held: &'a [RoleId],
        role: RoleId,
    ) -> BoxFuture<'a, Option<bool>> {
        let asked = tokio::time::timeout(PATIENCE, self.is_above(server, user, held, role));
        Box::pin(async { asked.await.ok()?.ok() })
    }

    fn download<'a>(
        &'a self,
        url: &'a str,
        most_bytes: usize,
    ) -> BoxFuture<'a, Result<Vec<u8>, Undownloaded>> {
        let late = self.clock.sleep(DOWNLOAD_PATIENCE);
        Box::pin(async move {
            tokio::select! {
                done = download(&self.client, self.api_url.as_deref(), url, most_bytes) => done,
                () = late => Err(Undownloaded::Failed),
            }
        })
    }
}
