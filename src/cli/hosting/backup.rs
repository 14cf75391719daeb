//! `daliz backup`.

use std::{io, path::Path};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::operator::Operator;
use crate::store::{ManualBackup, record_manual_backup, write_backup};

pub async fn run(operator: &Operator, file: &Path) -> Result<()> {
    let database = operator.settings.database()?;
    if let Some(service) = &operator.service {
        // The service's user reads the database, and root delivers the copy, to any folder.
        let staged = NamedTempFile::new().context("cannot create a temporary file")?;
        write_backup(&database, staged.path()).await?;
        service.as_root(|| {
            let backup = ManualBackup::begin(file)?;
            let copied = io::copy(&mut staged.as_file(), &mut backup.draft.as_file());
            copied.with_context(|| format!("cannot write {}", file.display()))?;
            backup.give_to_owner_of_folder();
            backup.finish()
        })?;
    } else {
        let backup = ManualBackup::begin(file)?;
        write_backup(&database, backup.draft.path()).await?;
        backup.finish()?;
    }
    // The backup is good even if it cannot be listed, as when the database's folder is read-only.
    let _ = record_manual_backup(&database, file);
    Ok(())
}
