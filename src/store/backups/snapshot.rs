//! Copying the database, and proving the copy sound.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio_util::sync::CancellationToken;

use crate::store::connection::file::{connect_options, latest_version, vacuum_into, version_of};

/// SQLite asks whether to go on after so many steps, which take well under a millisecond.
const STEPS_BETWEEN_LOOKS: i32 = 1000;

/// Fills the empty file `copy`. If the future is dropped, SQLite stops too.
pub(super) async fn write_verified(database: &Path, copy: &Path) -> Result<()> {
    let dropped = CancellationToken::new().drop_guard();
    let mut source = reader(database, dropped.token().clone()).await?;
    vacuum_into(&mut source, copy).await?;
    source.close().await?;
    verify(copy, dropped.token().clone()).await.context("the copy is not sound")
}

async fn verify(copy: &Path, stop: CancellationToken) -> Result<()> {
    let mut connection = reader(copy, stop).await?;
    let check = sqlx::query_scalar("PRAGMA integrity_check(1)");
    let verdict: String = check.fetch_one(&mut connection).await?;
    let version = version_of(&mut connection).await;
    connection.close().await?;
    ensure!(verdict == "ok", "{verdict}");
    let version = version?;
    ensure!(version == latest_version(), "it has schema {version}");
    Ok(())
}

async fn reader(path: &Path, stop: CancellationToken) -> Result<SqliteConnection> {
    let mut connection = connect_options(path).read_only(true).connect().await?;
    let goes_on = move || !stop.is_cancelled();
    connection.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_LOOKS, goes_on);
    Ok(connection)
}
