//! A game as it stands, in words and as a picture.

use daliz_render::Scene;
use daliz_rules::{Direction, Position, Seat};

use super::{Attachment, Button, Control, Message, Order, Tone, button::symbol, time_control};
use crate::{
    Timestamp,
    game::{Aim, Game, Outcome, Player},
    text::{Arg, Phrase, phrase, spaced},
};

/// The pawns, in the shapes and colours of the picture.
pub const PAWNS: [&str; 4] = ["🔵", "🔶", "⬜", "🔺"];

pub fn arrow(direction: Direction) -> &'static str {
    ["↖️", "⬆️", "↗️", "⬅️", "➡️", "↙️", "⬇️", "↘️"][direction as usize]
}

pub fn direction(direction: Direction) -> Phrase {
    phrase!("direction", name = direction.name())
}

pub fn name(game: &Game, seat: Seat) -> Arg {
    match game.player(seat) {
        Player::Person(user) => user.into(),
        Player::Computer(_, level) => phrase!("computer", level = level.number()).into(),
        Player::Erased => phrase!("erased-player").into(),
    }
}

/// A player with their pawn.
pub fn seated(game: &Game, seat: Seat) -> Phrase {
    phrase!("seated", pawn = PAWNS[seat.index()], player = name(game, seat))
}

pub fn terms(game: &Game) -> Phrase {
    let (setup, time) = (game.terms.setup, time_control::describe(game.terms.time));
    let terms = phrase!("terms", rules = setup.rules(), size = setup.size(), time = time);
    if game.is_duel() && !game.has_computer() && !game.terms.rated {
        phrase!("unrated", terms = terms)
    } else {
        terms
    }
}

/// Who plays, and which way each is heading.
pub fn lineup(game: &Game) -> Phrase {
    let heading = |seat| {
        let way = arrow(game.terms.setup.goal(seat).direction());
        phrase!("heading", player = seated(game, seat), arrow = way)
    };
    let players = Arg::list(game.seats().map(heading));
    phrase!("lineup", game = game.id, terms = terms(game), players = players)
}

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

/// The eight directions around the Wall button, each always in its place.
pub fn pad(game: &Game) -> [[Control; 3]; 3] {
    let position = game.record.position();
    let control = |offset| match Direction::from_offset(offset) {
        Some(direction) => position.toward(direction).map_or_else(
            |_| Control::spacer(),
            |way| {
                let wins = position.play_unchecked(way.to).winner().is_some();
                Button::order(game, Order::Play(Aim::Toward(direction)))
                    .shown(symbol(arrow(direction)), if wins { Tone::Good } else { Tone::Bright })
            },
        ),
        None if position.legal_walls().next().is_none() => Control::spacer(),
        None => {
            Button::order(game, Order::TryWall(None)).shown(phrase!("button-wall"), Tone::Plain)
        }
    };
    [1, 0, -1].map(|up| [-1, 0, 1].map(|across| control((across, up))))
}

/// Whose turn it is, or how the game ended.
pub fn status(game: &Game) -> Phrase {
    let id = game.id;
    match (game.outcome(), game.mover()) {
        (None, None) => phrase!("not-begun", game = id),
        (None, Some(seat)) => match game.deadline() {
            Some(due) => phrase!("to-move-by", game = id, player = seated(game, seat), due = due),
            None => phrase!("to-move", game = id, player = seated(game, seat)),
        },
        (Some(outcome), _) => result(game, outcome),
    }
}

/// Names every player, because only a mention can notify.
fn result(game: &Game, outcome: Outcome) -> Phrase {
    let id = game.id;
    let others = |winner| {
        Arg::list(
            game.seats()
                .filter(|&seat| seat != winner && !game.has_left(seat))
                .map(|seat| seated(game, seat)),
        )
    };
    let everyone = || Arg::list(game.seats().map(|seat| name(game, seat)));
    match outcome {
        Outcome::Goal(seat) => {
            phrase!("won-goal", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Resignation(seat) => {
            phrase!("won-resign", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Timeout(seat) => {
            phrase!("won-timeout", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Abort => phrase!("aborted", game = id, players = everyone()),
        Outcome::Expired => phrase!("invitation-expired", challenger = name(game, Seat::FIRST)),
        Outcome::Agreement => phrase!("drawn-agreement", game = id, players = everyone()),
        Outcome::Repetition => phrase!("drawn-repetition", game = id, players = everyone()),
        Outcome::Limit => phrase!("drawn-limit", game = id, players = everyone()),
        Outcome::Declined => phrase!(
            "invitation-declined",
            challenger = name(game, Seat::FIRST),
            opponent = name(game, Seat::SECOND)
        ),
        Outcome::Cancelled => phrase!("invitation-cancelled", challenger = name(game, Seat::FIRST)),
    }
}

/// The alt text of a board.
pub fn describe(position: &Position) -> Vec<Phrase> {
    let colour = |seat: Seat| phrase!("colour", seat = seat.index());
    let mut sentences = vec![phrase!("alt-board", size = position.setup().size())];
    sentences.extend(position.pawns().map(|(seat, square)| {
        let goal = direction(position.setup().goal(seat).direction());
        let walls = position.stock(seat);
        phrase!("alt-pawn", colour = colour(seat), square = square, goal = goal, walls = walls)
    }));
    let count = position.walls().count();
    sentences.push(phrase!("alt-walls", count = count, walls = spaced(position.walls())));
    sentences.push(match position.winner() {
        Some(winner) => phrase!("alt-won", colour = colour(winner)),
        None => phrase!("alt-turn", colour = colour(position.turn())),
    });
    sentences
}
