//! Routes to the goal. They depend on the walls alone: pawns are ignored.

use crate::{
    Position, Seat, Side, Square,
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
    /// A shortest way from a seat's pawn to its far row, both ends included. Empty if the pawn has
    /// left the board.
    ///
    /// ```
    /// use daliz_rules::{Position, Seat, Setup};
    ///
    /// let walled = Position::new(Setup::default()).play("e1h".parse()?)?;
    /// assert_eq!(walled.route(Seat::FIRST)[..3], ["e1".parse()?, "d1".parse()?, "d2".parse()?]);
    /// assert_eq!(walled.steps_to_win(Seat::FIRST), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self, seat: Seat) -> Vec<Square> {
        let Some(pawn) = self.pawn(seat) else { return Vec::new() };
        let passages = Passages::of(self);
        let within = std::iter::successors(Some(self.goal(seat)), |&near| {
            (near & pawn.bit() == 0).then(|| passages.spread(near))
        });
        let within: Vec<Bits> = within.collect();
        let goal = self.setup.goal(seat);
        let ways = [goal, goal.flanks()[0], goal.flanks()[1], goal.opposite()];
        let mut route = vec![pawn];
        for nearer in within.iter().rev().skip(1) {
            let from = route[route.len() - 1];
            let open = ways.into_iter().filter_map(|side| self.cross(from, side).ok());
            route.extend(open.filter(|next| next.bit() & nearer != 0).take(1));
        }
        route
    }

    /// How many steps a seat needs to win, if no wall is added and no pawn is met.
    pub fn steps_to_win(&self, seat: Seat) -> usize {
        let last_step_inside = !self.setup.rules().wins_over_the_border();
        self.route(seat).len().saturating_sub(last_step_inside.into())
    }

    /// The first seat whose pawn has no route.
    pub(crate) fn sealed_seat(&self) -> Option<Seat> {
        let passages = Passages::of(self);
        let mut pawns = self.pawns();
        pawns
            .find(|&(seat, pawn)| !passages.connect(pawn.bit(), self.goal(seat)))
            .map(|(seat, _)| seat)
    }
}
