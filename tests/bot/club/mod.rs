//! Ratings, replays, the computer and privacy.

mod charts;
mod computer;
pub mod corrections;
mod daily_puzzle;
pub mod fair_ratings;
pub mod ladder;
mod league;
mod league_model;
pub mod moderation;
pub mod privacy;
mod puzzles;
pub mod ratings;
pub mod replays;
pub mod reviews;
mod series;
pub mod shares;
mod sore_losers;
mod steps;
mod tournament_delays;
mod tournament_screens;
pub mod tournaments;
mod trophies;
mod year;
