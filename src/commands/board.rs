//! The message that shows a game as it stands.

use daliz_render::Scene;
use daliz_rules::Seat;

use super::{
    Attachment, Button, Message, Tone,
    naming::{PAWNS, name, seated},
    pad::pad,
    status::{lineup, status},
};
use crate::{
    Timestamp,
    game::Game,
    text::{Arg, Phrase, phrase},
};

/// What `/board` shows.
pub fn overview(game: &Game, now: Timestamp) -> Message {
    with_board(Message::from(lineup(game)).line(status(game)), game, now)
}

pub fn with_board(mut message: Message, game: &Game, now: Timestamp) -> Message {
    for (seat, member) in game.seats().zip(&game.members).filter(|_| game.mover().is_some()) {
        if let Some(until) = member.away_until.filter(|&until| until > now) {
            message =
                message.line(phrase!("away", player = name(game, seat), until = Arg::Date(until)));
        }
    }
    let message = message.attach(Attachment::Board(scene(game)));
    if game.outcome().is_some() {
        let rematch = Button::Rematch(game.id).shown(phrase!("button-rematch"), Tone::Bright);
        let review = Button::Review(game.id).shown(phrase!("button-review"), Tone::Plain);
        let buttons =
            [rematch].into_iter().chain((game.is_duel() && !game.can_abort()).then_some(review));
        return aftermath(game).into_iter().fold(message, Message::line).row(buttons);
    }
    if game.computer_to_move().is_some() {
        return message;
    }
    let close = Button::Close(game.id).shown(phrase!("button-close"), Tone::Grave);
    pad(game).into_iter().fold(message, Message::row).row(game.timer.stall_offered.then_some(close))
}

pub fn scene(game: &Game) -> Scene {
    let scene = Scene::of(&game.record);
    game.outcome().map_or(scene.clone(), |outcome| scene.finished(outcome.winner()))
}

/// What a result does not say: the changes of rating, and who had dropped out.
fn aftermath(game: &Game) -> Vec<Phrase> {
    let change = |seat: Seat| {
        let change = game.members[seat.index()].rating?;
        let (before, after) = (change.before.round() as i64, change.after.round() as i64);
        let rating = format!("{after} ({:+})", after - before);
        Some(phrase!("rating-change", pawn = PAWNS[seat.index()], rating = rating))
    };
    let changes: Vec<_> = game.seats().filter_map(change).collect();
    let leavers: Vec<_> =
        game.seats().filter(|&seat| game.has_left(seat)).map(|seat| seated(game, seat)).collect();
    let lines = [
        (!changes.is_empty()).then(|| phrase!("rating-changes", changes = Arg::list(changes))),
        (!leavers.is_empty()).then(|| phrase!("left-earlier", players = Arg::list(leavers))),
    ];
    lines.into_iter().flatten().collect()
}
