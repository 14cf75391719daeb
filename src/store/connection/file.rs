//! The database as a file: who may use it, which version wrote it, and copies of it.

use std::{
    fs::{self, File, TryLockError},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

/// Migrations are only ever added: sqlx checks each text against its stored checksum.
pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// A command may wait this long after its wait for the writer, and must still be answered within
/// Discord's three seconds.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_millis(900);

pub(in crate::store) fn latest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or_default()
}

pub(in crate::store) fn connect_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_PATIENCE)
}

/// `daliz.db` with a suffix, next to the real file if the path is a link.
pub(in crate::store) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// Returns None if another process holds the lock, which the system releases when that dies. It is
/// a file of its own because closing any handle on the database would drop SQLite's locks.
pub(super) fn lock(path: &Path) -> Result<Option<File>> {
    ensure!(!path.is_dir(), "it is a folder");
    let file = File::options().create(true).append(true).open(beside(path, "-lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn check_exists(path: &Path) -> Result<()> {
    ensure!(
        path.is_file(),
        "there is no database at {}. Set DATABASE_URL to the bot's",
        path.display()
    );
    Ok(())
}

/// Does as [`version`], for a database that must be there.
pub(super) async fn existing_version(path: &Path) -> Result<i64> {
    check_exists(path)?;
    version(path).await.with_context(|| format!("cannot read {}", path.display()))
}

/// The last migration applied, read without changing anything; 0 for an empty database.
pub(super) async fn version(path: &Path) -> Result<i64> {
    let mut connection = connect_options(path).read_only(true).connect().await?;
    let version = version_of(&mut connection).await;
    connection.close().await?;
    version
}

pub(in crate::store) async fn version_of(connection: &mut SqliteConnection) -> Result<i64> {
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut *connection).await?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    let mut version = 0;
    if has("_sqlx_migrations") {
        let newest = sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations");
        version = newest.fetch_one(connection).await?;
    }
    let blank = tables.len() == usize::from(has("_sqlx_migrations"));
    ensure!(blank || (version > 0 && has("games")), "it belongs to another program");
    Ok(version)
}

/// Refuses a database from the future, and keeps a copy of one that is about to be migrated.
pub(super) async fn prepare_upgrade(path: &Path, version: i64) -> Result<()> {
    let latest = latest_version();
    ensure!(
        version <= latest,
        "{} was written by a newer daliz (schema {version}; this one knows up to {latest}), and \
         is left as it is. Upgrade daliz, or restore a backup",
        path.display()
    );
    if (1..latest).contains(&version) {
        let copy = beside(path, &format!("-schema-{version}"));
        write_copy(path, &copy).await.context("the database is not migrated without a copy")?;
        tracing::info!(from = version, to = latest, copy = %copy.display(), "migrating the database");
    }
    Ok(())
}

/// A consistent copy, even while a bot is writing.
pub async fn back_up(path: &Path, copy: &Path) -> Result<()> {
    check_exists(path)?;
    ensure!(!copy.exists(), "{} already exists. Choose a new name", copy.display());
    write_copy(path, copy).await
}

pub(in crate::store) async fn vacuum_into(
    source: &mut SqliteConnection,
    copy: &Path,
) -> Result<()> {
    let name = copy.to_str().context("the path is not valid Unicode")?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(source).await?;
    Ok(())
}

/// Reads a small file of JSON. One that is missing, or that a power cut has spoilt, gives None.
pub(in crate::store) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match fs::read(path) {
        Ok(bytes) => Ok(serde_json::from_slice(&bytes).ok()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).context(format!("cannot read {}", path.display())),
    }
}

/// Rewrites a small file that has one writer, so that no reader finds it half-written.
pub(in crate::store) fn replace(path: &Path, bytes: &[u8], durably: bool) -> Result<()> {
    let draft = beside(path, "-new");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        if durably { file.sync_all() } else { Ok(()) }
    });
    let replaced = written.and_then(|()| fs::rename(&draft, path));
    replaced.with_context(|| format!("cannot write {}", path.display()))
}

/// The copy gets its name only once it is whole and on disk.
async fn write_copy(path: &Path, copy: &Path) -> Result<()> {
    let written = async {
        let folder = folder_of(copy);
        ensure!(fs::metadata(folder)?.is_dir(), "{} is not a folder", folder.display());
        let draft = tempfile::NamedTempFile::new_in(folder)?;
        let mut connection = connect_options(path).read_only(true).connect().await?;
        vacuum_into(&mut connection, draft.path()).await?;
        connection.close().await?;
        draft.as_file().sync_all()?;
        anyhow::Ok(draft.persist(copy).map(drop)?)
    };
    written.await.with_context(|| format!("cannot write {}", copy.display()))
}
