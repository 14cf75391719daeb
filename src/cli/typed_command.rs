//! A slash command typed into the terminal.

use crate::{
    commands::{Action, Kind, Options, Order, Value, catalog},
    ids::UserId,
    text::{Arg, Phrase, normalize, phrase},
};

/// Reads `/wall e3 game:2`: words before any `name:` belong to the first option.
pub fn read(line: &str) -> Result<Action, Phrase> {
    let mut words = line.trim_start_matches('/').split_whitespace();
    let name = normalize(words.next().unwrap_or_default());
    let command = catalog().into_iter().find(|command| command.name == name);
    let Some(command) = command else { return bare_move(line).ok_or(phrase!("unknown-command")) };

    let mut typed: Vec<(usize, String)> = Vec::new();
    for word in words {
        let unknown = || {
            phrase!("terminal-bad-option", typed = Arg::Typed(word.into()), command = command.name)
        };
        match (word.split_once(':'), typed.last_mut()) {
            (Some((option, value)), _) => {
                let index =
                    command.parameters.iter().position(|known| known.name == normalize(option));
                typed.push((index.ok_or_else(unknown)?, value.to_owned()));
            }
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) if command.parameters.is_empty() => return Err(unknown()),
            (None, None) => typed.push((0, word.to_owned())),
        }
    }
    let option = |(index, text): (usize, String)| {
        let parameter = &command.parameters[index];
        let value = match parameter.kind {
            Kind::User => user(&text),
            _ => Value::Text(text),
        };
        (parameter.name.to_owned(), value)
    };
    Ok(Action::Command { name, options: Options(typed.into_iter().map(option).collect()) })
}

/// `up`, `e2` or `e3h` with no command before it.
fn bare_move(line: &str) -> Option<Action> {
    let (name, option) = match Order::read_move(Some(line)) {
        Ok(_) => ("move", "to"),
        Err(_) => Order::read_wall(Some(line)).ok().map(|_| ("wall", "at"))?,
    };
    let options = Options(vec![(option.into(), Value::Text(line.into()))]);
    Some(Action::Command { name: name.into(), options })
}

/// `1` or `player 2` is a player, and any other name the computer.
fn user(text: &str) -> Value {
    match normalize(text).chars().last().and_then(|digit| digit.to_digit(3)) {
        Some(number @ 1..) => Value::User { id: UserId(number.into()), bot: false },
        _ => Value::User { id: super::play::COMPUTER, bot: true },
    }
}
