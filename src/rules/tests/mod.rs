mod properties;
mod reasons;
mod vectors;

use crate::{Position, Rules, Setup};

fn position(rules: Rules, size: u8, players: u8, moves: &str) -> Position {
    let start = Position::new(Setup::new(rules, size, players).unwrap());
    moves.split_whitespace().fold(start, |position, text| {
        position.play(text.parse().unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"))
    })
}
