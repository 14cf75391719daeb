//! Tells whether two puzzles are nearly the same.

use daliz_rules::{Move, Position, Seat, Square, Wall};

use super::Puzzle;
use crate::counting::waiting;

/// Layouts are alike if fewer walls than this stand in only one of them.
const DIFFERENT_WALLS: u32 = 5;

/// A position as its mover sees it, and its mirror image, so that neither the seat nor left and
/// right make a difference.
#[derive(Clone, Copy, Debug)]
pub struct Likeness([Image; 2]);

#[derive(Clone, Copy, Debug)]
struct Image {
    walls: u128,
    /// The two pawns and the solution, which make the same task among any other walls.
    task: Option<[u8; 3]>,
}

impl Likeness {
    /// The likeness of a position on 9×9. Without a `solution`, only its walls are compared.
    pub fn new(position: &Position, solution: Option<Move>) -> Self {
        let us = position.turn();
        let them = waiting(position);
        Self([false, true].map(|mirrored| {
            let place = |square: Square, last: u8| {
                let column = if mirrored { last - square.column() } else { square.column() };
                let row = if us == Seat::FIRST { square.row() } else { last - square.row() };
                row * (last + 1) + column
            };
            let slot = |wall: Wall| wall.orientation as u8 * 64 + place(wall.square, 7);
            let pawn = |seat| Some(place(position.pawn(seat)?, 8));
            let task = |solution| {
                let code = match solution {
                    Move::Wall(wall) => 128 + slot(wall),
                    Move::Pawn(square) => place(square, 8),
                    Move::Out | Move::Pass => return None,
                };
                Some([pawn(us)?, pawn(them)?, code])
            };
            Image {
                walls: position.walls().fold(0, |bits, wall| bits | 1 << slot(wall)),
                task: solution.and_then(task),
            }
        }))
    }

    /// Whether the two have nearly the same walls, or the same pawns and solution.
    pub fn resembles(&self, other: &Self) -> bool {
        let [ours, _] = self.0;
        other.0.iter().any(|theirs| {
            (ours.walls ^ theirs.walls).count_ones() < DIFFERENT_WALLS
                || (ours.task.is_some() && ours.task == theirs.task)
        })
    }
}

impl Puzzle {
    /// What the puzzle is compared with others by.
    pub fn likeness(&self) -> Likeness {
        Likeness::new(self.record.position(), self.steps.first().map(|step| step.solution))
    }
}
