//! What the engine offers to players: opponents, reviews and puzzles.

pub(crate) mod four;
pub(crate) mod level;
mod proof;
pub(crate) mod puzzle;
pub(crate) mod review;
