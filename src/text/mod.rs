//! Words. Other layers build a [`Phrase`], which knows no language, and a [`Voice`] words it.
//! [`typed`] reads what people type, and [`records`] whole games.

mod language;
mod names;
pub mod phrase;
pub mod records;
pub mod typed;
mod voice;

pub use language::{Language, Languages};
pub use names::Names;
pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase, spaced};
pub use voice::{Medium, Voice, clip};
