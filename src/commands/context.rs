//! One request's view of the world, and its one transaction.

use std::time::Duration;

use super::{Action, Message, Reply, Request, announce, refusal};
use crate::{
    Timestamp,
    app::App,
    game::{Denied, Event, Game, News},
    ids::{GameId, UserId},
    store::Db,
    text::{Phrase, phrase},
};

/// How long the courier leaves a notice to the reply that should settle it.
const REPLY_GRACE: Duration = Duration::from_secs(10);

/// Why a command went no further. Either way its transaction is rolled back.
pub enum Stop {
    Refused(Message),
    Broken(anyhow::Error),
}

pub type Handled<T = Reply> = Result<T, Stop>;

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(error)
    }
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl From<Phrase> for Stop {
    fn from(sentence: Phrase) -> Self {
        Self::Refused(sentence.into())
    }
}

pub struct Context<'a> {
    pub app: &'a App,
    pub request: &'a Request,
    pub caller: UserId,
    pub now: Timestamp,
    pub db: Db,
    /// Whether the courier has work once this is committed.
    posts: bool,
}

impl<'a> Context<'a> {
    pub fn open(app: &'a App, request: &'a Request) -> Self {
        let db = app.store.read();
        Self { app, request, caller: request.caller, now: app.clock.now(), db, posts: false }
    }

    /// Begins the transaction. Call it before loading what will be changed.
    pub async fn write(&mut self) -> Handled<()> {
        if self.db.begin().await? && !self.db.record_interaction(self.request.id, self.now).await? {
            return Err(phrase!("already-done").into());
        }
        Ok(())
    }

    pub async fn commit(self) -> Handled<()> {
        self.db.commit().await?;
        if self.posts {
            self.app.courier.wake();
        }
        Ok(())
    }

    /// A server sees its own games, and a DM those of its user.
    pub fn can_see(&self, game: &Game) -> bool {
        match self.request.place.server {
            Some(server) => game.home.server == Some(server),
            None => game.seat_of(self.caller).is_some(),
        }
    }

    pub async fn game(&mut self, id: GameId) -> Handled<Game> {
        let game = self.db.game(id).await?.filter(|game| self.can_see(game));
        game.ok_or_else(|| phrase!("no-such-game", game = id).into())
    }

    /// Applies a transition, stores it and announces it.
    pub async fn apply(
        &mut self,
        loaded: &Game,
        transition: impl FnOnce(&mut Game) -> Result<Event, Denied>,
    ) -> Handled {
        let mut game = loaded.clone();
        let event = transition(&mut game).map_err(|denied| refusal::denied(loaded, denied))?;
        self.db.save_game(loaded, &game).await?;
        self.publish(&game, event).await
    }

    /// Owes the game's channel the news. The reply carries it if it goes to that channel.
    pub async fn publish(&mut self, game: &Game, event: Event) -> Handled {
        let news = News { event, revision: game.revision, cause: game.seat_of(self.caller) };
        if game.home.channel == self.request.place.channel {
            let notice = self.db.owe(game.id, news, self.now + REPLY_GRACE).await?;
            return Ok(Reply::Announce(announce(game, &news), notice));
        }
        self.db.owe(game.id, news, self.now).await?;
        self.posts = true;
        let posted = phrase!("posted-in", channel = game.home.channel);
        let message = Message { notify: Vec::new(), ..announce(game, &news) };
        Ok(self.privately(message.line(posted)))
    }

    /// A private answer, which replaces the private message that led to it.
    pub fn privately(&self, message: Message) -> Reply {
        match self.request.action {
            Action::Press { private: true, .. } => Reply::Replace(message),
            _ => Reply::Private(message),
        }
    }
}
