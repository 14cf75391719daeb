//! What a game is made of.

pub mod aim;
pub mod denied;
pub mod event;
pub mod member;
pub mod offer;
pub mod outcome;
pub mod stage;
pub mod state;
pub mod terms;
