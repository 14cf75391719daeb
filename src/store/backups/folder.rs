//! A folder of backups, which may hold other people's files too.

use std::{
    fs::{self, DirBuilder, File},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::TempPath;

use super::{
    ledger::{Backup, Ledger},
    snapshot::write_verified,
};
use crate::time::Timestamp;

#[derive(Clone)]
pub struct BackupFolder {
    database: PathBuf,
    folder: PathBuf,
    keep: usize,
}

impl BackupFolder {
    pub fn new(database: &Path, folder: &Path, keep: usize) -> Result<Self> {
        Ok(Self { database: database.to_owned(), folder: path::absolute(folder)?, keep })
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
            write_verified(&self.database, &draft).await?;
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
        // The name should be on disk before an older backup goes. Not every system can do this.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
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
