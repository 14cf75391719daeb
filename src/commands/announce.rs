//! The public message for each piece of news. A reply and the courier both send this.

use daliz_rules::{Move, Seat, Stride};

use super::{
    Button, Message, Tone,
    board::{overview, with_board},
    button::Answer,
    naming::{name, seated},
    status::{status, terms},
};
use crate::{
    Timestamp,
    game::{Event, Game, News, Outcome, Proposal, Wish},
    text::{Arg, Phrase, phrase, spaced},
};

pub fn announce(game: &Game, news: &News, now: Timestamp) -> Message {
    let board = |message: Message| with_board(message.say(status(game)), game, now);
    let message = match news.event {
        Event::Invited | Event::LobbyChanged => invitation(game),
        Event::Left { seat, timed_out, .. } => {
            let player = Arg::list(game.seats().nth(seat).map(|seat| seated(game, seat)));
            board(
                if timed_out {
                    phrase!("left-timeout", player = player)
                } else {
                    phrase!("left-resign", player = player)
                }
                .into(),
            )
        }
        Event::Started | Event::Relocated => overview(game, now),
        Event::Moved { from } => board(moved(game, from)),
        Event::Ended if news.cause.is_none() && game.outcome() == Some(Outcome::Abort) => {
            board(phrase!("abandoned").into())
        }
        Event::Ended if game.has_begun() => board(Message::default()),
        Event::Ended => status(game).into(),
        Event::Reminder => board(phrase!("reminder").into()),
        Event::TakenBack => board(phrase!("taken-back").into()),
        Event::Offered(proposal) => offer(game, proposal),
        Event::Consented(proposal) => {
            let agreed = game.seats().filter(|&seat| {
                seat.index() != proposal.by
                    && !game.has_left(seat)
                    && !game.undecided(proposal).contains(&seat)
            });
            let players = Arg::list(agreed.map(|seat| name(game, seat)));
            offer(game, proposal).line(phrase!("offer-agreed", players = players))
        }
        Event::Refused(proposal) => {
            let (wish, player) = (proposal.wish.name(), proposer(game, proposal));
            phrase!("offer-refused", game = game.id, player = player, wish = wish).into()
        }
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

pub fn invitation(game: &Game) -> Message {
    let answer = |answer| Button::Invitation(game.id, answer);
    let accept = answer(Answer::Accept).shown(phrase!("button-accept"), Tone::Good);
    let decline = answer(Answer::Decline).shown(phrase!("button-decline"), Tone::Grave);
    let cancel = answer(Answer::Cancel).shown(phrase!("button-cancel"), Tone::Plain);
    let (id, challenger) = (game.id, name(game, Seat::FIRST));
    let first = phrase!("invitation-first", first = game.terms.first.name());
    if !game.is_duel() {
        let leave = answer(Answer::Decline).shown(phrase!("button-leave"), Tone::Plain);
        let players = Arg::list(game.seats().map(|seat| name(game, seat)));
        let free = usize::from(game.terms.setup.players()) - game.members.len();
        let lobby =
            phrase!("lobby", game = id, terms = terms(game), players = players, free = free);
        return Message::from(lobby).row([accept, leave, cancel]);
    }
    if game.terms.open {
        let open =
            phrase!("invitation-open", game = id, challenger = challenger, terms = terms(game));
        return Message::from(open).say(first).row([accept, cancel]);
    }
    let opponent = name(game, Seat::SECOND);
    let direct = phrase!(
        "invitation",
        game = id,
        challenger = challenger,
        opponent = opponent,
        terms = terms(game)
    );
    Message::from(direct).say(first).row([accept, decline, cancel])
}

fn proposer(game: &Game, proposal: Proposal) -> Arg {
    Arg::list(game.seats().nth(proposal.by).map(|seat| name(game, seat)))
}

fn offer(game: &Game, proposal: Proposal) -> Message {
    let others = Arg::list(game.undecided(proposal).into_iter().map(|seat| name(game, seat)));
    let (id, player) = (game.id, proposer(game, proposal));
    let question = match proposal.wish {
        Wish::Draw => phrase!("offer-draw", game = id, others = others, player = player),
        Wish::Takeback => {
            let undone = game.takeback_ply(proposal.by).map(|ply| &game.record.moves()[ply..]);
            let moves = spaced(undone.unwrap_or_default());
            phrase!("offer-takeback", game = id, others = others, player = player, moves = moves)
        }
    };
    Message::from(question).row([
        Button::Offer(id, proposal, true).shown(phrase!("button-accept"), Tone::Good),
        Button::Offer(id, proposal, false).shown(phrase!("button-decline"), Tone::Grave),
    ])
}

pub fn played(game: &Game, ply: usize) -> Phrase {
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
