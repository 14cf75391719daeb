//! The forms that a record comes in: JSON, a QTP log, or a list of moves.

mod comments;
mod headers;
mod json;
mod list;
mod numbering;
mod qtp;

use super::{fault::Fault, sheet::Sheet, terms::Terms};
use list::Source;

pub fn file(text: &str, given: &Terms) -> Result<Sheet, Fault> {
    let unfenced = text.trim_end().trim_matches('`').trim_start_matches("json");
    if json::is_json(unfenced) {
        json::read(unfenced)
    } else if qtp::is_log(text) {
        qtp::read(text)
    } else {
        list::read(text, given, Source::File)
    }
}

pub fn typed(text: &str, given: &Terms) -> Result<Sheet, Fault> {
    if json::is_json(text) { json::read(text) } else { list::read(text, given, Source::Typed) }
}
