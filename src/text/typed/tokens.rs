//! The words of a list of moves, whether it is a plan or a line of a record.

use daliz_rules::Move;

use super::{
    moves::{pawn_move, two_squares, wall},
    normalize::normalize,
};
use crate::{
    game::MoveRequest,
    text::phrase::{Arg, Phrase, phrase},
};

const SEPARATORS: [char; 8] = [' ', ',', '،', ';', '.', '…', ')', ':'];
const RESULTS: [&str; 7] = ["1-0", "0-1", "1–0", "0–1", "½-½", "½–½", "1/2-1/2"];
const RESIGNATIONS: [&str; 5] = ["x", "cap", "resign", "resigns", "resigned"];
/// The most bytes that a move takes to write. Longer words are not parsed.
const LONGEST_MOVE: usize = 40;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub before_colon: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Move(MoveRequest),
    Number(Number),
    Ending,
    /// A dash or a stroke on its own.
    Stroke,
    /// A time, a date, or a mark such as `!?`.
    Remark,
    Unknown,
}

/// What may be the number of a move.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    pub value: usize,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// `1`, which could also be any other figure.
    Bare,
    /// `1.`, `1)` or `1-`.
    Marked,
    /// `1…`, which continues a round after its first move.
    Continued,
    /// `1b.` or `1w.`.
    Side(char),
}

/// Splits text that has been normalised.
pub fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut found: Vec<Token> = Vec::new();
    loop {
        text = text.trim_start_matches(SEPARATORS);
        if text.is_empty() {
            return found;
        }
        let (word, rest) = text.split_at(word_length(text));
        let mut kind = kind(word, rest);
        // In `d 3` and `3 d` the letter could be a column as well as short for `down`.
        let is_bare = |kind| matches!(kind, Kind::Number(Number { form: Form::Bare, .. }));
        if found.last().is_some_and(|last| {
            (last.text == "d" && is_bare(kind)) || (word == "d" && is_bare(last.kind))
        }) {
            kind = Kind::Unknown;
        }
        found.push(Token { text: word, kind, before_colon: rest.trim_start().starts_with(':') });
        text = rest;
    }
}

/// The length of the first word. A dot or a colon between figures, as in `0:12` or `1.5`, does not
/// end it.
fn word_length(text: &str) -> usize {
    let figures = text.find(|c: char| !c.is_ascii_digit() && !".:".contains(c));
    let (figures, rest) = text.split_at(figures.unwrap_or(text.len()));
    if figures.ends_with(|c: char| c.is_ascii_digit()) && !rest.starts_with(char::is_alphabetic) {
        return figures.len() + rest.find(SEPARATORS).unwrap_or(rest.len());
    }
    match figures.trim_end_matches(['.', ':']) {
        inner if inner.len() < figures.len() => inner.len(),
        _ => text.find(SEPARATORS).unwrap_or(text.len()),
    }
}

fn kind(word: &str, rest: &str) -> Kind {
    let consists_of = |others: &str| word.chars().all(|c| c.is_ascii_digit() || others.contains(c));
    if let Some(number) = number(word, rest) {
        Kind::Number(number)
    } else if RESULTS.contains(&word) || RESIGNATIONS.contains(&word) {
        Kind::Ending
    } else if word.chars().all(|c| "-–—/|".contains(c)) {
        Kind::Stroke
    } else if consists_of("-–/½.:") || word.chars().all(|c| "!?".contains(c)) {
        Kind::Remark
    } else {
        step(word).map_or(Kind::Unknown, Kind::Move)
    }
}

fn number(word: &str, rest: &str) -> Option<Number> {
    let digits = word.strip_suffix(['b', 'w', '-', '–']).unwrap_or(word);
    let is_marked = rest.starts_with(['.', ')', ':']);
    let form = match word[digits.len()..].chars().next() {
        Some('-' | '–') => Form::Marked,
        Some(side) => is_marked.then_some(Form::Side(side))?,
        None if rest.starts_with("..") || rest.starts_with('…') => Form::Continued,
        None if is_marked => Form::Marked,
        None => Form::Bare,
    };
    Some(Number { value: digits.parse::<u16>().ok()?.into(), form })
}

fn step(word: &str) -> Option<MoveRequest> {
    // A bracket opens a variation, whose moves were never played.
    if word.len() > LONGEST_MOVE || word.contains('(') {
        return None;
    }
    let word = word.trim_end_matches(['!', '?']);
    // In another program's record, `e2-e3` is more likely a pawn's move than a wall.
    if two_squares(word).is_some() {
        return None;
    }
    let exact = word.parse().map(MoveRequest::Exactly).ok();
    exact.or_else(|| {
        pawn_move(word).or_else(|_| wall(word).map(Move::Wall).map(MoveRequest::Exactly)).ok()
    })
}

/// Reads moves that go on from some position, in notation or as directions.
pub fn line(typed: &str) -> Result<Vec<MoveRequest>, Phrase> {
    let text = normalize(typed);
    let (tokens, mut requests) = (tokens(&text), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Move(request) => requests.push(request),
            // A final bare number is refused, since `up 2` does not mean one step.
            Kind::Number(Number { form, .. })
                if form != Form::Bare || requests.is_empty() || index + 1 < tokens.len() => {}
            _ => match (two_squares(token.text), wall(token.text)) {
                (Some(_), Ok(wall)) if !token.text.contains('(') => {
                    requests.push(MoveRequest::Exactly(Move::Wall(wall)))
                }
                _ => return Err(phrase!("plan-unreadable", typed = Arg::typed(token.text))),
            },
        }
    }
    Ok(requests)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::spaced;

    #[test]
    fn a_record_never_takes_two_squares_for_a_wall() {
        assert!(tokens("e2-e3 e8e7").iter().all(|token| token.kind == Kind::Unknown));
    }

    #[test]
    fn no_part_of_a_line_is_dropped_so_that_the_rest_is_another_move() {
        for (typed, meant) in [
            ("1. e8 C4/ 2.F3- hd3!?", "e8 c4v f3h d3h"),
            ("1b.e2 1w.e8", "e2 e8"),
            ("e3 f3 e3-f3 c5c4", "e3 f3 e3h c4v"),
            ("1 up, d; ۲e e3-vert", "up down e2 e3v"),
        ] {
            assert_eq!(line(typed).map(spaced), Ok(meant.to_owned()), "{typed}");
        }
        for typed in ["e8 c4 /", "e8 f3 -", "e8 d 3 e7", "e8 d.3", "3 d", "e8 up 2", "e8 (e2) e3"] {
            assert_eq!(line(typed).map_err(|why| why.key), Err("plan-unreadable"), "{typed}");
        }
    }
}
