//! What a handler is given. A request has at most one transaction, which the router commits.
//!
//! A [`Context`] reads. [`Writing`] adds the transaction, and [`MayWrite`] the right to begin it.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, atomic::Ordering},
};

use futures_util::future::BoxFuture;

use super::directory::Directory;
use crate::{
    club::{RatingPool, tournament::Tournament},
    delivery::HostedGame,
    ids::{GameId, Host, Place, ServerId, UserId},
    protocol::{CommandSpec, Message, Reply, Request, Shown, buttons::Cancel},
    service::{App, CarriedNotice, Full, JOBS_A_PERSON, Queue, SlowJobs, Ticket, Tx, settings},
    store::Db,
    text::{Languages, Phrase, phrase},
    time::Timestamp,
};

/// Why a command went no further.
pub enum Stop {
    /// The caller is told why. Earlier writes are still committed, so refuse before changing
    /// anything.
    Refused(Message),
    /// The transaction is rolled back.
    Failed(anyhow::Error),
}

pub type Handled<T = Reply> = Result<T, Stop>;

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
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

/// A request and a way to read the database. It answers even while the database is locked.
///
/// Its only writes are the bookkeeping that any request can cause, which is all in `bookkeeping.rs`.
pub struct Context {
    pub specs: Arc<[CommandSpec]>,
    pub request: Request,
    pub caller: UserId,
    pub place: Place,
    pub now: Timestamp,
    pub languages: Languages,
    pub(super) app: Arc<App>,
    reader: Db,
    tx: Option<Tx>,
}

/// A context whose transaction has begun, so what it reads stays true until the commit. It cannot
/// ask Discord anything, because every other writer would wait for the answer.
pub struct Writing(Context);

/// A context for a handler that has to ask Discord before it writes, or that writes only sometimes.
pub struct MayWrite {
    /// Its transaction is begun by [`Self::begin`], which is the only way to it.
    writing: Writing,
    directory: Arc<dyn Directory>,
}

impl Writing {
    pub fn tx(&mut self) -> &mut Tx {
        self.0.tx.as_mut().expect("only MayWrite::begin hands out a Writing")
    }
}

impl MayWrite {
    pub(super) fn new(
        app: Arc<App>,
        directory: Arc<dyn Directory>,
        specs: Arc<[CommandSpec]>,
        request: Request,
    ) -> Self {
        let cx = Context {
            caller: request.caller,
            place: request.place,
            now: app.clock.now(),
            languages: Languages::default(),
            reader: app.store.read(),
            tx: None,
            app,
            specs,
            request,
        };
        Self { writing: Writing(cx), directory }
    }

    /// Begins the request's transaction, unless it has begun already.
    pub async fn begin(&mut self) -> Handled<&mut Writing> {
        self.transaction().await?;
        Ok(&mut self.writing)
    }

    pub(super) async fn commit(self) -> anyhow::Result<()> {
        match self.writing.0.tx {
            Some(tx) => tx.commit().await,
            None => Ok(()),
        }
    }

    pub fn discord(&self) -> &dyn Directory {
        debug_assert!(!self.is_writing(), "a transaction must never wait for Discord");
        &*self.directory
    }

    /// The app, for slow work that stores its result after the request has been answered.
    pub fn app(&self) -> Arc<App> {
        self.app.clone()
    }

    /// Promises Discord a private answer, and then runs `work` with a context of its own.
    pub fn later(
        &self,
        work: impl for<'a> FnOnce(&'a mut Self) -> BoxFuture<'a, Handled<Message>> + Send + 'static,
    ) -> Reply {
        let mut cx =
            Self::new(self.app(), self.directory.clone(), self.specs.clone(), self.request.clone());
        cx.languages = self.languages;
        let work = async move {
            match work(&mut cx).await {
                Ok(message) | Err(Stop::Refused(message)) => cx.commit().await.map(|()| message),
                Err(Stop::Failed(error)) => Err(error),
            }
        };
        Reply::Later { shown: Shown::Privately, work: Box::pin(work) }
    }
}

impl Context {
    /// A caller who has chosen no language goes on in that of the message which they pressed. That
    /// holds only for a request's first call, since a later one follows a change of settings.
    pub async fn learn_languages(&mut self) -> Handled<()> {
        let (server, caller) = (self.place.server(), self.caller);
        self.languages = settings::languages(self.db(), server, Some(caller)).await?;
        if let Some(pressed) = self.request.pressed_language.take()
            && pressed != self.languages.private
            && let [None, ..] = self.db().saved_languages(Some(caller), None).await?
        {
            self.languages.private = pressed;
        }
        Ok(())
    }

    /// A player who has chosen no language is answered about a game in the game's own.
    pub(super) fn adopt_language_of(&mut self, game: &HostedGame) {
        if let Some(language) = settings::game_language_for(game, self.caller) {
            self.languages.private = language;
        }
    }

    /// Reads go through the transaction once it has begun.
    pub fn db(&mut self) -> &mut Db {
        match &mut self.tx {
            Some(tx) => tx,
            None => &mut self.reader,
        }
    }

    /// A source of readers, for slow work that goes on after the request has been answered.
    pub fn readers(&self) -> impl Fn() -> Db + use<> {
        let store = self.app.store.clone();
        move || store.read()
    }

    /// The request's transaction, which begins on first use. A replayed request is refused here.
    pub(super) async fn transaction(&mut self) -> Handled<&mut Tx> {
        let tx = match self.tx.take() {
            Some(tx) => tx,
            None => {
                // The reader goes back to its pool, instead of being held through the wait.
                self.reader = self.app.store.read();
                let mut tx = self.app.begin().await?;
                self.now = tx.now;
                if !tx.record_interaction(self.request.id, self.now).await? {
                    return Err(phrase!("already-done").into());
                }
                tx
            }
        };
        Ok(self.tx.insert(tx))
    }

    pub(super) fn is_writing(&self) -> bool {
        self.tx.is_some()
    }

    /// The bot's own user, who plays for the computer.
    pub fn bot(&self) -> UserId {
        self.app.me
    }

    pub fn has_web_board(&self) -> bool {
        self.app.has_web_board.load(Ordering::Relaxed)
    }

    pub fn slow_jobs(&self) -> &SlowJobs {
        &self.app.slow_jobs
    }

    pub fn board_to_show(&self, game: &HostedGame) -> CarriedNotice {
        self.app.board_to_show(game, self.caller)
    }

    pub fn standings_to_show(&self, tournament: &Tournament) -> CarriedNotice {
        self.app.standings_to_show(tournament)
    }

    /// The server, for a command that makes sense only in one.
    pub fn server(&self) -> Handled<ServerId> {
        Ok(self.place.server().ok_or(phrase!("servers-only"))?)
    }

    /// The server, if the caller has Manage Server. A server can show a command to anyone, so the
    /// permission that it is registered with is not enough.
    pub fn managed_server(&self) -> Handled<ServerId> {
        let server = self.server()?;
        if self.request.by_manager { Ok(server) } else { Err(phrase!("managers-only").into()) }
    }

    /// The ratings that are shown here: the server's, or outside one the pool's.
    pub fn rating_pool(&self) -> RatingPool {
        self.place.server().map_or(RatingPool::Strangers, RatingPool::Server)
    }

    /// Ratings are shown publicly, except in a chat between people, where only the caller may see
    /// their rating among strangers.
    pub fn show_ratings(&self, message: Message) -> Reply {
        if self.place.host == Host::Others {
            Reply::Private(message)
        } else {
            Reply::Public(message)
        }
    }

    pub fn can_see(&self, game: &HostedGame) -> bool {
        // A seek's private answer has its Withdraw button wherever the seek was made.
        let withdraws = game.venue().is_between_strangers()
            && game.seat_of(self.caller).is_some()
            && self.request.pressed::<Cancel>().is_some();
        withdraws || game.is_seen(self.caller, self.place)
    }

    /// Call this inside the transaction, or a ban could come between the check and the game.
    pub async fn check_not_banned(&mut self, server: ServerId, user: UserId) -> Handled<()> {
        match self.db().is_banned(server, user).await? {
            false => Ok(()),
            true if user == self.caller => Err(phrase!("you-are-banned").into()),
            true => Err(phrase!("player-is-banned", player = user).into()),
        }
    }

    /// Someone who joins a contest is told of their games where they joined, so the bot must be
    /// able to post there.
    pub fn check_can_post(&self) -> Handled<()> {
        if self.request.bot_can_post() {
            Ok(())
        } else {
            Err(phrase!("join-where-i-can-post").into())
        }
    }

    /// The caller's place, if the bot can post there.
    pub fn postable_place(&self) -> Option<Place> {
        self.request.bot_can_post().then_some(self.place)
    }

    pub async fn game(&mut self, id: GameId) -> Handled<HostedGame> {
        let game = self.db().game(id).await?.filter(|game| self.can_see(game));
        let game = game.ok_or_else(|| phrase!("no-such-game", game = id))?;
        self.adopt_language_of(&game);
        Ok(game)
    }

    /// Takes a place in a queue for slow work. It refuses if the queue, or the caller's share of
    /// it, is full.
    pub fn ticket<W>(&self, queue: &Queue<W>) -> Handled<Ticket<W>> {
        queue.ticket(self.caller).map_err(|full| match full {
            Full::Share => phrase!("share-used", most = JOBS_A_PERSON).into(),
            Full::Queue => phrase!("busy").into(),
        })
    }

    /// Like [`Self::privately`], for an answer that takes time.
    pub fn privately_later(
        &self,
        work: impl Future<Output = anyhow::Result<Message>> + Send + 'static,
    ) -> Reply {
        let shown =
            if self.request.pressed_privately() { Shown::InPlace } else { Shown::Privately };
        Reply::Later { shown, work: Box::pin(work) }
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

impl Deref for Writing {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.0
    }
}

impl DerefMut for Writing {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.0
    }
}

impl Deref for MayWrite {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.writing.0
    }
}

impl DerefMut for MayWrite {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.writing.0
    }
}
