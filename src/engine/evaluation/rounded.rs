//! The network in 16-bit integers, as the search runs it. The loops are shaped so that the compiler
//! turns them into vector instructions, and they give the same numbers on every processor.

use std::array;

use fearless_simd::{Level, dispatch, i16x8, i16x16, i32x8, mask32x8, prelude::*};

use crate::{
    board::{Bits, Board, MoveCode, ROW, WALLS, has, set_bits},
    evaluation::{
        features::{SETS, View, each_single_input, input_of, sets},
        policy::{
            OUTPUTS, STRIDES, TRAIT_VALUES, Terms, WALL_KINDS, kind_terms, pawn_terms, place_terms,
            wall_traits,
        },
        shape::{Aligned, NARROW, Parts, WIDE, rule_of_thumb},
    },
    routes::{Layers, Route, routes_with},
    score::SCALE,
};

// Each kind of number is multiplied by its scale. The first layer's sums stay within 32, the wide
// units are capped at 8, and the later weights stay within 4.
const INPUT_SCALE: f32 = 1024.0;
const WIDE_SCALE: f32 = 4096.0;
const WEIGHT_SCALE: f32 = 8192.0;
/// The scale of a wide unit times a weight, of which the upper 16 bits are kept.
const PRODUCT_SCALE: f32 = WIDE_SCALE * WEIGHT_SCALE / 65536.0;
/// The weight of a move that is e times as likely.
pub(crate) const LOG_UNIT: i32 = PRODUCT_SCALE as i32 / 2;

/// The policy's outputs, padded to whole vectors.
const PADDED_OUTPUTS: usize = OUTPUTS.next_multiple_of(16);

/// A move's weight with its code in the lowest byte, so that likelier moves compare as greater.
pub(crate) type RankedMove = i32;
/// This fills the places of walls that do not fit.
pub(crate) const NO_MOVE: RankedMove = i32::MIN;

/// A network's weights in integers.
#[derive(Clone)]
pub(crate) struct Rounded {
    /// The processor's vector instructions.
    pub level: Level,
    input: Vec<Aligned<[i16; WIDE]>>,
    /// The input for each bit of each set, by the side to move.
    set_inputs: Box<[[[u16; 128]; SETS]; 2]>,
    middle: Box<Aligned<[[i16; NARROW]; WIDE]>>,
    middle_bias: [i16; NARROW],
    value: [i16; NARROW],
    policy: Box<Aligned<[[i16; PADDED_OUTPUTS]; WIDE]>>,
    move_biases: Vec<i16>,
}

impl Rounded {
    pub fn new(parts: &Parts<&[f32]>) -> Self {
        fn round<const N: usize>(weights: &[f32], scale: f32) -> [i16; N] {
            array::from_fn(|index| {
                weights.get(index).map_or(0, |weight| (weight * scale).round() as i16)
            })
        }
        fn layer<const N: usize>(weights: &[f32]) -> Box<Aligned<[[i16; N]; WIDE]>> {
            let width = weights.len() / WIDE;
            Box::new(Aligned(array::from_fn(|unit| {
                round(&weights[unit * width..][..width], WEIGHT_SCALE)
            })))
        }
        let set_inputs = [false, true].map(|flipped| {
            let view = View { flipped, mirrored: false };
            array::from_fn(|set| array::from_fn(|bit| input_of(set, bit as u8, view) as u16))
        });
        Self {
            level: Level::new(),
            input: parts.input.chunks(WIDE).map(|row| Aligned(round(row, INPUT_SCALE))).collect(),
            set_inputs: Box::new(set_inputs),
            middle: layer(parts.middle),
            middle_bias: round(parts.middle_bias, PRODUCT_SCALE),
            value: round(parts.value, WEIGHT_SCALE / 4.0),
            policy: layer(parts.policy),
            move_biases: parts
                .move_biases
                .iter()
                .map(|bias| (bias * PRODUCT_SCALE).round() as i16)
                .collect(),
        }
    }
}

/// What one run of a network leaves for the next, whose position is usually much the same.
pub(crate) struct Scratch {
    layers: Layers,
    /// For each side to move, the last position's sets of inputs, and the sum of their weights.
    sets: [[Bits; SETS]; 2],
    sums: Aligned<[[i16; WIDE]; 2]>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { layers: Layers::default(), sets: [[0; SETS]; 2], sums: Aligned([[0; WIDE]; 2]) }
    }
}

/// A position as the network sees it.
pub(crate) struct Assessment {
    pub routes: [Route; 2],
    wide: [i16; WIDE],
    /// A bit for each wide unit that is not zero. Most are, and can be skipped.
    active: u64,
    /// The score for the side to move.
    pub score: i32,
}

/// Runs the network on a board. Returns `None` if a pawn is sealed in.
pub(crate) fn assess(
    network: &Rounded,
    board: &Board,
    scratch: &mut Scratch,
) -> Option<Assessment> {
    dispatch!(network.level, simd => assess_with(simd, network, board, scratch))
}

#[inline(always)]
fn assess_with<S: Simd>(
    simd: S,
    network: &Rounded,
    board: &Board,
    scratch: &mut Scratch,
) -> Option<Assessment> {
    let (routes, us) = (routes_with(simd, board, &mut scratch.layers)?, board.us());
    let (now, mut sums) = (sets(board, &routes), scratch.sums.0[us]);
    for (set, inputs) in network.set_inputs[us].iter().enumerate() {
        for bit in set_bits(now[set] ^ scratch.sets[us][set]) {
            let row = &network.input[usize::from(inputs[usize::from(bit & 127)])].0;
            let sign = 2 * i16::from(has(now[set], bit)) - 1;
            for lane in 0..WIDE {
                sums[lane] = sums[lane].wrapping_add(row[lane].wrapping_mul(sign));
            }
        }
    }
    (scratch.sets[us], scratch.sums.0[us]) = (now, sums);
    each_single_input(
        board,
        &routes,
        View::of(board),
        #[inline(always)]
        |input| {
            let row = &network.input[input].0;
            for lane in 0..WIDE {
                sums[lane] = sums[lane].saturating_add(row[lane]);
            }
        },
    );
    const GAIN: i16 = (WIDE_SCALE / INPUT_SCALE) as i16;
    let mut wide = [0; WIDE];
    for lane in 0..WIDE {
        wide[lane] = sums[lane].clamp(0, i16::MAX / GAIN) * GAIN;
    }
    let mut active = 0;
    for (index, units) in wide.as_chunks().0.iter().enumerate() {
        active |= i16x16::load_array_ref(simd, units).simd_gt(0).to_bitmask() << (16 * index);
    }
    let correction =
        value(simd, network, &wide, active) as f32 / (PRODUCT_SCALE * WEIGHT_SCALE / 4.0);
    let log_odds = rule_of_thumb(board, &routes) + correction;
    Some(Assessment { routes, wide, active, score: (log_odds.clamp(-15.0, 15.0) * SCALE) as i32 })
}

#[inline(always)]
fn add_products<const N: usize>(sums: &mut [i16; N], row: &[i16; N], unit: i16) {
    for lane in 0..N {
        sums[lane] =
            sums[lane].wrapping_add(((i32::from(row[lane]) * i32::from(unit)) >> 16) as i16);
    }
}

/// The output of the narrow layer.
#[inline(always)]
fn value<S: Simd>(simd: S, network: &Rounded, wide: &[i16; WIDE], mut left: u64) -> i32 {
    let mut narrow = network.middle_bias;

    // Each product is rounded down, and so loses a half on average.
    let lost = (left.count_ones() / 2) as i16;
    while left != 0 {
        let unit = left.trailing_zeros() as usize;
        add_products(&mut narrow, &network.middle.0[unit], wide[unit]);
        left &= left - 1;
    }
    let mut sums = i32x8::splat(simd, 0);
    for (units, weights) in narrow.as_chunks().0.iter().zip(network.value.as_chunks().0) {
        let units = (i16x16::load_array_ref(simd, units) + lost).max(0);
        sums += simd.pairwise_dot_product_i16x16(units, i16x16::load_array_ref(simd, weights));
    }
    sums.reduce_sum()
}

/// Computes `N` of the policy's outputs, from the `FIRST` on.
#[inline(always)]
fn fill_outputs<const FIRST: usize, const N: usize>(
    network: &Rounded,
    wide: &[i16; WIDE],
    mut left: u64,
    outputs: &mut [i16; PADDED_OUTPUTS],
) {
    let mut sums = [0; N];
    while left != 0 {
        let unit = left.trailing_zeros() as usize;
        add_products(&mut sums, &network.policy.0[unit][FIRST..].as_chunks().0[0], wide[unit]);
        left &= left - 1;
    }
    outputs[FIRST..][..N].copy_from_slice(&sums);
}

/// The eight bits of a byte, each as a byte of its own.
static BYTES_OF_BITS: [u64; 256] = {
    let (mut table, mut index) = ([0; 256], 0);
    while index < 256 * 8 {
        table[index / 8] |= ((index as u64 / 8) >> (index % 8) & 1) << (index % 8 * 8);
        index += 1;
    }
    table
};

/// Appends every move, with `bonuses` added to the weights by code. The list has [`NO_MOVE`] among
/// them, and illegal walls that seal a pawn in. The mover must have no winning move.
pub(crate) fn weigh_moves(
    network: &Rounded,
    board: &Board,
    assessment: &Assessment,
    bonuses: &[i16; 256],
    moves: &mut Vec<RankedMove>,
) {
    dispatch!(network.level, simd => weigh_moves_with(simd, network, board, assessment, bonuses, moves));
}

#[inline(always)]
fn weigh_moves_with<S: Simd>(
    simd: S,
    network: &Rounded,
    board: &Board,
    assessment: &Assessment,
    bonuses: &[i16; 256],
    moves: &mut Vec<RankedMove>,
) {
    let (Assessment { routes, wide, .. }, view) = (assessment, View::of(board));
    let (active, mut outputs) = (assessment.active, [0; PADDED_OUTPUTS]);
    let orientations =
        if board.stocks[board.us()] == 0 { 0 } else { 1 + usize::from(board.vertical_walls) };
    if orientations == 0 {
        fill_outputs::<STRIDES, { PADDED_OUTPUTS - STRIDES }>(network, wide, active, &mut outputs);
    } else {
        fill_outputs::<0, 80>(network, wide, active, &mut outputs);
        fill_outputs::<80, { PADDED_OUTPUTS - 80 }>(network, wide, active, &mut outputs);
    }
    let biases = &network.move_biases[..];
    let mut steps = [NO_MOVE; 8];
    for (step, to) in steps.iter_mut().zip(set_bits(board.pawn_moves())) {
        let weight = sum_of(&pawn_terms(board, routes, view, to), &outputs, biases);
        *step =
            i32::from((weight >> 1).wrapping_add(bonuses[usize::from(to)])) << 8 | i32::from(to);
    }
    moves.extend_from_slice(&steps);

    for (orientation, free) in board.free_slots().into_iter().enumerate().take(orientations) {
        let mut by_kind = [0; 64];
        for (kind, weight) in by_kind[..WALL_KINDS].iter_mut().enumerate() {
            *weight = sum_of(&kind_terms(orientation, kind), &outputs, biases);
        }
        let traits = wall_traits(board, routes, orientation);
        let mut walls = [[NO_MOVE; 8]; 8];
        for (half, rows) in walls.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            // The loop takes half a board at a time, since single words are much quicker to shift.
            let base = 4 * ROW * half as u8;
            let (free, traits) = ((free >> base) as u64, traits.map(|set| (set >> base) as u64));
            for (row, ranks) in rows.iter_mut().enumerate() {
                let shift = row as u8 * ROW;
                let bytes = |set: u64| BYTES_OF_BITS[usize::from((set >> shift) as u8)];
                let mut kinds = 0;
                for (set, value) in traits.into_iter().zip(TRAIT_VALUES) {
                    kinds += bytes(set) * u64::from(value);
                }
                let first = WALLS[orientation] + base + shift;
                let place = place_terms(board, view, orientation, base + shift);
                let sum = eight(simd, &outputs, place.outputs[0])
                    + eight(simd, biases, place.move_biases[0])
                    + eight(simd, biases, place.move_biases[1])
                    + i16x8::from_fn(simd, |lane| by_kind[(kinds >> (8 * lane)) as usize & 63]);
                let (low, high) = simd.widen_i16x8((sum >> 1) + eight(simd, bonuses, first.into()));
                let codes = i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + i32::from(first);
                let fits = mask32x8::from_bitmask(simd, free >> shift & 255);
                fits.select(
                    simd.combine_i32x4(low, high) << 8 | codes,
                    i32x8::splat(simd, NO_MOVE),
                )
                .store_array(ranks);
            }
        }
        moves.extend_from_slice(walls.as_flattened());
    }
}

#[inline(always)]
fn sum_of<const A: usize, const B: usize>(
    terms: &Terms<A, B>,
    outputs: &[i16],
    biases: &[i16],
) -> i16 {
    let mut sum = terms.prior * (PRODUCT_SCALE as i16 / 2);
    for index in terms.outputs {
        sum = sum.wrapping_add(outputs[index]);
    }
    for index in terms.move_biases {
        sum = sum.wrapping_add(biases[index]);
    }
    sum
}

#[inline(always)]
fn eight<S: Simd>(simd: S, numbers: &[i16], start: usize) -> i16x8<S> {
    i16x8::from_slice(simd, &numbers[start..][..8])
}

/// The weight and the code of a move.
#[inline(always)]
pub(crate) fn unranked(ranked: RankedMove) -> (i32, MoveCode) {
    (ranked >> 8, ranked as MoveCode)
}

/// The likeliest of the moves that rank below `last`.
pub(crate) fn next_move(
    level: Level,
    moves: &[RankedMove],
    last: RankedMove,
) -> Option<RankedMove> {
    let best = dispatch!(level, simd => {
        let none = i32x8::splat(simd, NO_MOVE);
        let mut best = none;
        for eight in moves.as_chunks().0 {
            let eight = i32x8::load_array_ref(simd, eight);
            best = best.max(eight.simd_lt(last).select(eight, none));
        }
        best.reduce_max()
    });
    (best != NO_MOVE).then_some(best)
}
