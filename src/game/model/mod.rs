//! What a game is made of.

pub mod denied;
pub mod event;
pub mod member;
pub mod move_request;
pub mod offer;
pub mod outcome;
pub mod plans;
pub mod routine;
pub mod stage;
pub mod state;
pub mod terms;
