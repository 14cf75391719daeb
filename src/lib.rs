//! A Discord bot for correspondence games of Daliz. `docs/architecture.md` is the guided tour.
//!
//! The library exists for the binary, and for tests and benchmarks that run a [`Bot`] on a
//! [`Clock`] of their own.

mod app;
mod cli;
mod clock;
mod commands;
mod config;
mod discord;
mod game;
mod ids;
mod ledger;
mod store;
mod text;
mod thinker;
mod worker;

pub use cli::run_command_line;
pub use clock::{Clock, SystemClock, Timestamp};
pub use config::Config;
pub use discord::Bot;
