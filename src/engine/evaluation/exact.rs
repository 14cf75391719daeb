//! The network in floating point, which training needs, and which the search's integers are tested
//! against.

use crate::{
    board::{Board, MoveCode, WALLS, has, set_bits},
    evaluation::{
        features::{View, each_single_input, input_of, sets},
        network::Network,
        policy::{OUTPUTS, TRAIT_VALUES, Terms, kind_terms, pawn_terms, place_terms, wall_traits},
        shape::{NARROW, WIDE, rule_of_thumb},
    },
    routes::Route,
};

/// The values that the network's units take for one position.
pub(crate) struct Activations {
    pub wide: [f32; WIDE],
    #[cfg(feature = "tools")]
    pub narrow: [f32; NARROW],
    /// The log-odds that the side to move wins.
    pub log_odds: f32,
}

impl Network {
    #[inline(always)]
    pub(crate) fn run_exactly(
        &self,
        board: &Board,
        routes: &[Route; 2],
        view: View,
    ) -> Activations {
        let parts = self.parts();
        let (rows, mut wide) = (parts.input.as_chunks::<WIDE>().0, [0.0; WIDE]);
        each_input(
            board,
            routes,
            view,
            #[inline(always)]
            |input| add_scaled(&mut wide, &rows[input], 1.0),
        );
        wide.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        let mut narrow = parts.middle_bias.as_chunks::<NARROW>().0[0];
        add_wide_layer::<NARROW, NARROW>(&wide, parts.middle, &mut narrow);
        narrow.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        Activations {
            wide,
            #[cfg(feature = "tools")]
            narrow,
            log_odds: rule_of_thumb(board, routes) + dot(&narrow, parts.value),
        }
    }

    /// Computes the policy's outputs from the first hidden layer.
    #[inline(always)]
    pub(crate) fn policy_outputs(&self, wide: &[f32; WIDE]) -> [f32; OUTPUTS] {
        let mut outputs = [0.0; OUTPUTS];
        add_wide_layer::<OUTPUTS, 40>(wide, self.parts().policy, &mut outputs);
        outputs
    }
}

/// Calls `active` with each input that is on.
#[inline(always)]
pub(crate) fn each_input(
    board: &Board,
    routes: &[Route; 2],
    view: View,
    mut active: impl FnMut(usize),
) {
    each_single_input(board, routes, view, &mut active);
    for (set, bits) in sets(board, routes).into_iter().enumerate() {
        for bit in set_bits(bits) {
            active(input_of(set, bit, view));
        }
    }
}

/// All terms of one move.
pub(crate) type MoveTerms = Terms<2, 3>;

impl MoveTerms {
    #[inline(always)]
    pub fn weigh(&self, outputs: &[f32; OUTPUTS], move_biases: &[f32]) -> f32 {
        0.5 * f32::from(self.prior)
            + self.outputs.iter().map(|&index| outputs[index]).sum::<f32>()
            + self.move_biases.iter().map(|&index| move_biases[index]).sum::<f32>()
    }
}

/// Calls `found` with every move, including illegal walls that seal a pawn in. The mover must have
/// no winning move.
#[inline(always)]
pub(crate) fn each_move(
    board: &Board,
    routes: &[Route; 2],
    view: View,
    mut found: impl FnMut(MoveCode, MoveTerms),
) {
    for to in set_bits(board.pawn_moves()) {
        found(to, pawn_terms(board, routes, view, to));
    }
    if board.stocks[board.us()] == 0 {
        return;
    }
    for (orientation, free) in board.free_slots().into_iter().enumerate() {
        let traits = wall_traits(board, routes, orientation);
        for slot in set_bits(free) {
            let kind: u8 = (0..traits.len())
                .map(|index| u8::from(has(traits[index], slot)) * TRAIT_VALUES[index])
                .sum();
            let (place, kind) =
                (place_terms(board, view, orientation, slot), kind_terms(orientation, kind.into()));
            let terms = Terms {
                outputs: [place.outputs[0], kind.outputs[0]],
                move_biases: [place.move_biases[0], place.move_biases[1], kind.move_biases[0]],
                prior: place.prior + kind.prior,
            };
            found(WALLS[orientation] + slot, terms);
        }
    }
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += factor * row[lane];
    }
}

/// Adds the wide layer's output to the next layer's sums. Most of its units are zero, and are
/// skipped.
#[inline(always)]
fn add_wide_layer<const N: usize, const BLOCK: usize>(
    wide: &[f32; WIDE],
    weights: &[f32],
    sum: &mut [f32; N],
) {
    let rows = &weights.as_chunks::<N>().0[..WIDE];
    let active = (0..WIDE).fold(0u64, |active, unit| active | u64::from(wide[unit] > 0.0) << unit);
    // The sum is taken in blocks that fit the processor's registers.
    for (block, total) in sum.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let (mut running, mut left) = (*total, active);
        while left != 0 {
            let unit = left.trailing_zeros() as usize;
            add_scaled(&mut running, &rows[unit].as_chunks::<BLOCK>().0[block], wide[unit]);
            left &= left - 1;
        }
        *total = running;
    }
}

/// The dot product is summed in eight lanes in a fixed order, so that it is quick on any processor
/// and the same on all.
#[inline(always)]
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
