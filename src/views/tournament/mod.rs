//! A tournament's messages.

pub mod export;
mod naming;
pub mod notices;
mod picture;
pub mod standings;

pub use naming::{label, refusal, title};
