//! Checks that a bot could use a database and back it up, without changing it or taking its lock.

use std::{cmp::Ordering, fs::File, io::ErrorKind, path::Path};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{
    file::{MIGRATIONS, beside, connect_options, folder_of, latest_version, version_of},
    ownership::{self, Need},
};
use crate::{check_result::CheckResult, installed, store::backups::folder::BackupFolder};

pub async fn check_database(path: &Path, backups: Option<&BackupFolder>) -> CheckResult {
    let name = path.display();
    if let Err(error) = ownership::check(path, Need::Write) {
        return CheckResult::failed(error.to_string());
    }
    if let Err(error) = check_access(path) {
        return CheckResult::failed(format!(
            "{error:#}. Set DATABASE_URL to a file in a folder that exists, and let the bot's \
             user read and write both"
        ));
    }
    if let Some(Err(error)) = backups.map(BackupFolder::check_database_is_there) {
        return CheckResult::failed(error.to_string());
    }
    if !path.exists() {
        return CheckResult::advice(format!(
            "{name} does not exist, and the first start creates it. If you have games already, \
             set DATABASE_URL to their file"
        ));
    }
    let latest = latest_version();
    match sound_version(path).await {
        Err(error) => CheckResult::failed(format!(
            "cannot use {name}: {}. Restore a backup with `daliz restore FILE`, or set DATABASE_URL to a daliz database",
            error.to_string().replace('\n', " ")
        )),
        Ok(0) => CheckResult::advice(format!("{name} is empty, and the first start fills it")),
        Ok(version) => match version.cmp(&latest) {
            Ordering::Equal => {
                CheckResult::passed(format!("{name} is intact and writable, with schema {version}"))
            }
            Ordering::Less => CheckResult::advice(format!(
                "{name} has schema {version}. The next start copies it and migrates it to {latest}"
            )),
            Ordering::Greater => CheckResult::failed(format!(
                "{name} has schema {version}, and this daliz knows up to {latest}. Upgrade daliz, \
                 or restore a backup"
            )),
        },
    }
}

pub fn check_backups(folder: &Path, keep: usize) -> CheckResult {
    if keep == 0 {
        return CheckResult::advice("none are made, because BACKUP_KEEP is 0");
    }
    // The first backup creates the folders that are missing.
    let existing = folder.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
    match check_folder(existing) {
        Ok(()) => CheckResult::passed(format!("daily, to {}, keeping {keep}", folder.display())),
        Err(error) => CheckResult::failed(format!(
            "{error:#}. Set BACKUP_DIR to a folder that the bot's user can write to"
        )),
    }
}

fn check_folder(folder: &Path) -> Result<()> {
    if installed::is_working_folder()
        && let Some(closed) = installed::closed_folder_over(folder)
    {
        bail!("the service's sandbox keeps it from storing anything under {closed}");
    }
    let created = tempfile::tempfile_in(folder).map(drop);
    created.with_context(|| format!("cannot create files in {}", folder.display()))
}

/// Checks that the files can be written. Call this before SQLite opens them, since closing a handle
/// would drop its locks.
fn check_access(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "{} is a folder", path.display());
    check_folder(folder_of(&beside(path, "")))?;
    for file in ["", "-wal", "-shm", "-lock"].map(|suffix| beside(path, suffix)) {
        if let Err(error) = File::options().read(true).write(true).open(&file)
            && error.kind() != ErrorKind::NotFound
        {
            return Err(error).with_context(|| format!("cannot write {}", file.display()));
        }
    }
    Ok(())
}

/// The schema's version, if the database is ours and undamaged.
async fn sound_version(path: &Path) -> Result<i64> {
    // Without a log no bot is running, so the file is read as immutable. An ordinary reader would
    // create a log, and leave it behind under an owner who may not be the bot's user.
    let is_at_rest = !beside(path, "-wal").exists();
    let options = connect_options(path).read_only(true).immutable(is_at_rest);
    let mut connection = options.connect().await?;
    let version = version_of(&mut connection).await?;
    let verdict = sqlx::query_scalar("PRAGMA quick_check(1)");
    let verdict: String = verdict.fetch_one(&mut connection).await?;
    ensure!(verdict == "ok", "it is damaged ({verdict})");
    if (1..=latest_version()).contains(&version) {
        check_migrations(&mut connection).await?;
    }
    connection.close().await?;
    Ok(version)
}

/// Checks that the applied migrations are this binary's, as a start would.
async fn check_migrations(connection: &mut SqliteConnection) -> Result<()> {
    let applied = sqlx::query_as("SELECT version, checksum, success FROM _sqlx_migrations");
    let applied: Vec<(i64, Vec<u8>, bool)> = applied.fetch_all(connection).await?;
    for (version, checksum, succeeded) in applied {
        let is_ours =
            MIGRATIONS.iter().any(|ours| ours.version == version && *ours.checksum == *checksum);
        ensure!(succeeded && is_ours, "its migration {version} is not this daliz's");
    }
    Ok(())
}
