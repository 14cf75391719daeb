//! A tournament's one message: who has joined, and later how they stand.

use std::ops::Range;

use super::{
    buttons, divisions,
    heading::heading,
    naming::{entrant, points, title},
    picture::{is_named, picture},
};
use crate::{
    club::tournament::{Format, Schedule, Stage, Standing, TieBreak, Tournament},
    protocol::{
        Button, Control, Message, Style,
        buttons::{TieBreaks, TournamentGames, TournamentPage},
    },
    text::{Arg, Phrase, phrase},
    time::Timestamp,
    views::pager::pager,
};

/// Players on a page. A whole round robin fits one page, and a page fits a phone's screen.
const PAGE: usize = 12;

/// The tournament's public message in its channel.
pub fn public(tournament: &Tournament, now: Timestamp) -> Message {
    let is_running = matches!(tournament.stage, Stage::Running(_));
    let message = match tournament.schedule().filter(|it| it.divisions().len() > 1) {
        Some(schedule) => divisions::add(heading(tournament, now), tournament, schedule)
            .row(is_running.then(|| buttons::my_game(tournament))),
        None => page(tournament, 0, now),
    };
    let mut entry = Vec::new();
    if tournament.stage == Stage::Open {
        entry = vec![buttons::join(tournament), buttons::leave(tournament)];
        entry.extend(buttons::start(tournament));
    } else if is_running && tournament.enters_for_next_season() {
        entry = vec![buttons::join(tournament), buttons::leave(tournament)];
    } else if tournament.takes_entries() {
        entry = vec![buttons::join(tournament)];
    }
    // A league's first division has this button's id, and so stands in for it.
    let has_more =
        !tournament.is_over() && tournament.schedule().is_none_or(|it| it.divisions().len() == 1);
    let more = has_more.then(|| buttons::standings(tournament, 0, phrase!("button-more")));
    message.row(entry.into_iter().chain(more))
}

/// The parts of the standings that make a page each. A league's are its divisions.
fn pages(tournament: &Tournament) -> Vec<Range<usize>> {
    let count = tournament.entrants.len();
    match tournament.schedule() {
        Some(schedule) if tournament.is_league() => schedule.divisions(),
        _ => (0..count.max(1)).step_by(PAGE).map(|start| start..count.min(start + PAGE)).collect(),
    }
}

/// The nearest page that there is, and its part of the standings.
fn find(tournament: &Tournament, page: usize) -> (usize, Range<usize>) {
    let mut pages = pages(tournament);
    let page = page.min(pages.len() - 1);
    (page, pages.swap_remove(page))
}

/// All players, as the standings list them.
fn order(tournament: &Tournament) -> Vec<usize> {
    match tournament.schedule() {
        Some(schedule) => schedule.standings().iter().map(|standing| standing.player).collect(),
        None => (0..tournament.entrants.len()).collect(),
    }
}

pub fn players_on(tournament: &Tournament, page: usize) -> Vec<usize> {
    order(tournament)[find(tournament, page).1].to_vec()
}

/// The page that a player is on, or else the first.
pub fn page_of(tournament: &Tournament, player: Option<usize>) -> usize {
    let place = order(tournament).into_iter().position(|it| Some(it) == player).unwrap_or(0);
    pages(tournament).iter().position(|page| page.contains(&place)).unwrap_or(0)
}

pub fn page(tournament: &Tournament, page: usize, now: Timestamp) -> Message {
    let (page, shown) = find(tournament, page);
    let to = |page| TournamentPage { id: tournament.id, page: page as u8 };
    let pager = pager(page, shown.end < tournament.entrants.len(), to);
    let mut message = heading(tournament, now);
    let Some(schedule) = tournament.schedule() else {
        let players = shown.clone().map(|player| entrant(tournament, player));
        let players = phrase!("tournament-entrants", players = Arg::list(players));
        return message.lines((!shown.is_empty()).then_some(players)).row(pager);
    };
    let standings = schedule.standings();
    if schedule.divisions().len() > 1 {
        message = message.line(phrase!("league-heading", division = divisions::label(page + 1)));
    }
    let first_of_table = if tournament.is_league() { shown.start } else { 0 };
    let lines = shown.clone().map(|index| {
        let line = line(tournament, &standings[index], index - first_of_table + 1);
        with_next_division(line, tournament, schedule, &standings[index])
    });
    message = message.lines(lines);
    message.attachments.extend(picture(tournament, &standings, shown.clone()));
    message.row(pager).row(ways_on(tournament, &standings[shown], page as u8))
}

fn ways_on(tournament: &Tournament, shown: &[Standing], page: u8) -> impl Iterator<Item = Control> {
    let id = tournament.id;
    let own = (!tournament.is_over()).then(|| buttons::my_game(tournament));
    let games = TournamentGames { id, page, list_page: 0 }
        .shown(phrase!("tournament-button-games"), Style::Secondary);
    let ties = (shown.iter().any(|it| it.tie_break.is_some()))
        .then(|| TieBreaks { id, page }.shown(phrase!("tournament-button-ties"), Style::Secondary));
    own.into_iter().chain([games]).chain(ties)
}

/// `place` is the player's number in the picture.
fn line(tournament: &Tournament, standing: &Standing, place: usize) -> Phrase {
    let (rank, mut player) = (standing.rank, entrant(tournament, standing.player));
    // A player whom the picture cannot name is found there by number, even among equals.
    if place != rank && !is_named(tournament, standing.player) {
        player = phrase!("tournament-keyed", player = player, key = format!("#{place}")).into();
    }
    let line = match tournament.settings.format {
        Format::Knockout => phrase!("tournament-rank", rank = rank, player = player),
        _ => {
            let points = Arg::Figure(points(standing.half_points));
            phrase!("tournament-line", rank = rank, player = player, points = points)
        }
    };
    if standing.withdrawn { phrase!("tournament-line-withdrawn", line = line) } else { line }
}

/// Marks a player whom the final standings put in another division.
fn with_next_division(
    line: Phrase,
    tournament: &Tournament,
    schedule: &Schedule,
    standing: &Standing,
) -> Phrase {
    if !tournament.enters_for_next_season() || !matches!(tournament.stage, Stage::Finished(_)) {
        return line;
    }
    let place = schedule.next_order().into_iter().position(|it| it == standing.player).unwrap_or(0);
    let own = &schedule.divisions()[standing.division - 1];
    if own.contains(&place) {
        return line;
    }
    phrase!("league-moves", line = line, way = if place < own.start { "up" } else { "down" })
}

/// What decided between the players of a page who have equal points.
pub fn tie_breaks(tournament: &Tournament, page: usize) -> Message {
    let (page, shown) = find(tournament, page);
    let standings =
        tournament.schedule().map(|it| it.standings()[shown].to_vec()).unwrap_or_default();
    let line = |it: &Standing| {
        let line = line(tournament, it, it.rank);
        Some(phrase!("tournament-line-tied", line = line, by = <&str>::from(it.tie_break?)))
    };
    let meanings = [TieBreak::Buchholz, TieBreak::SonnebornBerger]
        .into_iter()
        .filter(|&used| standings.iter().any(|it| it.tie_break == Some(used)))
        .map(|used| phrase!("tournament-tie-break-meaning", by = <&str>::from(used)));
    let lines: Vec<_> = standings.iter().filter_map(line).collect();
    Message::from(phrase!("tournament-ties", name = title(tournament), count = lines.len()))
        .lines(lines)
        .lines(meanings)
        .row([buttons::standings(tournament, page, phrase!("button-back"))])
}
