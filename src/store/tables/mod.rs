//! The SQL statements, grouped like the layers whose data they store.
//!
//! `tests/bot/statements.rs` checks each of them against the schema.

pub mod accounts;
mod bookkeeping;
pub mod club;
mod coach;
mod columns;
pub mod delivery;
pub mod games;
