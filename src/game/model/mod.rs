//! What a game is made of.

pub mod aim;
pub mod denied;
pub mod event;
pub mod handicap;
pub mod member;
pub mod offer;
pub mod outcome;
pub mod plans;
pub mod posts;
pub mod scoring;
pub mod stage;
pub mod state;
pub mod terms;
pub mod venue;
