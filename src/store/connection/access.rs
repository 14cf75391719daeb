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
use parking_lot::Mutex;
use sqlx::{
    ConnectOptions, Sqlite, SqliteConnection, SqlitePool,
    pool::PoolConnection,
    sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tempfile::TempDir;

use super::{
    file::{self, Lock, MIGRATIONS, connect_options},
    identity::OpenFiles,
    writer::{QUEUE_PATIENCE, WriteTurn, Writer},
};
use crate::{game::Game, ids::GameId, store::backups::erasures::ErasureList};

/// A log that grew behind a long reader is cut back to this, which is twice its usual size.
const LOG_BYTES: u32 = 8 << 20;
/// This outlasts the bot's own readers. Writes must not wait for those of other programs.
const SCRUB_PATIENCE: Duration = Duration::from_millis(50);
/// A slow folder of backups must not make the answer to `/forget` late.
const PUBLISH_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Store {
    writer: Writer,
    readers: SqlitePool,
    /// This keeps other bots off the database for as long as it is held.
    lock: Option<Arc<Lock>>,
    /// Only the bot's own database is backed up, and so only it has this list.
    pub(in crate::store) erasures: Option<ErasureList>,
    /// The folder of a migrated copy that is read in place of an outdated database.
    _scratch: Option<Arc<TempDir>>,
    files: Arc<OpenFiles>,
    /// Whether the log may hold erased data, as the one left by an earlier run may.
    scrub_is_due: Arc<AtomicBool>,
    /// The games that were found damaged. A restart gives each another try.
    set_aside: Arc<Mutex<BTreeSet<GameId>>>,
}

/// A way to read the database.
pub struct Db {
    pub(in crate::store) store: Store,
    turn: Option<WriteTurn>,
    /// This is taken on first use, so that a command that only writes never waits for a reader.
    reader: Option<PoolConnection<Sqlite>>,
    /// The games that a transaction has loaded since it last wrote. A command first chooses among
    /// games and then changes one, which this spares a second load.
    pub(in crate::store) loaded: Vec<Game>,
}

/// A way to read and write. Dropped without a commit, it rolls back.
pub struct Transaction(Db);

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self> {
        Self::open_locked(Lock::take(path)?, None).await
    }

    /// Does as [`Self::open`], for a caller that holds the lock already.
    pub async fn open_locked(lock: Lock, erasures: Option<ErasureList>) -> Result<Self> {
        let path = lock.database.clone();
        let unusable = || file::unusable(&path);
        let version =
            if path.exists() { file::version(&path).await.with_context(unusable)? } else { 0 };
        file::prepare_upgrade(&path, version).await?;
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
            .acquire_timeout(QUEUE_PATIENCE)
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
        }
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

    pub fn games_set_aside(&self) -> Vec<GameId> {
        self.set_aside.lock().iter().copied().collect()
    }

    /// Empties the log, which still holds pages as they were before an erasure. If it cannot,
    /// that is left to [`Self::finish_scrub`].
    pub async fn scrub(&self) {
        if !self.writer.checkpoint(SCRUB_PATIENCE).await.unwrap_or(false) {
            self.scrub_is_due.store(true, Ordering::Relaxed);
        }
    }

    /// Copies the list of erasures to the backups' folder. A failure is left to the backups'
    /// worker, which tries again and reports it.
    pub async fn publish_erasures(&self) {
        if let Some(list) = &self.erasures {
            let _ = tokio::time::timeout(PUBLISH_PATIENCE, list.publish(|_| true)).await;
        }
    }

    /// Tries a scrub that is due, without waiting for any reader. Returns whether none is left.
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

    /// The writer goes last, and folds the log into the database file.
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
            (None, reader) => reader.insert(self.store.readers.acquire().await?),
        })
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        self.0.turn.context("the transaction never began")?.commit().await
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
