//! Why one move was worse than another, in facts that can be counted on the board.

mod reasons;
#[cfg(test)]
mod tests;

pub use reasons::{Lesson, Reason};
