//! Each pawn's shortest routes, and how exposed they are.

use crate::board::{Bits, Board, ROW};

/// For each side and each distance, the squares within that many steps of its goal. They are cached
/// between positions, since half of all moves leave the walls as they are.
pub(crate) struct Layers {
    within: [[Bits; 2]; 128],
    farthest: [usize; 2],
    /// The board's open steps when the layers were computed, which tell whether they are still
    /// valid.
    layout: [Bits; 2],
}

impl Default for Layers {
    fn default() -> Self {
        Self { within: [[0; 2]; 128], farthest: [0; 2], layout: [0; 2] }
    }
}

impl Layers {
    /// Computes the layers of both sides in one loop, so that the processor works on them in
    /// parallel.
    #[inline(always)]
    fn fill(&mut self, board: &Board) {
        let (mut reached, mut farthest) = (board.goals, [0; 2]);
        for layer in &mut self.within {
            *layer = reached;
            reached =
                [reached[0] | board.spread(reached[0]), reached[1] | board.spread(reached[1])];
            let grew = [reached[0] != layer[0], reached[1] != layer[1]];
            farthest = [farthest[0] + usize::from(grew[0]), farthest[1] + usize::from(grew[1])];
            if !(grew[0] | grew[1]) {
                break;
            }
        }
        (self.farthest, self.layout) = (farthest, [board.up, board.right]);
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
#[inline(always)]
pub(crate) fn routes(board: &Board, layers: &mut Layers) -> Option<[Route; 2]> {
    if layers.layout != [board.up, board.right] {
        layers.fill(board);
    }
    Some([route(board, 0, layers)?, route(board, 1, layers)?])
}

#[inline(always)]
fn route(board: &Board, side: usize, layers: &Layers) -> Option<Route> {
    let (pawn, farthest): (Bits, _) = (1 << board.pawns[side], layers.farthest[side]);
    let within = &layers.within[..=farthest];
    let distance = within.iter().position(|layer| layer[side] & pawn != 0)?;
    let (mut front, mut cells, mut bottlenecks) = (pawn, pawn, pawn);
    for nearer in within[..distance].iter().rev() {
        front = board.spread(front) & nearer[side];
        cells |= front;
        bottlenecks |= if front & (front - 1) == 0 { front } else { 0 };
    }
    Some(Route {
        steps: distance as i32 + i32::from(board.wins_outside),
        steps_behind: (farthest - distance) as i32,
        cells,
        bottlenecks,
        nearer: distance.checked_sub(1).map_or(0, |layer| within[layer][side]),
    })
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
