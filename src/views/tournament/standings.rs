//! A tournament's one message: who has joined, and later how they stand.

use super::{
    naming::{entrant, points, title},
    picture::{is_named, picture},
};
use crate::{
    club::tournament::{Format, Stage, Standing, Tournament, TournamentSettings},
    protocol::{
        Button, Message, Style,
        buttons::{TournamentAction, TournamentPage, TournamentPress},
    },
    text::{Arg, Phrase, phrase},
    views::{pager::pager, times},
};

/// Players on a page. A whole round robin fits one page, and a page fits a phone's screen.
const PAGE: usize = 12;

/// The tournament's public message in its channel.
pub fn public(tournament: &Tournament) -> Message {
    let more = TournamentPage { id: tournament.id, page: 0 };
    let more =
        (!tournament.is_over()).then(|| more.shown(phrase!("button-more"), Style::Secondary));
    let press =
        |action, label, style| TournamentPress { id: tournament.id, action }.shown(label, style);
    let mut buttons = Vec::new();
    if tournament.stage == Stage::Open {
        buttons = vec![
            press(TournamentAction::Join, phrase!("tournament-button-join"), Style::Success),
            press(TournamentAction::Leave, phrase!("button-leave"), Style::Secondary),
            press(TournamentAction::Start, phrase!("tournament-button-start"), Style::Primary),
        ];
    }
    page(tournament, 0).row(buttons.into_iter().chain(more))
}

/// The players who are on a page.
pub fn players_on(tournament: &Tournament, page: usize) -> Vec<usize> {
    let order: Vec<_> = match tournament.schedule() {
        Some(schedule) => schedule.standings().iter().map(|standing| standing.player).collect(),
        None => (0..tournament.entrants.len()).collect(),
    };
    order.into_iter().skip(page * PAGE).take(PAGE).collect()
}

pub fn page(tournament: &Tournament, page: usize) -> Message {
    let count = tournament.entrants.len();
    let page = page.min(count.saturating_sub(1) / PAGE);
    let mut message = heading(tournament);
    if let Some(schedule) = tournament.schedule() {
        let standings = schedule.standings();
        let shown = page * PAGE..count.min((page + 1) * PAGE);
        let lines = shown.clone().map(|index| line(tournament, &standings[index], index + 1));
        message = message.lines(lines);
        if let Some(picture) = picture(tournament, &standings, shown) {
            message = message.attach(picture);
        }
    } else if count > 0 {
        let players = players_on(tournament, page).into_iter().map(|it| entrant(tournament, it));
        message = message.line(phrase!("tournament-entrants", players = Arg::list(players)));
    }
    let to = |page| TournamentPage { id: tournament.id, page: page as u8 };
    message.row(pager(page, count > (page + 1) * PAGE, to))
}

fn heading(tournament: &Tournament) -> Message {
    let TournamentSettings { format, setup, time, starts_at, role, .. } = tournament.settings;
    let terms =
        phrase!("terms", rules = setup.rules(), size = setup.size(), time = times::describe(time));
    let message = Message::from(phrase!(
        "tournament-title",
        name = title(tournament),
        format = <&str>::from(format)
    ))
    .line(terms);
    match &tournament.stage {
        Stage::Open => {
            let (count, most) = (tournament.entrants.len(), format.most_players());
            let start = match starts_at {
                Some(when) => phrase!("tournament-starts", when = when),
                None => phrase!("tournament-awaits-start"),
            };
            message
                .lines(role.map(|role| phrase!("tournament-prize", role = role)))
                .line(start)
                .line(phrase!("tournament-open", count = count, most = most))
        }
        Stage::Running(schedule) => {
            let rounds = schedule.rounds();
            let games = schedule.pairings().iter().filter(|it| it.score.is_none()).count();
            let wanted = tournament.settings.rounds.filter(|&wanted| wanted > rounds);
            message
                .line(phrase!(
                    "tournament-running",
                    round = schedule.round(),
                    rounds = rounds,
                    games = games
                ))
                .lines(wanted.map(|wanted| {
                    phrase!("tournament-fewer-rounds", rounds = rounds, wanted = wanted)
                }))
        }
        Stage::Finished(_) => message.line(phrase!("tournament-final")),
        Stage::Cancelled(_) => message.line(phrase!("tournament-was-cancelled")),
    }
}

fn line(tournament: &Tournament, standing: &Standing, place: usize) -> Phrase {
    let (rank, mut player) = (standing.rank, entrant(tournament, standing.player));
    // The picture must tell apart those who share a rank.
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
    match standing.tie_break {
        _ if standing.withdrawn => phrase!("tournament-line-withdrawn", line = line),
        Some(by) => phrase!("tournament-line-tied", line = line, by = <&str>::from(by)),
        None => line,
    }
}
