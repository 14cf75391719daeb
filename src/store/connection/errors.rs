//! The ways in which the database can fail.

use std::path::PathBuf;

use crate::ids::GameId;

/// A batch of transactions was rolled back, or a transaction could not begin.
#[derive(Clone, Debug, thiserror::Error)]
pub enum NotSaved {
    #[error("nothing was saved: {0}")]
    Failed(String),
    #[error(
        "{} was {what} while in use, so nothing more can be saved. Put the database back, or \
         run `daliz restore FILE`, before starting daliz again",
        path.display()
    )]
    FileLost { path: PathBuf, what: &'static str },
}

/// A game's rows cannot be read.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("game {0} is damaged")]
pub struct Damaged(pub GameId);

/// Whether the database is locked, full or failing, as opposed to damaged or misused.
pub fn is_unavailable(error: &anyhow::Error) -> bool {
    const BUSY_LOCKED_READONLY_IOERR_FULL_CANTOPEN: [u32; 6] = [5, 6, 8, 10, 13, 14];
    match error.downcast_ref() {
        Some(sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed) => true,
        Some(sqlx::Error::Database(error)) => (error.code().and_then(|code| code.parse().ok()))
            .is_some_and(|code: u32| {
                BUSY_LOCKED_READONLY_IOERR_FULL_CANTOPEN.contains(&(code & 0xff))
            }),
        _ => error.is::<NotSaved>(),
    }
}
