//! Learning from positions, as pure functions: analysis boards, reviews, puzzles and fair play.

mod analysis;
pub mod daily_puzzle;
mod fair_play;
mod lesson;
pub mod next_step;
pub mod puzzles;
mod review;

pub use analysis::{Analysis, Line};
pub use fair_play::{HeldBack, NoAdvice, check_advice, is_same_position};
pub use lesson::{Lesson, Reason};
pub use review::{Attempt, outlook_of_first, turning_points};
