//! The public message for each piece of news. A reply and the outbox both send this.

use super::{
    board::{overview, with_board},
    invitation::invitation,
    offer,
    personal::public_stop,
    status::{played, recap, status},
};
use crate::{
    delivery::{HostedGame, News, Topic},
    game::{Event, Outcome},
    ids::UserId,
    protocol::{Message, Style, buttons::GameAction},
    text::{Arg, phrase, spaced},
    time::Timestamp,
    views::{
        naming::{name, name_in_list, place, seated},
        position::playable::Playable,
        times,
    },
};

pub fn announce(game: &HostedGame, news: News, now: Timestamp) -> Message {
    let message = match news.topic {
        Topic::Event(event) => of_event(game, event, news, now),
        Topic::TurnRepeated | Topic::Shown => overview(game, now),
        Topic::Linked => link(game),
        Topic::DmTried => phrase!("chat-dm-tried", game = game.id()).into(),
    };
    Message { notify: game.audience(news), ..message }
        .without_disturbing(|user| game.is_silent_for(news, user, now))
}

fn of_event(game: &HostedGame, event: Event, news: News, now: Timestamp) -> Message {
    let board = |message: Message| with_board(message.say_all(recap(game)), game, now);
    match event {
        Event::Invited | Event::LobbyChanged => invitation(game, now),
        Event::Left { seat, timed_out, .. } => {
            let player = Arg::list(game.seats().nth(seat).map(|seat| seated(game, seat)));
            let left = if timed_out {
                phrase!("left-timeout", player = player)
            } else {
                phrase!("left-resign", player = player)
            };
            board(left.into())
        }
        Event::Started | Event::ComputerHeld => overview(game, now),
        Event::Moved { from } => with_board(moved(game, from).say(status(game)), game, now),
        Event::Ended if news.cause.is_none() && game.outcome() == Some(Outcome::Abort) => {
            board(phrase!("abandoned").into())
        }
        // The last move did not end the game, so the result gets a line of its own.
        Event::Ended if game.has_begun() => {
            with_board(Message::default().lines(recap(game)), game, now)
        }
        Event::Ended => status(game).into(),
        Event::Reminder => board(phrase!("reminder").into()),
        Event::TakenBack => board(phrase!("taken-back").into()),
        Event::TimeGiven { seat } => {
            let player = Arg::list(game.seats().nth(seat).map(|seat| name(game, seat)));
            board(
                phrase!("time-given", player = player, span = times::span(game.gift_of_time(), 2))
                    .into(),
            )
        }
        Event::Offered(id) | Event::Consented(id) => offer::standing(game, id),
        Event::Refused(id) => offer::refused(game, id).into(),
        Event::Stalled => {
            let waiting =
                Arg::list(game.notified_seats(news).into_iter().map(|seat| name(game, seat)));
            board(phrase!("stalled", game = game.id(), waiting = waiting).into())
        }
    }
}

/// The news in a line, for a player who may not see the game's channel. It has no picture, since
/// that place was not meant for games.
pub fn pointer(game: &HostedGame, news: News, reader: UserId, now: Timestamp) -> Message {
    let message = match news.topic {
        Topic::Event(Event::Offered(id)) => offer::question(game, id).into(),
        Topic::Event(Event::Refused(id)) => offer::refused(game, id).into(),
        Topic::Event(Event::Reminder) => Message::from(phrase!("reminder")).say(status(game)),
        _ if game.outcome().is_some() => status(game).into(),
        _ => Message::default().say_all(recap(game)).lines(public_stop(game)),
    };
    let names_reader = !matches!(news.topic, Topic::Event(Event::Stalled | Event::Left { .. }));
    let message = message.lines((!names_reader).then(|| phrase!("symbol", symbol = reader)));
    let board = game.button(GameAction::Board).shown(phrase!("button-board"), Style::Primary);
    Message { notify: vec![reader], quiet: game.is_silent_for(news, reader, now), ..message }
        .line(phrase!("played-in", channel = place(game)))
        .row(game.has_begun().then_some(board))
}

/// What the channel above a game's thread shows of it.
fn link(game: &HostedGame) -> Message {
    let thread = place(game);
    if game.outcome().is_some() {
        return Message::from(status(game)).say(phrase!("played-in", channel = thread));
    }
    let players = Arg::list(game.seats().map(|seat| name_in_list(game, seat)));
    phrase!("thread-link", game = game.id(), players = players, thread = thread).into()
}

/// A run of planned moves can be long, so from the third on it is given in notation.
fn moved(game: &HostedGame, from: usize) -> Message {
    match game.record().moves().get(from..).unwrap_or_default() {
        [] => Message::default(),
        [_] => played(game, from).into(),
        [_, _] => Message::from(played(game, from)).say(played(game, from + 1)),
        [_, rest @ ..] => {
            Message::from(played(game, from)).say(phrase!("played-on", moves = spaced(rest)))
        }
    }
}
