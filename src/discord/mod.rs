//! Everything that speaks to Discord, and the only place that knows serenity or HTTP.

mod checks;
mod gateway;
mod interactions;
mod network;
mod parse;
mod rest;

pub use checks::setup::check_setup;
pub use gateway::connection::Gateway;
pub use interactions::{registration::register, responder::Responder};
pub use rest::client::{Rest, TokenRejected};
