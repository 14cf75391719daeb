//! Backups and other copies of the database, and putting one of them back.

pub mod copies;
pub mod erasures;
pub mod folder;
pub mod ledger;
pub mod restoration;
mod snapshot;
