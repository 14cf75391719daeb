//! A computer player for two-player Daliz and Quoridor, on every rule set and size.
//!
//! An [`Engine`] searches within a [`Limit`], guided by a small network learned from its own games.
//! A [`Level`] plays at a chosen strength, [`review`] judges a game, and [`solve`] proves
//! results. Games of four have a simpler player, [`choose_among_four`].
//!
//! ```
//! use daliz_engine::{Engine, Limit};
//! use daliz_rules::{Position, Setup};
//!
//! let start = Position::new(Setup::default());
//! let verdict = Engine::new(1).search(&[start], Limit::Nodes(2000))?;
//! assert!(start.check(verdict.best).is_ok());
//! # Ok::<(), daliz_engine::Unplayable>(())
//! ```

mod bench;
mod board;
mod counting;
mod evaluation;
mod play;
mod puzzles;
mod routes;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub mod training;

pub use bench::{Bench, bench};
pub use evaluation::network::Network;
pub use play::{
    advice::{Advice, advise, weigh_last_move},
    difficulty::Difficulty,
    four::choose_among_four,
    judge::drawing_history,
    level::Level,
    outlook::Outlook,
    review::{Mistake, Review, review},
};
pub use puzzles::{Estimate, Evidence, Listing, Puzzle, Step, likeness::Likeness, themes::Theme};
pub use score::Score;
pub use search::engine::{Engine, Limit, Unplayable, Verdict};
pub use solver::{PROOF_MEGABYTES, Proof, Unsolved, solve};
