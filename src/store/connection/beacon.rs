//! How a running bot shows itself to other processes.
//!
//! It uses files beside the database, so that it takes no turn from a move. Its lock is not the
//! one that keeps a second bot out, so that a look at it can never keep a bot from starting.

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

/// What only the running bot knows.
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

/// It goes out when it is dropped, or when the process dies.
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
    /// Only the process that has opened the database for writing may call this.
    pub fn light(database: &Path) -> Self {
        let beacon = Self { database: database.to_owned(), state: Mutex::default() };
        beacon.update(|_| {});
        beacon
    }

    /// Writes only what has changed, or what could not be written before.
    pub fn update(&self, change: impl FnOnce(&mut Vitals)) {
        let mut state = self.state.lock();
        change(&mut state.vitals);
        let shown = self.show(&mut state);
        if let (Err(error), false) = (&shown, state.failing) {
            tracing::warn!("`daliz status` is out of date until this passes: {error:#}");
        }
        state.failing = shown.is_err();
    }

    /// The lock comes last, so that an earlier run's vitals never pass for this one's.
    fn show(&self, state: &mut State) -> Result<()> {
        if state.written.as_ref() != Some(&state.vitals) {
            replace(&beside(&self.database, VITALS), &serde_json::to_vec(&state.vitals)?, false)?;
            state.written = Some(state.vitals.clone());
        }
        if state.lock.is_none() {
            let path = beside(&self.database, LOCK);
            // Someone may be looking at the old file just now.
            let _ = fs::remove_file(&path);
            let file = private_file().open(path)?;
            file.try_lock()?;
            state.lock = Some(file);
        }
        Ok(())
    }

    /// Whether a bot is running on the database, and what it or the last one said.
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
