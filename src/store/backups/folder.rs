//! A folder of backups, which may hold other people's files too.

use std::{
    fs::{self, DirBuilder, File},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use super::{
    copies::{self, COPIES_KEPT, delete_old_copies},
    erasures::{self, ErasureList},
    ledger::{Backup, Ledger},
    snapshot::{find_damage, write_verified},
};
use crate::{
    settings::BackupSettings,
    store::connection::file::{Header, connect_options, side_files, sync_folder},
    time::Timestamp,
};

#[derive(Clone)]
pub struct BackupFolder {
    pub(super) database: PathBuf,
    folder: PathBuf,
    keep: usize,
    pub erasures: ErasureList,
}

impl BackupFolder {
    pub fn new(database: &Path, settings: &BackupSettings) -> Result<Self> {
        let folder = path::absolute(&settings.folder)?;
        let erasures = ErasureList::new(database, &folder);
        Ok(Self { database: database.to_owned(), folder, keep: settings.keep, erasures })
    }

    /// Whether daily backups are to be made.
    pub fn is_on(&self) -> bool {
        self.keep > 0
    }

    /// Fails if the database is missing or empty, though other files show that there was one.
    pub fn check_database_is_there(&self) -> Result<()> {
        let state = match fs::metadata(&self.database) {
            Ok(found) if found.len() > 0 => return Ok(()),
            Ok(_) => "empty",
            Err(_) => "missing",
        };
        let mut traces: Vec<_> = self.side_traces();
        let newest = self.daily_files().pop();
        if newest.is_some() || self.erasures.path_in(&self.folder).exists() {
            traces.push(self.folder.clone());
        }
        if traces.is_empty() {
            return Ok(());
        }
        let traces: Vec<_> = traces.iter().map(|path| path.display().to_string()).collect();
        bail!(
            "the database {} is {state}, but there was one. Put it back, correct DATABASE_URL, or \
             restore a backup with `daliz restore {}`. To begin afresh with no games, move these \
             away: {}",
            self.database.display(),
            newest.unwrap_or("FILE".into()).display(),
            traces.join(", ")
        )
    }

    /// Whether someone has put a backup in the place of a database that a bot has run on.
    pub fn was_restored_by_hand(&self) -> bool {
        Header::read(&self.database).is_some_and(|header| header.is_copy)
            && (!self.side_traces().is_empty() || self.erasures.path_in(&self.folder).exists())
    }

    /// The files beside the database that only a run of the bot leaves.
    fn side_traces(&self) -> Vec<PathBuf> {
        let is_trace = |(path, suffix): &(PathBuf, String)| match suffix.as_str() {
            "-wal" => fs::metadata(path).is_ok_and(|log| log.len() > 0),
            "-status" | "-backups" | erasures::SUFFIX => true,
            other => copies::is_temporary(other),
        };
        let found = side_files(&self.database).unwrap_or_default();
        found.into_iter().filter(is_trace).map(|(path, _)| path).collect()
    }

    /// The files that are named like daily backups, oldest first, even if the ledger is lost.
    fn daily_files(&self) -> Vec<PathBuf> {
        let is_daily = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("daliz-") && name.contains("Z-") && name.ends_with(".db")
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(is_daily).collect();
        files.sort();
        files
    }

    /// Reads the whole database, and returns the first thing that is wrong with it.
    pub async fn find_damage(&self) -> Result<Option<String>> {
        find_damage(connect_options(&self.database)).await.context("cannot verify the database")
    }

    /// Deletes the copies that upgrades and restores left a week ago, and then the entries of the
    /// list of erasures that no remaining copy needs.
    pub async fn expire(&self, now: Timestamp) -> Result<()> {
        let this = self.clone();
        let oldest_copy = tokio::task::spawn_blocking(move || {
            delete_old_copies(&this.database, now)?;
            let live = this.database.canonicalize().ok();
            let copies = [this.daily_files(), copies::other_copies(&this.database)?].concat();
            let copies = copies.iter().filter(|copy| copy.canonicalize().ok() != live);
            anyhow::Ok(copies.filter_map(|copy| Header::read(copy)).map(|it| it.last_erasure).min())
        });
        let (oldest_copy, is_on) = (oldest_copy.await??, self.is_on());
        let needed = move |erasure: &erasures::Erasure| {
            // An operator who turns backups off makes them by other means, out of our sight.
            oldest_copy.is_some_and(|last| last < erasure.number)
                || (!is_on && now.since(erasure.at) < COPIES_KEPT)
        };
        self.erasures.publish(needed).await
    }

    /// The last backup that the bot made here and that has not gone since.
    pub async fn newest(&self) -> Result<Option<Backup>> {
        self.with_ledger(|this, mut ledger| {
            ledger.made.retain(|backup| this.holds(backup));
            Ok(ledger.made.pop())
        })
        .await
    }

    /// Follow this with [`Self::clear_draft`], however it ends.
    pub async fn add(&self, at: Timestamp) -> Result<Backup> {
        let added = async {
            let draft = self.with_ledger(Self::begin_draft).await?;
            write_verified(connect_options(&self.database), &draft).await?;
            self.with_ledger(move |this, ledger| this.publish(ledger, draft, at)).await
        };
        added.await.with_context(|| format!("cannot back up to {}", self.folder.display()))
    }

    pub async fn clear_draft(&self) -> Result<()> {
        self.with_ledger(|_, mut ledger| remove_draft(&mut ledger)).await
    }

    /// Deletes the oldest backups. One that has gone takes up no place among those that are kept.
    pub async fn rotate(&self) -> Result<()> {
        self.with_ledger(|this, mut ledger| {
            let held = ledger.made.iter().rev().filter(|backup| this.holds(backup));
            let surplus: Vec<Backup> = held.skip(this.keep).cloned().collect();
            for old in &surplus {
                old.delete().with_context(|| format!("cannot delete {}", old.path.display()))?;
            }
            ledger.made.retain(|backup| {
                backup.is_there() && surplus.iter().all(|old| old.path != backup.path)
            });
            ledger.save()
        })
        .await
    }

    fn holds(&self, backup: &Backup) -> bool {
        backup.path.parent() == Some(&self.folder) && backup.is_there()
    }

    /// The draft has a folder of its own, which also catches any journal that SQLite leaves.
    fn begin_draft(&self, mut ledger: Ledger) -> Result<TempPath> {
        remove_draft(&mut ledger)?;
        let mut private = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&self.folder)?;
        let draft = self.folder.join(format!(".daliz-draft-{:032x}", fastrand::u128(..)));
        ledger.draft = Some(draft.clone());
        ledger.save()?;
        private.create(&draft)?;
        // A temporary file can be read only by its owner.
        Ok(tempfile::NamedTempFile::new_in(draft)?.into_temp_path())
    }

    /// The ledger is written first, so that no crash leaves a backup that is never rotated.
    fn publish(&self, mut ledger: Ledger, draft: TempPath, at: Timestamp) -> Result<Backup> {
        File::options().write(true).open(&draft)?.sync_all()?;
        // The random part keeps apart two bots that share the folder.
        let name = format!("daliz-{}-{:08x}.db", at.rfc3339().replace(':', ""), fastrand::u32(..));
        let backup = Backup::of(&draft, self.folder.join(name), at)?;
        ledger.made.push(backup.clone());
        ledger.save()?;
        draft.persist_noclobber(&backup.path).map_err(|refused| refused.error)?;
        // The name should be on disk before an older backup goes.
        sync_folder(&self.folder);
        Ok(backup)
    }

    /// The folder may be on a slow disk, so the work has a thread of its own.
    async fn with_ledger<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, Ledger) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let this = self.clone();
        tokio::task::spawn_blocking(move || work(&this, Ledger::of(&this.database)?)).await?
    }
}

fn remove_draft(ledger: &mut Ledger) -> Result<()> {
    let Some(draft) = ledger.draft.take() else { return Ok(()) };
    // A draft in a folder that is now out of reach must not stop backups to another.
    if draft.exists() {
        fs::remove_dir_all(&draft).with_context(|| format!("cannot delete {}", draft.display()))?;
    }
    ledger.save()
}
