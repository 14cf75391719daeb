//! What tags, comments and titles say of a game.

use daliz_rules::Rules;

use crate::text::{
    phrase::{Arg, phrase},
    records::{
        fault::Fault,
        transcript::{Terms, Transcript},
    },
    typed::normalize,
};

/// Whether a tag or a key of this name replaces the usual start.
pub fn sets_position(key: &str) -> bool {
    let key = key.to_lowercase().replace(['_', '-', ' '], "");
    let key =
        ["starting", "start", "initial"].iter().find_map(|s| key.strip_prefix(s)).unwrap_or(&key);
    matches!(key, "fen" | "qfen" | "position" | "pos")
}

/// Reads `[Key "value"]`. A tag that we use must be readable.
pub fn tag(transcript: &mut Transcript, line: u32, key: &str, value: &str) -> Result<(), Fault> {
    let name = key.to_lowercase();
    if sets_position(key) {
        return Err(Fault::at(line, phrase!("record-start-position", key = Arg::typed(key))));
    }
    if set_term(transcript, line, &name, &normalize(value)).is_none() {
        let (key, value) = (Arg::typed(key), Arg::typed(value));
        return Err(Fault::at(line, phrase!("record-bad-tag", key = key, value = value)));
    }
    if name == "rules" && transcript.terms.rules.is_none() {
        transcript.add_note(phrase!("record-unknown-rules"));
    }
    Ok(())
}

/// Reads `Key: value` in a normalised comment or title, which may also be mere prose.
pub fn field(transcript: &mut Transcript, line: u32, text: &str) -> Result<(), Fault> {
    let Some((key, value)) = text.split_once(':') else { return Ok(()) };
    let (key, value) = (key.trim_matches(['#', ' ']), value.trim());
    if sets_position(key) && (key.ends_with("fen") || is_position(value)) {
        return Err(Fault::at(line, phrase!("record-start-position", key = Arg::typed(key))));
    }
    set_term(transcript, line, key, value);
    // A title may name the notation anywhere, as in `Game 3 (Notation: upper-left)`.
    if key != "notation"
        && let Some((_, value)) = text.split_once("notation:")
    {
        set_term(transcript, line, "notation", value.trim());
    }
    Ok(())
}

/// Reads a normalised title like those of `/replay`: `Game 7: classic 7x7, 4-player`.
pub fn title(terms: &mut Terms, text: &str) {
    for word in text.split([' ', ',', ';', '(', ')', '#']).rev() {
        terms.rules = terms.rules.or(word.parse().ok());
        terms.size = terms.size.or(square_size(word));
        terms.players = terms.players.or((word == "4-player").then_some(4));
    }
}

/// Reads `7x7`.
pub fn square_size(word: &str) -> Option<u8> {
    word.split_once(['x', '×']).filter(|(width, height)| width == height)?.0.parse().ok()
}

/// Whether the text is `walls / walls / pawns / stocks / turn`, or QFEN's `pawns stocks turn walls`.
pub fn is_position(text: &str) -> bool {
    let is_number = |word: &&str| word.parse::<u8>().is_ok();
    let is_square = |word: &&str| word.parse::<daliz_rules::Square>().is_ok();
    if let [_, _, _, stocks, turn] = text.splitn(6, '/').collect::<Vec<_>>()[..] {
        let numbers: Vec<_> = stocks.split_whitespace().chain([turn.trim()]).collect();
        return numbers.len() > 2 && numbers.iter().all(is_number);
    }
    let words: Vec<_> = text.split(' ').take(5).collect();
    words.len() == 5 && words[..2].iter().all(is_square) && words[2..].iter().all(is_number)
}

/// Applies a key and its value to the terms. Returns `None` if the key is known and its value is
/// unreadable.
fn set_term(transcript: &mut Transcript, line: u32, key: &str, value: &str) -> Option<()> {
    let terms = &mut transcript.terms;
    match key {
        "notation" => {
            let joined = value.replace("upper left", "upper-left");
            match joined.split([' ', ',', '.', '(', ')']).find_map(|word| word.parse().ok()) {
                Some(notation) => terms.notation = Some(notation),
                None => transcript.add_note(phrase!(
                    "record-unknown-notation",
                    line = line,
                    name = Arg::typed(value)
                )),
            }
        }
        "size" | "boardsize" => terms.size = Some(value.parse().ok().or(square_size(value))?),
        "walls" => {
            let stocks = value.split([' ', ',']).filter(|stock| !stock.is_empty());
            terms.walls = Some(stocks.map(|stock| stock.parse().ok()).collect::<Option<_>>()?);
        }
        "players" if value == "4" => terms.players = Some(4),
        "game" | "variant" | "rules" if value == "quoridor" => {
            terms.rules = terms.rules.or(Some(Rules::Classic));
        }
        "game" | "variant" | "rules" | "board" => {
            let mut stated = Terms::default();
            title(&mut stated, value);
            *terms = stated.or(std::mem::take(terms));
        }
        _ => {}
    }
    Some(())
}
