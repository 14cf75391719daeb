//! Routes to the goal. They depend on the walls alone: pawns are ignored.

use crate::{
    Position, Seat, Side,
    bitboard::{Bits, ROW},
};

/// The squares from which a step up, or to the right, is open.
struct Passages {
    up: Bits,
    right: Bits,
}

impl Passages {
    fn of(position: &Position) -> Self {
        let (h, v, grid) = (position.horizontal, position.vertical, position.grid());
        Self {
            up: grid.squares & !(grid.edge(Side::Top) | h | h << 1),
            right: grid.squares & !(grid.edge(Side::Right) | v | v << ROW),
        }
    }

    fn spread(&self, from: Bits) -> Bits {
        from | (from & self.up) << ROW
            | (from >> ROW) & self.up
            | (from & self.right) << 1
            | (from >> 1) & self.right
    }

    fn connect(&self, mut reached: Bits, goal: Bits) -> bool {
        while reached & goal == 0 {
            let wider = self.spread(reached);
            if wider == reached {
                return false;
            }
            reached = wider;
        }
        true
    }
}

impl Position {
    /// The first seat whose pawn has no route.
    pub(crate) fn sealed_seat(&self) -> Option<Seat> {
        let passages = Passages::of(self);
        let mut pawns = self.pawns();
        pawns
            .find(|&(seat, pawn)| !passages.connect(pawn.bit(), self.goal(seat)))
            .map(|(seat, _)| seat)
    }
}
