//! The commands and their options, for Discord's registry and the terminal alike.

use daliz_rules::{Rules, Setup};

use super::vacation::DAYS_A_YEAR;
use crate::{
    game::First,
    text::{Phrase, phrase},
};

pub struct Command {
    pub name: &'static str,
    pub about: Phrase,
    /// The required ones first.
    pub parameters: Vec<Parameter>,
    pub works_in_dm: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    Text,
    Words(Vec<&'static str>),
    Numbers(Vec<u8>),
    /// A whole number from 0 to this.
    UpTo(u8),
    Flag,
    User,
}

fn command(name: &'static str, about: Phrase, parameters: Vec<Parameter>) -> Command {
    Command { name, about, parameters, works_in_dm: true }
}

fn optional(name: &'static str, kind: Kind, about: Phrase) -> Parameter {
    Parameter { name, about, kind, required: false }
}

fn required(name: &'static str, kind: Kind, about: Phrase) -> Parameter {
    Parameter { name, about, kind, required: true }
}

pub fn catalog() -> Vec<Command> {
    let game = || optional("game", Kind::Text, phrase!("option-game"));
    let rules = || Kind::Words(Rules::ALL.map(Rules::name).into());
    let challenge = vec![
        required("opponent", Kind::User, phrase!("option-opponent")),
        optional("rules", rules(), phrase!("option-rules")),
        optional("size", Kind::Numbers(Setup::SIZES.into()), phrase!("option-size")),
        optional("time", Kind::Text, phrase!("option-time")),
        optional("first", Kind::Words(First::ALL.map(First::name).into()), phrase!("option-first")),
    ];
    let to = required("to", Kind::Text, phrase!("option-to"));
    let at = required("at", Kind::Text, phrase!("option-at"));
    let line = optional("line", Kind::Text, phrase!("option-line"));
    let days = required("days", Kind::UpTo(DAYS_A_YEAR), phrase!("option-days"));
    let settings = vec![optional("dm", Kind::Flag, phrase!("option-dm"))];
    let player = || optional("player", Kind::User, phrase!("option-player"));
    vec![
        command("challenge", phrase!("command-challenge"), challenge),
        command("move", phrase!("command-move"), vec![to, game()]),
        command("wall", phrase!("command-wall"), vec![at, game()]),
        command("board", phrase!("command-board"), vec![game(), player()]),
        command("resign", phrase!("command-resign"), vec![game()]),
        command("plan", phrase!("command-plan"), vec![line, game()]),
        command("vacation", phrase!("command-vacation"), vec![days]),
        command("settings", phrase!("command-settings"), settings),
        command("help", phrase!("command-help"), vec![]),
    ]
}
