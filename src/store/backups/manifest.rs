//! The list of the backups that the bot made, and so may delete.
//!
//! It is a file beside the database and not a table. So a restore does not roll it back, and a bot
//! that is started from a backup never deletes another bot's files.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    store::connection::file::{beside, read_json, replace},
    time::Timestamp,
};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Manifest {
    /// Where the manifest was written. One that is found at another path belongs to another bot.
    path: PathBuf,
    /// The folder of a backup that is under way, or was cut off.
    pub draft: Option<PathBuf>,
    /// The backups in the order in which they were made, even if the clock has jumped.
    pub made: Vec<Backup>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Backup {
    pub path: PathBuf,
    pub at: Timestamp,
    bytes: u64,
    sha256: String,
}

impl Manifest {
    pub fn of(database: &Path) -> Result<Self> {
        let path = beside(database, "-backups");
        let found = read_json::<Self>(&path)?;
        // A missing or foreign manifest is replaced by an empty one, which lets nothing be deleted.
        Ok(found.filter(|found| found.path == path).unwrap_or(Self { path, ..Self::default() }))
    }

    pub fn save(&self) -> Result<()> {
        replace(&self.path, &serde_json::to_vec(self)?, true)
    }
}

impl Backup {
    /// Describes the file that `draft` will be once it is moved to `path`.
    pub(super) fn of(draft: &Path, path: PathBuf, at: Timestamp) -> io::Result<Self> {
        Ok(Self { path, at, bytes: fs::metadata(draft)?.len(), sha256: sha256(draft)? })
    }

    pub(super) fn is_there(&self) -> bool {
        fs::symlink_metadata(&self.path).is_ok_and(|it| it.is_file() && it.len() == self.bytes)
    }

    /// Deletes the backup, unless its file has been changed or replaced.
    pub(super) fn delete(&self) -> io::Result<()> {
        if self.is_there() && sha256(&self.path)? == self.sha256 {
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }
}

fn sha256(path: &Path) -> io::Result<String> {
    let (mut file, mut hash, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()),
            length => hash.update(&buffer[..length]),
        }
    }
}
