//! How a running bot reports its state to `daliz status`.
//!
//! It uses files beside the database, so that it never delays a move. A lock shows that the bot is
//! running. It is not the lock that keeps a second bot out, so that `daliz status` can never keep a
//! bot from starting.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::file::{beside, private_file, read_json, replace};
use crate::time::Timestamp;

const LOCK: &str = "-running";
const STATUS: &str = "-status";

/// The state that a running bot reports, and that the database does not hold.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BotStatus {
    pub first_connected_at: Option<Timestamp>,
    pub connected_since: Option<Timestamp>,
    pub damaged_games: Vec<u64>,
    /// What SQLite's integrity check found wrong with the file.
    pub database_damage: Option<String>,
    pub last_backup: Option<(Timestamp, String)>,
    pub backup_failure: Option<(Timestamp, String)>,
    /// Discord has flagged the bot, so it can open no DMs.
    pub is_flagged: bool,
    /// The troubles of which the application's owner has been told, each with the time at which it
    /// was last seen. They are kept here because the database may be the trouble.
    pub reported: BTreeMap<Trouble, Timestamp>,
}

/// Something that only the operator can put right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    DamagedDatabase,
    DamagedRows,
    FullDisk,
    FailingBackups,
}

/// The running bot's handle on its status. The bot counts as stopped once this is dropped or the
/// process dies.
pub struct StatusFile {
    database: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    status: BotStatus,
    written: Option<BotStatus>,
    lock: Option<File>,
    failing: bool,
}

impl StatusFile {
    /// Writes a new status, in which only `reported` is the last run's, and marks the bot as
    /// running. The caller must hold the database's lock.
    pub fn create(database: &Path) -> Self {
        let status_file = Self { database: database.to_owned(), state: Mutex::default() };
        let (_, earlier) = Self::read(database).unwrap_or_default();
        status_file.update(|status| status.reported = earlier.reported);
        status_file
    }

    pub fn status(&self) -> BotStatus {
        self.state.lock().status.clone()
    }

    /// Changes the status. The file is written only if it is out of date.
    pub fn update(&self, change: impl FnOnce(&mut BotStatus)) {
        let mut state = self.state.lock();
        change(&mut state.status);
        let written = self.write(&mut state);
        if let (Err(error), false) = (&written, state.failing) {
            tracing::warn!("`daliz status` is out of date until this passes: {error:#}");
        }
        state.failing = written.is_err();
    }

    /// Writes the status before taking the lock, so that an earlier run's status is never read as
    /// this one's.
    fn write(&self, state: &mut State) -> Result<()> {
        if state.written.as_ref() != Some(&state.status) {
            replace(&beside(&self.database, STATUS), &serde_json::to_vec(&state.status)?, false)?;
            state.written = Some(state.status.clone());
        }
        if state.lock.is_none() {
            let path = beside(&self.database, LOCK);
            // A new file is made, since `daliz status` may hold a lock on the old one just now.
            let _ = fs::remove_file(&path);
            let file = private_file().open(path)?;
            file.try_lock()?;
            state.lock = Some(file);
        }
        Ok(())
    }

    /// Returns whether a bot is running on the database, and the last status that was written.
    pub fn read(database: &Path) -> Result<(bool, BotStatus)> {
        let lock = beside(database, LOCK);
        let running = match File::open(&lock).map(|file| file.try_lock_shared()) {
            Ok(Ok(())) => false,
            Ok(Err(TryLockError::WouldBlock)) => true,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Ok(Err(TryLockError::Error(error))) | Err(error) => {
                return Err(error).context(format!("cannot read {}", lock.display()));
            }
        };
        Ok((running, read_json(&beside(database, STATUS))?.unwrap_or_default()))
    }
}
