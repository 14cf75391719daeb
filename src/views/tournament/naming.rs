//! What a tournament, its players and its refusals are called.

use crate::{
    club::tournament::{Barred, FEWEST_PLAYERS, Heading, Tournament},
    text::{Arg, Phrase, phrase},
    views::naming::listed,
};

pub fn title(tournament: &Tournament) -> Arg {
    Arg::EscapedName(tournament.settings.name.clone())
}

/// For a completion or a menu, which render no markup.
pub fn label(heading: &Heading) -> Phrase {
    phrase!(
        "tournament-label",
        number = heading.id.to_string(),
        name = Arg::Name(heading.name.clone()),
        status = heading.status
    )
}

pub fn entrant(tournament: &Tournament, player: usize) -> Arg {
    match tournament.user(player) {
        Some(user) => listed(user, tournament.entrants[player].name.clone()),
        None => phrase!("erased-player").into(),
    }
}

pub fn barred(tournament: &Tournament, barred: Barred) -> Phrase {
    let name = title(tournament);
    match barred {
        Barred::Begun => phrase!("tournament-begun", name = name),
        Barred::Over => phrase!("tournament-over", name = name),
        Barred::Full => {
            phrase!(
                "tournament-full",
                name = name,
                most = tournament.settings.format.most_players()
            )
        }
        Barred::AlreadyIn => phrase!("tournament-already-in", name = name),
        Barred::NotIn(user) => phrase!("tournament-not-in", name = name, player = user),
        Barred::TooFew => phrase!("tournament-too-few", name = name, fewest = FEWEST_PLAYERS),
    }
}

pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
