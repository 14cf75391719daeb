//! Who sits in a seat, and what the game keeps for them.

use std::time::Duration;

use daliz_engine::Level;
use daliz_rules::Move;

use crate::{ids::UserId, time::Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    pub plans: Plans,
    /// How many moves had been played when the player left a game that went on.
    pub left_at: Option<usize>,
    pub rating: Option<RatingChange>,
    /// The time in the player's bank when their last turn ended. `None` means a full bank.
    pub bank: Option<Duration>,
    /// When the player's latest vacation ends or ended. It is not stored with the game.
    pub away_until: Option<Timestamp>,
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
            away_until: None,
            name: None,
        }
    }
}

/// One player's conditional moves. Each line starts at the present position and ends with that
/// player's move, and no two lines answer the same moves differently.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plans(pub Vec<Vec<Move>>);

impl Plans {
    pub const MOST_LINES: usize = 10;
    pub const LONGEST_LINE: usize = 30;

    /// Advances the lines that begin with the move that was played, and drops the others.
    pub(in crate::game) fn follow(&mut self, played: Move) {
        self.0.retain(|line| line.len() > 1 && line[0] == played);
        for line in &mut self.0 {
            line.remove(0);
        }
    }

    pub(in crate::game) fn next(&self) -> Option<Move> {
        self.0.first()?.first().copied()
    }
}
