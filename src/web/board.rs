//! A scene as the page draws it. The page knows no rules, so every legal move is listed.

use daliz_render::Scene;
use daliz_rules::{Move, Orientation, PawnMove, Position, Seat, Square};
use serde::Serialize;

use super::spans::Wording;
use crate::{
    game::MoveRequest,
    protocol::{Pad, buttons::GameAction},
    text::{phrase, spaced},
    views::{naming::direction, position::text_board::describe},
};

/// A column and a row, from 0 at the bottom left.
type Point = (i8, i8);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    size: u8,
    has_vertical_walls: bool,
    description: String,
    pawns: Vec<Pawn>,
    walls: Vec<Mark>,
    mover: Option<usize>,
    winner: Option<usize>,
    /// The square that the last move left, or the wall that it placed.
    last: Option<Mark>,
    proposal: Option<Mark>,
    is_proposal_legal: bool,
    mistake: Option<Mark>,
    /// There are none where the reader may not move.
    pub moves: Option<Moves>,
}

#[derive(Serialize)]
struct Pawn {
    seat: usize,
    at: Point,
    walls: u8,
    /// A step in the direction of its goal.
    heading: Point,
    route: Vec<Point>,
}

#[derive(Serialize)]
struct Mark {
    name: String,
    at: Point,
    shape: Shape,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Shape {
    Square,
    /// The border beyond the mover's goal. Its point is a step in that direction.
    Border,
    Horizontal,
    Vertical,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Moves {
    steps: Vec<Step>,
    walls: Vec<String>,
    /// With a wall's name added, this button shows that wall or says why it is illegal.
    try_wall: String,
}

#[derive(Serialize)]
struct Step {
    to: Mark,
    direction: &'static str,
    label: String,
    button: String,
}

impl Board {
    pub fn new(scene: &Scene, pad: Option<&Pad>, wording: &Wording) -> Self {
        let (position, setup) = (scene.position(), scene.position().setup());
        let proposed = scene.proposal().and_then(|proposal| position.play(proposal).ok());
        let is_wall = matches!(scene.proposal(), Some(Move::Wall(_)));
        let routed =
            if let (true, Some(walled)) = (is_wall, proposed) { walled } else { *position };
        let pawn = |(seat, square): (Seat, Square)| Pawn {
            seat: seat.index(),
            at: point(square),
            walls: position.stock(seat),
            heading: setup.goal(seat).direction().offset(),
            route: if scene.has_routes() {
                routed.route(seat).into_iter().map(point).collect()
            } else {
                Vec::new()
            },
        };
        // A winner who has crossed the border is drawn just beyond it.
        let crossed = match (scene.winner(), scene.last_move()) {
            (Some(seat), Some((from, Move::Out))) => {
                let (at, heading) = (point(from), setup.goal(seat).direction().offset());
                let (at, walls) = ((at.0 + heading.0, at.1 + heading.1), position.stock(seat));
                Some(Pawn { seat: seat.index(), at, walls, heading, route: Vec::new() })
            }
            _ => None,
        };
        let last = scene.last_move().map(|(from, played)| match played {
            Move::Wall(_) => played,
            _ => Move::Pawn(from),
        });
        let mark = |played| mark(position, played);
        Self {
            size: setup.size(),
            has_vertical_walls: setup.rules().has_vertical_walls(),
            description: spaced(describe(position).iter().map(|sentence| wording.label(sentence))),
            pawns: position.pawns().map(pawn).chain(crossed).collect(),
            walls: position.walls().map(Move::Wall).filter_map(mark).collect(),
            mover: scene.mover().map(Seat::index),
            winner: scene.winner().map(Seat::index),
            last: last.and_then(mark),
            proposal: scene.proposal().and_then(mark),
            is_proposal_legal: proposed.is_some(),
            mistake: scene.mistake().and_then(mark),
            moves: pad.map(|pad| moves(position, pad, wording)),
        }
    }
}

fn moves(position: &Position, pad: &Pad, wording: &Wording) -> Moves {
    // A step is asked for by its direction, so that the player's `confirm` setting applies.
    let step = |way: PawnMove| {
        Some(Step {
            to: mark(position, way.to)?,
            direction: way.direction.name(),
            label: wording.label(&phrase!("web-step", way = direction(way.direction), to = way.to)),
            button: pad.button(&GameAction::Play(MoveRequest::Toward(way.direction))).0,
        })
    };
    Moves {
        steps: position.pawn_moves().filter_map(step).collect(),
        walls: position.legal_walls().map(|wall| wall.to_string()).collect(),
        try_wall: pad.button(&GameAction::TryWall(None)).0,
    }
}

fn point(square: Square) -> Point {
    (square.column() as i8, square.row() as i8)
}

fn mark(position: &Position, played: Move) -> Option<Mark> {
    let (at, shape) = match played {
        Move::Pawn(square) => (point(square), Shape::Square),
        Move::Wall(wall) if wall.orientation == Orientation::Vertical => {
            (point(wall.square), Shape::Vertical)
        }
        Move::Wall(wall) => (point(wall.square), Shape::Horizontal),
        Move::Out => (position.setup().goal(position.turn()).direction().offset(), Shape::Border),
        Move::Pass => return None,
    };
    Some(Mark { name: played.to_string(), at, shape })
}
