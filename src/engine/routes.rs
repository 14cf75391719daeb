//! Each pawn's shortest routes, and how exposed they are.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::board::{Bits, Board, ROW};

/// A set of squares for each side, in four words that one vector instruction handles together: the
/// first side's lower five rows and its upper four, then the same for the second side.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Pair([u64; 4]);

const LOWER_BITS: u8 = 5 * ROW;
const LOWER: u64 = (1 << LOWER_BITS) - 1;
/// The distance from a word's first row to its fifth.
const SEAM: u32 = 4 * ROW as u32;

impl Pair {
    #[inline(always)]
    fn new([first, second]: [Bits; 2]) -> Self {
        let upper = |set: Bits| (set >> LOWER_BITS) as u64;
        Self([first as u64 & LOWER, upper(first), second as u64 & LOWER, upper(second)])
    }

    #[inline(always)]
    fn side(&self, side: usize) -> Bits {
        Bits::from(self.0[2 * side]) | Bits::from(self.0[2 * side + 1]) << LOWER_BITS
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }
}

/// Exchanges each side's lower word with its upper one.
#[inline(always)]
fn swapped<S: Simd>(words: u64x4<S>) -> u64x4<S> {
    words.slide_within_blocks::<1>(words)
}

/// The open steps of a board, for the words of a [`Pair`].
struct Steps<S: Simd> {
    /// The squares from which a step up, or to the right, is open and stays in the word.
    up: u64x4<S>,
    right: u64x4<S>,
    /// The squares that can be entered from the other word.
    from_lower: u64x4<S>,
    from_upper: u64x4<S>,
}

impl<S: Simd> Steps<S> {
    #[inline(always)]
    fn new(simd: S, board: &Board) -> Self {
        let up = Pair::new([board.up; 2]).load(simd);
        Self {
            up: up & (LOWER >> ROW),
            right: Pair::new([board.right; 2]).load(simd),
            from_lower: swapped(up) >> SEAM,
            from_upper: up >> SEAM << SEAM,
        }
    }

    /// The same as [`Board::spread`], for both sides at once.
    #[inline(always)]
    fn spread(&self, from: u64x4<S>) -> u64x4<S> {
        let (row, other) = (u32::from(ROW), swapped(from));
        (from & self.up) << row
            | (from >> row) & self.up
            | (from & self.right) << 1
            | (from >> 1) & self.right
            | (other >> SEAM) & self.from_lower
            | (other << SEAM) & self.from_upper
    }
}

/// For each side and each distance, the squares within that many steps of its goal. They are cached
/// between positions, since half of all moves leave the walls as they are.
pub(crate) struct Layers {
    /// The first entry is empty, so that distance `d` is at `d + 1`.
    within: [Pair; 96],
    /// The index of the first entry that neither side's squares outgrow.
    last: usize,
    /// The board's open steps when the layers were computed, which tell whether they are still
    /// valid.
    layout: [Bits; 2],
}

impl Default for Layers {
    fn default() -> Self {
        Self { within: [Pair::default(); 96], last: 0, layout: [0; 2] }
    }
}

impl Layers {
    /// Brings the layers up to date with a board's walls.
    pub fn update(&mut self, board: &Board) {
        if self.layout != [board.up, board.right] {
            dispatch!(Level::new(), simd => self.fill(simd, board, &Steps::new(simd, board)));
        }
    }

    /// The squares from which a side has a route.
    pub fn routed(&self, side: usize) -> Bits {
        self.within[self.last].side(side)
    }

    /// The fewest steps from any of these squares to a side's far row, and the squares that are so near.
    pub fn nearest(&self, side: usize, squares: Bits) -> Option<(usize, Bits)> {
        let layers = self.within[1..=self.last].iter();
        layers.map(|layer| layer.side(side) & squares).enumerate().find(|&(_, found)| found != 0)
    }

    /// The squares that are fewer than this many steps from a side's far row.
    pub fn nearer_than(&self, side: usize, distance: usize) -> Bits {
        self.within[distance.min(self.last)].side(side)
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, board: &Board, steps: &Steps<S>) {
        let (mut reached, mut last) = (Pair::new(board.goals).load(simd), 0);
        for layer in &mut self.within[1..] {
            reached.store_array(&mut layer.0);
            last += 1;
            let wider = reached | steps.spread(reached);
            if wider.simd_eq(reached).all_true() {
                break;
            }
            reached = wider;
        }
        (self.last, self.layout) = (last, [board.up, board.right]);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Route {
    /// The number of steps to win, the one over the border included.
    pub steps: i32,
    /// How much farther from the goal the farthest square is.
    pub steps_behind: i32,
    /// The squares on any shortest route.
    pub cells: Bits,
    /// The squares that every shortest route passes.
    pub bottlenecks: Bits,
    /// All squares that are nearer to the goal than the pawn.
    pub nearer: Bits,
}

/// Returns each side's routes, or `None` if a pawn is sealed in.
pub(crate) fn routes(board: &Board, layers: &mut Layers) -> Option<[Route; 2]> {
    dispatch!(Level::new(), simd => routes_with(simd, board, layers))
}

/// [`routes`] for a caller that has chosen its vector instructions.
#[inline(always)]
pub(crate) fn routes_with<S: Simd>(
    simd: S,
    board: &Board,
    layers: &mut Layers,
) -> Option<[Route; 2]> {
    let steps = Steps::new(simd, board);
    if layers.layout != [board.up, board.right] {
        layers.fill(simd, board, &steps);
    }
    let within = &layers.within[..=layers.last];
    let pawns = Pair::new([1 << board.pawns[0], 1 << board.pawns[1]]).load(simd);
    let none = u64x4::splat(simd, 0);
    let (mut front, mut cells, mut bottlenecks) = (none, none, none);
    // These count the layers that lack the pawn, and those that add no squares.
    let (mut lacking, mut empty) = (none, none);
    // The walk goes from the farthest layer to the goal. Each side sets out at its pawn's layer.
    for pair in within.windows(2).rev() {
        let ring = pair[1].load(simd) ^ pair[0].load(simd);
        front = (steps.spread(front) | pawns) & ring;
        cells |= front;
        bottlenecks |= (front & (front - 1) | swapped(front)).simd_eq(none).select(front, none);
        lacking -= (pair[1].load(simd) & pawns).simd_eq(none).to_vector().cast_unsigned();
        empty -= (ring | swapped(ring)).simd_eq(none).to_vector().cast_unsigned();
    }
    let (cells, bottlenecks) = (Pair(cells.to_array()), Pair(bottlenecks.to_array()));
    if cells.side(0) == 0 || cells.side(1) == 0 {
        return None;
    }
    let (lacking, empty) = (lacking.to_array(), empty.to_array());
    let route = |side: usize| {
        let word = 2 * side + usize::from(board.pawns[side] >= LOWER_BITS);
        let distance = lacking[word] as usize;
        Route {
            steps: distance as i32 + i32::from(board.wins_outside),
            steps_behind: (layers.last - 1 - empty[word] as usize - distance) as i32,
            cells: cells.side(side),
            bottlenecks: bottlenecks.side(side),
            nearer: within[distance].side(side),
        }
    };
    Some([route(0), route(1)])
}

/// The open steps between these squares: vertical ones by their lower square, then horizontal
/// ones by their left.
#[inline(always)]
pub(crate) fn steps_among(board: &Board, cells: Bits) -> [Bits; 2] {
    [cells & board.up & cells >> ROW, cells & board.right & cells >> 1]
}

/// The walls, by orientation, that would cut a step between these squares.
#[inline(always)]
pub(crate) fn cutting(board: &Board, cells: Bits) -> [Bits; 2] {
    let [vertical, horizontal] = steps_among(board, cells);
    [vertical | vertical >> 1, horizontal | horizontal >> ROW]
}
