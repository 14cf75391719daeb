//! Everything that speaks to Discord: interactions in, replies and notices out.

mod answer;
mod attendance;
mod bot;
mod components;
mod courier;
mod delivery;
mod gateway;
mod incoming;
mod keypads;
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
