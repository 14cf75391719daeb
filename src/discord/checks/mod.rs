//! Checks the operator's setup against Discord, without opening a gateway session or leaving any
//! change behind.

mod application;
mod board;
mod commands;
mod gateway;
mod requests;
pub mod setup;
