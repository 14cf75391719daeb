//! The commands and their options, for Discord's registry and the terminal alike.

use daliz_engine::Level;
use daliz_rules::{Rules, Setup};

use super::vacation::DAYS_A_YEAR;
use crate::{
    game::First,
    text::{Language, Phrase, phrase},
};

pub struct Command {
    pub name: &'static str,
    pub about: Phrase,
    /// The required ones first.
    pub parameters: Vec<Parameter>,
    pub reach: Reach,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// In servers and in the bot's DM.
    Anywhere,
    /// In servers, for those with Manage Server.
    Managers,
}

pub struct Parameter {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    Text,
    /// Text with autocomplete.
    Suggested,
    Words(Vec<&'static str>),
    Numbers(Vec<u8>),
    /// A whole number from 0 to this.
    UpTo(u8),
    Flag,
    User,
}

fn command(name: &'static str, about: Phrase, parameters: Vec<Parameter>) -> Command {
    Command { name, about, parameters, reach: Reach::Anywhere }
}

fn optional(name: &'static str, kind: Kind, about: Phrase) -> Parameter {
    Parameter { name, about, kind, required: false }
}

fn required(name: &'static str, kind: Kind, about: Phrase) -> Parameter {
    Parameter { name, about, kind, required: true }
}

pub fn catalog() -> Vec<Command> {
    let game = || optional("game", Kind::Suggested, phrase!("option-game"));
    let rules = || Kind::Words(Rules::ALL.map(Rules::name).into());
    let challenge = vec![
        optional("opponent", Kind::User, phrase!("option-opponent")),
        optional("rules", rules(), phrase!("option-rules")),
        optional("size", Kind::Numbers(Setup::SIZES.into()), phrase!("option-size")),
        optional("time", Kind::Suggested, phrase!("option-time")),
        optional("first", Kind::Words(First::ALL.map(First::name).into()), phrase!("option-first")),
        optional("rated", Kind::Flag, phrase!("option-rated")),
        optional("seats", Kind::Numbers(vec![2, 4]), phrase!("option-seats")),
        optional(
            "level",
            Kind::Numbers(Level::ALL.map(Level::number).into()),
            phrase!("option-level"),
        ),
        optional("thread", Kind::Flag, phrase!("option-thread")),
    ];
    let to = required("to", Kind::Suggested, phrase!("option-to"));
    let at = required("at", Kind::Suggested, phrase!("option-at"));
    let line = optional("line", Kind::Text, phrase!("option-line"));
    let days = required("days", Kind::UpTo(DAYS_A_YEAR), phrase!("option-days"));
    let languages = || Kind::Words(Language::ALL.map(Language::code).into());
    let settings = vec![
        optional("language", languages(), phrase!("option-my-language")),
        optional("dm", Kind::Flag, phrase!("option-dm")),
        optional("challenges", Kind::Flag, phrase!("option-challenges")),
    ];
    let server = vec![
        optional("language", languages(), phrase!("option-server-language")),
        optional("rules", rules(), phrase!("option-rules")),
        optional("time", Kind::Suggested, phrase!("option-time")),
        optional("threads", Kind::Flag, phrase!("option-threads")),
    ];
    let player = || optional("player", Kind::User, phrase!("option-player"));
    vec![
        command("challenge", phrase!("command-challenge"), challenge),
        command("move", phrase!("command-move"), vec![to, game()]),
        command("wall", phrase!("command-wall"), vec![at, game()]),
        command("board", phrase!("command-board"), vec![game(), player()]),
        command("games", phrase!("command-games"), vec![]),
        command("resign", phrase!("command-resign"), vec![game()]),
        command("draw", phrase!("command-draw"), vec![game()]),
        command("takeback", phrase!("command-takeback"), vec![game()]),
        command("plan", phrase!("command-plan"), vec![line, game()]),
        command("vacation", phrase!("command-vacation"), vec![days]),
        command("hint", phrase!("command-hint"), vec![game()]),
        command("review", phrase!("command-review"), vec![game()]),
        command("puzzle", phrase!("command-puzzle"), vec![]),
        command("profile", phrase!("command-profile"), vec![player()]),
        command("leaderboard", phrase!("command-leaderboard"), vec![]),
        command("replay", phrase!("command-replay"), vec![game()]),
        command("settings", phrase!("command-settings"), settings),
        Command { reach: Reach::Managers, ..command("server", phrase!("command-server"), server) },
        command("forget", phrase!("command-forget"), vec![]),
        command("help", phrase!("command-help"), vec![]),
    ]
}
