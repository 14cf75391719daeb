//! A board without a picture: drawn in characters, or described in words for a screen reader.

use daliz_rules::{Orientation, Position, Square};

use crate::{
    text::{Phrase, phrase, spaced},
    views::naming::{arrow, colour, direction},
};

/// Characters in the pawns' shapes, for places where emoji would break the columns.
pub const PLAIN_PAWNS: [&str; 4] = ["● ", "◆ ", "■ ", "▲ "];

/// Squares are two characters wide, as each of `pawns` must be, with a groove of one between them.
pub fn draw(position: &Position, pawns: [&str; 4]) -> String {
    let size = usize::from(position.setup().size());
    let span = 2 * size - 1;
    let blank = |y: usize, x: usize| match (y % 2, x % 2) {
        (0, 0) => "· ",
        (_, 0) => "  ",
        _ => " ",
    };
    let mut cells: Vec<Vec<&str>> =
        (0..span).map(|y| (0..span).map(|x| blank(y, x)).collect()).collect();
    let place = |square: Square| (2 * usize::from(square.row()), 2 * usize::from(square.column()));
    for (seat, square) in position.pawns() {
        let (y, x) = place(square);
        cells[y][x] = pawns[seat.index()];
    }
    for wall in position.walls() {
        let (y, x) = place(wall.square);
        match wall.orientation {
            Orientation::Horizontal => cells[y + 1][x..x + 3].copy_from_slice(&["━━", "━", "━━"]),
            Orientation::Vertical => cells[y..y + 3].iter_mut().for_each(|row| row[x + 1] = "┃"),
        }
    }

    let border = "─".repeat(3 * size + 1);
    let mut text = format!("  ┌{border}┐\n");
    for (y, row) in cells.iter().enumerate().rev() {
        let number = if y % 2 == 0 { (y / 2 + 1).to_string() } else { " ".to_owned() };
        text += &format!("{number} │ {} │\n", row.concat());
    }
    let letters: Vec<String> = ('a'..).take(size).map(String::from).collect();
    text += &format!("  └{border}┘\n    {}\n", letters.join("  "));
    for (seat, _) in position.pawns() {
        let heading = arrow(position.setup().goal(seat).direction());
        let stock = position.stock(seat);
        let walls = "┃".repeat(stock.into());
        text += &format!("{} {heading} {walls} {stock}\n", pawns[seat.index()]);
    }
    text
}

pub fn describe(position: &Position) -> Vec<Phrase> {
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
