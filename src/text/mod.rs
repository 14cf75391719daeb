//! Text in and out. Other layers build a [`Phrase`], which has no language, and a [`Voice`]
//! translates and formats it. [`typed`] parses what people type, and [`records`] parses whole
//! games.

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
pub use voice::{Medium, Voice, clip, language_of};
