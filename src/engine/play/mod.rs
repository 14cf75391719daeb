//! What the engine offers to players: opponents and reviews.

pub(crate) mod four;
pub(crate) mod full_strength;
pub(crate) mod level;
pub(crate) mod review;
