//! Copies the database, and checks the integrity of it and of the copy.
//!
//! Dropping one of these futures also interrupts SQLite.

use std::path::Path;

use anyhow::{Context, Result, bail};
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::store::connection::{
    errors::is_unavailable,
    file::{connect_options, vacuum_into},
};

/// SQLite checks for cancellation after this many steps, which take well under a millisecond.
const STEPS_BETWEEN_CHECKS: i32 = 1000;

/// Copies a database into the empty file `copy`, and checks the copy's integrity.
pub(super) async fn write_verified(source: SqliteConnectOptions, copy: &Path) -> Result<()> {
    let (mut source, _stop) = reader(source).await?;
    vacuum_into(&mut source, copy).await?;
    source.close().await?;
    match find_damage(connect_options(copy)).await.context("cannot verify the copy")? {
        Some(damage) => bail!("the copy is not sound: {damage}"),
        None => Ok(()),
    }
}

/// Reads the whole file, and returns the first thing that is wrong with it.
pub(super) async fn find_damage(file: SqliteConnectOptions) -> Result<Option<String>> {
    let checked = async {
        let (mut connection, _stop) = reader(file).await?;
        let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
        let verdict = check.fetch_one(&mut connection).await;
        connection.close().await?;
        anyhow::Ok(verdict?)
    };
    match checked.await {
        Ok(verdict) if verdict == "ok" => Ok(None),
        Ok(verdict) => Ok(Some(verdict.replace('\n', " "))),
        Err(error) if is_unavailable(&error) => Err(error),
        Err(error) => Ok(Some(error.to_string())),
    }
}

async fn reader(file: SqliteConnectOptions) -> Result<(SqliteConnection, DropGuard)> {
    let mut connection = file.read_only(true).connect().await?;
    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    let goes_on = move || !stop.is_cancelled();
    connection.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_CHECKS, goes_on);
    Ok((connection, guard))
}
