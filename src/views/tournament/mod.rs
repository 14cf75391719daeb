//! A tournament's messages.

pub mod buttons;
mod divisions;
pub mod export;
pub mod games;
mod heading;
mod naming;
pub mod notices;
mod picture;
pub mod standings;

pub use heading::start;
pub use naming::{label, refusal, title};
