//! The public message for each piece of news. A reply and the courier both send this.

use daliz_rules::{Move, Seat, Stride};

use super::{
    Button, Message, Tone,
    board::{name, overview, seated, status, terms, with_board},
    button::Answer,
};
use crate::{
    Timestamp,
    game::{Event, Game, News},
    text::{Arg, Phrase, phrase, spaced},
};

pub fn announce(game: &Game, news: &News, now: Timestamp) -> Message {
    let board = |message: Message| with_board(message.say(status(game)), game, now);
    let message = match news.event {
        Event::Invited => invitation(game),
        Event::Started | Event::Relocated => overview(game, now),
        Event::Moved { from } => board(moved(game, from)),
        Event::Ended if game.has_begun() => board(Message::default()),
        Event::Ended => status(game).into(),
        Event::Reminder => board(phrase!("reminder").into()),
        Event::Stalled => {
            let waiting = Arg::list(news.audience(game));
            with_board(phrase!("stalled", game = game.id, waiting = waiting).into(), game, now)
        }
    };
    Message { notify: news.audience(game), ..message }
}

/// A run of planned moves can be long, so from the third on it is given in notation.
fn moved(game: &Game, from: usize) -> Message {
    let message = Message::from(played(game, from));
    match &game.record.moves()[from + 1..] {
        [] => message,
        [_] => message.say(played(game, from + 1)),
        rest => message.say(phrase!("played-on", moves = spaced(rest))),
    }
}

fn invitation(game: &Game) -> Message {
    let answer = |answer| Button::Invitation(game.id, answer);
    let invitation = phrase!(
        "invitation",
        game = game.id,
        challenger = name(game, Seat::FIRST),
        opponent = name(game, Seat::SECOND),
        terms = terms(game),
        first = game.terms.first.name(),
    );
    Message::from(invitation).row([
        answer(Answer::Accept).shown(phrase!("button-accept"), Tone::Good),
        answer(Answer::Decline).shown(phrase!("button-decline"), Tone::Grave),
        answer(Answer::Cancel).shown(phrase!("button-cancel"), Tone::Plain),
    ])
}

fn played(game: &Game, ply: usize) -> Phrase {
    let (before, played) = (&game.record.positions()[ply], game.record.moves()[ply]);
    let player = seated(game, before.turn());
    let jumped = before.pawn_moves().any(|way| way.to == played && way.stride == Stride::Jump);
    match played {
        Move::Pawn(square) if jumped => phrase!("played-jump", player = player, square = square),
        Move::Pawn(square) => phrase!("played-step", player = player, square = square),
        Move::Out => phrase!("played-out", player = player),
        Move::Wall(wall) => phrase!("played-wall", player = player, wall = wall),
        Move::Pass => phrase!("played-pass", player = player),
    }
}
