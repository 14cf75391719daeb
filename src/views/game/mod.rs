//! Views of a stored game.

pub mod announce;
pub mod board;
pub mod invitation;
pub mod listing;
pub mod lobby;
pub mod offer;
pub mod personal;
pub mod refusal;
pub mod status;
