//! Rows in and out. Every SQL statement is here, and none of them holds a rule.
//!
//! A [`Db`] reads. Only a [`Transaction`] writes.

mod backups;
mod connection;
mod tables;

pub use backups::{
    copies::{ManualBackup, delete_old_copies, record_manual_backup, write_backup},
    folder::BackupFolder,
    manifest::Backup,
    restoration::{Restoration, files_to_restore},
};
pub use connection::{
    access::{Db, Store, Transaction},
    check::{check_backups, check_database},
    errors::{Damaged, NotSaved, is_unavailable},
    file::Lock,
    status_file::{BotStatus, StatusFile, Trouble},
};
pub use tables::accounts::web_tokens::TokenKind;
pub use tables::{
    accounts::{
        servers::Defaults,
        users::{Dm, Preferences},
    },
    club::{
        moderation::Bans,
        ratings::{RatedPlayer, Tally},
    },
    delivery::{
        outbox::{Job, Lane, UnreadableJob},
        timers::Timer,
    },
    games::lists::Among,
};
