//! How a running bot reports its state to `daliz status`.
//!
//! It uses files beside the database, so that it never delays a move. A lock shows that the bot is
//! running. It is not the lock that keeps a second bot out, so that `daliz status` can never keep a
//! bot from starting.

use std::{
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
const VITALS: &str = "-status";

/// The state that a running bot reports, and that the database does not hold.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Vitals {
    pub first_connected_at: Option<Timestamp>,
    pub connected_since: Option<Timestamp>,
    pub damaged_games: Vec<u64>,
    /// What SQLite's integrity check found wrong with the file.
    pub database_damage: Option<String>,
    pub last_backup: Option<(Timestamp, String)>,
    pub backup_failure: Option<(Timestamp, String)>,
}

/// The running bot's handle on its status. The bot counts as stopped once this is dropped or the
/// process dies.
pub struct Beacon {
    database: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    vitals: Vitals,
    written: Option<Vitals>,
    lock: Option<File>,
    failing: bool,
}

impl Beacon {
    /// Writes an empty status and marks the bot as running. The caller must hold the database's
    /// lock.
    pub fn light(database: &Path) -> Self {
        let beacon = Self { database: database.to_owned(), state: Mutex::default() };
        beacon.update(|_| {});
        beacon
    }

    /// Changes the status. The file is written only if it is out of date.
    pub fn update(&self, change: impl FnOnce(&mut Vitals)) {
        let mut state = self.state.lock();
        change(&mut state.vitals);
        let shown = self.show(&mut state);
        if let (Err(error), false) = (&shown, state.failing) {
            tracing::warn!("`daliz status` is out of date until this passes: {error:#}");
        }
        state.failing = shown.is_err();
    }

    /// Writes the status before taking the lock, so that an earlier run's status is never read as
    /// this one's.
    fn show(&self, state: &mut State) -> Result<()> {
        if state.written.as_ref() != Some(&state.vitals) {
            replace(&beside(&self.database, VITALS), &serde_json::to_vec(&state.vitals)?, false)?;
            state.written = Some(state.vitals.clone());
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
    pub fn look(database: &Path) -> Result<(bool, Vitals)> {
        let lock = beside(database, LOCK);
        let running = match File::open(&lock).map(|file| file.try_lock_shared()) {
            Ok(Ok(())) => false,
            Ok(Err(TryLockError::WouldBlock)) => true,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Ok(Err(TryLockError::Error(error))) | Err(error) => {
                return Err(error).context(format!("cannot read {}", lock.display()));
            }
        };
        Ok((running, read_json(&beside(database, VITALS))?.unwrap_or_default()))
    }
}
