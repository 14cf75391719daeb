//! The bot's process, and the operator's tools for its database.

pub mod backup;
pub mod check;
pub mod export;
mod identity;
pub mod operator;
pub mod restore;
pub mod serve;
pub mod status;
