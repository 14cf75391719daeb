//! Analysis boards, reviews and puzzles.

mod analyses;
mod puzzles;
