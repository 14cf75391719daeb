//! Game records, as people and other programs write them.
//!
//! One of the `forms` copies the text onto a sheet, and `reading` finds the game that it means.

mod fault;
mod forms;
mod notation;
mod reading;
mod sheet;
mod terms;
#[cfg(test)]
mod tests;

use daliz_rules::Rules;

pub use fault::{Fault, Illegal};
pub use notation::Notation;
pub use reading::Reading;
pub use terms::Terms;

use crate::text_file::decode;

/// The most bytes that a record may have.
pub const LARGEST: usize = 1_000_000;

/// What is `given` wins over what the record says, and that over the `usual` rules.
pub fn read_file(bytes: &[u8], given: Terms, usual: Rules) -> Result<Reading, Fault> {
    reading::read(forms::file(&decode(bytes), &given)?, given, usual)
}

/// Reads one typed line, in which nothing is a title.
pub fn read_typed(text: &str, given: Terms, usual: Rules) -> Result<Reading, Fault> {
    reading::read(forms::typed(text, &given)?, given, usual)
}
