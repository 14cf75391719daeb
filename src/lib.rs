//! A Discord bot for correspondence games of Daliz. `docs/architecture.md` is the guided tour.
//!
//! The library exists for the binary, and for tests and benchmarks that run a [`Bot`] on a
//! [`Clock`] of their own.

mod bot;
mod check_result;
mod cli;
mod club;
mod coach;
mod commands;
mod delivery;
mod discord;
mod game;
mod ids;
mod installed;
mod local_time;
mod protocol;
mod proxy;
mod service;
mod settings;
mod site;
mod store;
mod table;
mod text;
mod text_file;
mod time;
mod views;
mod web;
mod workers;

pub use crate::{
    bot::Bot,
    cli::run_command_line,
    settings::Config,
    time::{Clock, SystemClock, Timestamp},
};
