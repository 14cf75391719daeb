//! Runs the games' clocks, but only while players can reach the bot.

pub mod sweep;
mod uptime;
