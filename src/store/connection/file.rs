//! The database as a file: who may use it, which version wrote it, and copies of it.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

use super::ownership::{self, Need};

/// Migrations are only ever added: sqlx checks each text against its stored checksum.
pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// How long SQLite waits for another process's lock. Together with the wait for the writer, this
/// must fit in the three seconds that Discord gives a command.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_millis(900);

pub(in crate::store) fn latest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or_default()
}

pub(in crate::store) fn connect_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT)
}

/// `daliz.db` with a suffix, next to the real file if the path is a link.
pub(in crate::store) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

pub(in crate::store) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// The files whose names are the database's with a suffix, each with that suffix.
pub(in crate::store) fn side_files(database: &Path) -> io::Result<Vec<(PathBuf, String)>> {
    let database = beside(database, "");
    let name = database.file_name().unwrap_or_default().to_string_lossy();
    let mut found = Vec::new();
    for entry in fs::read_dir(folder_of(&database))? {
        let entry = entry?;
        if let Some(suffix) = entry.file_name().to_string_lossy().strip_prefix(&*name) {
            found.push((entry.path(), suffix.to_owned()));
        }
    }
    found.sort();
    Ok(found)
}

/// Whether a side file is the copy that was made before a migration.
pub(in crate::store) fn is_schema_copy(suffix: &str) -> bool {
    suffix.strip_prefix("-schema-").is_some_and(|version| version.parse::<u32>().is_ok())
}

/// Options that create a file which only its owner can read.
pub(in crate::store) fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true);
    options
}

/// Creates the database if need be, and takes everyone else's rights to it and its side files away.
/// SQLite gives the files that it creates later the database's mode.
pub(super) fn make_private(path: &Path) -> io::Result<()> {
    if !path.exists() {
        private_file().open(path)?;
    }
    #[cfg(unix)]
    for (file, suffix) in side_files(path)? {
        use std::os::unix::fs::PermissionsExt;
        let ours = ["", "-wal", "-shm", "-lock", "-backups"].contains(&&*suffix);
        if ours || is_schema_copy(&suffix) {
            // A failure is ignored: only a file's owner can change its mode, and some file systems
            // have none.
            let _ = fs::metadata(&file).and_then(|found| {
                let mode = found.permissions().mode() & 0o700;
                fs::set_permissions(&file, fs::Permissions::from_mode(mode))
            });
        }
    }
    Ok(())
}

/// The right to change a database, which one process has at a time.
///
/// It is a file of its own because closing any handle on the database would drop SQLite's locks.
pub struct Lock {
    file: File,
    pub(in crate::store) database: PathBuf,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self> {
        ownership::check(path, Need::Write)?;
        let open = || {
            ensure!(!path.is_dir(), "it is a folder");
            Ok(private_file().open(beside(path, "-lock"))?)
        };
        let file: File = open().with_context(|| unusable(path))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { file, database: path.to_owned() }),
            Err(TryLockError::WouldBlock) => anyhow::bail!(
                "another daliz is already running on {}. Stop it, or set DATABASE_URL to \
                 another file",
                path.display()
            ),
            Err(TryLockError::Error(error)) => Err(error).context(unusable(path)),
        }
    }

    pub(super) fn release(&self) {
        // If this fails, the lock ends with the process.
        let _ = self.file.unlock();
    }
}

pub(super) fn unusable(path: &Path) -> String {
    format!(
        "cannot use the database {}. Set DATABASE_URL to a daliz database, or to a new file in a \
         folder that exists and can be written to. If it is damaged, run `daliz restore FILE`",
        path.display()
    )
}

/// What the first bytes of an SQLite file say.
pub(in crate::store) struct Header {
    /// Whether the file is a backup. A bot's database is in WAL mode, and a copy made by `VACUUM
    /// INTO` is not.
    pub is_copy: bool,
    /// The number of the last erasure that the database has had, kept as its `user_version`.
    pub last_erasure: u32,
}

impl Header {
    /// Reads a file's header. This process must not have the file open in SQLite, since closing it
    /// here would drop SQLite's locks.
    pub fn read(path: &Path) -> Option<Self> {
        let mut bytes = [0; 64];
        File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).ok()?;
        let last_erasure = u32::from_be_bytes(*bytes.last_chunk()?);
        let header = Self { is_copy: bytes[18] == 1, last_erasure };
        bytes.starts_with(b"SQLite format 3\0").then_some(header)
    }
}

pub(in crate::store) fn check_exists(path: &Path) -> Result<()> {
    ownership::check(path, Need::Read)?;
    ensure!(
        path.is_file(),
        "there is no database at {}. Set DATABASE_URL to the bot's",
        path.display()
    );
    Ok(())
}

/// Like [`version_at`], but fails with advice if the database does not exist.
pub(super) async fn existing_version(path: &Path) -> Result<i64> {
    check_exists(path)?;
    version_at(connect_options(path))
        .await
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The last migration applied, read without changing anything; 0 for an empty database.
pub(in crate::store) async fn version_at(file: SqliteConnectOptions) -> Result<i64> {
    let mut connection = file.read_only(true).connect().await?;
    let version = version_of(&mut connection).await;
    connection.close().await?;
    version
}

pub(super) async fn version_of(connection: &mut SqliteConnection) -> Result<i64> {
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

pub(in crate::store) fn check_not_newer(path: &Path, version: i64) -> Result<()> {
    let latest = latest_version();
    ensure!(
        version <= latest,
        "{} was written by a newer daliz (schema {version}; this one knows up to {latest}), and \
         is left as it is. Upgrade daliz, or restore an older backup",
        path.display()
    );
    Ok(())
}

/// Refuses a database that a newer daliz wrote, and keeps a copy of one that is about to be
/// migrated.
pub(super) async fn prepare_upgrade(path: &Path, version: i64) -> Result<()> {
    check_not_newer(path, version)?;
    let latest = latest_version();
    if (1..latest).contains(&version) {
        let copy = beside(path, &format!("-schema-{version}"));
        write_copy(path, &copy).await.context("the database is not migrated without a copy")?;
        tracing::info!(from = version, to = latest, copy = %copy.display(), "migrating the database");
    }
    Ok(())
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
    let written = private_file().truncate(true).open(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        if durably { file.sync_all() } else { Ok(()) }
    });
    let replaced = written.and_then(|()| fs::rename(&draft, path));
    replaced.with_context(|| cannot_write(path))?;
    if durably {
        sync_folder(folder_of(path));
    }
    Ok(())
}

/// Copies a database to a private file, which gets its name only once it is whole and on disk.
pub(super) async fn write_copy(path: &Path, copy: &Path) -> Result<()> {
    let written = async {
        let draft = draft_for(copy)?;
        let mut connection = connect_options(path).read_only(true).connect().await?;
        vacuum_into(&mut connection, draft.path()).await?;
        connection.close().await?;
        draft.as_file().sync_all()?;
        anyhow::Ok(draft.persist(copy).map(drop)?)
    };
    written.await.with_context(|| cannot_write(copy))
}

/// An empty private file in the folder of `file`, which can take its name later.
pub(in crate::store) fn draft_for(file: &Path) -> Result<tempfile::NamedTempFile> {
    let folder = folder_of(file);
    ensure!(fs::metadata(folder)?.is_dir(), "{} is not a folder", folder.display());
    Ok(tempfile::NamedTempFile::new_in(folder)?)
}

pub(in crate::store) fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}

/// Makes a rename in the folder outlast a power cut. Not every system can do this.
pub(in crate::store) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
