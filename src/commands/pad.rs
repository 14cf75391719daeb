//! The buttons under a board.

use daliz_rules::Direction;

use super::{Button, Control, Order, Tone, button::symbol, naming::arrow};
use crate::{
    game::{Aim, Game},
    text::phrase,
};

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
