//! The cross table, the table of rounds or the bracket. A player appears by name where the font can
//! draw it, and by their place in the standings' list.

use std::{iter::repeat_n, ops::Range};

use daliz_render::{Chart, Name, Spot, Tone};

use super::naming::points;
use crate::{
    club::tournament::{Format, Pairing, Schedule, Standing, Tournament},
    protocol::Attachment,
    text::phrase,
};

/// The most columns of rounds that are readable on a phone.
const MOST_ROUNDS: u8 = 8;
/// The bracket is drawn from the last 16 on.
const BRACKET_ROUNDS: u8 = 4;

// The widths of a table's columns, in pixels.
const PLACE_WIDTH: usize = 48;
const NARROWEST_NAME: usize = 156;
const WIDEST_RESULT: usize = 90;
const POINTS_WIDTH: usize = 64;
/// The column of a table's first result, after the place and the name.
const FIRST_RESULT: usize = 2;

struct Drawing<'a> {
    tournament: &'a Tournament,
    schedule: &'a Schedule,
    /// The players in the order of their numbers.
    standings: &'a [Standing],
}

/// `shown` is the part of the standings that the text lists. A cross table has only those players,
/// numbered from 1. Before the start there is no picture.
pub fn picture(
    tournament: &Tournament,
    standings: &[Standing],
    shown: Range<usize>,
) -> Option<Attachment> {
    let schedule = tournament.schedule()?;
    let drawing = Drawing { tournament, schedule, standings };
    let fits =
        |seeds: &Vec<usize>| seeds.len().ilog2() < u32::from(schedule.round() + BRACKET_ROUNDS);
    let listed = standings.get(shown)?;
    let (chart, alt_text) = match (schedule.bracket().filter(fits), schedule.format()) {
        (Some(seeds), _) => (drawing.bracket(&seeds), phrase!("alt-bracket")),
        (None, Format::Swiss | Format::Knockout) => (drawing.rounds(listed), phrase!("alt-rounds")),
        _ => (Drawing { standings: listed, ..drawing }.cross_table(), phrase!("alt-cross-table")),
    };
    Some(Attachment::Chart { chart, alt_text })
}

/// Whether a player can be found in the picture by name: it is drawn, and looks like no other.
pub fn is_named(tournament: &Tournament, player: usize) -> bool {
    name(tournament, player).is_some_and(|own| {
        let others = (0..tournament.entrants.len()).filter(|&other| other != player);
        !others.filter_map(|other| name(tournament, other)).any(|other| other.resembles(&own))
    })
}

fn name(tournament: &Tournament, player: usize) -> Option<Name> {
    tournament.user(player)?;
    Name::new(tournament.entrants[player].name.as_deref()?)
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

    /// A table with its headings, whose rows begin with a player and end with their points.
    fn table(&self, rows: &[Standing], headings: Vec<String>) -> Chart {
        let names: Vec<_> = rows.iter().map(|it| name(self.tournament, it.player)).collect();
        let (count, room) = (headings.len(), Chart::WIDTH - PLACE_WIDTH - POINTS_WIDTH);
        let has_names = names.iter().any(Option::is_some);
        let for_results = if has_names { room - NARROWEST_NAME } else { room };
        let result = WIDEST_RESULT.min(for_results / count.max(1));
        let widths = [PLACE_WIDTH, if has_names { room - count * result } else { 0 }];
        let mut chart =
            Chart::new(widths.into_iter().chain(repeat_n(result, count)).chain([POINTS_WIDTH]));
        for (heading, column) in headings.into_iter().chain(["Σ".into()]).zip(FIRST_RESULT..) {
            chart.cell(spot(column, 0), heading, Tone::Heading);
        }
        for ((standing, name), row) in rows.iter().zip(names).zip(1..) {
            chart.cell(spot(0, row), self.place(standing.player), Tone::Heading);
            if let Some(name) = name {
                chart.name(spot(1, row), name, Tone::Heading);
            }
            let total = points(standing.half_points);
            chart.cell(spot(FIRST_RESULT + count, row), total, Tone::Heading);
        }
        chart
    }

    fn cross_table(&self) -> Chart {
        let headings = self.standings.iter().map(|standing| self.place(standing.player));
        let mut chart = self.table(self.standings, headings.collect());
        for (standing, row) in self.standings.iter().zip(1..) {
            let player = standing.player;
            for (other, column) in self.standings.iter().zip(FIRST_RESULT..) {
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
                chart.cell(spot(column, row), label, tone(earned));
            }
        }
        chart
    }

    /// Each cell has the opponent and the result.
    fn rounds(&self, rows: &[Standing]) -> Chart {
        let last = self.schedule.round();
        let rounds = last.saturating_sub(MOST_ROUNDS) + 1..=last;
        let mut chart = self.table(rows, rounds.clone().map(|round| format!("R{round}")).collect());
        for (standing, row) in rows.iter().zip(1..) {
            for (round, column) in rounds.clone().zip(FIRST_RESULT..) {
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
                chart.cell(spot(column, row), label, tone(earned));
            }
        }
        chart
    }

    /// A cell has room for a name or a number, but not for both.
    fn bracket(&self, seeds: &[usize]) -> Chart {
        let last = seeds.len().ilog2() as u8;
        let first = last.saturating_sub(BRACKET_ROUNDS) + 1;
        let champions = self.schedule.champions();
        // The column after the final is the champion's.
        let columns = usize::from(last + 2 - first);
        let mut chart = Chart::new(repeat_n(Chart::WIDTH / columns, columns));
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
                        Some(game) => Some((player, tone(game.half_points(player)))),
                        None => is_champion(player).then_some((player, Tone::Won)),
                    }
                });
                // Nobody fills the other side of a bye.
                if found.is_none() && round == 1 {
                    continue;
                }
                let spot = at(round, position);
                match found {
                    Some((player, tone)) => match name(self.tournament, player) {
                        Some(name) if is_named(self.tournament, player) => {
                            chart.name(spot, name, tone)
                        }
                        _ => chart.cell(spot, format!("#{}", self.place(player)), tone),
                    },
                    None => chart.cell(spot, "", Tone::Plain),
                }
                if round <= last {
                    chart.link(spot, at(round + 1, position));
                }
            }
        }
        chart
    }
}
