//! Every SQL statement, and nothing else.

mod attendance;
mod columns;
mod erasure;
mod file;
mod games;
mod interactions;
mod migrations;
mod notices;
mod ratings;
mod reviews;
mod rows;
mod servers;
mod users;
mod writer;

use std::{fs::File, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use sqlx::{
    ConnectOptions, Sqlite, SqliteConnection, SqlitePool,
    pool::PoolConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

pub use file::back_up;
pub use notices::{Destination, Notice};
pub use servers::Defaults;
pub use users::{Dm, Vacation};
use writer::{NotSaved, Transaction, Writer};

// A command may wait for both in turn, and must still be answered within Discord's three seconds.
const LOCK_PATIENCE: Duration = Duration::from_millis(900);
const QUEUE_PATIENCE: Duration = Duration::from_millis(1200);

#[derive(Clone)]
pub struct Store {
    writer: Writer,
    readers: SqlitePool,
    /// Keeps other bots off the database for as long as it is held.
    claim: Option<Arc<File>>,
}

/// A way into the database: it reads, and once a transaction has begun it also writes. Dropped
/// without a commit, it rolls back.
pub struct Db {
    store: Store,
    transaction: Option<Transaction>,
    /// Taken on first use, so that a command that only writes never waits for a reader.
    reader: Option<PoolConnection<Sqlite>>,
}

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self> {
        let options = connect_options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // So that an erased id does not linger in the file.
            .pragma("secure_delete", "ON");
        let unusable = || {
            format!(
                "cannot use the database {}. Set DATABASE_URL to a daliz database, \
                 or to a new file in a folder that exists and can be written to",
                path.display()
            )
        };
        let claim = file::claim(path).with_context(unusable)?.with_context(|| {
            format!("another daliz is already running on {}. Stop it, or set DATABASE_URL to another file", path.display())
        })?;
        let version =
            if path.exists() { file::version(path).await.with_context(unusable)? } else { 0 };
        file::prepare_upgrade(path, version).await?;
        let mut connection = options.connect().await.with_context(unusable)?;
        migrations::run(&mut connection).await.with_context(unusable)?;
        let (writer, claim) = (Writer::new(connection), Some(Arc::new(claim)));
        Ok(Self { writer, readers: readers(path), claim })
    }

    /// Opens a database that a running bot may be using. Only an outdated one is changed.
    pub async fn open_to_read(path: &Path) -> Result<Self> {
        file::check_exists(path)?;
        let version = file::version(path).await;
        if version.with_context(|| format!("cannot read {}", path.display()))? != migrations::LATEST
        {
            return Self::open(path).await;
        }
        Ok(Self { writer: Writer::default(), readers: readers(path), claim: None })
    }

    pub fn read(&self) -> Db {
        Db { store: self.clone(), transaction: None, reader: None }
    }

    pub async fn write(&self) -> Result<Db> {
        let mut db = self.read();
        db.begin().await?;
        Ok(db)
    }

    /// Empties the log, which still holds pages as they were before an erasure.
    pub async fn scrub(&self) -> Result<()> {
        self.writer.checkpoint().await
    }

    /// The writer goes last, and folds the log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(claim) = &self.claim {
            // Failing that, the lock ends with the process.
            let _ = claim.unlock();
        }
    }
}

impl Db {
    /// False if the transaction had already begun.
    pub async fn begin(&mut self) -> Result<bool> {
        let fresh = self.transaction.is_none();
        if fresh {
            self.reader = None;
            self.transaction = Some(self.store.writer.begin().await?);
        }
        Ok(fresh)
    }

    pub async fn commit(self) -> Result<()> {
        if let Some(transaction) = self.transaction {
            transaction.commit().await?;
        }
        Ok(())
    }

    async fn sql(&mut self) -> Result<&mut SqliteConnection> {
        Ok(match (&mut self.transaction, &mut self.reader) {
            (Some(transaction), _) => transaction.connection()?,
            (None, Some(reader)) => reader,
            (None, reader) => reader.insert(self.store.readers.acquire().await?),
        })
    }
}

/// Whether the database is locked, full or failing, as opposed to a fault of ours.
pub fn is_unavailable(error: &anyhow::Error) -> bool {
    const BUSY_LOCKED_READONLY_IOERR_FULL: [u32; 5] = [5, 6, 8, 10, 13];
    match error.downcast_ref() {
        Some(sqlx::Error::PoolTimedOut) => true,
        Some(sqlx::Error::Database(error)) => (error.code().and_then(|code| code.parse().ok()))
            .is_some_and(|code: u32| BUSY_LOCKED_READONLY_IOERR_FULL.contains(&(code & 0xff))),
        _ => error.is::<NotSaved>(),
    }
}

fn connect_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_PATIENCE)
}

fn readers(path: &Path) -> SqlitePool {
    SqlitePoolOptions::new()
        .max_connections(2)
        .acquire_timeout(QUEUE_PATIENCE)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_lazy_with(connect_options(path).read_only(true))
}
