//! One game of a tournament, or a bye.

use serde::{Deserialize, Serialize};

/// Who won, by their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    First,
    Second,
    Draw,
    /// The game was annulled, and gives no points.
    Void,
}

impl Score {
    /// From the half points of the first seat, of which a game without a result gives none.
    pub fn of_first(half_points: Option<u8>) -> Self {
        match half_points {
            None => Self::Void,
            Some(0) => Self::Second,
            Some(1) => Self::Draw,
            Some(_) => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Pairing {
    /// The first round is 1.
    pub round: u8,
    pub first: usize,
    /// A bye has nobody here, and is won from the start.
    pub second: Option<usize>,
    pub score: Option<Score>,
    /// The second game of a knockout match, whose first was drawn or annulled.
    pub is_replay: bool,
}

impl Pairing {
    pub(super) fn game(round: u8, first: usize, second: usize) -> Self {
        Self { round, first, second: Some(second), score: None, is_replay: false }
    }

    pub(super) fn bye(round: u8, player: usize) -> Self {
        Self { round, first: player, second: None, score: Some(Score::First), is_replay: false }
    }

    pub fn has(&self, player: usize) -> bool {
        self.first == player || self.second == Some(player)
    }

    /// The opponent of one of its players.
    pub fn opponent(&self, player: usize) -> Option<usize> {
        if self.first == player { self.second } else { Some(self.first) }
    }

    /// What one of its players earned, unless the game is unfinished or annulled.
    pub fn half_points(&self, player: usize) -> Option<u32> {
        match (self.score?, self.first == player) {
            (Score::Void, _) => None,
            (Score::Draw, _) => Some(1),
            (Score::First, true) | (Score::Second, false) => Some(2),
            (Score::First, false) | (Score::Second, true) => Some(0),
        }
    }
}

/// Hundreds of pairings are written with each result, so they go without the names of their fields.
type Stored = (u8, usize, Option<usize>, Option<Score>, bool);

impl From<Stored> for Pairing {
    fn from((round, first, second, score, is_replay): Stored) -> Self {
        Self { round, first, second, score, is_replay }
    }
}

impl From<Pairing> for Stored {
    fn from(Pairing { round, first, second, score, is_replay }: Pairing) -> Self {
        (round, first, second, score, is_replay)
    }
}
