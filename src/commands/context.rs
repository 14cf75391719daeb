//! One request's view of the world, and its one transaction.

use std::time::Duration;

use super::{Message, Reply, Request, announce, refusal};
use crate::{
    Timestamp,
    app::App,
    game::{Denied, Event, Game, News},
    ids::{GameId, UserId},
    ledger,
    store::Db,
    text::{Languages, Phrase, phrase},
    worker::Ticket,
};

/// How long the courier leaves a notice to the reply that should settle it.
pub const REPLY_GRACE: Duration = Duration::from_secs(10);

/// Why a command went no further.
pub enum Stop {
    /// What was written until then is kept, so refuse before changing anything.
    Refused(Message),
    /// The transaction is rolled back.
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
    pub languages: Languages,
    /// Whether the courier has work once this is committed.
    pub posts: bool,
    /// Whether this erases something, which must not stay behind in the log.
    pub erases: bool,
}

impl<'a> Context<'a> {
    pub fn open(app: &'a App, request: &'a Request) -> Self {
        let db = app.store.read();
        let (caller, now, languages) = (request.caller, app.clock.now(), Languages::default());
        Self { app, request, caller, now, db, languages, posts: false, erases: false }
    }

    pub async fn learn_languages(&mut self) -> Handled<()> {
        self.languages = self.db.languages(self.request.place.server, Some(self.caller)).await?;
        Ok(())
    }

    /// Begins the transaction. Call it before loading what will be changed.
    pub async fn write(&mut self) -> Handled<()> {
        if self.db.begin().await? && !self.db.record_interaction(self.request.id, self.now).await? {
            return Err(phrase!("already-done").into());
        }
        Ok(())
    }

    pub async fn commit(self) -> anyhow::Result<()> {
        self.db.commit().await?;
        if self.erases
            && let Err(error) = self.app.store.scrub().await
        {
            tracing::warn!("erased data stays in the log until it is overwritten: {error:#}");
        }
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

    /// [`Self::apply`] for a game that has yet to be loaded.
    pub async fn apply_to(
        &mut self,
        id: GameId,
        transition: impl FnOnce(&mut Game, UserId, Timestamp) -> Result<Event, Denied>,
    ) -> Handled {
        self.write().await?;
        let game = self.game(id).await?;
        self.apply(&game, transition).await
    }

    /// Applies a transition, stores it and announces it.
    pub async fn apply(
        &mut self,
        loaded: &Game,
        transition: impl FnOnce(&mut Game, UserId, Timestamp) -> Result<Event, Denied>,
    ) -> Handled {
        let mut game = loaded.clone();
        let event = transition(&mut game, self.caller, self.now)
            .map_err(|denied| refusal::denied(loaded, denied))?;
        ledger::enter(&mut self.db, loaded, &mut game).await?;
        self.publish(&game, event).await
    }

    /// Owes the game's channel the news. The reply carries it if it goes to that channel.
    pub async fn publish(&mut self, game: &Game, event: Event) -> Handled {
        let news = News { event, revision: game.revision, cause: game.seat_of(self.caller) };
        let (here, message) = (self.request.place, announce(game, &news, self.now));
        let at_home = game.home.channel == here.channel;
        let notifies_nobody = matches!(event, Event::LobbyChanged | Event::Consented(_));
        if notifies_nobody && self.request.answers_publicly() {
            return Ok(Reply::Replace(message));
        }
        if at_home && !game.awaits_thread() {
            let notice = self.db.owe(game, news, self.now + REPLY_GRACE, None).await?;
            return Ok(Reply::Announce(message, Some(notice)));
        }
        let fallback = (!at_home && here.server == game.home.server).then_some(here.channel);
        self.db.owe(game, news, self.now, fallback).await?;
        self.posts = true;
        if at_home {
            return Ok(Reply::Announce(phrase!("opening-thread", game = game.id).into(), None));
        }
        let whereabouts = match game.channel_lost && fallback.is_none() {
            true => phrase!("channel-lost", channel = game.home.channel),
            false => phrase!("played-in", channel = game.home.channel),
        };
        // An offer's buttons are for the others.
        let rows = if let Event::Offered(_) = event { Vec::new() } else { message.rows };
        Ok(self.privately(Message { notify: Vec::new(), rows, ..message }.line(whereabouts)))
    }

    /// Brings a game that has lost its channel to where a player of it is now.
    pub async fn shelter(&mut self, game: Game) -> Handled<Game> {
        let here = self.request.place;
        if !game.channel_lost
            || game.home.server != here.server
            || game.playing_seat(self.caller).is_err()
        {
            return Ok(game);
        }
        self.write().await?;
        let loaded = self.game(game.id).await?;
        let mut game = loaded.clone();
        game.relocate(here, self.now);
        self.db.save_game(&loaded, &game).await?;
        if !game.timer.told {
            let news = News { event: Event::Relocated, revision: game.revision, cause: None };
            self.db.owe(&game, news, self.now, None).await?;
            self.posts = true;
        }
        Ok(game)
    }

    /// A place in the queue for slow work, or a refusal if that is full.
    pub fn ticket(&self) -> Handled<Ticket> {
        Ok(self.app.studio.ticket().ok_or(phrase!("busy"))?)
    }

    /// A private answer, which replaces the private message that led to it.
    pub fn privately(&self, message: Message) -> Reply {
        if self.request.pressed_privately() {
            Reply::Replace(message)
        } else {
            Reply::Private(message)
        }
    }
}
