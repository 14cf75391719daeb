//! Everything that speaks to Discord: interactions in, replies and notices out.

mod bot;
mod courier;
mod gateway;
mod incoming;
mod outgoing;
mod pacing;
mod recent;
mod registration;
mod responder;
mod rest;

pub use bot::Bot;
