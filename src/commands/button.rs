//! Buttons. A `custom_id` carries all that its press needs, so it outlives any restart, and its
//! form must stay readable for as long as posted buttons exist.

use std::fmt;

use daliz_rules::Rules;

use super::Order;
use crate::{
    game::{Game, Proposal, Wish},
    ids::{GameId, Revision},
    text::{Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Button {
    Invitation(GameId, Answer),
    /// With the revision that was on show.
    Order(GameId, Revision, Order),
    /// With whether it agrees.
    Offer(GameId, Proposal, bool),
    ConfirmResign(GameId),
    /// Resigns only while that would still abort the game.
    ConfirmAbort(GameId),
    /// Aborts a stalled game.
    Close(GameId),
    ClearPlans(GameId),
    Rematch(GameId),
    Review(GameId),
    /// A page of `/games`.
    Games(usize),
    Leaderboard(Rules, usize),
    /// The replay viewer, after so many plies.
    View(GameId, usize),
    Erase,
    /// Disabled. It only keeps the others in their places.
    Spacer,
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
    Bright,
    Good,
    Grave,
}

impl Control {
    pub fn spacer() -> Self {
        Button::Spacer.shown(symbol("·"), Tone::Plain)
    }
}

/// A label that is the same in every language.
pub fn symbol(symbol: &'static str) -> Phrase {
    phrase!("symbol", symbol = symbol)
}

impl Button {
    /// Discord's limit.
    pub const LONGEST_ID: usize = 100;

    pub fn order(game: &Game, order: Order) -> Self {
        Self::Order(game.id, game.revision, order)
    }

    pub fn shown(self, label: Phrase, tone: Tone) -> Control {
        Control { button: self, label, tone }
    }

    /// Whether the other buttons of its message are useless once it has done its work.
    pub fn spends_message(&self) -> bool {
        !matches!(self, Self::Rematch(_))
    }

    pub fn read(custom_id: &str) -> Option<Self> {
        let parts: Vec<&str> = custom_id.split(':').collect();
        let game = || parts.get(1)?.parse().ok();
        Some(match parts[..] {
            ["accept", _] => Self::Invitation(game()?, Answer::Accept),
            ["decline", _] => Self::Invitation(game()?, Answer::Decline),
            ["cancel", _] => Self::Invitation(game()?, Answer::Cancel),
            ["do", _, revision, verb, object] => {
                Self::Order(game()?, revision.parse().ok()?, Order::from_words(verb, object)?)
            }
            [answer @ ("agree" | "refuse"), _, revision, wish, by] => {
                let wish = Wish::ALL.into_iter().find(|known| known.name() == wish)?;
                let proposal =
                    Proposal { wish, by: by.parse().ok()?, revision: revision.parse().ok()? };
                Self::Offer(game()?, proposal, answer == "agree")
            }
            ["resign", _] => Self::ConfirmResign(game()?),
            ["abort", _] => Self::ConfirmAbort(game()?),
            ["close", _] => Self::Close(game()?),
            ["unplan", _] => Self::ClearPlans(game()?),
            ["rematch", _] => Self::Rematch(game()?),
            ["review", _] => Self::Review(game()?),
            ["games", page] => Self::Games(page.parse().ok()?),
            ["ranks", rules, page] => Self::Leaderboard(rules.parse().ok()?, page.parse().ok()?),
            ["view", _, ply] => Self::View(game()?, ply.parse().ok()?),
            ["erase"] => Self::Erase,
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
            Self::Order(game, revision, order) => {
                let (verb, object) = order.words();
                write!(f, "do:{game}:{revision}:{verb}:{object}")
            }
            Self::Offer(game, Proposal { wish, by, revision }, agrees) => {
                let answer = if *agrees { "agree" } else { "refuse" };
                write!(f, "{answer}:{game}:{revision}:{}:{by}", wish.name())
            }
            Self::ConfirmResign(game) => write!(f, "resign:{game}"),
            Self::ConfirmAbort(game) => write!(f, "abort:{game}"),
            Self::Close(game) => write!(f, "close:{game}"),
            Self::ClearPlans(game) => write!(f, "unplan:{game}"),
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Games(page) => write!(f, "games:{page}"),
            Self::Leaderboard(rules, page) => write!(f, "ranks:{rules}:{page}"),
            Self::View(game, ply) => write!(f, "view:{game}:{ply}"),
            Self::Erase => f.write_str("erase"),
            Self::Spacer => f.write_str("spacer"),
        }
    }
}
