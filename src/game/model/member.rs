//! Who sits in a seat, and what the game keeps for them.

use std::time::Duration;

use daliz_engine::Level;

use super::{plans::Plans, venue::Whereabouts};
use crate::{ids::UserId, time::Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    pub plans: Plans,
    /// How many moves had been played when they left a game that went on.
    pub left_at: Option<usize>,
    pub rating: Option<RatingChange>,
    /// What was left of their bank when their last turn ended. With none, it is full.
    pub bank: Option<Duration>,
    pub whereabouts: Whereabouts,
    /// In a chat's game, whether the bot's DMs reach them, once one has been tried.
    pub dm_works: Option<bool>,
    /// When their latest vacation ends or ended. This is the player's, and not stored with the game.
    pub away_until: Option<Timestamp>,
    /// Whether they want turn notices by DM. This is the player's too.
    pub wants_dm: bool,
    /// Their display name as last seen, which is the player's too.
    pub name: Option<String>,
    /// The code of the language that they have chosen for themselves.
    pub language: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    /// The id is the bot's own.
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
            left_at: None,
            rating: None,
            bank: None,
            whereabouts: Whereabouts::GameChannel,
            dm_works: None,
            away_until: None,
            wants_dm: false,
            name: None,
            language: None,
        }
    }
}
