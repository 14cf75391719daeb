//! Sends what no reply has carried.

mod attempt;
mod compose;
mod lanes;
pub mod messenger;
pub mod queue;
mod threads;
