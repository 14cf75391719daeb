//! A tournament's games: one player's, or a list of everyone's.

use daliz_rules::Seat;

use super::{buttons, naming::title, standings::page_of};
use crate::{
    club::tournament::{Stage, Tournament},
    delivery::HostedGame,
    ids::UserId,
    protocol::{Control, Message, Style, buttons::GameAction},
    text::{Arg, Phrase, phrase},
    time::Timestamp,
    views::{game::listing, naming::name_in_list, position::playable::Playable},
};

/// A player's unfinished games, or why they have none.
pub fn own(tournament: &Tournament, games: &[HostedGame], user: UserId, now: Timestamp) -> Message {
    let (name, player) = (title(tournament), tournament.player(user));
    let standings = standings_of(tournament, user);
    if games.is_empty() {
        let why = match (&tournament.stage, player) {
            (Stage::Finished(_) | Stage::Cancelled(_), _) => {
                phrase!("tournament-over", name = name)
            }
            (_, None) => phrase!("tournament-you-are-not-in", name = name),
            (Stage::Running(schedule), _) if schedule.round() < schedule.rounds() => {
                phrase!("tournament-no-game-yet", name = name)
            }
            _ => phrase!("tournament-games-done", name = name),
        };
        return Message::from(why).row([standings]);
    }
    let entry = |game: &HostedGame| {
        game.button(GameAction::Board).shown(listing::label(game, user, user), Style::Secondary)
    };
    let line = |game: &HostedGame| listing::line_in_contest(game, user, user, now);
    Message::from(phrase!("tournament-own-games", name = name))
        .lines(games.iter().map(line))
        .menu(phrase!("games-prompt"), games.iter().map(entry))
        .row([standings])
}

/// The button for the page of the standings that has this user.
pub fn standings_of(tournament: &Tournament, user: UserId) -> Control {
    let page = page_of(tournament, tournament.entrant(user));
    buttons::standings(tournament, page, phrase!("tournament-button-standings"))
}

/// Some games, each with whom it waits for or how it ended, and a menu that opens them.
pub fn list(tournament: &Tournament, games: &[HostedGame], now: Timestamp) -> Message {
    let heading = phrase!("tournament-games", name = title(tournament), count = games.len());
    if games.is_empty() {
        return heading.into();
    }
    let entry = |game: &HostedGame| {
        let name =
            |seat| Arg::Name(game.member(seat).name.clone().unwrap_or_else(|| "?".to_owned()));
        let (first, second) = (name(Seat::FIRST), name(Seat::SECOND));
        let label =
            phrase!("tournament-game-label", game = game.id(), first = first, second = second);
        game.button(GameAction::Board).shown(label, Style::Secondary)
    };
    Message::from(heading)
        .lines(games.iter().map(|game| line(game, now)))
        .menu(phrase!("games-prompt"), games.iter().map(entry))
}

fn line(game: &HostedGame, now: Timestamp) -> Phrase {
    let state = match (game.mover(), game.half_points(Seat::FIRST)) {
        (Some(seat), _) => {
            let waits = phrase!("tournament-game-waits", player = name_in_list(game, seat));
            listing::with_time(waits, game, now)
        }
        (None, Some(halves)) => {
            phrase!("symbol", symbol = ["0–1", "½–½", "1–0"][usize::from(halves)].to_owned())
        }
        (None, None) => phrase!("tournament-game-void"),
    };
    let (first, second) = (name_in_list(game, Seat::FIRST), name_in_list(game, Seat::SECOND));
    phrase!("tournament-game", game = game.id(), first = first, second = second, state = state)
}
