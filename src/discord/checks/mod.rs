//! Trying the operator's setup against Discord, with no gateway session and no lasting change.

mod application;
mod asking;
mod board;
mod commands;
mod gateway;
pub mod setup;
