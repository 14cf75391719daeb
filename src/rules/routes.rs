//! Routes to the goal. They depend on the walls alone: pawns are ignored.

use crate::{
    geometry::{Bits, ROW, Side, Square},
    position::Position,
    setup::Seat,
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

    /// Everything that a straight run toward a side reaches, in doubling strides.
    #[inline(always)]
    fn run(&self, mut from: Bits, side: Side) -> Bits {
        let (mut open, stride) =
            if matches!(side, Side::Top | Side::Bottom) { (self.up, ROW) } else { (self.right, 1) };
        for stride in [stride, 2 * stride, 4 * stride] {
            from |= if matches!(side, Side::Top | Side::Right) {
                (from & open) << stride
            } else {
                (from >> stride) & open
            };
            open &= open >> stride;
        }
        from
    }

    /// Tells whether a route leads from `reached` to `goal`. Most routes need one turn at most, so
    /// each round widens to the right and runs straight at the goal before it spreads by a step.
    #[inline(always)]
    fn connect(&self, mut reached: Bits, goal: Bits, side: Side) -> bool {
        loop {
            // The addition's carry travels along each open stretch of a row.
            let widened = reached | ((reached & self.right) + self.right) ^ self.right;
            let ran = self.run(widened, side);
            if ran & goal != 0 {
                return true;
            }
            let wider = self.spread(ran);
            if wider == reached {
                return false;
            }
            reached = wider;
        }
    }
}

/// How far each square is from one seat's far row, among the walls of one position.
#[derive(Clone, Debug)]
pub struct Distances(Vec<Bits>);

impl Distances {
    /// The steps from a square. One that is cut off is farther than any other.
    pub fn from(&self, square: Square) -> usize {
        self.0.partition_point(|within| within & square.bit() == 0)
    }
}

impl Position {
    /// A shortest way from a seat's pawn to its far row, both ends included. It is empty if the
    /// pawn has left the board.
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
            let open = ways.into_iter().filter_map(|side| self.step_across(from, side).ok());
            route.extend(open.filter(|next| next.bit() & nearer != 0).take(1));
        }
        route
    }

    /// How many steps a seat needs to win, if no wall is added and no pawn is met.
    pub fn steps_to_win(&self, seat: Seat) -> usize {
        let last_step_inside = !self.setup.rules().wins_over_the_border();
        self.route(seat).len().saturating_sub(last_step_inside.into())
    }

    /// Every square's distance from a seat's far row. This is quicker than a route for each square.
    pub fn distances(&self, seat: Seat) -> Distances {
        let passages = Passages::of(self);
        let wider = |&near: &Bits| Some(passages.spread(near)).filter(|&wider| wider != near);
        Distances(std::iter::successors(Some(self.goal(seat)), wider).collect())
    }

    /// The first seat whose pawn has no route.
    pub(crate) fn sealed_seat(&self) -> Option<Seat> {
        let passages = Passages::of(self);
        let reaches = |seat, pawn: Square| {
            let (from, goal) = (pawn.bit(), self.goal(seat));
            // The arms are spelled out so that each shifts by constants.
            match self.setup.goal(seat) {
                Side::Top => passages.connect(from, goal, Side::Top),
                Side::Bottom => passages.connect(from, goal, Side::Bottom),
                Side::Left => passages.connect(from, goal, Side::Left),
                Side::Right => passages.connect(from, goal, Side::Right),
            }
        };
        self.pawns().find(|&(seat, pawn)| !reaches(seat, pawn)).map(|(seat, _)| seat)
    }

    /// The same as counting [`Position::pawn_moves`], but quick when no pawn is next to the mover.
    pub(crate) fn count_pawn_moves(&self) -> u32 {
        let mover = self.mover().bit();
        let steps = Passages::of(self).spread(mover) & !mover;
        if self.pawns().any(|(_, pawn)| pawn.bit() & steps != 0) {
            return self.pawn_moves().count() as u32;
        }
        let out = self.setup.rules().wins_over_the_border() && mover & self.goal(self.turn) != 0;
        steps.count_ones() + u32::from(out)
    }
}
