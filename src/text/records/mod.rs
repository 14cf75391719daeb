//! Game records, as people and other programs write them.
//!
//! One of the `formats` parses the text into a transcript, and `reading` finds the game that it
//! means.

mod fault;
mod formats;
mod notation;
mod reading;
#[cfg(test)]
mod tests;
mod transcript;

use daliz_rules::Rules;

pub use fault::{Fault, Illegal};
pub use notation::Notation;
pub use reading::Reading;
pub use transcript::Terms;

use crate::text_file::decode;

/// The most bytes that a record may have.
pub const LARGEST: usize = 1_000_000;

/// Reads a record's file. The `given` terms override the record's own, and `usual` is the rule set
/// if neither names one.
pub fn read_file(bytes: &[u8], given: Terms, usual: Rules) -> Result<Reading, Fault> {
    reading::read(formats::file(&decode(bytes), &given)?, given, usual)
}

/// Reads one typed line, in which nothing is a title.
pub fn read_typed(text: &str, given: Terms, usual: Rules) -> Result<Reading, Fault> {
    reading::read(formats::typed(text, &given)?, given, usual)
}
