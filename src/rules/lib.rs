//! The rules of Daliz and of classic Quoridor: no I/O, no clock.
//!
//! A [`Setup`] picks the rule set, size and seats. A [`Position`] is a small `Copy` value that
//! lists and plays [`Move`]s. A [`Record`] adds the move list, and with it the two draws that
//! depend on history.
//!
//! Reading and playing are separate steps with separate errors: text that is no move at all is an
//! [`UnreadableMove`], and a move that the position forbids is an [`IllegalMove`] that says why.
//!
//! ```
//! use daliz_rules::{IllegalMove, Move, Position, Setup};
//!
//! let start = Position::new(Setup::default());
//! assert_eq!(start.legal_moves().len(), 67);
//!
//! let walled = start.play("e2".parse()?)?.play("e2h".parse()?)?.play("a1h".parse()?)?;
//! let walled = walled.play("e8".parse()?)?;
//! assert_eq!(
//!     walled.play("e3".parse()?),
//!     Err(IllegalMove::WallInTheWay("e2h".parse()?)),
//! );
//! assert!("e22".parse::<Move>().is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod geometry;
mod illegal;
mod moves;
mod pawns;
mod perft;
mod position;
mod record;
mod routes;
mod setup;
#[cfg(test)]
mod tests;
mod walls;

pub use geometry::{Direction, Side, Square};
pub use illegal::{IllegalMove, Obstacle};
pub use moves::{Move, Orientation, UnreadableMove, Wall};
pub use pawns::{PawnMove, Stride};
pub use perft::perft;
pub use position::Position;
pub use record::{Ending, PLY_LIMIT, Record};
pub use routes::Distances;
pub use setup::{Rules, Seat, Setup, SetupError};
