//! The messages of a tournament that notify someone.

use super::{
    buttons,
    naming::{entrant, title},
};
use crate::{
    club::tournament::{FEWEST_PLAYERS, PutOut, RoleKept, Schedule, Stage, Tournament},
    protocol::Message,
    text::{Arg, Phrase, phrase},
    time::Timestamp,
};

/// The most champions that are named. More are rare, and would not fit the message.
const MOST_NAMED: usize = 12;

/// The notice to players who have a new game or a bye.
pub fn round(tournament: &Tournament, players: &[usize]) -> Message {
    let pairings = tournament.schedule().map(|it| it.pairings()).unwrap_or_default();
    let latest = |player| pairings.iter().rfind(|paired| paired.has(player));
    let (playing, resting): (Vec<usize>, _) =
        players.iter().partition(|&&player| latest(player).is_some_and(|it| it.second.is_some()));
    let users = |players: &[usize]| -> Vec<_> {
        players.iter().filter_map(|&player| tournament.user(player)).collect()
    };
    let (name, paired) = (title(tournament), players.first().and_then(|&player| latest(player)));
    let mut message = Message::from(match paired {
        Some(paired) if paired.is_replay => phrase!("tournament-replay", name = name),
        _ if tournament.schedule().is_some_and(|it| it.rounds() == 1) => {
            phrase!("tournament-has-begun", name = name)
        }
        _ => phrase!("tournament-round", name = name, round = paired.map_or(1, |it| it.round)),
    });
    if !playing.is_empty() {
        message = message
            .line(phrase!("tournament-playing", players = Arg::list(users(&playing))))
            .row([buttons::my_game(tournament)]);
    }
    if !resting.is_empty() {
        message = message.line(phrase!("tournament-bye", players = Arg::list(users(&resting))));
    }
    Message { notify: users(players), ..message }
}

/// A DM says where the tournament is.
pub fn with_origin(message: Message, tournament: &Tournament) -> Message {
    message.line(phrase!("dm-origin", channel = tournament.settings.channel))
}

pub fn put_out(tournament: &Tournament, player: usize, why: PutOut) -> Message {
    let (name, mention) = (title(tournament), mentions(tournament, &[player]));
    let out = match why {
        PutOut::Lapsed => phrase!("league-lapsed", player = mention, name = name),
        _ => phrase!("tournament-put-out", player = mention, name = name, why = <&str>::from(why)),
    };
    let may_return = matches!(why, PutOut::NoShow | PutOut::Lapsed)
        && (tournament.takes_entries() || tournament.enters_for_next_season());
    Message { notify: Vec::from_iter(tournament.user(player)), ..out.into() }
        .row(may_return.then(|| buttons::join(tournament)))
}

pub fn end(tournament: &Tournament, role_kept: Option<RoleKept>, now: Timestamp) -> Message {
    if let Some(series) = tournament.series.filter(|series| series.has_died_out()) {
        let name = Arg::EscapedName(tournament.settings.name.clone());
        return phrase!(
            "series-died-out",
            name = name,
            times = series.postponements,
            fewest = FEWEST_PLAYERS
        )
        .into();
    }
    let was_due =
        tournament.series.is_none() && tournament.settings.starts_at.is_some_and(|at| at <= now);
    if was_due && tournament.entrants.len() < FEWEST_PLAYERS {
        return phrase!("tournament-called-off", name = title(tournament), fewest = FEWEST_PLAYERS)
            .into();
    }
    let role = role_news(tournament, role_kept).filter(|_| !tournament.champions().is_empty());
    let last = tournament.series.filter(|series| series.is_last).map(|_| phrase!("series-ends"));
    outcome(tournament, Message::default(), &[]).lines(role).lines(last)
}

/// A correction has taken the title from the `former` champions, or given it for the first time.
pub fn new_title(
    tournament: &Tournament,
    former: &[usize],
    moves_role: bool,
    role_kept: Option<RoleKept>,
) -> Message {
    let champions = tournament.champions();
    let deposed: Vec<_> = former.iter().copied().filter(|it| !champions.contains(it)).collect();
    let mut message = Message::from(phrase!("tournament-corrected", name = title(tournament)));
    if !deposed.is_empty() {
        message =
            message.say(phrase!("tournament-deposed", players = mentions(tournament, &deposed)));
    }
    outcome(tournament, message, &deposed)
        .lines(role_news(tournament, role_kept).filter(|_| moves_role))
}

/// What has become of the champion's role, if the tournament has one.
fn role_news(tournament: &Tournament, kept: Option<RoleKept>) -> Option<Phrase> {
    let role = tournament.settings.role?;
    Some(match kept {
        Some(why) => phrase!("tournament-role-kept", role = role, why = <&str>::from(why)),
        None if tournament.champions().is_empty() => phrase!("tournament-role-taken", role = role),
        None => phrase!("tournament-role-given", role = role),
    })
}

fn mentions(tournament: &Tournament, players: &[usize]) -> Arg {
    let mention = |&player: &usize| {
        tournament.user(player).map_or_else(|| entrant(tournament, player), Arg::from)
    };
    Arg::list(players.iter().take(MOST_NAMED).map(mention))
}

/// Adds how the tournament has ended, and notifies its champions and these `others`.
fn outcome(tournament: &Tournament, message: Message, others: &[usize]) -> Message {
    let (name, champions) = (title(tournament), tournament.champions());
    let mut message = message.line(match &tournament.stage {
        Stage::Cancelled(_) => phrase!("tournament-cancelled", name = name),
        Stage::Finished(schedule) if champions.is_empty() => {
            let why = if schedule.is_final_void() {
                "void-final"
            } else if (0..schedule.players()).all(|player| schedule.has_withdrawn(player)) {
                "withdrawn"
            } else {
                "idle"
            };
            phrase!("tournament-no-champion", name = name, why = why)
        }
        _ => phrase!(
            "tournament-champion",
            name = name,
            players = mentions(tournament, &champions),
            count = champions.len()
        ),
    });
    if let Stage::Finished(schedule) = &tournament.stage {
        let standings = schedule.standings();
        let above = standings.iter().take_while(|it| !champions.contains(&it.player));
        let idle: Vec<_> = above.filter(|it| !it.withdrawn).map(|it| it.player).collect();
        if !champions.is_empty() && !idle.is_empty() {
            message =
                message.line(phrase!("tournament-idle", players = mentions(tournament, &idle)));
        }
        message = message.lines(cut_short(schedule));
    }
    let table = buttons::standings(tournament, 0, phrase!("tournament-button-standings"));
    let named = champions.iter().take(MOST_NAMED).chain(others.iter().take(MOST_NAMED));
    let notify = named.filter_map(|&player| tournament.user(player)).collect();
    Message { notify, ..message }.row(tournament.schedule().and(Some(table)))
}

/// Why a Swiss has ended before its last round.
fn cut_short(schedule: &Schedule) -> Option<Phrase> {
    let withdrawn =
        (0..schedule.players()).filter(|&player| schedule.has_withdrawn(player)).count();
    Some(phrase!(
        "tournament-cut-short",
        round = schedule.round(),
        rounds = schedule.cut_short_of()?,
        withdrawn = withdrawn
    ))
}
