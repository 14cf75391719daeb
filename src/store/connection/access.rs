//! Opening the database, and the handles that read and write it.

use std::{
    collections::BTreeSet,
    ops::{Deref, DerefMut},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use sqlx::{
    ConnectOptions, Sqlite, SqliteConnection, SqlitePool,
    pool::PoolConnection,
    query::Query,
    sqlite::{SqliteArguments, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tempfile::TempDir;

use super::{
    file::{self, Lock, MIGRATIONS, connect_options},
    identity::OpenFiles,
    writer::{QUEUE_TIMEOUT, WriteTurn, Writer},
};
use crate::{
    delivery::HostedGame,
    ids::{GameId, TournamentId},
    store::backups::erasures::ErasureList,
};

/// The write-ahead log is cut back to this size, twice its usual one, after a long read has made it
/// grow.
const LOG_BYTES: u32 = 8 << 20;
/// How long a scrub waits for readers while it holds up all writes. This is enough for the bot's
/// own readers, and other programs' are not waited for.
const SCRUB_TIMEOUT: Duration = Duration::from_millis(50);
/// How long `/forget` waits for the backup folder, so that a slow disk does not make its answer
/// late.
const PUBLISH_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Store {
    writer: Writer,
    readers: SqlitePool,
    /// The lock that keeps other bots off the database.
    lock: Option<Arc<Lock>>,
    /// The list of erasures. Only the bot's own database has one, since no other is backed up.
    pub(in crate::store) erasures: Option<ErasureList>,
    /// The folder of a migrated copy that is read in place of an outdated database.
    _scratch: Option<Arc<TempDir>>,
    files: Arc<OpenFiles>,
    /// Whether the write-ahead log may still hold erased data. This starts true, since an earlier
    /// run's log may.
    scrub_is_due: Arc<AtomicBool>,
    /// The games that were found damaged. A restart gives each another try.
    set_aside: Arc<Mutex<BTreeSet<GameId>>>,
    /// The tournaments whose damage has been logged.
    damaged_tournaments: Arc<Mutex<BTreeSet<TournamentId>>>,
}

/// A way to read the database.
pub struct Db {
    pub(in crate::store) store: Store,
    turn: Option<WriteTurn>,
    /// A connection from the pool, taken on first use so that a command that only writes never
    /// waits for one.
    reader: Option<PoolConnection<Sqlite>>,
    /// A cache of the games that a transaction has loaded since it last wrote. It saves a second
    /// load when a command chooses among games and then changes one.
    pub(in crate::store) loaded: Vec<HostedGame>,
}

/// A way to read and write. Dropped without a commit, it rolls back.
pub struct Transaction(Db);

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self> {
        Self::open_locked(Lock::take(path)?, None).await
    }

    /// Like [`Self::open`], for a caller that already holds the lock.
    pub async fn open_locked(lock: Lock, erasures: Option<ErasureList>) -> Result<Self> {
        let path = lock.database.clone();
        let unusable = || file::unusable(&path);
        let version =
            if path.exists() { file::version_at(connect_options(&path)).await } else { Ok(0) };
        file::prepare_upgrade(&path, version.with_context(unusable)?).await?;
        file::make_private(&path).with_context(unusable)?;
        let store = Self::migrate(&path).await.with_context(unusable)?;
        Ok(Self { lock: Some(Arc::new(lock)), erasures, ..store })
    }

    /// Opens a file that no other process can be writing, and brings its schema up to date.
    pub(in crate::store) async fn migrate(path: &Path) -> Result<Self> {
        let options = connect_options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("journal_size_limit", LOG_BYTES.to_string())
            // An erased id must not linger in the file.
            .pragma("secure_delete", "ON");
        let mut connection = options.connect().await?;
        MIGRATIONS.run(&mut connection).await?;
        let files = Arc::new(OpenFiles::of(path)?);
        let writer = Writer::new(connection, files.clone());
        Ok(Self { files, ..Self::new(path, writer) })
    }

    /// Opens a database that a running bot may be using, and leaves it as it is. An outdated one
    /// is read through a temporary copy.
    pub async fn open_to_read(path: &Path) -> Result<Self> {
        let version = file::existing_version(path).await?;
        file::check_not_newer(path, version)?;
        if version == file::latest_version() {
            return Ok(Self::new(path, Writer::default()));
        }
        let scratch = TempDir::new().context("cannot create a temporary folder")?;
        let copy = scratch.path().join("migrated.db");
        file::write_copy(path, &copy).await?;
        let store = Self::migrate(&copy).await;
        let store = store.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { _scratch: Some(Arc::new(scratch)), ..store })
    }

    /// Opens a database without locking or migrating it, so that a bot can start meanwhile.
    pub async fn open_untouched(path: &Path) -> Result<Self> {
        let version = file::existing_version(path).await?;
        let latest = file::latest_version();
        ensure!(
            version == latest,
            "{} has schema {version} and this daliz has {latest}, so no bot of this version is \
             running on it",
            path.display()
        );
        Ok(Self::new(path, Writer::default()))
    }

    fn new(path: &Path, writer: Writer) -> Self {
        let readers = SqlitePoolOptions::new()
            .max_connections(2)
            .acquire_timeout(QUEUE_TIMEOUT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(connect_options(path).read_only(true));
        Self {
            writer,
            readers,
            lock: None,
            erasures: None,
            _scratch: None,
            files: Arc::default(),
            scrub_is_due: Arc::new(AtomicBool::new(true)),
            set_aside: Arc::default(),
            damaged_tournaments: Arc::default(),
        }
    }

    /// The pool's future is boxed, since it would otherwise be a large part of every query's.
    fn reader(&self) -> BoxFuture<'static, sqlx::Result<PoolConnection<Sqlite>>> {
        Box::pin(self.readers.acquire())
    }

    pub fn read(&self) -> Db {
        Db { store: self.clone(), turn: None, reader: None, loaded: Vec::new() }
    }

    pub async fn write(&self) -> Result<Transaction> {
        Ok(Transaction(Db { turn: Some(self.writer.begin().await?), ..self.read() }))
    }

    /// Leaves a game out of every list and queue from now on, and logs why, once.
    pub fn set_aside(&self, game: GameId, cause: &anyhow::Error) {
        if self.set_aside.lock().insert(game) {
            tracing::error!("game {game} is damaged, and set aside: {cause:#}");
        }
    }

    /// Logs why a tournament cannot be read, once. Unlike a game it is not set aside, so that it
    /// goes on as soon as its row is repaired.
    pub(in crate::store) fn report_damaged_tournament(
        &self,
        id: TournamentId,
        cause: &anyhow::Error,
    ) {
        if self.damaged_tournaments.lock().insert(id) {
            tracing::error!("tournament {id} is damaged: {cause:#}");
        }
    }

    pub fn games_set_aside(&self) -> Vec<GameId> {
        self.set_aside.lock().iter().copied().collect()
    }

    /// Whether this run has met a game or a tournament that cannot be read.
    pub fn has_damaged_rows(&self) -> bool {
        !self.set_aside.lock().is_empty() || !self.damaged_tournaments.lock().is_empty()
    }

    /// Empties the write-ahead log, which still holds pages from before an erasure. If a reader is
    /// in the way, [`Self::finish_scrub`] tries again later.
    pub async fn scrub(&self) {
        if !self.writer.checkpoint(SCRUB_TIMEOUT).await.unwrap_or(false) {
            self.scrub_is_due.store(true, Ordering::Relaxed);
        }
    }

    /// Copies the list of erasures to the backup folder. A failure is ignored, since the backup
    /// worker tries again and reports it.
    pub async fn publish_erasures(&self) {
        if let Some(list) = &self.erasures {
            let _ = tokio::time::timeout(PUBLISH_TIMEOUT, list.publish(|_| true)).await;
        }
    }

    /// Retries a scrub that failed, without waiting for any reader. Returns true if no scrub is due
    /// any more.
    pub async fn finish_scrub(&self) -> Result<bool> {
        if !self.scrub_is_due.swap(false, Ordering::Relaxed) {
            return Ok(true);
        }
        let emptied = self.writer.checkpoint(Duration::ZERO).await;
        self.scrub_is_due.fetch_or(!matches!(emptied, Ok(true)), Ordering::Relaxed);
        emptied
    }

    /// Resolves once a write has found the database's file deleted or replaced.
    pub async fn lost(&self) -> anyhow::Error {
        self.files.lost().await.into()
    }

    /// Closes the database. The writer is closed last, so that it can fold the log into the
    /// database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(lock) = &self.lock {
            lock.release();
        }
    }
}

impl Db {
    pub(in crate::store) fn is_transaction(&self) -> bool {
        self.turn.is_some()
    }

    pub(in crate::store) async fn sql(&mut self) -> Result<&mut SqliteConnection> {
        Ok(match (&mut self.turn, &mut self.reader) {
            (Some(turn), _) => turn.connection()?,
            (None, Some(reader)) => reader,
            (None, reader) => reader.insert(self.store.reader().await?),
        })
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        self.0.turn.context("the transaction never began")?.commit().await
    }

    /// Runs a statement that writes, when its result is of no interest.
    pub(in crate::store) async fn run(
        &mut self,
        statement: Query<'_, Sqlite, SqliteArguments>,
    ) -> Result<()> {
        statement.execute(self.writing().await?).await?;
        Ok(())
    }

    /// The connection for a statement that writes.
    pub(in crate::store) async fn writing(&mut self) -> Result<&mut SqliteConnection> {
        self.0.loaded.clear();
        self.0.sql().await
    }
}

impl Deref for Transaction {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.0
    }
}
