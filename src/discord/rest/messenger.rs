//! The outbox's jobs as requests.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::{
    all::{AutoArchiveDuration, ChannelType, CreateThread, MessageFlags},
    http::Route,
};

use super::{
    client::{Path, Rest},
    components::open_board,
    failure::{Failure, Success, code},
    outgoing::{Payload, voice},
};
use crate::{
    club::tournament::RoleKept,
    delivery::{Arrival, Delivery, Tidy, Undelivered, Way},
    ids::{ChannelId, JobId, MessageId, UserId},
    protocol::Message,
    text::{Language, clip},
    workers::{Handover, Messenger, NewThread},
};

/// Opening a DM takes a request before the notice's own.
const REQUESTS_A_JOB: usize = 2;

impl Messenger for Rest {
    fn capacity(&self) -> usize {
        self.budget.lock().left(self.clock.uptime()).div_ceil(REQUESTS_A_JOB)
    }

    fn has_requests_to_spare(&self) -> bool {
        self.budget.lock().is_half_free(self.clock.uptime())
    }

    fn has_token_for(&self, message: MessageId) -> bool {
        self.tokens.path(message, self.clock.uptime()).is_some()
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
        language: Language,
    ) -> Delivery {
        let payload = self.draw(message, language).await?;
        let edited = self.change_message(Method::PATCH, Some(channel), id, Some(payload)).await?;
        Ok(Arrival { message: Some(id), ..self.arrival(Way::Edit, channel, edited) })
    }

    async fn tidy(
        &self,
        channel: ChannelId,
        id: MessageId,
        action: Tidy,
        needs_token: bool,
    ) -> Delivery {
        let mut edit = json!({ "components": [], "allowed_mentions": { "parse": [] } });
        if action == Tidy::RemoveBoard {
            edit["attachments"] = json!([]);
        }
        let (method, payload) = match action {
            Tidy::Delete => (Method::DELETE, None),
            Tidy::RemoveButtons | Tidy::RemoveBoard => (Method::PATCH, Some(edit.into())),
        };
        let changed =
            self.change_message(method, (!needs_token).then_some(channel), id, payload).await?;
        Ok(self.arrival(Way::Edit, channel, changed))
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        language: Language,
        nonce: String,
    ) -> Delivery {
        self.send_post(channel, self.draw(message, language).await?, nonce).await
    }

    async fn pass_role(&self, handover: &Handover) -> Result<Option<RoleKept>, Undelivered> {
        match self.hand_over(handover).await {
            Err(Failure::Refused { .. }) => Ok(Some(RoleKept::NotAllowed)),
            passed => Ok(passed?),
        }
    }

    async fn follow_up(
        &self,
        job: JobId,
        channel: ChannelId,
        message: Message,
        language: Language,
    ) -> Delivery {
        let path =
            self.tokens.follow_up(job, self.clock.uptime()).ok_or(Undelivered::NeedsReply)?;
        match self.send_follow_up(Path(path), channel, self.draw(message, language).await?).await {
            // It has no nonce, so it is repeated only when it surely has not arrived.
            Err(why) if !matches!(why, Undelivered::Limited(_)) => Err(Undelivered::NeedsReply),
            delivery => delivery,
        }
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Undelivered> {
        self.dms.take(user, self.clock.uptime())?;
        let recipient = json!({ "recipient_id": user.to_string() });
        let opened =
            self.send(Method::POST, Route::UserMeDmChannels, Some(recipient.into())).await?;
        let channel = channel_in(&opened.body)?;
        self.dms.record_opened(user, channel);
        Ok(channel)
    }

    async fn open_thread(&self, thread: &NewThread) -> Result<ChannelId, Undelivered> {
        let body = CreateThread::new(clip(voice(thread.language).say(&thread.title), 100))
            .kind(ChannelType::PublicThread)
            // A week is the longest that Discord leaves a quiet thread open.
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::ChannelThreads { channel_id: thread.parent.0.into() };
        channel_in(&self.send(Method::POST, route, Some(json!(body).into())).await?.body)
    }

    async fn find_thread(&self, thread: &NewThread) -> Result<Option<ChannelId>, Undelivered> {
        let route = Route::GuildThreadsActive { guild_id: thread.server.0.into() };
        let active = match self.get(route).await {
            Err(refusal @ Failure::Refused { .. }) => {
                return Err(Undelivered::Refused(refusal.to_string()));
            }
            listed => listed?.body,
        };
        let bare_title = voice(thread.language).say(&thread.bare_title);
        let is = |id: &Value, wanted: u64| id.as_str().is_some_and(|id| id.parse() == Ok(wanted));
        let is_ours = |found: &&Value| {
            let rest = found["name"].as_str().and_then(|name| name.strip_prefix(&bare_title));
            rest.is_some_and(|rest| !rest.starts_with(char::is_numeric))
                && is(&found["parent_id"], thread.parent.0)
                && is(&found["owner_id"], thread.owner.0)
        };
        active["threads"].as_array().into_iter().flatten().find(is_ours).map(channel_in).transpose()
    }
}

impl Rest {
    pub async fn send_post(&self, channel: ChannelId, payload: Payload, nonce: String) -> Delivery {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let posted = self.post(route, payload.once(nonce)).await?;
        self.dms.record_posted(channel);
        Ok(self.arrival(Way::Post, channel, posted))
    }

    pub async fn send_follow_up(
        &self,
        webhook: Path,
        channel: ChannelId,
        payload: Payload,
    ) -> Delivery {
        let sent = self.post(webhook.clone(), payload).await?;
        let arrival = self.reply_arrival(channel, &sent.body)?;
        if let Some(id) = arrival.message {
            self.keep_token(id, Path(format!("{}/messages/{id}", webhook.0)));
        }
        Ok(arrival)
    }

    /// What became of a reply that was meant for the whole channel. A server without the bot can keep
    /// a user's replies from everyone else.
    pub fn reply_arrival(&self, channel: ChannelId, message: &Value) -> Delivery {
        let flags = MessageFlags::from_bits_truncate(message["flags"].as_u64().unwrap_or_default());
        if flags.contains(MessageFlags::EPHEMERAL) {
            return Err(Undelivered::NeedsReply);
        }
        let id = message["id"].as_str().and_then(|id| id.parse().ok());
        Ok(Arrival::new(Way::Reply, channel, id, self.clock.now()))
    }

    fn arrival(&self, way: Way, channel: ChannelId, success: Success) -> Arrival {
        let arrival = Arrival::new(way, channel, success.message_id(), self.clock.now());
        Arrival { cooldown: success.cooldown.unwrap_or_default(), ..arrival }
    }

    /// This goes through an interaction's token where it can, and else through the channel.
    async fn change_message(
        &self,
        method: Method,
        channel: Option<ChannelId>,
        id: MessageId,
        payload: Option<Payload>,
    ) -> Result<Success, Undelivered> {
        if let Some(path) = self.tokens.path(id, self.clock.uptime()) {
            match self.send(method.clone(), Path(path), payload.clone()).await {
                Err(Failure::Refused { code, .. }) if code != code::UNKNOWN_MESSAGE => {
                    self.tokens.forget(id)
                }
                Err(Failure::Unauthorized) => self.tokens.forget(id),
                // The limit of one token says nothing of the channel's other messages.
                answered => return Ok(Success { cooldown: None, ..answered? }),
            }
        }
        let channel = channel.ok_or_else(|| Undelivered::Refused("no token is left".to_owned()))?;
        let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };
        Ok(self.send(method, route, payload).await?)
    }
}

fn channel_in(body: &Value) -> Result<ChannelId, Undelivered> {
    let id = body["id"].as_str().and_then(|id| id.parse().ok());
    id.ok_or_else(|| Undelivered::Failed("the answer names no channel".to_owned()))
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Limited { wait, .. } => Self::Limited(wait),
            Failure::Refused { status, code, .. } => match code {
                code::BOT_FLAGGED => Self::BotFlagged,
                // Discord also answers "no mutual server" when the user has turned off a server's DMs.
                code::DMS_REFUSED | code::NO_MUTUAL_SERVER => Self::DmsTurnedOff,
                code::UNKNOWN_USER => Self::OutOfReach,
                code::UNKNOWN_CHANNEL
                | code::UNKNOWN_SERVER
                | code::MISSING_ACCESS
                | code::MISSING_PERMISSION
                | code::THREAD_ARCHIVED
                | code::THREAD_LOCKED => Self::Closed(failure.to_string()),
                // With no code, it comes from something in front of Discord, and may pass.
                0 if status != 400 => Self::Failed(failure.to_string()),
                _ => Self::Refused(failure.to_string()),
            },
            Failure::Unsure(_) | Failure::Unauthorized => Self::Failed(failure.to_string()),
        }
    }
}

impl Rest {
    /// Words and draws a message. The future borrows nothing, so that it can be spawned.
    pub fn draw(
        &self,
        mut message: Message,
        language: Language,
    ) -> impl Future<Output = anyhow::Result<Payload>> + use<> {
        if let (Some(site), Some(link)) = (&self.site, message.board_link) {
            message = message.with_spare_button(open_board(site, link));
        }
        Payload::drawn(message, language)
    }
}
