//! The statements, a file for each subject.

mod absences;
mod analyses;
mod attendance;
pub mod bans;
mod columns;
mod departures;
mod erasure;
pub mod game_lists;
mod game_rows;
mod games;
mod interactions;
mod ladders;
mod lobby;
mod memberships;
pub mod outbox;
mod pool;
mod puzzles;
pub mod ratings;
mod reviews;
mod rollback;
mod seasons;
pub mod servers;
pub mod timers;
mod tournaments;
mod turned_down;
pub mod users;
mod workload;
