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
    commands::{Directory, Membership, Undownloaded},
    delivery::Delivery,
    ids::{RoleId, ServerId, UserId},
    protocol::Message,
    text::Language,
    workers::Messenger,
};

/// The command that asks must still be answered within three seconds.
const PATIENCE: Duration = Duration::from_secs(1);

const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(10);

impl Directory for Rest {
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
