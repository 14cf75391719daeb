//! Discord's HTTP API.

mod buckets;
mod budget;
pub mod client;
mod components;
mod directory;
mod dms;
mod download;
pub mod failure;
mod mentions;
mod messenger;
pub mod outgoing;
pub mod probe;
mod roles;
mod tokens;
