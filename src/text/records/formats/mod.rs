//! The formats that a record comes in: JSON, a QTP log, or a list of moves.

mod comments;
mod headers;
mod json;
mod list;
mod numbering;
mod qtp;

use daliz_rules::Move;

use super::{
    fault::Fault,
    transcript::{Terms, Transcript},
};
use crate::{
    text::phrase::{Arg, phrase},
    text_file::numbered_lines,
};
use list::Source;

pub fn file(text: &str, given: &Terms) -> Result<Transcript, Fault> {
    if qtp::is_log(text) { qtp::read(text) } else { json_or_list(text, given, Source::File) }
}

pub fn typed(text: &str, given: &Terms) -> Result<Transcript, Fault> {
    json_or_list(text, given, Source::Typed)
}

fn json_or_list(text: &str, given: &Terms, source: Source) -> Result<Transcript, Fault> {
    let Some(start) = json::find(text) else {
        return list::read(text, given, source)
            .and_then(|transcript| check_not_skipped(text, transcript));
    };
    let (mut transcript, end) = match json::read(text, start) {
        Ok(read) => read,
        // What looked like JSON may be a comment in a list of moves.
        Err(fault) => {
            let list = list::read(text, given, source).ok();
            return list.filter(|transcript| !transcript.moves.is_empty()).ok_or(fault);
        }
    };
    // Titles, comments and tags may stand around the JSON, as around a list.
    let rest = [&text[..start], &json::blanked(&text[start..end]), &text[end..]].concat();
    let around = list::read(&rest, given, Source::File)?;
    if !around.moves.is_empty() || json::find(&rest).is_some() {
        return Err(phrase!("record-several-games").into());
    }
    transcript.terms = transcript.terms.or(around.terms);
    transcript.notes.extend(around.notes);
    Ok(transcript)
}

/// Fails with its own message if the text has moves, but all of them are in comments or titles.
fn check_not_skipped(text: &str, transcript: Transcript) -> Result<Transcript, Fault> {
    if !transcript.moves.is_empty() {
        return Ok(transcript);
    }
    let is_move = |word: &&str| word.contains(char::is_numeric) && word.parse::<Move>().is_ok();
    for (line, text) in numbered_lines(text) {
        if let Some(word) = text.split(|c: char| !c.is_alphanumeric()).find(is_move) {
            return Err(Fault::at(line, phrase!("record-only-skipped", named = Arg::typed(word))));
        }
    }
    Ok(transcript)
}
