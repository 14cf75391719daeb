//! What a tournament is, and how far it has come.

use super::naming::{entrant, title};
use crate::{
    club::tournament::{FEWEST_PLAYERS, Schedule, Stage, Tournament, TournamentSettings},
    protocol::Message,
    text::{Arg, Phrase, phrase},
    time::Timestamp,
    views::times,
};

/// How many of the players on vacation are named. They are those who return last.
const MOST_AWAITED: usize = 2;

pub fn heading(tournament: &Tournament, now: Timestamp) -> Message {
    let TournamentSettings { format, setup, time, role, .. } = tournament.settings;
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
            message
                .lines(repetition(tournament))
                .lines(role.map(|role| phrase!("tournament-prize", role = role)))
                .lines(start(tournament))
                .line(phrase!("tournament-open", count = count, most = most))
        }
        Stage::Running(schedule) => {
            message.lines(progress(tournament, schedule)).lines(awaited(tournament, now))
        }
        Stage::Finished(_) => message.line(phrase!("tournament-final")),
        Stage::Cancelled(_) => message.line(phrase!("tournament-was-cancelled")),
    }
}

fn repetition(tournament: &Tournament) -> Option<Phrase> {
    let every = times::span(tournament.series?.every, usize::MAX);
    Some(match tournament.is_league() {
        true => phrase!("league-explained", every = every),
        false => phrase!("tournament-every", every = every),
    })
}

/// When a tournament that is open starts.
pub fn start(tournament: &Tournament) -> Vec<Phrase> {
    let is_postponed = tournament.series.is_some_and(|series| series.postponements > 0);
    let postponed = is_postponed.then(|| phrase!("tournament-postponed", fewest = FEWEST_PLAYERS));
    let start = match tournament.settings.starts_at {
        Some(at) => phrase!("tournament-starts", date = Arg::Date(at), when = at),
        None => phrase!("tournament-awaits-start"),
    };
    let waits = tournament.waits_for_earlier_season().then(|| phrase!("tournament-after-earlier"));
    postponed.into_iter().chain([start]).chain(waits).collect()
}

fn progress(tournament: &Tournament, schedule: &Schedule) -> Vec<Phrase> {
    let (round, rounds) = (schedule.round(), schedule.rounds());
    let games = schedule.pairings().iter().filter(|it| it.score.is_none()).count();
    let running = match rounds {
        1 => phrase!("tournament-games-left", games = games),
        _ => phrase!("tournament-running", round = round, rounds = rounds, games = games),
    };
    let wanted = tournament.settings.rounds.filter(|&wanted| wanted > rounds);
    let fewer =
        wanted.map(|wanted| phrase!("tournament-fewer-rounds", rounds = rounds, wanted = wanted));
    let late = schedule
        .takes_late_entries()
        .then(|| phrase!("tournament-late-entries", round = round + 1));
    [running].into_iter().chain(fewer).chain(late).collect()
}

fn awaited(tournament: &Tournament, now: Timestamp) -> Vec<Phrase> {
    let mut away = tournament.on_vacation(now);
    away.sort_by_key(|&(_, until)| std::cmp::Reverse(until));
    let more = away.len().saturating_sub(MOST_AWAITED);
    let line = |(player, until)| {
        phrase!("tournament-awaits", player = entrant(tournament, player), until = Arg::Date(until))
    };
    let more = (more > 0).then(|| phrase!("tournament-awaits-more", count = more));
    away.into_iter().take(MOST_AWAITED).map(line).chain(more).collect()
}
