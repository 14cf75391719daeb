//! The cross table or the bracket. Each player appears as their place in the standings' list.

use std::ops::Range;

use daliz_render::{Chart, Spot, Tone};

use super::naming::points;
use crate::{
    club::tournament::{Format, Pairing, Schedule, Standing},
    protocol::Attachment,
    text::phrase,
};

/// The most columns of rounds that are readable on a phone.
const MOST_ROUNDS: u8 = 8;
/// The bracket is drawn from the last 16 on.
const BRACKET_ROUNDS: u8 = 4;

struct Drawing<'a> {
    schedule: &'a Schedule,
    standings: &'a [Standing],
    chart: Chart,
}

/// `shown` is the part of the standings that the text lists.
pub fn picture(schedule: &Schedule, standings: &[Standing], shown: Range<usize>) -> Attachment {
    let mut drawing = Drawing { schedule, standings, chart: Chart::default() };
    let fits =
        |seeds: &Vec<usize>| seeds.len().ilog2() < u32::from(schedule.round() + BRACKET_ROUNDS);
    let alt_text = match schedule.bracket().filter(fits) {
        Some(seeds) => {
            drawing.bracket(&seeds);
            phrase!("alt-bracket")
        }
        None if schedule.format() == Format::RoundRobin => {
            drawing.cross_table();
            phrase!("alt-cross-table")
        }
        None => {
            drawing.rounds(shown);
            phrase!("alt-rounds")
        }
    };
    Attachment::Chart { chart: drawing.chart, alt_text }
}

fn spot(column: usize, row: usize) -> Spot {
    Spot { column: column as u8, half_rows: 2 * row as u8 }
}

fn tone(half_points: Option<u32>) -> Tone {
    match half_points {
        Some(2) => Tone::Won,
        Some(0) => Tone::Lost,
        _ => Tone::Plain,
    }
}

impl Drawing<'_> {
    fn place(&self, player: usize) -> String {
        let index = self.standings.iter().position(|standing| standing.player == player);
        index.map(|index| (index + 1).to_string()).unwrap_or_default()
    }

    /// A replay takes the place of the game that it follows.
    fn game(&self, player: usize, is_wanted: impl Fn(&Pairing) -> bool) -> Option<Pairing> {
        self.schedule.pairings().iter().rfind(|it| it.has(player) && is_wanted(it)).copied()
    }

    /// A row begins with its player, and ends with their points.
    fn frame_row(&mut self, standing: &Standing, row: usize, columns: usize) {
        self.chart.cell(spot(0, row), self.place(standing.player), Tone::Heading);
        self.chart.cell(spot(columns + 1, row), points(standing.half_points), Tone::Heading);
    }

    fn cross_table(&mut self) {
        let count = self.standings.len();
        self.chart.cell(spot(count + 1, 0), "Σ", Tone::Heading);
        for (standing, row) in self.standings.iter().zip(1..) {
            self.chart.cell(spot(row, 0), row.to_string(), Tone::Heading);
            self.frame_row(standing, row, count);
            let player = standing.player;
            for (other, column) in self.standings.iter().zip(1..) {
                let is_theirs = |game: &Pairing| game.opponent(player) == Some(other.player);
                let Some(game) = self.game(player, is_theirs) else { continue };
                let is_struck =
                    self.schedule.is_struck(player) || self.schedule.is_struck(other.player);
                let earned = if is_struck { None } else { game.half_points(player) };
                let label = match earned {
                    Some(earned) => points(earned),
                    None if game.score.is_some() => "×".to_owned(),
                    None => String::new(),
                };
                self.chart.cell(spot(column, row), label, tone(earned));
            }
        }
    }

    /// Each cell has the opponent and the result.
    fn rounds(&mut self, shown: Range<usize>) {
        let last = self.schedule.round();
        let rounds = last.saturating_sub(MOST_ROUNDS) + 1..=last;
        self.chart.cell(spot(rounds.len() + 1, 0), "Σ", Tone::Heading);
        for (round, column) in rounds.clone().zip(1..) {
            self.chart.cell(spot(column, 0), format!("R{round}"), Tone::Heading);
        }
        for (standing, row) in self.standings[shown].iter().zip(1..) {
            self.frame_row(standing, row, rounds.len());
            for (round, column) in rounds.clone().zip(1..) {
                let Some(game) = self.game(standing.player, |it| it.round == round) else {
                    continue;
                };
                let earned = game.half_points(standing.player);
                let sign = match earned {
                    Some(halves) => ["−", "=", "+"][halves as usize],
                    None if game.score.is_some() => "×",
                    None => "",
                };
                let opponent = game.opponent(standing.player).map(|it| self.place(it));
                let label = format!("{sign}{}", opponent.unwrap_or_default());
                self.chart.cell(spot(column, row), label, tone(earned));
            }
        }
    }

    fn bracket(&mut self, seeds: &[usize]) {
        let last = seeds.len().ilog2() as u8;
        let first = last.saturating_sub(BRACKET_ROUNDS) + 1;
        let champions = self.schedule.champions();
        // The column after the final is the champion's.
        let at = |round: u8, position: usize| {
            let (column, slot) = (round - first, position >> (round - 1));
            Spot { column, half_rows: (((2 * slot + 1) << column) - 1) as u8 }
        };
        for round in first..=last + 1 {
            for position in (0..seeds.len()).step_by(1 << (round - 1)) {
                let players = &seeds[position..][..1 << (round - 1)];
                let is_champion = |player| round > last && champions == [player];
                let found = players.iter().find_map(|&player| {
                    match self.game(player, |it| it.round == round) {
                        Some(game) => Some((self.place(player), tone(game.half_points(player)))),
                        None => is_champion(player).then(|| (self.place(player), Tone::Won)),
                    }
                });
                // Nobody fills the other side of a bye.
                if found.is_none() && round == 1 {
                    continue;
                }
                let (label, tone) = found.unwrap_or((String::new(), Tone::Plain));
                self.chart.cell(at(round, position), label, tone);
                if round <= last {
                    self.chart.link(at(round, position), at(round + 1, position));
                }
            }
        }
    }
}
