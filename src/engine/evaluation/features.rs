//! The network's inputs for a position. Changing them means training the networks again.

use crate::{
    board::{Bits, Board, ROW, has},
    routes::{Route, steps_among},
};

pub(crate) const INPUTS: usize = 2 * SIDE_INPUTS + 160 + 121 + 275 + 289 + 6;
const SIDE_INPUTS: usize = 90 + 90 + 240 + 120 + 72 + 256 + 42 + 24 + 32;

/// Turns the board so that the side to move heads up. Training also mirrors it.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub flipped: bool,
    pub mirrored: bool,
}

/// The index of each square, then of each wall, as each of the four views sees them.
static SEEN: [[[u8; 128]; 4]; 2] = {
    let (mut seen, mut index) = ([[[0; 128]; 4]; 2], 0);
    while index < 2 * 4 * 90 {
        let (kind, view, row, column) = (index / 360, index / 90 % 4, index % 90 / 10, index % 10);
        let last: usize = 8 - kind;
        let seen_row = if view & 1 == 1 { last.saturating_sub(row) } else { row };
        let seen_column = if view & 2 == 2 { last.saturating_sub(column) } else { column };
        seen[kind][view][index % 90] = (seen_row * 10 + seen_column) as u8;
        index += 1;
    }
    seen
};

impl View {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        Self { flipped: board.us() == 1, mirrored: false }
    }

    #[inline(always)]
    fn seen(self, kind: usize, index: u8) -> usize {
        let view = usize::from(self.flipped) + 2 * usize::from(self.mirrored);
        SEEN[kind][view][usize::from(index & 127)].into()
    }

    #[inline(always)]
    pub fn square(self, square: u8) -> usize {
        self.seen(0, square)
    }

    #[inline(always)]
    pub fn slot(self, slot: u8) -> usize {
        self.seen(1, slot)
    }

    /// Turns a set of directions, which has a bit each for up, down, right and left.
    #[inline(always)]
    fn ways(self, ways: u8) -> usize {
        let swap =
            |pair: u8, swapped: bool| if swapped { (pair >> 1 | pair << 1) & 3 } else { pair & 3 };
        usize::from(swap(ways & 3, self.flipped) | swap(ways >> 2, self.mirrored) << 2)
    }
}

/// Where `to` lies from `from`, as an index into a square table that reaches `reach` each way.
#[inline(always)]
pub(crate) fn offset(from: usize, to: usize, reach: usize, width: usize) -> usize {
    (to / 10 + reach - from / 10) * width + (to % 10 + reach - from % 10)
}

/// The number of [`sets`].
pub(crate) const SETS: usize = 5;

/// The inputs that come in sets, most of which a move leaves as they are: the squares of each side's
/// routes, the walls of each orientation, and the walls around the pawns.
#[inline(always)]
pub(crate) fn sets(board: &Board, routes: &[Route; 2]) -> [Bits; SETS] {
    // Each pawn has four rows, with four horizontal walls and then four vertical ones in each.
    let around = |side: usize| {
        let pawn = board.pawns[side];
        let near =
            |walls: Bits| ((walls & AROUND[usize::from(pawn)]) << (2 * ROW + 2) >> pawn) as u64;
        Bits::from(near(board.walls[0]) | near(board.walls[1]) << 4)
    };
    let (us, them) = (board.us(), board.them());
    let near = around(us) | around(them) << (4 * ROW);
    [routes[us].cells, routes[them].cells, board.walls[0], board.walls[1], near]
}

/// The input that a bit of one of the [`sets`] turns on.
pub(crate) fn input_of(set: usize, bit: u8, view: View) -> usize {
    match set {
        0 | 1 => set * SIDE_INPUTS + 90 + view.square(bit),
        2 | 3 => 2 * SIDE_INPUTS + (set - 2) * 80 + view.slot(bit),
        _ => {
            let (row, column) = (usize::from(bit / ROW), usize::from(bit % ROW));
            let seen = |index: usize, turned: bool| if turned { 3 - index % 4 } else { index % 4 };
            let place = seen(row, view.flipped) * 4 + seen(column, view.mirrored);
            (row / 4 + 1) * SIDE_INPUTS - 32 + column / 4 * 16 + place
        }
    }
}

/// Calls `active` with each input that is on, apart from those of the [`sets`].
#[inline(always)]
pub(crate) fn each_single_input(
    board: &Board,
    routes: &[Route; 2],
    view: View,
    mut active: impl FnMut(usize),
) {
    let [free_horizontal, free_vertical] = board.free_slots();
    let exposed = |cells: Bits| {
        let [vertical, horizontal] = steps_among(board, cells);
        let vertical = vertical & (free_horizontal | free_horizontal << 1);
        (vertical.count_ones() + (horizontal & (free_vertical | free_vertical << ROW)).count_ones())
            as usize
    };
    let mut next = 0;
    let mut block = |size: usize| {
        next += size;
        next - size
    };
    for side in [board.us(), board.them()] {
        let (route, pawn) = (&routes[side], board.pawns[side]);
        let threat = [0, 1, 2, 3, 3, 4, 4, 4, 5][usize::from(board.stocks[side ^ 1]).min(8)];
        active(block(90) + view.square(pawn));
        // The squares of the routes.
        block(90);
        active(block(240) + threat * 40 + (route.steps as usize).min(39));
        active(block(120) + threat * 20 + exposed(route.cells).min(19));
        active(block(72) + threat * 12 + exposed(route.bottlenecks).min(11));
        let onward = [route.cells >> ROW, route.cells << ROW, route.cells >> 1, route.cells << 1];
        let onward = (0..4).fold(0, |ways, way| ways | u8::from(has(onward[way], pawn)) << way);
        let exits = board.exits(pawn);
        active(block(256) + view.ways(exits) * 16 + view.ways(exits & onward));
        active(block(42) + route.nearer.count_ones() as usize / 2);
        active(block(24) + (route.steps_behind as usize).min(23));
        // The walls around the pawn.
        block(32);
    }
    // All walls.
    block(160);
    let (us, them) = (board.us(), board.them());
    let [ours, theirs] = [us, them].map(|side| usize::from(board.stocks[side]));
    active(block(121) + ours.min(10) * 11 + theirs.min(10));
    let lead = ((routes[them].steps - routes[us].steps).clamp(-12, 12) + 12) as usize;
    active(block(275) + lead * 11 + (ours + 5).saturating_sub(theirs).min(10));
    active(
        block(289) + offset(view.square(board.pawns[us]), view.square(board.pawns[them]), 8, 17),
    );
    active(block(6) + usize::from(board.margin) * 2 + usize::from(board.wins_outside));
    debug_assert_eq!(next, INPUTS);
}

/// The four by four walls around each square.
static AROUND: [Bits; 90] = {
    let (mut around, mut index) = ([0; 90], 0);
    while index < 90 * 80 {
        let (square, slot) = (index / 80, index % 80);
        let (up, across) = (slot / 10 + 2, slot % 10 + 2);
        if up >= square / 10
            && up < square / 10 + 4
            && across >= square % 10
            && across < square % 10 + 4
        {
            around[square] |= 1 << slot;
        }
        index += 1;
    }
    around
};
