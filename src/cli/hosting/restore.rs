//! `daliz restore`.

use std::{
    fs::File,
    io::{self, ErrorKind, Write, stdout},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{identity::Identity, operator::Operator};
use crate::{
    service::restore,
    store::{BackupFolder, Lock, files_to_restore},
    time::SystemClock,
};

pub async fn run(Operator { settings, service }: &Operator, backup: &Path) -> Result<()> {
    let database = settings.database()?;
    let backups = BackupFolder::new(&database, &settings.backups()?)?;
    let lock = Lock::take(&database).context("nothing was restored")?;
    let context = || format!("cannot restore {}", backup.display());
    let files = files_to_restore(&backups, backup);
    let is_closed =
        |file: &PathBuf| File::open(file).is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
    let staged = match service {
        Some(service) if files.iter().any(is_closed) => {
            Some(stage(service, &files).with_context(context)?)
        }
        _ => None,
    };
    let source = match &staged {
        Some(folder) => &folder.path().join(backup.file_name().unwrap_or_default()),
        None => backup,
    };
    let restored = restore(&lock, &backups, source, Arc::new(SystemClock::default())).await;
    Ok(writeln!(stdout(), "{}", restored.with_context(context)?)?)
}

/// Copies those of the files that exist to where the service's user can read them.
fn stage(service: &Identity, files: &[PathBuf]) -> Result<TempDir> {
    let folder = TempDir::new().context("cannot create a temporary folder")?;
    let open = |file: &Path| Ok(file.is_file().then(|| File::open(file)).transpose()?);
    for file in files {
        if let Some(mut source) = service.as_root(|| open(file))? {
            let mut copy = tempfile::NamedTempFile::new_in(&folder)?;
            io::copy(&mut source, &mut copy)?;
            copy.persist(folder.path().join(file.file_name().unwrap_or_default()))?;
        }
    }
    Ok(folder)
}
