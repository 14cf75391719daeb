//! Refusals: each names the cause and what would work.

use daliz_rules::{IllegalMove, Move, Obstacle, PawnMove, Position, SetupError, Square, Stride};

use super::{
    Message,
    naming::{direction, seated},
    status::status,
};
use crate::{
    game::{Aim, Denied, Game},
    text::{Arg, Phrase, phrase},
};

pub fn denied(game: &Game, denied: Denied) -> Message {
    let id = game.id;
    match denied {
        Denied::NotAPlayer => phrase!("not-a-player", game = id).into(),
        Denied::NotYourTurn => Message::from(phrase!("not-your-turn")).say(status(game)),
        Denied::NotBegun => Message::from(status(game)).say(phrase!("see-invitation")),
        Denied::AlreadyBegun => phrase!("already-begun", game = id).into(),
        Denied::Over => Message::from(status(game)).say(phrase!("play-another")),
        Denied::NotInvited => phrase!("not-invited").into(),
        Denied::OwnInvitation => phrase!("own-invitation").into(),
        Denied::NotTheChallenger => phrase!("not-the-challenger").into(),
        Denied::NotStalled => phrase!("not-stalled").into(),
        Denied::OfferGone => phrase!("offer-gone").into(),
        Denied::OwnOffer => phrase!("own-offer").into(),
        Denied::AlreadyOffered => phrase!("already-offered").into(),
        Denied::OfferStands => phrase!("offer-stands").into(),
        Denied::NothingToTakeBack => phrase!("nothing-to-take-back").into(),
        Denied::TakebackPastLeaver => phrase!("takeback-past-leaver").into(),
        Denied::HasLeft => phrase!("has-left", game = id).into(),
        Denied::AlreadyJoined => phrase!("already-joined").into(),
        Denied::ComputerPlaysOn => phrase!("computer-plays-on").into(),
        Denied::Illegal(why) => illegal(game, game.record.position(), why).into(),
    }
}

pub fn setup(error: SetupError) -> Phrase {
    match error {
        SetupError::FourNeedVerticalWalls => phrase!("four-need-vertical-walls"),
        SetupError::Players => phrase!("bad-seats"),
        SetupError::Size | SetupError::UnknownRules | SetupError::Walls => phrase!("bad-size"),
    }
}

/// An illegal move, and the moves that the player may have meant.
pub fn misaimed(game: &Game, aim: Aim, why: IllegalMove) -> Message {
    let position = game.record.position();
    let mut message = Message::from(illegal(game, position, why));
    if matches!(aim, Aim::Exactly(Move::Wall(_))) {
        return message;
    }
    let goal = position.setup().goal(position.turn()).direction();
    if why == IllegalMove::BorderClosed && aim.direction(position) != Some(goal) {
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

pub fn illegal(game: &Game, position: &Position, why: IllegalMove) -> Phrase {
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
        IllegalMove::Seals(seat) => phrase!("illegal-seals", player = seated(game, seat)),
        IllegalMove::MustMove => phrase!("illegal-pass"),
    }
}
