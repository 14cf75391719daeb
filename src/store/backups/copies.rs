//! Copies other than the daily backups: the operator's own, and those left by an upgrade or a restore.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::{self, Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::snapshot::write_verified;
use crate::{
    store::connection::file::{
        beside, cannot_write, check_exists, connect_options, draft_for, folder_of, is_schema_copy,
        private_file, side_files,
    },
    time::{DAY, Timestamp},
};

/// How long the copy from before an upgrade or a restore is kept. It must expire because `/forget`
/// cannot erase anyone from it.
pub(super) const COPIES_KEPT: Duration = DAY.saturating_mul(7);
/// A database that a restore replaced has this suffix, followed by the time in milliseconds.
pub(super) const REPLACED: &str = "-replaced-";
/// The folder in which a restore prepares the new database.
pub(super) const DRAFT: &str = "-restoring";
/// The file that lists the operator's own backups, a path a line.
const MANUAL: &str = "-copies";

/// A backup that the operator has asked for. It gets its name only once it is whole and on disk.
pub struct ManualBackup<'a> {
    pub draft: NamedTempFile,
    file: &'a Path,
}

impl<'a> ManualBackup<'a> {
    pub fn begin(file: &'a Path) -> Result<Self> {
        ensure!(!file.exists(), "{} already exists. Choose a new name", file.display());
        Ok(Self { draft: draft_for(file).with_context(|| cannot_write(file))?, file })
    }

    /// Lets the bot read a backup that root puts into one of the bot's folders.
    pub fn give_to_owner_of_folder(&self) {
        copy_owner(self.draft.path(), folder_of(self.file));
    }

    pub fn finish(self) -> Result<()> {
        self.draft.as_file().sync_all().with_context(|| cannot_write(self.file))?;
        let named = self.draft.persist_noclobber(self.file).map_err(|refused| refused.error);
        named.map(drop).with_context(|| cannot_write(self.file))
    }
}

/// Fills an empty file with a consistent and verified copy, even while a bot is writing.
pub async fn write_backup(database: &Path, empty: &Path) -> Result<()> {
    check_exists(database)?;
    let written = write_verified(connect_options(database), empty).await;
    written.with_context(|| format!("cannot back up {}", database.display()))
}

/// Lists a manual backup, so that the erasures which it lacks are remembered while it stays at this
/// path.
pub fn record_manual_backup(database: &Path, copy: &Path) -> Result<()> {
    let (list, line) = (beside(database, MANUAL), format!("{}\n", path::absolute(copy)?.display()));
    private_file().append(true).open(&list)?.write_all(line.as_bytes())?;
    copy_owner(&list, database);
    Ok(())
}

/// Gives a file the owner of another, so that a tool run by root does not lock the bot out.
pub(super) fn copy_owner(file: &Path, like: &Path) {
    #[cfg(unix)]
    if let Ok(like) = fs::metadata(like) {
        use std::os::unix::fs::{MetadataExt, lchown};
        // Only root can change an owner, and only root's files need it, so a failure is ignored.
        let _ = lchown(file, Some(like.uid()), Some(like.gid()));
    }
    #[cfg(not(unix))]
    let _ = (file, like);
}

/// Whether a side file is a copy that [`delete_old_copies`] deletes in time, or such a copy's log.
pub(super) fn is_temporary(suffix: &str) -> bool {
    let suffix = suffix.trim_end_matches("-wal").trim_end_matches("-shm");
    let is_replaced = suffix.strip_prefix(REPLACED).is_some_and(|at| at.parse::<u64>().is_ok());
    is_replaced || is_schema_copy(suffix)
}

/// The paths of the temporary copies and the manual backups. Some may no longer exist.
pub(super) fn other_copies(database: &Path) -> Result<Vec<PathBuf>> {
    let manual = match fs::read_to_string(beside(database, MANUAL)) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.context("cannot read the list of manual backups")?,
    };
    let temporary = side_files(database)?.into_iter().filter(|(_, suffix)| is_temporary(suffix));
    Ok(temporary.map(|(path, _)| path).chain(manual.lines().map(PathBuf::from)).collect())
}

/// Deletes what upgrades and restores left more than a week ago. Call this with the lock held.
pub fn delete_old_copies(database: &Path, now: Timestamp) -> Result<()> {
    for (path, suffix) in side_files(database)? {
        let deleted = if suffix == DRAFT {
            fs::remove_dir_all(&path)
        } else if is_temporary(&suffix) && now.since(modified(&path)?) >= COPIES_KEPT {
            fs::remove_file(&path)
        } else {
            continue;
        };
        deleted.with_context(|| format!("cannot delete {}", path.display()))?;
    }
    Ok(())
}

fn modified(path: &Path) -> Result<Timestamp> {
    let modified = fs::symlink_metadata(path)?.modified()?;
    Ok(Timestamp(0) + modified.duration_since(UNIX_EPOCH).unwrap_or_default())
}
