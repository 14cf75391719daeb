//! Everything that can happen to a game.

mod bank;
mod chat;
pub mod clock;
mod contests;
pub mod delivery;
mod invitation;
mod ladder;
mod moderation;
mod notices;
mod offers;
mod plans;
mod play;
mod pool;
mod tidying;
mod venue;
