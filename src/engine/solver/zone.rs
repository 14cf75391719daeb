//! The walls that could spoil a proof, and the defender's pawn moves, which depend on some of them.

use std::ops::BitOrAssign;

use crate::{
    board::{Bits, Board, MoveCode, ROW, as_wall, set_bits},
    routes::{Layers, cutting},
};

/// Walls by orientation. A proof still holds with any further walls that lie outside its zone.
#[derive(Clone, Copy, Default)]
pub(super) struct Zone(pub [Bits; 2]);

impl BitOrAssign for Zone {
    fn bitor_assign(&mut self, other: Self) {
        self.0 = [self.0[0] | other.0[0], self.0[1] | other.0[1]];
    }
}

impl Zone {
    /// The walls that would close a step between two of these squares.
    pub fn of_steps(board: &Board, squares: Bits) -> Self {
        Self(cutting(board, squares))
    }

    /// The walls that could make a wall illegal: those in its place, and those that would cut the
    /// routes which it leaves to each side's squares. `walled` and `layers` include the wall.
    pub fn of_wall(code: MoveCode, walled: &Board, layers: &Layers, pawns: [Bits; 2]) -> Self {
        let mut zone = Self::default();
        if let Some((orientation, slot)) = as_wall(code) {
            let (place, along): (Bits, _) = (1 << slot, [1, ROW][orientation]);
            zone.0 = [place; 2];
            zone.0[orientation] |= place << along | place >> along;
        }
        for (side, mut left) in pawns.into_iter().enumerate() {
            // Each square needs only a way to the goal, or to a square that has one.
            let mut joined = walled.goals[side];
            while let Some((mut distance, nearest)) = layers.nearest(side, left & !joined) {
                let mut here = lowest(nearest);
                left &= !here;
                while here & joined == 0 {
                    let onward = walled.spread(here) & layers.nearer_than(side, distance);
                    let next = lowest(if onward & joined != 0 { onward & joined } else { onward });
                    zone |= Self::of_steps(walled, here | next);
                    (joined, here, distance) = (joined | here, next, distance - 1);
                }
            }
        }
        zone
    }
}

/// The lowest of these squares, as a set.
pub(super) fn lowest(squares: Bits) -> Bits {
    squares & squares.wrapping_neg()
}

/// The defender's pawn moves from a set of squares, with the attacker on a given one.
pub(super) struct Replies<'a> {
    pub board: &'a Board,
    pub defender: usize,
    pub attacker_square: u8,
}

impl Replies<'_> {
    fn beside(&self) -> Bits {
        self.board.spread(1 << self.attacker_square)
    }

    /// The moves from a square beside the attacker. With no jump, the defender may be left without a
    /// move, and so may also stay.
    fn beside_targets(&self, from: u8) -> Bits {
        let stays = if self.beside() == 1 << from { 1 << from } else { 0 };
        self.board.pawn_targets(self.defender, from, self.attacker_square) | stays
    }

    /// The squares that the defender can move to from any of these, without winning.
    pub fn targets(&self, from: Bits) -> Bits {
        let steps = self.board.spread(from & !self.beside());
        set_bits(from & self.beside()).fold(steps, |all, square| all | self.beside_targets(square))
            & !self.board.winning_moves(self.defender)
    }

    /// Those of the squares from which the defender cannot win at once, and has no move but into
    /// `won`. Adds the walls that would give it other moves to `zone`.
    pub fn forced_into(&self, from: Bits, won: Bits, zone: &mut Zone) -> Bits {
        let (board, beside) = (self.board, self.beside());
        let leaving = if board.wins_outside { board.goals[self.defender] } else { 0 };
        let mut forced = from & !beside & !leaving & !board.spread(!won);
        for square in set_bits(from & beside) {
            let targets = self.beside_targets(square);
            if targets & !won == 0 {
                forced |= 1 << square;
                *zone |= Zone::of_steps(board, 1 << self.attacker_square | targets & beside);
            }
        }
        forced
    }
}
