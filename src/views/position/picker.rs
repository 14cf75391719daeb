//! The wall picker. It has a button for each column and each row, so that opening it, choosing
//! both and confirming places any horizontal wall in four taps.

use daliz_render::Scene;
use daliz_rules::{Move, Orientation, Position, Square, Wall};

use super::{illegal::illegal, playable::Playable};
use crate::{
    protocol::{Control, Message, Pad, Style, buttons::GameAction},
    text::{Arg, phrase},
    views::naming::PAWNS,
};

pub fn show(played: &impl Playable, wall: Option<Wall>) -> Message {
    let position = played.position();
    let slots = position.setup().size() - 1;
    let at =
        |column: u8, row: u8| if column.max(row) < slots { Square::new(column, row) } else { None };
    let wall = wall.filter(|wall| at(wall.square.column(), wall.square.row()).is_some());
    let Some(wall) = wall.or_else(|| likely_walls(position).into_iter().next()) else {
        return Message::from(phrase!("no-wall-possible")).row([played.back()]);
    };
    let (column, row) = (wall.square.column(), wall.square.row());
    let trial = |wall| played.button(GameAction::TryWall(Some(wall)));
    // The chosen column and row are disabled, since both would have the same id.
    let entry = |square: Square, label: String| Control {
        id: (square != wall.square).then(|| trial(Wall { square, ..wall })),
        label: phrase!("symbol", symbol = label),
        style: if square == wall.square { Style::Primary } else { Style::Secondary },
    };
    let columns = (0..slots).filter_map(|column| at(column, row)).map(|square| {
        let letter = |offset| char::from(b'a' + square.column() + offset);
        entry(square, format!("{}–{}", letter(0), letter(1)))
    });
    let rows = (0..slots).filter_map(|row| at(column, row));
    let rows =
        rows.map(|square| entry(square, format!("{}–{}", square.row() + 1, square.row() + 2)));
    let grid = [columns.collect::<Vec<_>>(), rows.collect()];
    let width = usize::from(if slots > 4 { slots / 2 } else { slots });
    let turned = trial(Wall { orientation: wall.orientation.turned(), ..wall });
    let turn = position
        .setup()
        .rules()
        .has_vertical_walls()
        .then(|| turned.shown(phrase!("button-turn"), Style::Secondary));

    let (verdict, confirm) = match position.play(Move::Wall(wall)) {
        Ok(after) => {
            let change = |(seat, _): (daliz_rules::Seat, Square)| {
                let (before, after) = (position.steps_to_win(seat), after.steps_to_win(seat));
                phrase!("route-change", pawn = PAWNS[seat.index()], before = before, after = after)
            };
            let confirm = played.button(GameAction::place(wall));
            (
                phrase!("picker-routes", changes = Arg::list(position.pawns().map(change))),
                Some(confirm),
            )
        }
        Err(why) => (illegal(played, why), None),
    };

    let confirm = Control { id: confirm, label: phrase!("button-confirm"), style: Style::Success };
    let message = Message::from(phrase!("picker-wall", wall = wall))
        .say(verdict)
        .board(Scene::of(played.moves_so_far()).with_ghost(wall));
    let grid = grid.iter().flat_map(|buttons| buttons.chunks(width));
    let message = grid.fold(message, |message, row| message.row(row.to_vec()));
    let pad =
        Pad { rows: 0..message.rows.len(), corner: None, board: played.button(GameAction::Board) };
    Message { pad: Some(pad.into()), ..message }
        .row([confirm].into_iter().chain(turn).chain([played.back()]))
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
