//! Who sits in a seat, and what the game keeps for them.

use std::time::Duration;

use daliz_engine::Level;

use super::plans::{Plans, Walk};
use super::routine::Routine;
use crate::{ids::UserId, time::Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    pub plans: Plans,
    pub walk: Option<Walk>,
    /// What the player has written down for themselves.
    pub note: Option<String>,
    /// Whether the player had finished no game when this one began.
    pub is_newcomer: bool,
    /// How many moves had been played when the player left a game that went on.
    pub left_at: Option<usize>,
    pub rating: Option<RatingChange>,
    /// The time that the player has for their present or next turn, if that is not the clock's own
    /// span: what is left in their bank, with any time that they were given.
    pub bank: Option<Duration>,
    /// When the player's latest vacation ends or ended. It is not stored with the game.
    pub away_until: Option<Timestamp>,
    /// The player's quiet hours and digest, which are not stored with the game.
    pub routine: Option<Routine>,
    /// The player's display name as last seen. It is not stored with the game either.
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    /// The computer, with the bot's own user id.
    Computer(UserId, Level),
    /// Someone who asked to be forgotten.
    Erased,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
    /// The deviation with which the game was rated. Early releases did not keep it.
    pub deviation: Option<f64>,
}

impl Member {
    /// The most characters that a note may have. With its markup escaped it still fits on a board.
    pub const LONGEST_NOTE: usize = 300;

    pub fn is_walking(&self) -> bool {
        self.walk.is_some_and(|walk| walk.stopped_by.is_none())
    }
}

impl Player {
    pub fn id(self) -> Option<UserId> {
        if let Self::Person(id) | Self::Computer(id, _) = self { Some(id) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Computer(_, level) = self { Some(level) } else { None }
    }

    pub fn person(self) -> Option<UserId> {
        if let Self::Person(user) = self { Some(user) } else { None }
    }
}

impl From<Player> for Member {
    fn from(player: Player) -> Self {
        Self {
            player,
            plans: Plans::default(),
            walk: None,
            note: None,
            is_newcomer: false,
            left_at: None,
            rating: None,
            bank: None,
            away_until: None,
            routine: None,
            name: None,
        }
    }
}
