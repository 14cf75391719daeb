//! What a tournament, its players and its refusals are called.

use crate::{
    club::tournament::{FEWEST_PLAYERS, Refusal, Tournament, TournamentSummary},
    text::{Arg, Phrase, phrase},
    views::naming::listed,
};

pub fn title(tournament: &Tournament) -> Arg {
    let name = Arg::EscapedName(tournament.settings.name.clone());
    in_season(name, tournament.series.map(|series| series.season))
}

fn in_season(name: Arg, season: Option<u32>) -> Arg {
    match season {
        Some(season) => phrase!("tournament-season", name = name, season = season).into(),
        None => name,
    }
}

/// A tournament's label in a completion or a menu, where markup is not rendered.
pub fn label(heading: &TournamentSummary) -> Phrase {
    phrase!(
        "tournament-label",
        number = heading.id.to_string(),
        name = in_season(Arg::Name(heading.name.clone()), heading.season.map(|(_, season)| season)),
        status = heading.status
    )
}

pub fn entrant(tournament: &Tournament, player: usize) -> Arg {
    match tournament.user(player) {
        Some(user) => listed(user, tournament.entrants[player].name.clone()),
        None => phrase!("erased-player").into(),
    }
}

pub fn refusal(tournament: &Tournament, barred: Refusal) -> Phrase {
    let name = title(tournament);
    match barred {
        Refusal::Begun => phrase!("tournament-begun", name = name),
        Refusal::Over => phrase!("tournament-over", name = name),
        Refusal::Full => {
            phrase!(
                "tournament-full",
                name = name,
                most = tournament.settings.format.most_players()
            )
        }
        Refusal::AlreadyIn => phrase!("tournament-already-in", name = name),
        Refusal::NotIn(user) => phrase!("tournament-not-in", name = name, player = user),
        Refusal::Removed => phrase!("tournament-no-way-back", name = name),
        Refusal::EarlierSeasonRuns => phrase!("tournament-earlier-runs", name = name),
        Refusal::TooFew => phrase!("tournament-too-few", name = name, fewest = FEWEST_PLAYERS),
    }
}

pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
