//! Buttons. A `custom_id` carries all that its press needs, so it outlives any restart, and its
//! form must stay readable for as long as posted buttons exist.

use std::fmt;

use crate::{ids::GameId, text::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Button {
    Invitation(GameId, Answer),
    ConfirmResign(GameId),
    /// Aborts a stalled game.
    Close(GameId),
    ClearPlans(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Decline,
    Cancel,
}

/// A button as it is shown.
#[derive(Clone, Debug)]
pub struct Control {
    pub button: Button,
    pub label: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Grave,
}

impl Button {
    pub fn shown(self, label: Phrase, tone: Tone) -> Control {
        Control { button: self, label, tone }
    }

    pub fn read(custom_id: &str) -> Option<Self> {
        let parts: Vec<&str> = custom_id.split(':').collect();
        Some(match parts[..] {
            ["accept", game] => Self::Invitation(game.parse().ok()?, Answer::Accept),
            ["decline", game] => Self::Invitation(game.parse().ok()?, Answer::Decline),
            ["cancel", game] => Self::Invitation(game.parse().ok()?, Answer::Cancel),
            ["resign", game] => Self::ConfirmResign(game.parse().ok()?),
            ["close", game] => Self::Close(game.parse().ok()?),
            ["unplan", game] => Self::ClearPlans(game.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invitation(game, Answer::Accept) => write!(f, "accept:{game}"),
            Self::Invitation(game, Answer::Decline) => write!(f, "decline:{game}"),
            Self::Invitation(game, Answer::Cancel) => write!(f, "cancel:{game}"),
            Self::ConfirmResign(game) => write!(f, "resign:{game}"),
            Self::Close(game) => write!(f, "close:{game}"),
            Self::ClearPlans(game) => write!(f, "unplan:{game}"),
        }
    }
}
