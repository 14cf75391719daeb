//! The WebSocket on which events arrive.

mod backoff;
pub mod connection;
mod events;
mod liveness;
mod observer;
mod relay;
mod runner;
mod servers;
mod session_limit;
pub mod supervisor;
