//! A tournament from its first pairing to its last result.

use serde::{Deserialize, Serialize};

use super::{
    format::Format,
    knockout,
    pairing::{Pairing, Score},
    round_robin,
    sheet::Sheet,
    standings::{self, Standing},
    swiss,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    format: Format,
    rounds: u8,
    /// `advance` has found the end, so a result that changes later starts no game.
    closed: bool,
    sheet: Sheet,
}

impl Schedule {
    /// Only a Swiss heeds `rounds`. Players past the format's limit are left out.
    pub fn new(format: Format, players: usize, rounds: Option<u8>) -> Self {
        let players = players.min(format.most_players());
        let sheet = Sheet { players, ..Sheet::default() };
        Self { format, rounds: format.rounds(players, rounds), closed: false, sheet }
    }

    /// Makes every pairing that is due, and returns the indices of those that need a game.
    pub fn advance(&mut self) -> Vec<usize> {
        let known = self.sheet.pairings.len();
        // A round of nothing but byes is over at once, and the next is then due.
        while !self.closed {
            let due = self.due();
            if due.is_empty() {
                self.closed = self.sheet.is_scored();
                break;
            }
            self.sheet.pairings.extend(due);
        }
        let pairings = self.pairings();
        (known..pairings.len()).filter(|&index| pairings[index].second.is_some()).collect()
    }

    fn due(&self) -> Vec<Pairing> {
        match self.format {
            Format::RoundRobin => round_robin::due(&self.sheet),
            Format::Swiss => swiss::due(&self.sheet, self.rounds),
            Format::Knockout => knockout::due(&self.sheet, self.rounds),
        }
    }

    pub fn players(&self) -> usize {
        self.sheet.players
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// A knockout's seeds down its bracket. Those past the last player are empty places.
    pub fn bracket(&self) -> Option<Vec<usize>> {
        (self.format == Format::Knockout).then(|| knockout::seeds(self.rounds))
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.sheet.pairings
    }

    /// Sets or replaces the result of a game. Pairings that have been made stay as they are.
    pub fn record(&mut self, pairing: usize, score: Score) {
        if let Some(game) = self.sheet.pairings.get_mut(pairing).filter(|it| it.second.is_some()) {
            game.score = Some(score);
        }
    }

    /// Call this before recording the player's forfeits, which would count as finished games.
    /// After the end it does nothing, since there is nothing left to leave.
    pub fn withdraw(&mut self, player: usize) {
        if self.closed || player >= self.sheet.players || !self.sheet.withdrawn.insert(player) {
            return;
        }
        if self.format == Format::RoundRobin
            && round_robin::is_too_early_to_count(&self.sheet, player)
        {
            self.sheet.struck.insert(player);
        }
    }

    pub fn has_withdrawn(&self, player: usize) -> bool {
        !self.sheet.is_present(player)
    }

    /// Whether the player left a round robin so early that their games count for nobody.
    pub fn is_struck(&self, player: usize) -> bool {
        self.sheet.struck.contains(&player)
    }

    /// The latest round that has been paired, or 0.
    pub fn round(&self) -> u8 {
        self.sheet.round()
    }

    /// The rounds that are planned or, after the end, those that there were.
    pub fn rounds(&self) -> u8 {
        if self.closed { self.round() } else { self.rounds }
    }

    pub fn is_over(&self) -> bool {
        self.closed || self.sheet.is_scored() && self.due().is_empty()
    }

    /// The leader comes first.
    pub fn standings(&self) -> Vec<Standing> {
        match self.format {
            Format::Knockout => {
                let reached = knockout::reached(&self.sheet, self.rounds, self.is_over());
                standings::by_round(&self.sheet, &reached)
            }
            format => standings::by_points(&self.sheet, format),
        }
    }
}
