//! How `/lobby` names a game to someone who is not in it.

use super::status::terms;
use crate::{
    delivery::HostedGame,
    text::{Arg, Phrase, phrase},
    views::naming::{name_in_list, place},
};

pub fn line(game: &HostedGame) -> Phrase {
    phrase!(
        "lobby-line",
        game = game.id(),
        players = Arg::list(game.seats().map(|seat| name_in_list(game, seat))),
        channel = place(game),
        terms = terms(game)
    )
}

/// The line of an open challenge also says who starts, or how many seats are free.
pub fn challenge(game: &HostedGame) -> Phrase {
    let detail = if game.is_duel() {
        phrase!("invitation-first", first = <&str>::from(game.terms().first))
    } else {
        phrase!("lobby-free", free = game.free_seats())
    };
    phrase!("lobby-challenge", line = line(game), detail = detail)
}

/// A game's label in a menu. It uses names, because a mention would show there as a bare id.
pub fn label(game: &HostedGame) -> Phrase {
    let names: Vec<_> =
        game.members().iter().filter_map(|member| member.name.clone()).map(Arg::Name).collect();
    phrase!("lobby-label", game = game.id(), count = names.len(), names = Arg::List(names))
}
