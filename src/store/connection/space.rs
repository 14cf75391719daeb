//! How much room a disk has left for the database and its copies.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Less room than this is soon gone, however small the database.
const LEAST_FREE: u64 = 200_000_000;

pub struct Space {
    pub folder: PathBuf,
    pub free_bytes: u64,
}

impl Space {
    /// The room in `folder`, if it is nearly gone. A backup or a migration needs room for a whole
    /// copy of the database, so the warning comes while two would still fit.
    pub(in crate::store) fn if_short(folder: &Path, database: &Path) -> Option<Self> {
        let needed = LEAST_FREE.max(fs::metadata(database).ok()?.len().saturating_mul(2));
        let free_bytes = free_bytes(folder).filter(|&free| free < needed)?;
        Some(Self { folder: std::path::absolute(folder).ok()?, free_bytes })
    }
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> Option<u64> {
    // Some network and virtual file systems report no size at all.
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes(_: &Path) -> Option<u64> {
    None
}
