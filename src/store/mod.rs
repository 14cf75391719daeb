//! Rows in and out. Every SQL statement is here, and none of them holds a rule.
//!
//! A [`Db`] reads. Only a [`Transaction`] writes.

mod connection;
mod tables;

pub use connection::{
    access::{Db, Store, Transaction},
    check::check_database,
    errors::{Damaged, NotSaved, is_unavailable},
    file::back_up,
};
pub use tables::{
    game_lists::Among,
    outbox::{Bulletin, Destination, Job, Lane, Priority, Subject, UnreadableJob},
    ratings::{RatedPlayer, Tally},
    servers::Defaults,
    users::{Dm, Preferences},
};
