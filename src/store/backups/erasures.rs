//! The list of who has used `/forget`, from which a restore erases them again.
//!
//! Erasures are numbered, and a database stores the number of its last one, so a copy shows which
//! erasures it lacks without relying on the clock. The list is written beside the database, which
//! is known to be writable, and copied to the backup folder, which may outlive the database's disk.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::{
    store::connection::file::{beside, read_json, replace},
    time::Timestamp,
};

pub(super) const SUFFIX: &str = "-erasures";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::store) struct Erasure {
    pub number: u32,
    /// A hash of the user's id.
    pub user: i64,
    pub at: Timestamp,
}

/// The contents of one copy of the list.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Erasures {
    /// The highest number ever given out, which is kept after its entry has expired.
    pub last: u32,
    pub entries: BTreeSet<Erasure>,
}

impl Erasures {
    fn read(path: &Path) -> Result<Self> {
        Ok(read_json(path)?.unwrap_or_default())
    }

    fn write(&self, path: &Path) -> Result<()> {
        replace(path, &serde_json::to_vec(self)?, true)
    }

    fn merge(&mut self, other: Self) {
        self.last = self.last.max(other.last);
        self.entries.extend(other.entries);
    }
}

#[derive(Clone)]
pub struct ErasureList {
    database: PathBuf,
    backups: PathBuf,
    /// The two copies of the list have a lock each, so that a slow backup folder holds up no
    /// transaction.
    writing: Arc<Mutex<()>>,
    publishing: Arc<Mutex<()>>,
}

impl ErasureList {
    pub(super) fn new(database: &Path, backups: &Path) -> Self {
        let (database, backups) = (database.to_owned(), backups.to_owned());
        Self { database, backups, writing: Arc::default(), publishing: Arc::default() }
    }

    /// Puts a user's hash on the list, durably. Returns its number, which is above `last`.
    pub(in crate::store) async fn add(&self, user: i64, at: Timestamp, last: u32) -> Result<u32> {
        let this = self.clone();
        let add = move |list: &mut Erasures| {
            list.last = list.last.max(last).saturating_add(1);
            list.entries.insert(Erasure { number: list.last, user, at });
        };
        Ok(tokio::task::spawn_blocking(move || this.change(add)).await??.last)
    }

    /// Makes both copies of the list the same, with the entries that are still `needed`.
    pub(in crate::store) async fn publish(
        &self,
        needed: impl Fn(&Erasure) -> bool + Send + 'static,
    ) -> Result<()> {
        let this = self.clone();
        let publish = move || {
            let _turn = this.publishing.lock();
            let path = this.path_in(&this.backups);
            let has_folder = this.backups.is_dir();
            let published = if has_folder { Erasures::read(&path)? } else { Erasures::default() };
            let list = this.change(|list| {
                list.merge(published.clone());
                list.entries.retain(needed);
            })?;
            if has_folder && list != published { list.write(&path) } else { Ok(()) }
        };
        tokio::task::spawn_blocking(publish).await?
    }

    /// Merges in the lists from the backup folder and from `folder`, and returns the result.
    pub(super) fn gather(&self, folder: &Path) -> Result<Erasures> {
        let mut all = Erasures::default();
        for path in [self.path(), self.path_in(&self.backups), self.path_in(folder)] {
            if path.exists() {
                all.merge(read_json(&path)?.with_context(|| {
                    format!(
                        "the list of erasures {} is damaged. Move it away, and its other copy is \
                         used",
                        path.display()
                    )
                })?);
            }
        }
        self.change(|list| list.merge(all))
    }

    fn change(&self, change: impl FnOnce(&mut Erasures)) -> Result<Erasures> {
        let _turn = self.writing.lock();
        let before = Erasures::read(&self.path())?;
        let mut list = before.clone();
        change(&mut list);
        if list != before {
            list.write(&self.path())?;
        }
        Ok(list)
    }

    pub(super) fn path(&self) -> PathBuf {
        beside(&self.database, SUFFIX)
    }

    pub(super) fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(self.path().file_name().unwrap_or_default())
    }
}
