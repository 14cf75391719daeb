//! What can be played by buttons (a game, a puzzle, an analysis board), and its pad of arrows.

use daliz_rules::{
    Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight},
    Position, Record, Seat,
};

use crate::{
    delivery::HostedGame,
    game::MoveRequest,
    protocol::{
        Button, Control, CustomId, Message, Pad, Style,
        buttons::{GameAction, OnGame},
        symbol,
    },
    text::{Phrase, phrase},
    views::naming::{PAWNS, arrow, colour, seated},
};

pub trait Playable {
    fn moves_so_far(&self) -> &Record;

    /// The button that asks for an action here.
    fn button(&self, action: GameAction) -> CustomId;

    /// What a seat is called: its pawn and colour, unless the board has players.
    fn seat_name(&self, seat: Seat) -> Phrase {
        phrase!("seated", pawn = PAWNS[seat.index()], player = colour(seat))
    }

    /// The button that returns to the board.
    fn back(&self) -> Control {
        self.button(GameAction::Board).shown(phrase!("button-back"), Style::Secondary)
    }

    fn position(&self) -> &Position {
        self.moves_so_far().position()
    }
}

impl Playable for HostedGame {
    fn moves_so_far(&self) -> &Record {
        self.record()
    }

    fn button(&self, action: GameAction) -> CustomId {
        OnGame { game: self.id(), shown: self.revision(), action }.id()
    }

    fn seat_name(&self, seat: Seat) -> Phrase {
        seated(self, seat)
    }
}

/// Adds the four arrows, laid out as on a keyboard, between Wall and the `corner` button. Each is
/// always in its place. Sidesteps are rare, and get a row below when there are any.
pub fn with_pad(message: Message, played: &impl Playable, corner: Control) -> Message {
    let position = played.position();
    let step = |direction: Direction| {
        let way = position.toward(direction).ok()?;
        let wins = position.play_unchecked(way.to).winner().is_some();
        let style = if wins { Style::Success } else { Style::Primary };
        Some(
            played
                .button(GameAction::Play(MoveRequest::Toward(direction)))
                .shown(symbol(arrow(direction)), style),
        )
    };
    let [up, left, down, right] =
        [Up, Left, Down, Right].map(|way| step(way).unwrap_or_else(Control::spacer));
    let wall = Control {
        id: position.legal_walls().next().map(|_| played.button(GameAction::TryWall(None))),
        label: phrase!("button-wall"),
        style: Style::Secondary,
    };
    let sidesteps = [UpLeft, UpRight, DownLeft, DownRight].into_iter().filter_map(step);
    let first = message.rows.len();
    let message = message.row([wall, up, corner.clone()]).row([left, down, right]).row(sidesteps);
    let (rows, board) = (first..message.rows.len(), played.button(GameAction::Board));
    Message { pad: Some(Pad { rows, corner: Some(corner), board }.into()), ..message }
}
