//! What has happened in a tournament so far. Every format pairs and ranks from this alone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pairing::Pairing;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub players: usize,
    /// The pairings in the order in which they were made.
    pub pairings: Vec<Pairing>,
    pub withdrawn: BTreeSet<usize>,
    /// The withdrawn players whom an organiser took out, and who may not come back.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub removed: BTreeSet<usize>,
    /// How many games each player of a league has lost on time.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub losses_on_time: BTreeMap<usize, usize>,
    /// Those who left a round robin so early that their games count for nobody.
    pub struck: BTreeSet<usize>,
    /// Those who made no move in any game. It is filled in at the end.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub idle: BTreeSet<usize>,
}

impl History {
    /// The latest round that has been paired, or 0.
    pub fn round(&self) -> u8 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn is_scored(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.score.is_some())
    }

    pub fn is_present(&self, player: usize) -> bool {
        !self.withdrawn.contains(&player)
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.players).filter(|&player| self.is_present(player))
    }

    pub fn of(&self, player: usize) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.has(player))
    }

    /// A player's opponent and half points in each game or bye that counts.
    pub fn results(&self, player: usize) -> impl Iterator<Item = (Option<usize>, u32)> {
        self.of(player)
            .filter(|pairing| !self.struck.iter().any(|&struck| pairing.has(struck)))
            .filter_map(move |game| Some((game.opponent(player), game.half_points(player)?)))
    }

    pub fn half_points(&self, player: usize) -> u32 {
        self.results(player).map(|(_, earned)| earned).sum()
    }

    /// For each of a player's games, 1 if they moved first and -1 if not.
    fn seats(&self, player: usize) -> impl DoubleEndedIterator<Item = i32> {
        let games = self.of(player).filter(|pairing| pairing.second.is_some());
        games.map(move |game| if game.first == player { 1 } else { -1 })
    }

    /// How many more times a player has moved first than second.
    pub fn surplus(&self, player: usize) -> i32 {
        self.seats(player).sum()
    }

    /// A game of the next round. The first move goes to whoever has had it less, or else to
    /// whoever did not have it last, or else to the higher player on every other board.
    pub fn seat(&self, board: usize, higher: usize, lower: usize) -> Pairing {
        let had = |player| (self.surplus(player), self.seats(player).next_back().unwrap_or(0));
        let round = self.round() + 1;
        if (had(higher), board % 2) <= (had(lower), 0) {
            Pairing::game(round, higher, lower)
        } else {
            Pairing::game(round, lower, higher)
        }
    }
}
