//! One request's view of the world, and its one transaction.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::directory::Directory;
use crate::{
    club::RatingPool,
    delivery::HostedGame,
    ids::{GameId, Host, Place, ServerId, UserId},
    protocol::{CommandSpec, Message, Reply, Request, Shown, buttons::Cancel},
    service::{App, Full, JOBS_A_PERSON, Queue, Ticket, Tx, settings},
    store::Db,
    text::{Languages, Phrase, phrase},
    time::Timestamp,
};

/// Why a command went no further.
pub enum Stop {
    /// What was written until then is kept, so refuse before changing anything.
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

pub struct Context {
    pub app: Arc<App>,
    /// Ask this before the transaction begins, which must never wait for Discord.
    pub directory: Arc<dyn Directory>,
    pub specs: Arc<[CommandSpec]>,
    pub request: Request,
    pub caller: UserId,
    pub place: Place,
    pub now: Timestamp,
    pub languages: Languages,
    reader: Db,
    tx: Option<Tx>,
}

impl Context {
    pub(super) fn new(
        app: Arc<App>,
        directory: Arc<dyn Directory>,
        specs: Arc<[CommandSpec]>,
        request: Request,
    ) -> Self {
        Self {
            caller: request.caller,
            place: request.place,
            now: app.clock.now(),
            languages: Languages::default(),
            reader: app.store.read(),
            tx: None,
            app,
            directory,
            specs,
            request,
        }
    }

    pub async fn learn_languages(&mut self) -> Handled<()> {
        let (server, caller) = (self.place.server(), self.caller);
        self.languages = settings::languages(self.db(), server, Some(caller)).await?;
        Ok(())
    }

    /// This reads inside the transaction, once there is one.
    pub fn db(&mut self) -> &mut Db {
        match &mut self.tx {
            Some(tx) => tx,
            None => &mut self.reader,
        }
    }

    /// The request's transaction, which begins on first use. A replayed request is refused here.
    pub async fn tx(&mut self) -> Handled<&mut Tx> {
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

    pub(super) async fn commit(self) -> anyhow::Result<()> {
        match self.tx {
            Some(tx) => tx.commit().await,
            None => Ok(()),
        }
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

    /// Shows ratings to all, but the pool's to nobody else.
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

    /// Goes on after Discord has been promised a private answer, with a transaction of its own.
    pub fn later(
        &self,
        work: impl for<'a> FnOnce(&'a mut Self) -> BoxFuture<'a, Handled<Message>> + Send + 'static,
    ) -> Reply {
        let (app, directory, specs) =
            (self.app.clone(), self.directory.clone(), self.specs.clone());
        let mut cx = Self {
            languages: self.languages,
            ..Self::new(app, directory, specs, self.request.clone())
        };
        let work = async move {
            match work(&mut cx).await {
                Ok(message) | Err(Stop::Refused(message)) => cx.commit().await.map(|()| message),
                Err(Stop::Failed(error)) => Err(error),
            }
        };
        Reply::Later { shown: Shown::Privately, work: Box::pin(work) }
    }

    pub async fn game(&mut self, id: GameId) -> Handled<HostedGame> {
        let game = self.db().game(id).await?.filter(|game| self.can_see(game));
        game.ok_or_else(|| phrase!("no-such-game", game = id).into())
    }

    /// A place in a queue for slow work, or a refusal if it or the caller's share of it is full.
    pub fn ticket<W>(&self, queue: &Queue<W>) -> Handled<Ticket<W>> {
        queue.ticket(self.caller).map_err(|full| match full {
            Full::Share => phrase!("share-used", most = JOBS_A_PERSON).into(),
            Full::Queue => phrase!("busy").into(),
        })
    }

    /// Does as [`Self::privately`] with an answer that takes time.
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
