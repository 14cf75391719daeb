//! Ratings, ladders, tournaments and moderation.

mod ladders;
pub mod moderation;
pub mod ratings;
mod titles;
mod tournaments;
