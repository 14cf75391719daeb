//! Where a wall may go.

use crate::{
    geometry::{Bits, ROW, Side, Square},
    illegal::IllegalMove,
    moves::{Orientation, Wall},
    position::{Position, walls_in},
};

impl Position {
    /// The walls that the player to move may place, horizontal ones first.
    pub fn legal_walls(&self) -> impl Iterator<Item = Wall> + use<> {
        walls_in(self.legal_slots())
    }

    pub(crate) fn legal_slots(&self) -> [Bits; 2] {
        if self.winner().is_some() || self.stock(self.turn) == 0 {
            return [0; 2];
        }
        let (h, v, slots) = (self.horizontal, self.vertical, self.grid().slots);
        let across = slots & !(h | h << 1 | h >> 1 | v);
        if !self.setup.rules().has_vertical_walls() {
            // Horizontal walls never seal a pawn in: walls of length two cannot close a groove of
            // odd length.
            return [across, 0];
        }
        let mut free = [across, slots & !(v | v << ROW | v >> ROW | h)];
        let closing = self.loop_closing_slots();
        let risky = [free[0] & closing[0], free[1] & closing[1]];
        // If all the risky walls together leave every route open, none of them needs a test of its
        // own.
        let mut crowded = *self;
        (crowded.horizontal, crowded.vertical) = (h | risky[0], v | risky[1]);
        if risky == [0, 0] || crowded.sealed_seat().is_none() {
            return free;
        }
        for wall in walls_in(risky) {
            if self.with_wall(wall).sealed_seat().is_some() {
                free[wall.orientation as usize] &= !wall.square.bit();
            }
        }
        free
    }

    /// The slots where a wall would meet other walls or the border at two of its three joints. Only
    /// such a wall can seal a pawn in.
    fn loop_closing_slots(&self) -> [Bits; 2] {
        let (h, v, grid) = (self.horizontal, self.vertical, self.grid());
        let joints = h | h << 1 | h >> 1 | v | v << ROW | v >> ROW;
        let two_of = |near: Bits, far: Bits| near & far | (near | far) & joints;
        [
            two_of(joints << 1 | grid.edge(Side::Left), (joints | grid.edge(Side::Right)) >> 1),
            two_of(joints << ROW | grid.edge(Side::Bottom), (joints | grid.edge(Side::Top)) >> ROW),
        ]
    }

    pub(crate) fn check_wall(&self, wall: Wall) -> Result<(), IllegalMove> {
        if self.stock(self.turn) == 0 {
            return Err(IllegalMove::NoWallsLeft);
        }
        let (parallel, crossing, along) = match wall.orientation {
            Orientation::Horizontal => (self.horizontal, self.vertical, 1),
            Orientation::Vertical if self.setup.rules().has_vertical_walls() => {
                (self.vertical, self.horizontal, ROW)
            }
            Orientation::Vertical => return Err(IllegalMove::NoVerticalWalls),
        };
        let slot = wall.square.bit();
        if slot & self.grid().slots == 0 {
            return Err(IllegalMove::WallOutside(wall));
        }
        let overlapped = parallel & (slot | slot << along | slot >> along);
        if overlapped != 0 {
            return Err(IllegalMove::Overlaps(Wall { square: Square::lowest(overlapped), ..wall }));
        }
        if crossing & slot != 0 {
            return Err(IllegalMove::Crosses(Wall {
                orientation: wall.orientation.turned(),
                ..wall
            }));
        }
        self.with_wall(wall).sealed_seat().map_or(Ok(()), |seat| Err(IllegalMove::Seals(seat)))
    }
}
