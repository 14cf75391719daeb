//! The bot's process, and the operator's tools for its database.

pub mod check;
pub mod export;
pub mod restore;
pub mod serve;
pub mod status;
