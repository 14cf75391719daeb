//! `daliz play`: two people at one terminal, through the same commands, store and outbox as on Discord.

pub mod in_browser;
pub mod play;
mod screen;
pub mod typed_command;
