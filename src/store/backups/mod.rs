//! The backups that the bot makes by itself.

pub mod folder;
pub mod ledger;
mod snapshot;
