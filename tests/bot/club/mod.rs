//! Ratings, replays, the computer and privacy.

pub mod charts;
mod computer;
pub mod corrections;
pub mod fair_ratings;
pub mod ladder;
pub mod moderation;
pub mod privacy;
pub mod puzzles;
pub mod ratings;
pub mod replays;
pub mod reviews;
pub mod shares;
mod sore_losers;
pub mod tournaments;
