//! A slash command typed into the terminal.

use crate::{
    commands::{Command, MovePawn, PlaceWall, Routes},
    ids::UserId,
    protocol::{Invocation, Kind, Options, User, Value},
    table::COMPUTER,
    text::{
        Arg, Phrase, phrase,
        typed::{self, normalize},
    },
};

/// Reads `/wall e3 game:2`. Words before any `name:` belong to the first option.
pub fn read(routes: &Routes, line: &str) -> Result<Invocation, Phrase> {
    let words: Vec<_> = line.trim_start_matches('/').split_whitespace().collect();
    let found = routes.specs().find_map(|spec| {
        let (name, rest) = words.split_at_checked(spec.name.split(' ').count())?;
        (normalize(&name.join(" ")) == spec.name).then_some((spec, rest))
    });
    let Some((spec, words)) = found else {
        return bare_move(routes, line).ok_or(phrase!("unknown-command"));
    };

    let mut typed: Vec<(usize, String)> = Vec::new();
    for &word in words {
        let unknown =
            || phrase!("terminal-bad-option", typed = Arg::typed(word), command = spec.name);
        match (word.split_once(':'), typed.last_mut()) {
            (Some((option, value)), _) => {
                let index =
                    spec.parameters.iter().position(|known| known.name == normalize(option));
                typed.push((index.ok_or_else(unknown)?, value.to_owned()));
            }
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) if spec.parameters.is_empty() => return Err(unknown()),
            (None, None) => typed.push((0, word.to_owned())),
        }
    }
    let option = |(index, text): (usize, String)| {
        let parameter = &spec.parameters[index];
        (parameter.name.to_owned(), value(&parameter.kind, text))
    };
    Ok(Invocation {
        name: spec.name.to_owned(),
        options: Options(typed.into_iter().map(option).collect()),
    })
}

/// Reads `up`, `e2` or `e3h` with no command before it.
pub fn bare_move(routes: &Routes, line: &str) -> Option<Invocation> {
    let name = match (typed::pawn_move(line), typed::wall(line)) {
        (Ok(_), _) => MovePawn::NAME,
        (_, Ok(_)) => PlaceWall::NAME,
        _ => return None,
    };
    let option = routes.specs().find(|spec| spec.name == name)?.parameters.first()?.name;
    Some(Invocation {
        name: name.into(),
        options: Options(vec![(option.into(), Value::Text(line.into()))]),
    })
}

/// Converts an option's text to its kind. Unreadable text is passed on, so that the command can
/// name it in its refusal.
fn value(kind: &Kind, text: String) -> Value {
    match (kind, normalize(&text).as_str()) {
        (Kind::Numbers(_) | Kind::Range(..) | Kind::Integer, number) => {
            number.parse().map_or(Value::Text(text), Value::Integer)
        }
        (Kind::Flag, "true" | "on" | "yes") => Value::Flag(true),
        (Kind::Flag, "false" | "off" | "no") => Value::Flag(false),
        // `1` or `player 2` is a player, and any other name the computer.
        (Kind::User, name) => {
            Value::User(match name.chars().last().and_then(|digit| digit.to_digit(3)) {
                Some(number @ 1..) => {
                    User { id: UserId(number.into()), bot: false, in_server: true }
                }
                _ => User { id: COMPUTER, bot: true, in_server: true },
            })
        }
        _ => Value::Text(text),
    }
}
