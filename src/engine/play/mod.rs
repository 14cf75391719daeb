//! What the engine offers to players: opponents and reviews.

pub(crate) mod advice;
pub(crate) mod difficulty;
pub(crate) mod four;
pub(crate) mod full_strength;
pub(crate) mod judge;
pub(crate) mod level;
pub(crate) mod outlook;
pub(crate) mod review;
mod short_sight;
