//! Rows in and out. Every SQL statement is here, and none of them holds a rule.
//!
//! A [`Db`] reads. Only a [`Transaction`] writes.

mod backups;
mod connection;
mod tables;

pub use backups::{
    copies::{back_up, delete_old_copies},
    folder::BackupFolder,
    manifest::Backup,
    restoration::Restoration,
};
pub use connection::{
    access::{Db, Store, Transaction},
    check::{check_backups, check_database},
    errors::{Damaged, NotSaved, is_unavailable},
    file::Lock,
    status_file::{BotStatus, StatusFile},
};
pub use tables::{
    bans::Bans,
    game_lists::Among,
    outbox::{Job, Lane, UnreadableJob},
    ratings::{RatedPlayer, Tally},
    servers::Defaults,
    timers::Timer,
    users::{Dm, Preferences},
};
