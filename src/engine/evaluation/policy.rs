//! How likely each move is to be the best.

use crate::{
    board::{Bits, Board, MoveCode, ROW, WALLS, has, set_bits},
    evaluation::features::{View, offset},
    routes::{Route, cutting},
};

// The network's outputs stand for a wall's place, a pawn's stride, and what a move does to the
// routes.
const STRIDES: usize = 160;
const EFFECTS: usize = STRIDES + 25;
pub(crate) const OUTPUTS: usize = 200;
// Move biases are learned weights that do not pass through the hidden layers. They stand for a
// wall's place as seen from each pawn, and for what it touches. Pawn moves use the last one.
const CONTACTS: usize = 1024;
pub(crate) const MOVE_BIASES: usize = CONTACTS + 72 + 1;

/// A move, with the terms whose sum is its log-probability up to a constant.
pub(crate) struct Terms {
    pub code: MoveCode,
    pub outputs: [usize; 2],
    pub move_biases: [usize; 3],
    /// The rule of thumb that training starts from.
    prior: f32,
}

impl Terms {
    #[inline(always)]
    pub fn weigh(&self, outputs: &[f32; OUTPUTS], move_biases: &[f32]) -> f32 {
        let [first, second, third] = self.move_biases;
        self.prior
            + outputs[self.outputs[0]]
            + outputs[self.outputs[1]]
            + move_biases[first]
            + move_biases[second]
            + move_biases[third]
    }
}

/// Calls `found` with every move, including illegal walls that seal a pawn in. The mover must have
/// no winning move.
#[inline(always)]
pub(crate) fn each_move(
    board: &Board,
    routes: &[Route; 2],
    view: View,
    mut found: impl FnMut(Terms),
) {
    let (ours, theirs) = (&routes[board.us()], &routes[board.them()]);
    let [our_pawn, their_pawn] =
        [board.us(), board.them()].map(|side| view.square(board.pawns[side]));
    for to in set_bits(board.pawn_moves()) {
        let onward = has(ours.nearer, to);
        let effect = 9 + usize::from(onward) + 2 * usize::from(has(theirs.cells, to));
        found(Terms {
            code: to,
            outputs: [STRIDES + offset(our_pawn, view.square(to), 2, 5), EFFECTS + effect],
            move_biases: [MOVE_BIASES - 1; 3],
            prior: if onward { 4.0 } else { 1.5 },
        });
    }
    if board.stocks[board.us()] == 0 {
        return;
    }
    let cuts = |route: &Route| [cutting(board, route.cells), cutting(board, route.bottlenecks)];
    let (our_cuts, their_cuts) = (cuts(ours), cuts(theirs));
    // Adding a wall's place to one of these gives its index in that pawn's 16 by 16 table of
    // offsets.
    let origins = [offset(our_pawn, 0, 8, 16), 512 + offset(their_pawn, 0, 8, 16)];
    for (orientation, free) in board.free_slots().into_iter().enumerate() {
        let [near, middle, far] = contacts(board, orientation);
        let ([their_any, their_bottlenecks], [our_any, our_bottlenecks]) = (&their_cuts, &our_cuts);
        let sets = [
            their_any[orientation],
            their_bottlenecks[orientation],
            our_any[orientation],
            our_bottlenecks[orientation],
            near,
            middle,
            far,
        ];
        // The loop takes half a board at a time, since single words are much quicker to test.
        for first in [0, 4 * ROW] {
            let mut left = (free >> first) as u64 & ((1 << (4 * ROW)) - 1);
            while left != 0 {
                let bit = left.trailing_zeros();
                left &= left - 1;
                let on = |set: usize| ((sets[set] >> first) as u64 >> bit & 1) as usize;
                let (harm, touches) = (on(0) + on(1), on(4) + on(5) + on(6));
                let (slot, effect) = (first + bit as u8, 3 * harm + on(2) + on(3));
                let seen = view.slot(slot);
                let place = orientation * 256 + seen + seen / 10 * 6;
                found(Terms {
                    code: WALLS[orientation] + slot,
                    outputs: [orientation * 80 + seen, EFFECTS + effect],
                    move_biases: [
                        origins[0] + place,
                        origins[1] + place,
                        CONTACTS + orientation * 36 + effect * 4 + touches,
                    ],
                    prior: 0.5 * (2 * harm + touches) as i32 as f32,
                });
            }
        }
    }
}

/// The walls that would meet another wall or the border at one end, in the middle, at the other.
#[inline(always)]
fn contacts(board: &Board, orientation: usize) -> [Bits; 3] {
    let [h, v] = board.walls;
    let joints = h | h << 1 | h >> 1 | v | v << ROW | v >> ROW;
    let along = if orientation == 0 { 1 } else { ROW };
    [joints << along | !(board.slots << along), joints, joints >> along | !(board.slots >> along)]
}
