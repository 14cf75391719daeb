//! `daliz restore`.

use std::{
    io::{Write, stdout},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result};

use crate::{
    service::restore,
    settings::Settings,
    store::{BackupFolder, Lock},
    time::SystemClock,
};

pub async fn run(settings: &Settings, backup: &Path) -> Result<()> {
    let database = settings.database()?;
    let backups = BackupFolder::new(&database, &settings.backups()?)?;
    let lock = Lock::take(&database).context("nothing was restored")?;
    let restored = restore(&lock, &backups, backup, Arc::new(SystemClock::default())).await?;
    Ok(writeln!(stdout(), "{restored}")?)
}
