//! The computer as an opponent.

mod holds;
mod player;
mod schedule;

pub use player::{Computer, run};
