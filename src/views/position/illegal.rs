//! Why a move is illegal, and what would work.

use daliz_rules::{
    Ending, IllegalMove, Move, Obstacle, PawnMove, Position, Record, Seat, Square, Stride,
};

use super::playable::Playable;
use crate::{
    game::MoveRequest,
    protocol::Message,
    text::{Arg, Phrase, phrase},
    views::{naming::direction, rounds::move_number},
};

/// An illegal move, and the moves that the player may have meant.
pub fn illegal_request(played: &impl Playable, request: MoveRequest, why: IllegalMove) -> Message {
    let position = played.position();
    let mut message = Message::from(illegal(played, why));
    if matches!(request, MoveRequest::Exactly(Move::Wall(_))) {
        return message;
    }
    let goal = position.setup().goal(position.turn()).direction();
    if why == IllegalMove::BorderClosed && request.direction(position) != Some(goal) {
        message = message.say(phrase!("you-are-heading", goal = direction(goal)));
    }
    let way = |way: PawnMove| phrase!("way", direction = direction(way.direction), to = way.to);
    let sidesteps: Vec<_> =
        position.pawn_moves().filter(|m| m.stride == Stride::Sidestep).collect();
    if matches!(why, IllegalMove::JumpBlocked(_)) && !sidesteps.is_empty() {
        message.say(phrase!("you-can-sidestep", ways = Arg::list(sidesteps.into_iter().map(way))))
    } else if position.pawn_moves().next().is_some() {
        message.say(phrase!("you-can-go", ways = Arg::list(position.pawn_moves().map(way))))
    } else {
        message.say(phrase!("you-can-only-build"))
    }
}

pub fn illegal(played: &impl Playable, why: IllegalMove) -> Phrase {
    explain(played.position(), why, |seat| played.seat_name(seat))
}

/// Why no such move can follow a record. `name` says what a seat is called.
pub fn cause(record: &Record, why: IllegalMove, name: impl Fn(Seat) -> Phrase) -> Phrase {
    let (Some(ending), Some(&last)) = (record.ending(), record.moves().last()) else {
        return explain(record.position(), why, name);
    };
    let round = move_number(record, record.moves().len() - 1);
    match ending {
        Ending::Won(seat) => phrase!("record-won", player = name(seat), round = round, last = last),
        Ending::Repetition => phrase!("record-repeated", round = round, last = last),
        Ending::Limit => phrase!("record-at-limit", round = round, most = record.moves().len()),
    }
}

/// `name` says what a seat is called.
fn explain(position: &Position, why: IllegalMove, name: impl Fn(Seat) -> Phrase) -> Phrase {
    let corner = |inset: u8| {
        let last = position.setup().size() - inset;
        Square::new(last, last).map_or_else(String::new, |square| square.to_string())
    };
    match why {
        IllegalMove::GameOver => phrase!("illegal-over"),
        IllegalMove::NoSuchSquare(square) => {
            phrase!("illegal-no-square", square = square, last = corner(1))
        }
        IllegalMove::Occupied(square) => phrase!("illegal-occupied", square = square),
        IllegalMove::OutOfReach(square) => phrase!("illegal-far", square = square),
        IllegalMove::WallInTheWay(wall) => phrase!("illegal-wall-in-way", wall = wall),
        IllegalMove::JumpBlocked(Obstacle::Wall(wall)) => phrase!("illegal-jump-wall", wall = wall),
        IllegalMove::JumpBlocked(Obstacle::Border) => phrase!("illegal-jump-border"),
        IllegalMove::JumpBlocked(Obstacle::Pawn) => phrase!("illegal-jump-pawn"),
        IllegalMove::NoSidestep => phrase!("illegal-sidestep"),
        IllegalMove::BorderClosed if position.setup().rules().wins_over_the_border() => {
            phrase!("illegal-border")
        }
        IllegalMove::BorderClosed => phrase!("illegal-border-classic"),
        IllegalMove::NoWallsLeft => phrase!("illegal-no-walls"),
        IllegalMove::NoVerticalWalls => phrase!("illegal-vertical"),
        IllegalMove::WallOutside(wall) => phrase!("illegal-outside", wall = wall, last = corner(2)),
        IllegalMove::Overlaps(wall) => phrase!("illegal-overlaps", wall = wall),
        IllegalMove::Crosses(wall) => phrase!("illegal-crosses", wall = wall),
        IllegalMove::Seals(seat) => phrase!("illegal-seals", player = name(seat)),
        IllegalMove::MustMove => phrase!("illegal-pass"),
    }
}
