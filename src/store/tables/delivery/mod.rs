//! What the bot has yet to send or do.

pub mod outbox;
pub mod timers;
