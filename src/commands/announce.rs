//! The public message for each piece of news. A reply and the courier both send this.

use daliz_rules::{Move, Seat, Stride};

use super::{
    Button, Message, Tone,
    board::{lineup, name, rules_and_size, seated, status, with_board},
    button::Answer,
};
use crate::{
    game::{Event, Game, News},
    text::{Phrase, phrase},
};

pub fn announce(game: &Game, news: &News) -> Message {
    let message = match news.event {
        Event::Invited => invitation(game),
        Event::Started => with_board(Message::from(lineup(game)).line(status(game)), game),
        Event::Moved { from } => {
            with_board(Message::from(played(game, from)).say(status(game)), game)
        }
        Event::Ended if game.has_begun() => with_board(status(game).into(), game),
        Event::Ended => status(game).into(),
    };
    Message { notify: news.audience(game), ..message }
}

fn invitation(game: &Game) -> Message {
    let answer = |answer| Button::Invitation(game.id, answer);
    let invitation = phrase!(
        "invitation",
        game = game.id,
        challenger = name(game, Seat::FIRST),
        opponent = name(game, Seat::SECOND),
        terms = rules_and_size(game),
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
