//! Separates the moves of a line from its comments and tags.

use crate::text::typed::{
    normalize,
    tokens::{Form, Kind, tokens},
};

/// Limits on looking ahead, which keep parsing linear even for a line full of stars and brackets.
const LONGEST_WORD: usize = 16;
const LONGEST_LABEL: usize = 60;
const LONGEST_TAG: usize = 300;

#[derive(Default)]
pub struct Parts<'a> {
    /// The line without its comments and tags, normalised.
    pub text: String,
    pub tags: Vec<(&'a str, &'a str)>,
    /// What follows `#`.
    pub comment: &'a str,
    /// Whether a lone star follows the text, which is the result of an unfinished game.
    pub ends_in_star: bool,
}

/// Splits line `number` into its parts. `open_brace` carries the line on which an unclosed `{`
/// stands from one call to the next. `before_moves` lets a star begin a label, as in `*Moves: e2*`.
pub fn split<'a>(
    number: u32,
    mut rest: &'a str,
    open_brace: &mut Option<u32>,
    before_moves: bool,
) -> Parts<'a> {
    let (mut parts, mut is_emphasised, mut is_blank) = (Parts::default(), false, true);
    loop {
        if open_brace.is_some() {
            let Some((_, after)) = rest.split_once('}') else { break };
            (rest, *open_brace) = (after, None);
        }
        let (before, marked) = rest.split_at(rest.find(['{', '#', '*', '[']).unwrap_or(rest.len()));
        parts.text.extend([before, " "]);
        is_blank &= before.trim().is_empty();
        let Some((mark, after)) = marked.split_at_checked(1) else { break };
        rest = after;
        match mark {
            "{" => *open_brace = Some(number),
            // In `Game #7: 1. e2 e8` the `#` begins no comment.
            "#" if is_serial_number(after) && is_label(&parts.text) => {}
            "#" => {
                parts.comment = after;
                break;
            }
            "[" => match tag(after) {
                Some((key, value, after)) => {
                    parts.tags.push((key, value));
                    rest = after;
                }
                None => {
                    parts.text.push('[');
                    is_blank = false;
                }
            },
            _ => {
                rest = after.trim_start_matches('*');
                let is_bold = rest.len() < after.len();
                let stands_alone = rest.starts_with(char::is_whitespace);
                let holds_moves =
                    || begins_with_move(rest) || (before_moves && is_blank && labels_moves(rest));
                if is_emphasised {
                    is_emphasised = false;
                } else if !stands_alone && rest.contains('*') && (is_bold || holds_moves()) {
                    is_emphasised = true;
                } else if !(stands_alone && holds_moves()) {
                    // Only a star that is neither emphasis nor a bullet begins a comment.
                    let Some(resumed) = after_italics(rest) else {
                        parts.ends_in_star =
                            after.trim().is_empty() && before.ends_with(char::is_whitespace);
                        break;
                    };
                    rest = resumed;
                }
            }
        }
    }
    parts.text = normalize(&parts.text);
    parts
}

fn start(text: &str, length: usize) -> &str {
    &text[..text.char_indices().nth(length).map_or(text.len(), |(index, _)| index)]
}

fn is_serial_number(after: &str) -> bool {
    after.starts_with(|c: char| c.is_ascii_digit())
}

fn is_label(text: &str) -> bool {
    text.len() <= LONGEST_LABEL
        && !text.trim().is_empty()
        && tokens(&normalize(text)).iter().all(|token| token.kind == Kind::Unknown)
}

fn labels_moves(text: &str) -> bool {
    let colon = start(text, LONGEST_LABEL).find(':');
    colon.is_some_and(|colon| begins_with_move(&text[colon + 1..]))
}

/// The text after a comment such as `*good*`. The second star ends the comment only if a move's
/// number follows.
fn after_italics(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once('*')?;
    let is_numbered = rest.trim_start().starts_with(char::is_numeric) && begins_with_move(rest);
    (rest.starts_with(char::is_whitespace) && is_numbered).then_some(rest)
}

fn begins_with_move(text: &str) -> bool {
    tokens(&normalize(start(text, LONGEST_WORD))).first().is_some_and(|token| match token.kind {
        Kind::Move(_) => token.text.contains(|c: char| c.is_ascii_digit()) || token.text == "out",
        Kind::Number(number) => number.form != Form::Bare,
        _ => false,
    })
}

/// Reads `Key "value"]`, and returns the key, the value and what follows.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_start();
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    if !key.starts_with(char::is_alphabetic) || key.parse::<daliz_rules::Move>().is_ok() {
        return None;
    }
    let rest = rest.strip_prefix(char::is_whitespace)?.trim_start();
    let near = start(rest, LONGEST_TAG);
    // A bracket within the quotes does not end the tag.
    let end = near.find("\"]").map(|quote| quote + 1).or_else(|| near.find(']'))?;
    let end = if near.starts_with('"') { end } else { near.find(']')? };
    Some((key, rest[..end].trim().trim_matches('"'), &rest[end + 1..]))
}
