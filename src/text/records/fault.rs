//! Why a record is refused.

use daliz_rules::{IllegalMove, Record, SetupError};

use crate::{
    game::MoveRequest,
    text::phrase::{Arg, Phrase, phrase},
};

#[derive(Debug)]
pub enum Fault {
    NoMoves,
    Setup(SetupError),
    Illegal(Box<Illegal>),
    /// Any other cause, which can be explained without a board.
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
    pub written: MoveRequest,
    pub why: IllegalMove,
    /// Sentences that help to find the mistake.
    pub hints: Vec<Phrase>,
    /// Where the record fails under the interpretation that the last hint suggests.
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
