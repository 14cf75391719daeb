//! Backups and other copies of the database, and putting one of them back.

pub mod copies;
pub mod erasures;
pub mod folder;
pub mod manifest;
pub mod restoration;
mod snapshot;
