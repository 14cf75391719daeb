//! Putting a backup in the database's place. Until the last step, only a draft is changed.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use super::{
    copies::{DRAFT, REPLACED, copy_owner},
    folder::BackupFolder,
    snapshot::{find_damage, write_verified},
};
use crate::{
    ids::UserId,
    store::connection::{
        access::{Store, Transaction},
        file::{
            Header, Lock, beside, check_not_newer, connect_options, folder_of, private_file,
            sync_folder, version_at,
        },
    },
    time::Timestamp,
};

/// The least number of game and tournament ids that a restore skips, when the lost database cannot
/// say how many were used since the backup.
const LEAST_GAP: i64 = 1000;

pub struct Restoration<'a> {
    /// The backup's copy, with the present schema.
    pub draft: Store,
    backups: &'a BackupFolder,
    backup: &'a Path,
    scratch: TempDir,
    _lock: &'a Lock,
}

impl<'a> Restoration<'a> {
    /// Verifies the backup and copies it.
    pub async fn begin(
        lock: &'a Lock,
        backups: &'a BackupFolder,
        backup: &'a Path,
    ) -> Result<Self> {
        ensure!(backup.is_file(), "there is no such file");
        let header = Header::read(backup).context("it is not an SQLite database")?;
        // A backup has no log, so a `-wal` file beside it belongs to another database and must be
        // ignored.
        let has_log = !header.is_copy && beside(backup, "-wal").exists();
        let source = connect_options(backup).read_only(true).immutable(!has_log);
        if let Some(damage) = find_damage(source.clone()).await? {
            bail!("it is damaged ({damage}). Try an older backup");
        }
        let version = version_at(source.clone()).await?;
        ensure!(version > 0, "it is empty");
        check_not_newer(backup, version)?;

        let folder = beside(&backups.database, DRAFT);
        // An interrupted restore may have left its draft. If that cannot be deleted, creating the
        // folder reports it.
        let _ = fs::remove_dir_all(&folder);
        let scratch = tempfile::Builder::new()
            .prefix(folder.file_name().unwrap_or_default())
            .rand_bytes(0)
            .tempdir_in(folder_of(&folder))?;
        private_file().open(draft_in(&scratch))?;
        write_verified(source, &draft_in(&scratch)).await?;
        let draft = Store::migrate(&draft_in(&scratch)).await?;
        Ok(Self { draft, backups, backup, scratch, _lock: lock })
    }

    /// Returns the draft's users who have been erased since, and the number of erasures since then
    /// that are no longer on the list. The caller must erase those users in this transaction.
    pub async fn take_erasures(&self, tx: &mut Transaction) -> Result<(Vec<UserId>, usize)> {
        let list = self.backups.erasures.gather(folder_of(self.backup))?;
        let known = tx.last_erasure().await?;
        let later = || list.entries.iter().filter(|erasure| erasure.number > known);
        let hashes: HashSet<_> = later().map(|erasure| erasure.user).collect();
        let unlisted = (list.last.saturating_sub(known) as usize).saturating_sub(later().count());
        tx.set_last_erasure(list.last.max(known)).await?;
        Ok((tx.users_with_hashes(&hashes).await?, unlisted))
    }

    /// Skips the ids that were used after the backup. Posted buttons still name those games and
    /// tournaments, and Discord may remember those jobs by their nonces. Ids that no player sees
    /// skip `hidden_gap`.
    pub async fn skip_used_numbers(&self, tx: &mut Transaction, hidden_gap: u32) -> Result<()> {
        let (restored, present) = (tx.sequences().await?, self.present_sequences().await);
        // A database that is older than the backup cannot be the lost one, so its ids say nothing.
        let present = present.filter(|present| present.get("outbox") >= restored.get("outbox"));
        let last = |of: &HashMap<String, i64>, table| of.get(table).copied().unwrap_or(0);
        for table in ["games", "tournaments"] {
            let used = last(&restored, table);
            let next = match &present {
                Some(present) => used.max(last(present, table)),
                None => used.saturating_add(used.max(LEAST_GAP)),
            };
            tx.set_sequence(table, next).await?;
        }
        for table in ["analyses", "outbox"] {
            tx.set_sequence(table, last(&restored, table).saturating_add(hidden_gap.into()))
                .await?;
        }
        tx.skip_analysis_revisions(hidden_gap).await
    }

    async fn present_sequences(&self) -> Option<HashMap<String, i64>> {
        let database = &self.backups.database;
        if Header::read(database)?.is_copy {
            return None;
        }
        let mut connection = connect_options(database).read_only(true).connect().await.ok()?;
        let query = sqlx::query_as("SELECT name, seq FROM sqlite_sequence");
        let rows = query.fetch_all(&mut connection).await;
        connection.close().await.ok()?;
        Some(rows.ok()?.into_iter().collect())
    }

    /// Swaps the draft in, and returns where the present database has gone, if there was one.
    pub async fn finish(self, now: Timestamp) -> Result<Option<PathBuf>> {
        self.draft.close().await;
        let draft = draft_in(&self.scratch);
        ensure!(!beside(&draft, "-wal").exists(), "the restored database could not be written");
        let database = beside(&self.backups.database, "");
        let had_database = database.exists();
        let owner = if had_database { &database } else { folder_of(&database) };
        for file in [&draft, &beside(&database, "-lock"), &self.backups.erasures.path()] {
            copy_owner(file, owner);
        }
        let mut names = (now.0..).map(|at| beside(&database, &format!("{REPLACED}{at}")));
        let aside = names.find(|name| !name.exists()).context("no name is free")?;
        // The database is moved before its log. After a crash in between, the bot finds it missing
        // and refuses to start. The other order would leave a database that silently lacks its last
        // moves.
        set_aside(&database, &aside)?;
        for suffix in ["-wal", "-shm"] {
            set_aside(&beside(&database, suffix), &beside(&aside, suffix))?;
        }
        sync_folder(folder_of(&database));
        fs::rename(&draft, &database)?;
        sync_folder(folder_of(&database));
        Ok(had_database.then_some(aside))
    }
}

/// The files that a restore reads from the backup's folder, if they exist.
pub fn files_to_restore(backups: &BackupFolder, backup: &Path) -> [PathBuf; 3] {
    let mut log = backup.as_os_str().to_owned();
    log.push("-wal");
    [backup.to_owned(), log.into(), backups.erasures.path_in(folder_of(backup))]
}

fn draft_in(scratch: &TempDir) -> PathBuf {
    scratch.path().join("draft.db")
}

/// Moves a file if it exists, makes it private, and resets its age so that it is kept for a full
/// week.
fn set_aside(from: &Path, to: &Path) -> Result<()> {
    match fs::rename(from, to) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        moved => moved.with_context(|| format!("cannot move {}", from.display()))?,
    }
    // Only the file's owner can change its age and mode, so a failure does not stop the restore.
    if let Ok(file) = File::options().write(true).open(to) {
        let _ = file.set_modified(SystemTime::now());
        #[cfg(unix)]
        let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    Ok(())
}
