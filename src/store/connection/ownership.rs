//! Explains a database that cannot be opened because it belongs to another user, as it does after
//! `sudo cp`.

use std::path::Path;

use anyhow::Result;

#[derive(Clone, Copy)]
pub(super) enum Need {
    Read,
    Write,
}

/// Fails if another user owns the database, or a file that goes with it, and keeps this one out.
#[cfg(unix)]
pub(super) fn check(database: &Path, need: Need) -> Result<()> {
    use std::os::unix::fs::MetadataExt;

    use rustix::{
        fs::{Access, access},
        process::getuid,
    };

    let database = database.canonicalize().unwrap_or_else(|_| database.to_owned());
    let (suffixes, rights): (&[_], _) = match need {
        Need::Read => (&["", "-wal", "-shm"], Access::READ_OK),
        Need::Write => (&["", "-wal", "-shm", "-lock"], Access::READ_OK | Access::WRITE_OK),
    };
    let (name, user) = (database.display(), getuid().as_raw());
    for file in suffixes.iter().map(|suffix| format!("{name}{suffix}")) {
        let Ok(owner) = std::fs::metadata(&file).map(|found| found.uid()) else { continue };
        if owner != user && access(&file, rights).is_err() {
            let owner = if owner == 0 { "root".to_owned() } else { format!("user {owner}") };
            anyhow::bail!(
                "{file} belongs to {owner}, and daliz runs as user {user}. Run daliz as the bot's \
                 user, or give this user the file with `sudo chown {user} '{file}'`"
            );
        }
    }
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn check(_: &Path, _: Need) -> Result<()> {
    Ok(())
}
