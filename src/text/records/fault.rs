//! Why a record is refused.

use daliz_rules::{IllegalMove, Record, SetupError};

use crate::{
    game::Aim,
    text::phrase::{Arg, Phrase, phrase},
};

#[derive(Debug)]
pub enum Fault {
    NoMoves,
    Setup(SetupError),
    Illegal(Box<Illegal>),
    /// The cause needs no position to explain it.
    Other {
        line: Option<u32>,
        cause: Phrase,
    },
}

#[derive(Debug)]
pub struct Illegal {
    pub line: Option<u32>,
    /// The game as far as it was legal.
    pub record: Record,
    pub written: Aim,
    pub why: IllegalMove,
    /// What else helps to find the slip.
    pub hints: Vec<Phrase>,
    /// Where the reading that the last hint names comes to a stop.
    pub further: Option<Box<Illegal>>,
}

impl Fault {
    pub(super) fn at(line: u32, cause: Phrase) -> Self {
        Self::Other { line: Some(line), cause }
    }

    pub(super) fn unreadable(line: u32, word: &str) -> Self {
        Self::at(line, phrase!("plan-unreadable", typed = Arg::typed(word)))
    }
}

impl From<Phrase> for Fault {
    fn from(cause: Phrase) -> Self {
        Self::Other { line: None, cause }
    }
}

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}
