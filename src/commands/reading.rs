//! Reading options and moves as people type them.

use daliz_rules::{Direction, Move, Orientation, Square, Wall};

use super::{Handled, Options};
use crate::{
    game::Aim,
    text::{Arg, Phrase, normalize, phrase},
};

/// Words for directions, with their offsets. Diagonals can also be put together from two.
const DIRECTIONS: [((i8, i8), &[&str]); 8] = [
    ((0, 1), &["up", "north", "بالا", "⬆", "↑", "🔼", "👆", "☝", "^"]),
    ((0, -1), &["down", "south", "پایین", "پاین", "⬇", "↓", "🔽", "👇"]),
    ((-1, 0), &["left", "west", "چپ", "⬅", "←", "◀", "👈"]),
    ((1, 0), &["right", "east", "راست", "➡", "→", "▶", "👉"]),
    ((-1, 1), &["↖"]),
    ((1, 1), &["↗"]),
    ((-1, -1), &["↙"]),
    ((1, -1), &["↘"]),
];

/// Longer words first, since they are replaced in this order.
const ORIENTATIONS: [(&str, &[&str]); 2] = [
    ("h", &["horizontally", "horizontal", "horiz", "hor", "افقی", "↔"]),
    ("v", &["vertically", "vertical", "vert", "ver", "عمودی", "↕"]),
];

/// An optional option, which is refused if it is there and `read` makes nothing of it.
pub fn option<T>(
    options: &Options,
    name: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Handled<Option<T>> {
    let Some(typed) = options.text(name) else { return Ok(None) };
    let unreadable = || phrase!("bad-option", option = name, typed = quoted(typed)).into();
    read(&without_description(typed)).map(Some).ok_or_else(unreadable)
}

pub fn flag(options: &Options, name: &'static str) -> Handled<Option<bool>> {
    option(options, name, |text| match text {
        "true" | "on" | "yes" => Some(true),
        "false" | "off" | "no" => Some(false),
        _ => None,
    })
}

pub fn quoted(typed: &str) -> Arg {
    Arg::Typed(typed.to_owned())
}

/// Phones sometimes send a completion's label, which is its value, a dot and a description.
pub fn without_description(typed: &str) -> String {
    normalize(typed.split('·').next().unwrap_or(typed))
}

/// Whether some word for a direction begins this way.
pub fn begins_direction(typed: &str, direction: Direction) -> bool {
    let words = DIRECTIONS.iter().filter(|(offset, _)| *offset == direction.offset());
    // The English synonyms would make `e` or `s` offer a direction, not a square.
    words.flat_map(|(_, words)| *words).any(|word| !word.is_ascii() && word.starts_with(typed))
}

/// Spaces and punctuation never change what a move means.
fn squeezed(typed: &str) -> String {
    without_description(typed).chars().filter(|&c| !" -_,،.!:/+()".contains(c)).collect()
}

pub fn pawn_move(typed: &str) -> Result<Aim, Phrase> {
    let text = squeezed(typed);
    let text = text.strip_prefix("به").or(text.strip_prefix("to")).unwrap_or(&text);
    let toward = |offset| Direction::from_offset(offset).map(Aim::Toward);
    let aim = match text {
        "forward" | "forwards" | "ahead" | "جلو" => Some(Aim::Forward),
        "back" | "backward" | "backwards" | "عقب" => Some(Aim::Back),
        "out" | "بیرون" | "خروج" => Some(Aim::Exactly(Move::Out)),
        "pass" => Some(Aim::Exactly(Move::Pass)),
        "u" => toward((0, 1)),
        "d" => toward((0, -1)),
        "l" => toward((-1, 0)),
        "r" => toward((1, 0)),
        _ => match offsets(text).as_deref() {
            Some(&[one]) => toward(one),
            Some(&[(0, up), (across, 0)] | &[(across, 0), (0, up)]) => toward((across, up)),
            Some(&[_, _, ..]) => return Err(phrase!("ambiguous-move", typed = quoted(typed))),
            _ => square(text).map(|square| Aim::Exactly(Move::Pawn(square))),
        },
    };
    aim.ok_or_else(|| match wall(typed) {
        Ok(wall) => phrase!("wall-as-move", wall = wall),
        Err(_) if names_several_squares(text) => phrase!("ambiguous-move", typed = quoted(typed)),
        Err(_) => phrase!("unreadable-move", typed = quoted(typed)),
    })
}

/// The directions that make up the whole text.
fn offsets(mut text: &str) -> Option<Vec<(i8, i8)>> {
    let mut found = Vec::new();
    while !text.is_empty() {
        let (offset, rest) = DIRECTIONS.iter().find_map(|(offset, words)| {
            Some((*offset, words.iter().find_map(|word| text.strip_prefix(word))?))
        })?;
        found.push(offset);
        text = rest;
    }
    Some(found)
}

/// `e3`, or `3e` as right-to-left typing leaves it.
fn square(text: &str) -> Option<Square> {
    text.parse().or_else(|_| text.chars().rev().collect::<String>().parse()).ok()
}

fn names_several_squares(text: &str) -> bool {
    text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'i', b'1'..=b'9'])).count() > 1
}

pub fn wall(typed: &str) -> Result<Wall, Phrase> {
    let mut text = squeezed(typed);
    for (letter, words) in ORIENTATIONS {
        text = words.iter().fold(text, |text, word| text.replace(word, letter));
    }
    let mut readings = Vec::new();
    for (before, after) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let end = text.len().saturating_sub(after);
        let Some(square) = text.get(before..end).and_then(square) else { continue };
        let letters = [&text[..before], &text[end..]].concat();
        if letters.chars().all(|letter| "hv".contains(letter)) {
            let across = letters.is_empty() || letters.contains('h');
            let upright = letters.contains('v');
            readings
                .extend(across.then_some(Wall { square, orientation: Orientation::Horizontal }));
            readings.extend(upright.then_some(Wall { square, orientation: Orientation::Vertical }));
        }
    }
    readings.dedup();
    match readings[..] {
        [wall] => Ok(wall),
        [] if !names_several_squares(&text) => {
            Err(phrase!("unreadable-wall", typed = quoted(typed)))
        }
        _ => Err(phrase!("ambiguous-wall", typed = quoted(typed))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome<T: ToString>(read: Result<T, Phrase>) -> String {
        read.map_or_else(|refusal| refusal.key.to_owned(), |value| value.to_string())
    }

    #[test]
    fn pawn_moves_are_read_as_typed() {
        let cases: [(&str, &[&str]); 10] = [
            ("up", &["up", " UP ", "`up`", "⬆️", "↑", "بالا", "\u{200f}بالا\u{200e}", "👆🏽", "U"]),
            ("down", &["پایین", "پايين", "پائین", "⬇️"]),
            ("up-left", &["up-left", "Up Left", "left,up", "upleft", "↖️", "بالا چپ", "⬆️⬅️"]),
            ("forward", &["Forward", "جلو", "به جلو"]),
            ("back", &["back", "عقب"]),
            ("e2", &["e2", "to e2", "E 2", "e۲", "e٢", "۲e", "\u{2066}e2\u{2069}"]),
            ("out", &["OUT", "بیرون"]),
            ("ambiguous-move", &["up down", "up up", "e2 e3", "up left right"]),
            ("wall-as-move", &["e3h", "v e3"]),
            ("unreadable-move", &["", "sideways", "e10", "j2", "é2", "@everyone"]),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                assert_eq!(outcome(pawn_move(typed)), meant, "{typed:?}");
            }
        }
    }

    #[test]
    fn walls_are_read_as_typed() {
        let cases: [(&str, &[&str]); 6] = [
            ("e3h", &["e3", "E3H", "`e3 h`", "he3", "horizontal e3", "e۳ افقی", "h e3 h", "e3 ↔️"]),
            ("e3v", &["e3v", "v e3", "e3 Vertical", "عمودي e٣", "e3-vert"]),
            ("h3h", &["h3", "hh3", "h3h", "h 3"]),
            ("h2v", &["vh2", "h2v", "h2 vertical"]),
            ("ambiguous-wall", &["he3v", "e3 f3", "horizontal e3 vertical"]),
            ("unreadable-wall", &["", "up", "e", "e3x", "e33", "دیوار", "é3h"]),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                assert_eq!(outcome(wall(typed)), meant, "{typed:?}");
            }
        }
    }
}
