//! Who sits in a seat, and what the game keeps for them.

use daliz_engine::Level;

use super::{Plans, RatingChange};
use crate::{Timestamp, ids::UserId};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    pub plans: Plans,
    /// When the player's latest vacation ends or ended.
    pub away_until: Option<Timestamp>,
    /// How many moves had been played when they left a game that went on.
    pub left_at: Option<usize>,
    pub rating: Option<RatingChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    /// With the bot's own id.
    Computer(UserId, Level),
    /// Someone who asked to be forgotten.
    Erased,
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
        Self { player, plans: Plans::default(), away_until: None, left_at: None, rating: None }
    }
}
