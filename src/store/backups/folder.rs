//! A folder of backups, which may hold other people's files too.

use std::{
    fs::{self, DirBuilder, File},
    io::ErrorKind,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use super::{
    copies::{self, COPIES_KEPT, delete_old_copies},
    erasures::{self, ErasureList},
    manifest::{Backup, Manifest},
    snapshot::{find_damage, write_verified},
};
use crate::{
    settings::BackupSettings,
    store::connection::{
        file::{Header, connect_options, folder_of, side_files, sync_folder},
        space::Space,
    },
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

    /// The files that are named like daily backups, oldest first. This works even if the manifest
    /// is lost.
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

    /// The database's disk or the backups', if one of them is nearly full.
    pub async fn find_full_disk(&self) -> Option<Space> {
        let this = self.clone();
        let find = move || {
            let backups = this.is_on().then_some(&*this.folder);
            let mut folders = [folder_of(&this.database)].into_iter().chain(backups);
            folders.find_map(|folder| Space::if_short(folder, &this.database))
        };
        tokio::task::spawn_blocking(find).await.ok()?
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
            anyhow::Ok(copies.filter_map(|copy| last_erasure_in(copy)).min())
        });
        let (oldest_copy, is_on) = (oldest_copy.await??, self.is_on());
        let needed = move |erasure: &erasures::Erasure| {
            // With daily backups off, the operator probably makes copies that the bot cannot see,
            // so erasures are kept for a week.
            oldest_copy.is_some_and(|last| last < erasure.number)
                || (!is_on && now.since(erasure.at) < COPIES_KEPT)
        };
        self.erasures.publish(needed).await
    }

    /// The newest backup that the bot made in this folder and that still exists.
    pub async fn newest(&self) -> Result<Option<Backup>> {
        self.with_manifest(|this, mut manifest| {
            manifest.made.retain(|backup| this.holds(backup));
            Ok(manifest.made.pop())
        })
        .await
    }

    /// Makes a backup. Call [`Self::clear_draft`] afterwards, even if this fails or is cancelled.
    pub async fn add(&self, at: Timestamp) -> Result<Backup> {
        let added = async {
            let draft = self.with_manifest(Self::begin_draft).await?;
            write_verified(connect_options(&self.database), &draft).await?;
            self.with_manifest(move |this, manifest| this.publish(manifest, draft, at)).await
        };
        added.await.with_context(|| format!("cannot back up to {}", self.folder.display()))
    }

    pub async fn clear_draft(&self) -> Result<()> {
        self.with_manifest(|_, mut manifest| remove_draft(&mut manifest)).await
    }

    /// Deletes all but the newest `keep` backups, not counting those that no longer exist.
    pub async fn rotate(&self) -> Result<()> {
        self.with_manifest(|this, mut manifest| {
            let held = manifest.made.iter().rev().filter(|backup| this.holds(backup));
            let surplus: Vec<Backup> = held.skip(this.keep).cloned().collect();
            for old in &surplus {
                old.delete().with_context(|| format!("cannot delete {}", old.path.display()))?;
            }
            manifest.made.retain(|backup| {
                backup.is_there() && surplus.iter().all(|old| old.path != backup.path)
            });
            manifest.save()
        })
        .await
    }

    fn holds(&self, backup: &Backup) -> bool {
        backup.path.parent() == Some(&self.folder) && backup.is_there()
    }

    /// Creates the file that a backup is written to. It gets a folder of its own, so that any
    /// journal that SQLite leaves is deleted with it.
    fn begin_draft(&self, mut manifest: Manifest) -> Result<TempPath> {
        remove_draft(&mut manifest)?;
        let mut private = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&self.folder)?;
        let draft = self.folder.join(format!(".daliz-draft-{:032x}", fastrand::u128(..)));
        manifest.draft = Some(draft.clone());
        manifest.save()?;
        private.create(&draft)?;
        // `tempfile` makes the file readable only by its owner.
        Ok(tempfile::NamedTempFile::new_in(draft)?.into_temp_path())
    }

    /// Gives a finished draft its name. The manifest is written first, so that no crash leaves a
    /// backup that is never rotated.
    fn publish(&self, mut manifest: Manifest, draft: TempPath, at: Timestamp) -> Result<Backup> {
        File::options().write(true).open(&draft)?.sync_all()?;
        // The name's random part keeps apart the backups of two bots that share the folder.
        let name = format!("daliz-{}-{:08x}.db", at.rfc3339().replace(':', ""), fastrand::u32(..));
        let backup = Backup::of(&draft, self.folder.join(name), at)?;
        manifest.made.push(backup.clone());
        manifest.save()?;
        draft.persist_noclobber(&backup.path).map_err(|refused| refused.error)?;
        // The new backup's name must be on disk before an older backup is deleted.
        sync_folder(&self.folder);
        Ok(backup)
    }

    /// Runs `work` on a blocking thread, since the folder may be on a slow disk.
    async fn with_manifest<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, Manifest) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let this = self.clone();
        tokio::task::spawn_blocking(move || work(&this, Manifest::of(&this.database)?)).await?
    }
}

/// The number of the last erasure that a copy has had. One that only root can read may lack them all.
fn last_erasure_in(copy: &Path) -> Option<u32> {
    match File::open(copy) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Some(0),
        _ => Header::read(copy).map(|header| header.last_erasure),
    }
}

fn remove_draft(manifest: &mut Manifest) -> Result<()> {
    let Some(draft) = manifest.draft.take() else { return Ok(()) };
    // A draft that cannot be reached, as on an unmounted disk, is forgotten so that backups can go
    // on elsewhere.
    if draft.exists() {
        fs::remove_dir_all(&draft).with_context(|| format!("cannot delete {}", draft.display()))?;
    }
    manifest.save()
}
