//! A tournament from its first pairing to its last result.

use std::{collections::BTreeSet, ops::Range};

use serde::{Deserialize, Serialize};

use super::{
    format::Format,
    history::History,
    knockout, league,
    pairing::{Pairing, Score},
    round_robin,
    standings::{self, Standing},
    swiss,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    format: Format,
    rounds: u8,
    /// `advance` has found the end, so a result that changes later starts no game.
    closed: bool,
    #[serde(rename = "sheet")]
    history: History,
}

/// How a player lost a game by not coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Their time ran out before their first move.
    Forfeit,
    Timeout,
}

impl Schedule {
    /// Only a Swiss heeds `rounds`. Players past the format's limit are left out.
    pub fn new(format: Format, players: usize, rounds: Option<u8>) -> Self {
        let players = players.min(format.most_players());
        let history = History { players, ..History::default() };
        Self { format, rounds: format.rounds(players, rounds), closed: false, history }
    }

    /// Makes every pairing that is due, and returns the indices of those that need a game.
    pub fn advance(&mut self) -> Vec<usize> {
        let known = self.history.pairings.len();
        // A round of nothing but byes is over at once, and the next is then due.
        while !self.closed {
            let due = self.due();
            if due.is_empty() {
                self.closed = self.history.is_scored();
                break;
            }
            self.history.pairings.extend(due);
        }
        let pairings = self.pairings();
        (known..pairings.len()).filter(|&index| pairings[index].second.is_some()).collect()
    }

    fn due(&self) -> Vec<Pairing> {
        match self.format {
            Format::RoundRobin | Format::League => {
                round_robin::due(&self.history, &self.divisions())
            }
            Format::Swiss => swiss::due(&self.history, self.rounds),
            Format::Knockout => knockout::due(&self.history, self.rounds),
        }
    }

    pub fn players(&self) -> usize {
        self.history.players
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The seeds of each division, which are also its part of the standings.
    pub fn divisions(&self) -> Vec<Range<usize>> {
        self.format.divisions(self.players())
    }

    /// The players in the order that a league's standings give its next season.
    pub fn next_order(&self) -> Vec<usize> {
        league::next_order(&self.standings())
    }

    /// A knockout's seeds down its bracket. Those past the last player are empty places.
    pub fn bracket(&self) -> Option<Vec<usize>> {
        (self.format == Format::Knockout).then(|| knockout::seeds(self.rounds))
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.history.pairings
    }

    /// Sets or replaces the result of a game. Pairings that have been made stay as they are.
    pub fn record(&mut self, pairing: usize, score: Score) {
        if let Some(game) = self.history.pairings.get_mut(pairing).filter(|it| it.second.is_some())
        {
            game.score = Some(score);
        }
    }

    /// Call this before recording the player's forfeits, which would count as finished games.
    /// After the end it does nothing, since there is nothing left to leave.
    pub fn withdraw(&mut self, player: usize) {
        if self.closed || player >= self.history.players || !self.history.withdrawn.insert(player) {
            return;
        }
        if matches!(self.format, Format::RoundRobin | Format::League)
            && round_robin::is_too_early_to_count(&self.history, player)
        {
            self.history.struck.insert(player);
        }
    }

    /// Withdraws a player for good.
    pub fn remove(&mut self, player: usize) {
        self.withdraw(player);
        self.history.removed.insert(player);
    }

    pub fn is_removed(&self, player: usize) -> bool {
        self.history.removed.contains(&player)
    }

    /// Whether this is a Swiss that has paired less than half of its rounds.
    pub fn takes_late_entries(&self) -> bool {
        self.format == Format::Swiss && !self.closed && 2 * self.round() < self.rounds
    }

    /// Takes a player back, or takes the next index in as a new one. They are paired from the next
    /// round on. More players may make room for more of the `wanted` rounds.
    pub fn enter_late(&mut self, player: usize, wanted: Option<u8>) {
        self.history.withdrawn.remove(&player);
        self.history.players = self.history.players.max(player + 1);
        if wanted.is_some() {
            self.rounds = self.format.rounds(self.players(), wanted);
        }
    }

    /// Counts a loss of a league's player. It returns true once in a season, for the loss that costs
    /// them their entry for the next: a forfeit, or half of their games lost on time.
    pub fn count_absence(&mut self, player: usize, absence: Absence) -> bool {
        if self.format != Format::League {
            return false;
        }
        let games = self.history.of(player).count();
        let lost = self.history.losses_on_time.entry(player).or_default();
        let was_entered = 2 * *lost < games;
        *lost += if absence == Absence::Forfeit { games } else { 1 };
        was_entered && 2 * *lost >= games
    }

    pub fn has_withdrawn(&self, player: usize) -> bool {
        !self.history.is_present(player)
    }

    /// Whether the player left a round robin so early that their games count for nobody.
    pub fn is_struck(&self, player: usize) -> bool {
        self.history.struck.contains(&player)
    }

    /// The latest round that has been paired, or 0.
    pub fn round(&self) -> u8 {
        self.history.round()
    }

    /// The rounds that are planned or, after the end, those that there were.
    pub fn rounds(&self) -> u8 {
        if self.closed { self.round() } else { self.rounds }
    }

    /// The rounds that were planned, if a Swiss has ended before the last of them.
    pub fn cut_short_of(&self) -> Option<u8> {
        (self.format == Format::Swiss && self.closed && self.round() < self.rounds)
            .then_some(self.rounds)
    }

    /// Those whom a knockout's round, which is over, has put out by seed and not by a loss.
    pub fn out_on_seed(&self, round: u8) -> Vec<usize> {
        match self.format {
            Format::Knockout => knockout::out_on_seed(&self.history, self.rounds, round),
            Format::RoundRobin | Format::Swiss | Format::League => Vec::new(),
        }
    }

    /// Those who have moved, given how many moves each pairing's game has.
    pub fn movers(&self, plies: &[(u16, usize)]) -> BTreeSet<usize> {
        let movers = |&(pairing, plies): &(u16, usize)| {
            let paired = self.pairings().get(usize::from(pairing));
            paired.into_iter().flat_map(|it| [Some(it.first), it.second]).flatten().take(plies)
        };
        plies.iter().flat_map(movers).collect()
    }

    /// Records who has moved in any game, since nobody else can be champion.
    pub fn set_movers(&mut self, movers: &BTreeSet<usize>) {
        self.history.idle = (0..self.players()).filter(|player| !movers.contains(player)).collect();
    }

    pub fn is_idle(&self, player: usize) -> bool {
        self.history.idle.contains(&player)
    }

    /// Whether a knockout has ended in a level final whose last game has no result.
    pub fn is_final_void(&self) -> bool {
        self.format == Format::Knockout
            && knockout::undecided_final(&self.history, self.rounds) == Some(Score::Void)
    }

    /// Those who share the best rank among all of the top division who stayed to the end and have moved.
    /// A knockout's
    /// title does not pass from a winner who never moved to someone who was knocked out.
    pub fn champions(&self) -> Vec<usize> {
        if !self.closed || self.is_final_void() {
            return Vec::new();
        }
        let mut stayed = self.standings();
        let is_knockout = self.format == Format::Knockout;
        stayed.retain(|it| {
            it.division == 1 && !it.withdrawn && (is_knockout || !self.is_idle(it.player))
        });
        let best = stayed.first().map(|standing| standing.rank);
        stayed.retain(|it| Some(it.rank) == best && !self.is_idle(it.player));
        stayed.iter().map(|standing| standing.player).collect()
    }

    pub fn is_over(&self) -> bool {
        self.closed || self.history.is_scored() && self.due().is_empty()
    }

    /// The leader comes first.
    pub fn standings(&self) -> Vec<Standing> {
        match self.format {
            Format::Knockout => {
                let reached = knockout::reached(&self.history, self.rounds, self.is_over());
                standings::by_round(&self.history, &reached)
            }
            format => standings::by_points(&self.history, format),
        }
    }
}
