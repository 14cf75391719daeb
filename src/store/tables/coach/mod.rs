//! Analysis boards, reviews and puzzles.

mod analyses;
mod daily_puzzles;
mod puzzles;
mod reviews;
