//! One attempt at one notice.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::http::Route;

use super::{
    courier::Courier,
    outgoing::{Payload, voice},
    rest::Failure,
    settlement::Fate,
};
use crate::{
    commands::announce,
    game::Game,
    ids::{ChannelId, UserId},
    store::{self, Destination, Notice},
    text::{Arg, Language, clip, phrase},
};

/// A notice's fate and how long its destination needs to rest, or a failure that may pass.
pub type Attempt = Result<(Fate, Option<Duration>), Failure>;

impl Courier {
    pub(super) async fn attempt(&self, to: Destination, notice: &Notice) -> Attempt {
        let (status, code) = match self.send(to, notice).await {
            Err(Failure::Refused { status, code }) => (status, code),
            other => return other,
        };
        // 50007 and 50278: closed DMs. 50083 and 160005: an archived or locked thread.
        let closed =
            matches!((status, code), (403 | 404, _) | (_, 50007 | 50278 | 50083 | 160_005));
        let fate = match to {
            Destination::Channel(channel) if closed => Fate::ChannelLost(channel),
            Destination::Channel(_) => Fate::Refused,
            Destination::Dm(user) if closed => Fate::DmClosed(user),
            Destination::Dm(_) => Fate::Dropped,
        };
        if !matches!(fate, Fate::DmClosed(_)) {
            tracing::warn!(game = %notice.game, status, code, "Discord refused a notice");
        }
        Ok((fate, None))
    }

    async fn send(&self, to: Destination, notice: &Notice) -> Attempt {
        let loaded = self.app.store.read().game(notice.game).await;
        let mut game = match loaded {
            Ok(Some(game)) if notice.news.holds(&game) => game,
            Ok(_) => return Ok((Fate::Dropped, None)),
            Err(error) if store::is_unavailable(&error) => return Err(error.into()),
            Err(error) => {
                tracing::error!("a notice is dropped: {error:#}");
                return Ok((Fate::Dropped, None));
            }
        };
        let reader = if let Destination::Dm(user) = to { Some(user) } else { None };
        // A computer game in a DM has no server, and its one player reads it.
        let reader = reader.or(game
            .members
            .iter()
            .find_map(|m| m.player.person())
            .filter(|_| game.home.server.is_none()));
        let language = self.app.store.read().languages(game.home.server, reader).await?.private;
        if game.awaits_thread() && matches!(to, Destination::Channel(_)) {
            return Ok((Fate::Housed(self.open_thread(&game, language).await?), None));
        }
        let at = self.app.clock.now();
        if notice.news.summons(&game).is_some() {
            // So that the message shows the deadline that its arrival will set.
            game.tell(at);
        }
        let message = announce(&game, &notice.news, at);
        let (channel, message, fate) = match to {
            Destination::Channel(channel) => (channel, message, Fate::Posted { at }),
            Destination::Dm(user) => {
                let channel = self.dm_channel(user).await?;
                let mut message = message.line(phrase!("dm-origin", channel = game.home.channel));
                message.notify.retain(|&notified| notified == user);
                (channel, message, Fate::SentByDm { at, user, channel })
            }
        };
        let payload =
            Payload::drawn(message, language).await?.once(format!("{}-{}", game.id, notice.id));
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        Ok((fate, self.request(Method::POST, route, Some(payload)).await?.cooldown))
    }

    /// None where Discord does not allow one.
    async fn open_thread(
        &self,
        game: &Game,
        language: Language,
    ) -> Result<Option<ChannelId>, Failure> {
        let known = game.members.iter().map(|member| self.app.names.get(member.player.person()?));
        let names: Vec<_> = known.collect::<Option<_>>().unwrap_or_default();
        let (count, names) = (names.len(), Arg::list(names.into_iter().map(Arg::Name)));
        let title = phrase!("thread-title", game = game.id, count = count, names = names);
        // Type 11 is public. A week is the longest that Discord leaves a quiet thread open.
        let thread = json!({
            "name": clip(voice(language).say(&title), 100), "type": 11, "auto_archive_duration": 10080,
        });
        let route = Route::ChannelThreads { channel_id: game.home.channel.0.into() };
        match self.request(Method::POST, route, Some(thread.into())).await {
            Ok(created) => channel_in(&created.body).map(Some),
            Err(Failure::Refused { .. }) => Ok(None),
            Err(passing) => Err(passing),
        }
    }

    async fn dm_channel(&self, user: UserId) -> Result<ChannelId, Failure> {
        if let Some(known) = self.app.store.read().preferences(user).await?.dm_channel {
            return Ok(known);
        }
        let recipient = json!({ "recipient_id": user.to_string() });
        let opened = self.request(Method::POST, Route::UserMeDmChannels, Some(recipient.into()));
        channel_in(&opened.await?.body)
    }
}

fn channel_in(body: &Value) -> Result<ChannelId, Failure> {
    let id = body["id"].as_str().and_then(|id| id.parse().ok()).filter(|&id| id != ChannelId(0));
    id.ok_or_else(|| Failure::Unsure("the answer names no channel".to_owned()))
}
