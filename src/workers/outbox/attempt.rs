//! One attempt at one job.

use std::{sync::Arc, time::Duration};

use super::{
    bulletins,
    messenger::{Messenger, Undelivered},
    sending::{FINISHED, Tried, arrived, best_effort, dm_channel, nonce},
    threads::open_thread,
};
use crate::{
    game::{Arrival, Delivery, Event, Game, News, Ping, Scope, Way},
    ids::{ChannelId, GameId, ServerId, UserId},
    protocol::Message,
    service::{App, JobResult, REPLY_GRACE, settings},
    store::{Destination, Job, Subject},
    text::{Language, phrase},
    views::{
        game::announce::{announce, pointer},
        moderation, naming,
        welcome::welcome,
    },
};

pub struct Attempt<'a, M> {
    pub app: &'a Arc<App>,
    pub messenger: &'a M,
    pub job: &'a Job,
}

impl<M: Messenger> Attempt<'_, M> {
    pub async fn run(self) -> Tried {
        match (self.job.to, &self.job.subject) {
            (Destination::Channel(channel), &Subject::News { game, news, .. }) => {
                self.post_news(channel, game, news).await
            }
            (Destination::Dm(user), &Subject::News { game, news, .. }) => {
                self.send_news_by_dm(user, game, news).await
            }
            (
                Destination::Channel(channel),
                &Subject::Tidy { message, action, give_up_at, needs_token },
            ) if self.app.clock.now() < give_up_at => {
                // The message may be gone already, or out of the bot's reach.
                let channel = (!needs_token).then_some(channel);
                best_effort(self.messenger.tidy(channel, message, action).await)
            }
            (_, &Subject::Pointer { game, news, seat }) => {
                self.point_to_game(game, news, seat).await
            }
            (Destination::Channel(channel), &Subject::Welcome { server }) => {
                self.post_to_server(channel, server, welcome()).await
            }
            (Destination::Channel(channel), Subject::Moderation { server, admin, action }) => {
                self.post_to_server(channel, *server, moderation::announcement(*admin, action))
                    .await
            }
            (_, Subject::Tidy { .. } | Subject::Welcome { .. } | Subject::Moderation { .. }) => {
                FINISHED
            }
            (_, Subject::Tournament { id, bulletin }) => {
                bulletins::send(self.app, self.messenger, self.job, *id, bulletin).await
            }
        }
    }

    async fn post_to_server(
        &self,
        channel: ChannelId,
        server: ServerId,
        message: Message,
    ) -> Tried {
        let language = settings::defaults(&mut self.app.store.read(), Some(server)).await?.language;
        // Many servers keep bots out of that channel, which is no news for the operator.
        best_effort(self.messenger.post(channel, message, language, nonce(self.job)).await)
    }

    /// The game, unless it is gone or damaged, or the news is outdated.
    async fn game(&self, id: GameId, news: News) -> Result<Option<Game>, Undelivered> {
        Ok(self.app.store.read().games(&[id]).await?.pop().filter(|game| game.is_current(news)))
    }

    async fn language(&self, game: &Game, reader: Option<UserId>) -> Result<Language, Undelivered> {
        Ok(settings::languages(&mut self.app.store.read(), game.scope().server(), reader)
            .await?
            .private)
    }

    async fn post_news(&self, channel: ChannelId, id: GameId, news: News) -> Tried {
        let place = self.app.post_order.join(id);
        place.wait().await;
        let Some(game) = self.game(id, news).await? else { return FINISHED };
        let now = self.app.clock.now();
        if game.scope() == Scope::Chat {
            return Ok((JobResult::Refused, Duration::ZERO));
        }
        if game.venue().channel != Some(channel) && news.event != Event::Linked {
            // The game moved after this job was read, and the job has moved with it.
            return Ok((JobResult::RetryAt(now), Duration::ZERO));
        }
        // A private game has one reader.
        let reader = if game.scope() == Scope::Private { game.people().next() } else { None };
        let language = match settings::game_language(&game) {
            Some(own) => own,
            None => self.language(&game, reader).await?,
        };
        if game.awaits_thread() {
            let result = match open_thread(self.app, self.messenger, &game, language).await {
                // Threads have a limit of their own, which must not hold up the channel's posts.
                Err(Undelivered::Limited(wait)) => JobResult::RetryAt(now + wait.min(REPLY_GRACE)),
                opened => JobResult::ThreadOpened(opened?),
            };
            return Ok((result, Duration::ZERO));
        }
        // A player who has stopped looking needs a notification after all.
        let is_late = news.ping == Ping::Silent && !game.is_watched(now);
        let news = if is_late { News { ping: Ping::InChannel, ..news } } else { news };
        let arrival = Arrival { way: Way::Post, channel, message: None, at: now };
        let message = as_it_arrives(&game, news, arrival);
        let board =
            if game.is_solo() && news.event != Event::Linked { game.board_message() } else { None };
        if let (Some(board), Ping::Silent) = (board, news.ping) {
            match self.messenger.edit(channel, board, message.clone(), language).await {
                Ok(sent) => return arrived(Arrival { way: Way::Edit, ..arrival }, sent),
                Err(passing @ Undelivered::Failed(_)) => return Err(passing),
                Err(_) => {}
            }
        }
        let posted = self.messenger.post(channel, message.clone(), language, nonce(self.job)).await;
        if let (Some(board), Err(Undelivered::Closed(_))) = (board, &posted) {
            // This notifies nobody, so the turn stays untold, but the game can go on.
            let _ = self.messenger.edit(channel, board, message, language).await;
        }
        arrived(arrival, posted?)
    }

    async fn point_to_game(&self, id: GameId, news: News, seat: usize) -> Tried {
        let Some(mut game) = self.game(id, news).await? else { return FINISHED };
        let Some(seat) = game.seats().nth(seat) else { return FINISHED };
        let Some(user) = game.player(seat).person() else { return FINISHED };
        let (channel, language) = match self.job.to {
            Destination::Channel(channel) => (channel, self.language(&game, None).await?),
            Destination::Dm(user) => (
                dm_channel(self.app, self.messenger, user).await?,
                self.language(&game, Some(user)).await?,
            ),
        };
        let arrival = Arrival { way: Way::Post, channel, message: None, at: self.app.clock.now() };
        game.note_pointer_delivery(seat, news, Delivery::Arrived(arrival));
        let message = pointer(&game, news, user);
        arrived(arrival, self.messenger.post(channel, message, language, nonce(self.job)).await?)
    }

    async fn send_news_by_dm(&self, user: UserId, id: GameId, news: News) -> Tried {
        let Some(game) = self.game(id, news).await? else { return FINISHED };
        let language = self.language(&game, Some(user)).await?;
        let channel = dm_channel(self.app, self.messenger, user).await?;
        let arrival =
            Arrival { way: Way::Dm(user), channel, message: None, at: self.app.clock.now() };
        let mut message = as_it_arrives(&game, news, arrival);
        message.quiet = !game.alerts(news, user);
        // A stranger's game is at home in the DM, and mentions nobody.
        if game.scope() != Scope::Pool && !message.quiet {
            message = message.line(phrase!("dm-origin", channel = naming::place(&game)));
            message.notify = vec![user];
        }
        arrived(arrival, self.messenger.post(channel, message, language, nonce(self.job)).await?)
    }
}

/// The message shows the deadline that its own arrival will set.
fn as_it_arrives(game: &Game, news: News, arrival: Arrival) -> Message {
    let mut game = game.clone();
    match arrival.way {
        Way::Dm(user) => game.note_dm_delivery(user, news, Delivery::Arrived(arrival)),
        _ => game.note_delivery(news, Delivery::Arrived(arrival)),
    };
    announce(&game, news, arrival.at)
}
