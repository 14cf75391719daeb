//! Everything that speaks to Discord: interactions in, replies and notices out.

mod attendance;
mod bot;
mod courier;
mod delivery;
mod gateway;
mod incoming;
mod link;
mod membership;
mod outgoing;
mod pacing;
mod probe;
mod recent;
mod registration;
mod responder;
mod rest;
mod settlement;
mod sweeper;

pub use bot::Bot;
