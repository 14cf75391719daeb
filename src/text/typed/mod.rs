//! Parsers for what people type. Each accepts the words of every language.

mod calendar;
mod dates;
mod hours;
mod moves;
pub(super) mod normalize;
mod times;
pub(super) mod tokens;
mod words;

pub use dates::moments;
pub use hours::{is_off, quiet_hours, time_of_day, zone, zones_like};
pub use moves::{begins_direction, pawn_move, two_squares, wall};
pub use normalize::{is_blank, is_invisible, normalize, without_description};
pub use times::{span, time_control};
pub use tokens::line;
