//! Noticing that the database's files are no longer the ones that were opened.
//!
//! SQLite goes on writing to a file that has been deleted, and reports success.

use std::{
    fs::{self, Metadata},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use tokio::sync::SetOnce;

use super::{errors::NotSaved, file::beside};

/// The database and its log, as they were when SQLite opened them. The default watches no files.
#[derive(Default)]
pub(super) struct OpenFiles {
    files: Vec<(PathBuf, Option<(u64, u64)>)>,
    lost: SetOnce<NotSaved>,
}

impl OpenFiles {
    /// Call this once SQLite has opened the database and its log.
    pub fn of(database: &Path) -> io::Result<Self> {
        let mut files = Vec::new();
        for path in [database.to_owned(), beside(database, "-wal")] {
            let opened = identity(&fs::metadata(&path)?);
            files.push((path, opened));
        }
        Ok(Self { files, lost: SetOnce::new() })
    }

    /// Fails if a file has been deleted or replaced, and keeps failing from then on.
    pub fn check(&self) -> Result<(), NotSaved> {
        for (path, opened) in &self.files {
            let what = match fs::metadata(path) {
                Ok(found) if identity(&found) != *opened => "replaced",
                Err(error) if error.kind() == ErrorKind::NotFound => "deleted or moved",
                _ => continue,
            };
            let lost = NotSaved::FileLost { path: path.clone(), what };
            if self.lost.set(lost.clone()).is_ok() {
                tracing::error!("{lost}");
            }
        }
        self.lost.get().cloned().map_or(Ok(()), Err)
    }

    /// Resolves once a check has failed.
    pub async fn lost(&self) -> NotSaved {
        self.lost.wait().await.clone()
    }
}

/// A file's device and inode. Windows needs none, since it keeps an open database in its place.
fn identity(file: &Metadata) -> Option<(u64, u64)> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        Some((file.dev(), file.ino()))
    }
    #[cfg(not(unix))]
    {
        let _ = file;
        None
    }
}
