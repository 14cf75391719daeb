//! What pawns, directions and players are called.

use daliz_rules::{Direction, Seat};

use crate::{
    game::{Game, Player},
    text::{Arg, Phrase, phrase},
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
