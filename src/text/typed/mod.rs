//! Parsers for what people type. Each accepts the words of every language.

mod moves;
pub(super) mod normalize;
mod times;
pub(super) mod tokens;
mod words;

pub use moves::{begins_direction, pawn_move, wall};
pub use normalize::{is_blank, is_invisible, normalize, without_description};
pub use times::{span, time_control};
pub use tokens::line;
