//! The private wall picker.

use daliz_render::Scene;
use daliz_rules::{Direction, Move, Orientation, Position, Square, Wall};

use super::{
    Attachment, Button, Control, Message, Order, Tone,
    button::symbol,
    naming::{PAWNS, arrow},
    refusal,
};
use crate::{
    game::Game,
    text::{Arg, phrase},
};

pub fn show(game: &Game, wall: Option<Wall>) -> Message {
    let position = game.record.position();
    let slots = position.setup().size() - 1;
    let at = |column: u8, row: u8| Square::new(column, row).filter(|_| column.max(row) < slots);
    let wall = wall.filter(|wall| at(wall.square.column(), wall.square.row()).is_some());
    let Some(wall) = wall.or_else(|| likely_walls(position).into_iter().next()) else {
        return phrase!("no-wall-possible").into();
    };
    let (column, row) = (wall.square.column(), wall.square.row());
    let trial = |wall| Button::order(game, Order::TryWall(Some(wall)));
    let entry = |square: Square, label| {
        trial(Wall { square, ..wall })
            .shown(label, if square == wall.square { Tone::Good } else { Tone::Plain })
    };
    let columns = (0..slots).filter_map(|column| at(column, row)).map(|square| {
        let letter = |offset| char::from(b'a' + square.column() + offset);
        let letters = match wall.orientation {
            Orientation::Horizontal => format!("{}–{}", letter(0), letter(1)),
            Orientation::Vertical => format!("{} | {}", letter(0), letter(1)),
        };
        entry(square, phrase!("picker-columns", letters = letters))
    });
    let rows = (0..slots).rev().filter_map(|row| at(column, row)).map(|square| {
        entry(
            square,
            phrase!("picker-rows", numbers = format!("{}–{}", square.row() + 1, square.row() + 2)),
        )
    });
    let nudge = |direction: Direction| {
        let (across, up) = direction.offset();
        let square = at(column.wrapping_add_signed(across), row.wrapping_add_signed(up));
        square.map_or_else(Control::spacer, |square| {
            trial(Wall { square, ..wall }).shown(symbol(arrow(direction)), Tone::Plain)
        })
    };
    let nudges = [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(nudge);
    let turned = trial(Wall { orientation: wall.orientation.turned(), ..wall });
    let turn = position
        .setup()
        .rules()
        .has_vertical_walls()
        .then(|| turned.shown(phrase!("button-turn"), Tone::Plain));

    let (verdict, confirm) = match position.play(Move::Wall(wall)) {
        Ok(after) => {
            let change = |(seat, _): (daliz_rules::Seat, Square)| {
                let (before, after) = (position.steps_to_win(seat), after.steps_to_win(seat));
                phrase!("route-change", pawn = PAWNS[seat.index()], before = before, after = after)
            };
            let confirm = Button::order(game, Order::place(wall));
            (phrase!("picker-routes", changes = Arg::list(position.pawns().map(change))), confirm)
        }
        Err(why) => (refusal::illegal(game, position, why), Button::Spacer),
    };
    let back = Button::order(game, Order::Board).shown(phrase!("button-back"), Tone::Plain);
    Message::from(phrase!("picker-wall", wall = wall))
        .say(verdict)
        .attach(Attachment::Board(Scene::of(&game.record).with_ghost(wall)))
        .menu(phrase!("picker-column-prompt"), columns)
        .menu(phrase!("picker-row-prompt"), rows)
        .row(nudges)
        .row(
            [confirm.shown(phrase!("button-confirm"), Tone::Good)]
                .into_iter()
                .chain(turn)
                .chain([back]),
        )
}

/// The legal walls, first those that are nearest to the front of the next player's pawn.
pub fn likely_walls(position: &Position) -> Vec<Wall> {
    let next = position.play_unchecked(Move::Pass).turn();
    let (ahead_x, ahead_y) = position.setup().goal(next).direction().offset();
    let (x, y) = position.pawn(next).map_or((0, 0), |pawn| (pawn.column() as i8, pawn.row() as i8));
    let mut walls: Vec<Wall> = position.legal_walls().collect();
    // In half squares, a wall's middle lies one up and one right of its square.
    walls.sort_by_key(|wall| {
        let across = 2 * (wall.square.column() as i8 - x) + 1 - ahead_x;
        let up = 2 * (wall.square.row() as i8 - y) + 1 - ahead_y;
        (across.abs() + up.abs(), (wall.orientation == Orientation::Horizontal) == (ahead_y == 0))
    });
    walls
}
