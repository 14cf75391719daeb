//! What must hold when Discord, the disk or the process fails.

pub mod closed_channels;
pub mod connection;
pub mod crashes;
pub mod damage;
pub mod database_files;
pub mod duplicates;
pub mod notices;
pub mod order_of_posts;
pub mod outages;
pub mod payloads;
pub mod random_input;
pub mod rate_limits;
pub mod real_discord;
mod refusals;
pub mod removal;
pub mod simulation;
pub mod simulation_elsewhere;
pub mod tournament_faults;
mod tournament_messages;
mod whereabouts;
