//! The one connection that writes.
//!
//! Transactions take turns at it, in order. Those that were already waiting when the first of them
//! finished join its batch, each under a savepoint, and one sync makes them all durable. No commit
//! returns before that sync.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, SetOnce};

use super::{errors::NotSaved, file::BUSY_TIMEOUT, identity::OpenFiles};

/// How long a command waits for its turn at a connection.
pub(super) const QUEUE_TIMEOUT: Duration = Duration::from_millis(1200);

/// A handle on the writing connection. The default has none, and refuses every write.
#[derive(Clone, Default)]
pub(super) struct Writer(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    connection: Option<SqliteConnection>,
    files: Arc<OpenFiles>,
    /// The batch that is being written, while SQLite has a transaction open.
    batch: Option<BatchResult>,
}

/// The result of a batch's commit, for which all of its transactions wait.
type BatchResult = Arc<SetOnce<Result<(), NotSaved>>>;

/// One turn at the writer. Dropped without a commit, it rolls back.
pub(super) struct WriteTurn {
    /// The lock on the writer, or `None` once the turn has ended.
    shared: Option<OwnedMutexGuard<Shared>>,
    /// Whether this turn began the batch, and so must commit it.
    began_batch: bool,
    result: BatchResult,
}

impl Writer {
    pub fn new(connection: SqliteConnection, files: Arc<OpenFiles>) -> Self {
        Self(Arc::new(Mutex::new(Shared { connection: Some(connection), files, batch: None })))
    }

    pub async fn begin(&self) -> Result<WriteTurn> {
        let turn = tokio::time::timeout(QUEUE_TIMEOUT, self.0.clone().lock_owned()).await;
        let mut shared =
            turn.map_err(|_| NotSaved::Failed("too many writes are waiting".to_owned()))?;
        let began_batch = shared.batch.is_none();
        let result = shared.batch.get_or_insert_default().clone();
        let mut transaction = WriteTurn { shared: Some(shared), began_batch, result };
        // The write lock is taken at once, since a deferred transaction that reads first can fail
        // without waiting when it comes to write.
        transaction
            .shared()?
            .run(if began_batch { "BEGIN IMMEDIATE" } else { "SAVEPOINT joined" })
            .await?;
        Ok(transaction)
    }

    /// Empties the log into the database file. Returns false if a reader still needs the log after
    /// `timeout`. All writes wait meanwhile.
    pub async fn checkpoint(&self, timeout: Duration) -> Result<bool> {
        let mut shared = self.0.clone().lock_owned().await;
        // The checkpoint runs as a task, so that the busy timeout is restored even if the caller
        // gives up.
        tokio::spawn(async move { shared.checkpoint(timeout).await }).await?
    }

    pub async fn close(&self) {
        let mut shared = self.0.lock().await;
        shared.commit().await;
        // If the database has been moved, its log is emptied first. SQLite would leave the log
        // behind, and apply it to the next file at that path.
        if shared.files.check().is_err() && !shared.checkpoint(BUSY_TIMEOUT).await.unwrap_or(false)
        {
            tracing::error!("the -wal file belongs to the old database, and would damage another");
        }
        if let Some(connection) = shared.connection.take() {
            // A failure to close loses nothing: what was committed is in the log, where the next
            // start finds it.
            let _ = connection.close().await;
        }
    }
}

impl Shared {
    fn connection(&mut self) -> Result<&mut SqliteConnection> {
        self.connection.as_mut().context("the database is not open for writing")
    }

    async fn run(&mut self, statements: &'static str) -> Result<()> {
        sqlx::raw_sql(statements).execute(self.connection()?).await?;
        Ok(())
    }

    async fn set_busy_timeout(&mut self, timeout: Duration) -> Result<()> {
        let pragma = format!("PRAGMA busy_timeout = {}", timeout.as_millis());
        sqlx::raw_sql(AssertSqlSafe(pragma)).execute(self.connection()?).await?;
        Ok(())
    }

    async fn checkpoint(&mut self, timeout: Duration) -> Result<bool> {
        self.commit().await;
        self.set_busy_timeout(timeout).await?;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let blocked: Result<bool, _> = checkpoint.fetch_one(self.connection()?).await;
        self.set_busy_timeout(BUSY_TIMEOUT).await?;
        Ok(!blocked?)
    }

    async fn commit(&mut self) {
        let Some(result) = self.batch.clone() else { return };
        if let Err(lost) = self.files.check() {
            return self.abandon(lost).await;
        }
        match self.run("COMMIT").await {
            // The files are checked again, since they can be deleted during the sync.
            Ok(()) => drop((self.batch.take(), result.set(self.files.check()))),
            Err(error) => self.abandon(NotSaved::Failed(error.to_string())).await,
        }
    }

    async fn abandon(&mut self, reason: NotSaved) {
        // The rollback fails if SQLite has already done it, as on a full disk.
        let _ = self.run("ROLLBACK").await;
        if let Some(result) = self.batch.take() {
            let _ = result.set(Err(reason));
        }
    }
}

impl WriteTurn {
    fn shared(&mut self) -> Result<&mut Shared> {
        self.shared.as_deref_mut().context("the transaction is over")
    }

    pub fn connection(&mut self) -> Result<&mut SqliteConnection> {
        self.shared()?.connection()
    }

    pub async fn commit(mut self) -> Result<()> {
        if !self.began_batch {
            self.shared()?.run("RELEASE joined").await?;
        }
        let ended = self.shared.take().map(|shared| OwnedMutexGuard::mutex(&shared).clone());
        if self.began_batch
            && let Some(shared) = ended
        {
            // The commit queues behind the waiting transactions, so that they join the batch. It
            // runs as a task, in case the caller gives up.
            tokio::spawn(async move { shared.lock().await.commit().await });
        }
        Ok(self.result.wait().await.clone()?)
    }
}

impl Drop for WriteTurn {
    fn drop(&mut self) {
        let (Some(mut shared), began_batch) = (self.shared.take(), self.began_batch) else {
            return;
        };
        tokio::spawn(async move {
            if began_batch || shared.run("ROLLBACK TO joined; RELEASE joined").await.is_err() {
                shared.abandon(NotSaved::Failed("a write failed".to_owned())).await;
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use sqlx::{ConnectOptions, sqlite::*};

    use super::*;

    /// Queues all the statements at once, and returns which were confirmed, what another
    /// connection then finds, and how many pages were written.
    async fn write_together(statements: &[&'static str]) -> (Vec<bool>, Vec<i64>, i64) {
        let folder = tempfile::tempdir().unwrap();
        let options = SqliteConnectOptions::new().filename(folder.path().join("test.db"));
        let options = options.create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let mut other = options.connect().await.unwrap();
        let schema = "CREATE TABLE t (n INTEGER PRIMARY KEY); PRAGMA wal_checkpoint(TRUNCATE)";
        sqlx::raw_sql(schema).execute(&mut other).await.unwrap();

        let writer = Writer::new(options.connect().await.unwrap(), Arc::default());
        let write = async |&statement: &&'static str| {
            let mut transaction = writer.begin().await?;
            sqlx::raw_sql(statement).execute(transaction.connection()?).await?;
            transaction.commit().await
        };
        let confirmed = join_all(statements.iter().map(write)).await;
        let rows = sqlx::query_scalar("SELECT n FROM t").fetch_all(&mut other).await.unwrap();
        let log = sqlx::query_as("PRAGMA wal_checkpoint").fetch_one(&mut other).await;
        let (_, pages, _): (i64, i64, i64) = log.unwrap();
        (confirmed.iter().map(Result::is_ok).collect(), rows, pages)
    }

    #[tokio::test]
    async fn those_who_wait_share_one_commit() {
        let inserts = ["INSERT INTO t VALUES (NULL)"; 3];
        assert_eq!(write_together(&inserts).await, (vec![true; 3], vec![1, 2, 3], 1));
    }

    #[tokio::test]
    async fn a_failed_transaction_is_undone_alone() {
        let (good, bad) =
            ("INSERT INTO t VALUES (NULL)", "INSERT INTO t VALUES (9); INSERT INTO t VALUES (9)");
        let (confirmed, rows, _) = write_together(&[bad, good, bad, good, bad]).await;
        assert_eq!((confirmed, rows), (vec![false, true, false, true, false], vec![1, 2]));
    }

    #[tokio::test]
    async fn nobody_is_confirmed_in_a_batch_that_sqlite_rolls_back() {
        let (confirmed, rows, _) = write_together(&[
            "INSERT INTO t VALUES (1)",
            "INSERT INTO t VALUES (2)",
            "INSERT OR ROLLBACK INTO t VALUES (1)",
            "INSERT INTO t VALUES (3)",
        ])
        .await;
        assert_eq!((confirmed, rows), (vec![false, false, false, true], vec![3]));
    }
}
