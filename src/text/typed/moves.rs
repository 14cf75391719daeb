//! Reading moves as people type them.

use std::sync::LazyLock;

use daliz_rules::{Direction, Move, Orientation, Square, Wall};

use super::{
    normalize::{normalize, without_description},
    words::{Words, meaning, vocabulary},
};
use crate::{
    game::MoveRequest,
    text::phrase::{Arg, Phrase, phrase},
};

/// The words and symbols for directions. A diagonal can also be typed as two of them.
static DIRECTIONS: LazyLock<Words<Direction>> = LazyLock::new(|| {
    let mut words = vocabulary([
        (phrase!("words-up"), Direction::Up),
        (phrase!("words-down"), Direction::Down),
        (phrase!("words-left"), Direction::Left),
        (phrase!("words-right"), Direction::Right),
    ]);
    for (symbols, direction) in [
        ("⬆↑🔼👆☝^", Direction::Up),
        ("⬇↓🔽👇", Direction::Down),
        ("⬅←◀👈", Direction::Left),
        ("➡→▶👉", Direction::Right),
        ("↖", Direction::UpLeft),
        ("↗", Direction::UpRight),
        ("↙", Direction::DownLeft),
        ("↘", Direction::DownRight),
    ] {
        words.extend(symbols.chars().map(|symbol| (symbol.to_string(), direction)));
    }
    words
});

/// The words that are a move only when nothing else is typed with them.
static WHOLE_MOVES: LazyLock<Words<MoveRequest>> = LazyLock::new(|| {
    let mut words = vocabulary([
        (phrase!("words-forward"), MoveRequest::Forward),
        (phrase!("words-back"), MoveRequest::Back),
        (phrase!("words-out"), MoveRequest::Exactly(Move::Out)),
    ]);
    words.push((Move::Pass.to_string(), MoveRequest::Exactly(Move::Pass)));
    for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
        words.push((direction.name()[..1].to_owned(), MoveRequest::Toward(direction)));
    }
    words
});

static PREPOSITIONS: LazyLock<Words<()>> =
    LazyLock::new(|| vocabulary([(phrase!("words-to"), ())]));

/// The words that may stand between a wall's two squares.
static CONJUNCTIONS: LazyLock<Words<()>> =
    LazyLock::new(|| vocabulary([(phrase!("words-between-squares"), ())]));

/// The words for a wall's orientation, each with its letter in notation.
static ORIENTATIONS: LazyLock<Words<&str>> = LazyLock::new(|| {
    let mut words =
        vocabulary([(phrase!("words-horizontal"), "h"), (phrase!("words-vertical"), "v")]);
    words.extend([("↔".to_owned(), "h"), ("↕".to_owned(), "v")]);
    words
});

/// Whether some word for a direction begins this way.
pub fn begins_direction(typed: &str, direction: Direction) -> bool {
    // Words in Latin letters are left out, or `e` and `s` would suggest east and south instead of
    // squares.
    DIRECTIONS
        .iter()
        .any(|(word, meant)| *meant == direction && !word.is_ascii() && word.starts_with(typed))
}

const DASHES: [char; 5] = ['-', '–', '—', '−', '_'];
const STROKES: [char; 2] = ['/', '|'];

/// The text without spaces and punctuation. [`mark`] reads the punctuation that has a meaning.
fn squeezed(text: &str) -> String {
    let is_kept =
        |c: &char| !(" ,،.!:+()·".contains(*c) || DASHES.contains(c) || STROKES.contains(c));
    text.chars().filter(is_kept).collect()
}

/// The orientation that punctuation gives a wall. Other programs write `c4/` for a vertical wall
/// and `f3-` for a horizontal one.
fn mark(text: &str) -> Option<Orientation> {
    let after_square = text.trim_start_matches(STROKES);
    if after_square.contains(STROKES) {
        return Some(Orientation::Vertical);
    }
    let end = text.trim_end_matches([' ', ',', '،', '.', '!', ':', '+', ')']);
    end.ends_with(DASHES).then_some(Orientation::Horizontal)
}

/// A completion's label is cut down to its value, unless what follows could be part of the move.
fn without_label(typed: &str) -> String {
    let (whole, value) = (normalize(typed), without_description(typed));
    let is_spaced = [" · ", " — "].iter().any(|separator| whole.contains(separator));
    let may_go_on = square(&value).is_some() && walls_meant(&whole).len() == 1;
    if is_spaced && !may_go_on { value } else { whole }
}

pub fn pawn_move(typed: &str) -> Result<MoveRequest, Phrase> {
    let whole = without_label(typed);
    let text = squeezed(&whole);
    let text = PREPOSITIONS.iter().find_map(|(word, ())| text.strip_prefix(word)).unwrap_or(&text);
    let toward = |offset| Direction::from_offset(offset).map(MoveRequest::Toward);
    let request = match (meaning(&WHOLE_MOVES, text), offsets(text).as_deref()) {
        (Some(request), _) => Some(request),
        (_, Some(&[one])) => toward(one),
        (_, Some(&[(0, up), (across, 0)] | &[(across, 0), (0, up)])) => toward((across, up)),
        (_, Some(&[_, _, ..])) => return Err(phrase!("ambiguous-move", typed = Arg::typed(typed))),
        _ if mark(&whole).is_some() => None,
        _ => square(text).map(|square| MoveRequest::Exactly(Move::Pawn(square))),
    };
    request.ok_or_else(|| match wall(typed) {
        // Two squares may also be meant as in chess, from one to the other.
        Ok(wall) if two_squares(typed).is_some() => phrase!("squares-as-move", wall = wall),
        Ok(wall) => phrase!("wall-as-move", wall = wall),
        Err(_) if names_several_squares(text) => {
            phrase!("ambiguous-move", typed = Arg::typed(typed))
        }
        Err(_) => phrase!("unreadable-move", typed = Arg::typed(typed)),
    })
}

/// The offsets of the directions that make up the whole text.
fn offsets(mut text: &str) -> Option<Vec<(i8, i8)>> {
    let mut found = Vec::new();
    while !text.is_empty() {
        let (direction, rest) = DIRECTIONS
            .iter()
            .find_map(|(word, direction)| Some((direction, text.strip_prefix(word)?)))?;
        found.push(direction.offset());
        text = rest;
    }
    Some(found)
}

/// Reads `e3`, or `3e` as right-to-left typing leaves it.
fn square(text: &str) -> Option<Square> {
    text.parse().or_else(|_| text.chars().rev().collect::<String>().parse()).ok()
}

fn names_several_squares(text: &str) -> bool {
    text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'i', b'1'..=b'9'])).count() > 1
}

/// Reads a wall that is named by one square, as in `e3h`, or by the two that it lies along.
pub fn wall(typed: &str) -> Result<Wall, Phrase> {
    let text = without_label(typed);
    let are_apart =
        |[a, b]: [Square; 2]| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row())) != 1;
    match walls_meant(&text)[..] {
        [wall] => Ok(wall),
        [] if two_squares(typed).is_some_and(are_apart) => {
            Err(phrase!("squares-apart", typed = Arg::typed(typed)))
        }
        [] if !names_several_squares(&squeezed(&text)) => {
            Err(phrase!("unreadable-wall", typed = Arg::typed(typed)))
        }
        _ => Err(phrase!("ambiguous-wall", typed = Arg::typed(typed))),
    }
}

/// The squares of a text such as `e3 f3` or `e3-f3`, which names two and nothing else.
pub fn two_squares(typed: &str) -> Option<[Square; 2]> {
    square_pair(&squeezed(&normalize(typed)))
}

fn square_pair(text: &str) -> Option<[Square; 2]> {
    let (first, rest) = text.split_at_checked(2)?;
    let second = CONJUNCTIONS.iter().find_map(|(word, ())| rest.strip_prefix(word));
    Some([square(first)?, square(second.unwrap_or(rest))?])
}

/// The wall along two neighbouring squares, in either order.
fn wall_along([a, b]: [Square; 2]) -> Option<Wall> {
    let orientation = match (a.column().abs_diff(b.column()), a.row().abs_diff(b.row())) {
        (1, 0) => Orientation::Horizontal,
        (0, 1) => Orientation::Vertical,
        _ => return None,
    };
    let square = Square::new(a.column().min(b.column()), a.row().min(b.row()))?;
    Some(Wall { square, orientation })
}

/// Every wall that a normalised text could mean.
fn walls_meant(whole: &str) -> Vec<Wall> {
    let (mut text, mark) = (squeezed(whole), mark(whole));
    for (word, letter) in &*ORIENTATIONS {
        if text.contains(word) {
            text = text.replace(word, letter);
        }
    }
    let mut readings = Vec::new();
    for (before, after) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let end = text.len().saturating_sub(after);
        let Some(name) = text.get(before..end) else { continue };
        let along = square_pair(name).and_then(wall_along);
        let Some(square) = square(name).or(along.map(|wall| wall.square)) else { continue };
        let letters = [&text[..before], &text[end..]].concat();
        if letters.chars().all(|letter| "hv".contains(letter)) {
            readings.extend(along);
            let is_plain = letters.is_empty() && mark.is_none() && along.is_none();
            let across = is_plain || letters.contains('h') || mark == Some(Orientation::Horizontal);
            // A stroke before a plain square may or may not be meant as a mark.
            let upright = letters.contains('v')
                || mark == Some(Orientation::Vertical)
                || (is_plain && whole.starts_with(STROKES));
            readings
                .extend(across.then_some(Wall { square, orientation: Orientation::Horizontal }));
            readings.extend(upright.then_some(Wall { square, orientation: Orientation::Vertical }));
        }
    }
    readings.dedup();
    readings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome<T: ToString>(read: Result<T, Phrase>) -> String {
        read.map_or_else(|refusal| refusal.key.to_owned(), |value| value.to_string())
    }

    #[test]
    fn pawn_moves_are_read_as_typed() {
        let cases: [(&str, &[&str]); 11] = [
            ("up", &["up", " UP ", "`up`", "⬆️", "↑", "بالا", "\u{200f}بالا\u{200e}", "👆🏽", "U"]),
            ("down", &["پایین", "پايين", "پائین", "⬇️"]),
            ("up-left", &["up-left", "Up Left", "left,up", "upleft", "↖️", "بالا چپ", "⬆️⬅️"]),
            ("forward", &["Forward", "جلو", "به جلو"]),
            ("back", &["back", "عقب"]),
            ("e2", &["e2", "to e2", "E 2", "e۲", "e٢", "۲e", "\u{2066}e2\u{2069}"]),
            ("out", &["OUT", "بیرون"]),
            ("ambiguous-move", &["up down", "up up", "e2 e4", "e2 e3 e4", "up left right"]),
            ("squares-as-move", &["e2 e3", "e3-f3", "e2 to e3"]),
            ("wall-as-move", &["e3h", "v e3", "C4/", "F3-", "f3 -", "f3—", "c4|", "c4 — vertical"]),
            ("unreadable-move", &["", "sideways", "e10", "j2", "é2", "@everyone"]),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                assert_eq!(outcome(pawn_move(typed)), meant, "{typed:?}");
            }
        }
    }

    #[test]
    fn every_wall_is_named_by_its_two_squares_in_either_order() {
        for (column, row) in (0..8).flat_map(|column| (0..8).map(move |row| (column, row))) {
            let first = Square::new(column, row).unwrap();
            for (second, letter) in [((column + 1, row), 'h'), ((column, row + 1), 'v')] {
                let second = Square::new(second.0, second.1).unwrap();
                for typed in [format!("{first} {second}"), format!("{second}-{first}")] {
                    assert_eq!(outcome(wall(&typed)), format!("{first}{letter}"), "{typed}");
                }
            }
        }
    }

    #[test]
    fn walls_are_read_as_typed() {
        let cases: [(&str, &[&str]); 13] = [
            (
                "c4v",
                &["C4/", "c4 /", "c4|", "c4/!", "c4v/", "c4—v", "c4 — vertical", "c4v · c4, c5"],
            ),
            ("f3h", &["F3-", "f3 –", "f3_", "f-3", "f3h-"]),
            ("e3h", &["e3", "E3H", "`e3 h`", "he3", "horizontal e3", "e۳ افقی", "h e3 h", "e3 ↔️"]),
            ("e3v", &["e3v", "v e3", "e3 Vertical", "عمودي e٣", "e3-vert"]),
            ("h3h", &["h3", "hh3", "h3h", "h 3"]),
            ("h2v", &["vh2", "h2v", "h2 vertical"]),
            (
                "e3h",
                &["e3 f3", "F3 E3", "e3f3", "e3-f3", "e3, f3", "e3 — f3", "e3 and f3", "e3 f3 h"],
            ),
            ("e3h", &["e3 to f3", "e۳ و f۳", "e3 تا f3", "۳e ۳f", "horizontal f3 e3"]),
            ("e3v", &["e3 e4", "e4-e3", "e3/e4", "e3 e4 vertical"]),
            ("squares-apart", &["e3 g3", "e3 e3", "a1-i9"]),
            ("ambiguous-wall", &["e3 f4", "e3 f3 v", "e3|f3", "e3 e4 h", "e3 f3 g3", "e3h f3h"]),
            ("ambiguous-wall", &["he3v", "c4h/", "f3v-", "/c4", "horizontal e3 vertical"]),
            ("unreadable-wall", &["", "up", "e", "e3x", "e33", "دیوار", "é3h"]),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                assert_eq!(outcome(wall(typed)), meant, "{typed:?}");
            }
        }
    }
}
