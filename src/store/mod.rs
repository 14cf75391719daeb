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
