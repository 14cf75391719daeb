//! The network: who is winning, and which moves are worth a look.
//!
//! Both answers are corrections to simple rules of thumb, so an untrained network already plays.

use std::sync::{Arc, LazyLock, OnceLock};

use crate::{
    board::Board,
    evaluation::{
        features::{INPUTS, View, each_input},
        policy::{MOVE_BIASES, OUTPUTS},
    },
    routes::Route,
};

/// The number of units in the first hidden layer.
pub(crate) const WIDE: usize = 64;
/// The number of units in the second hidden layer.
pub(crate) const NARROW: usize = 32;

pub(crate) const WEIGHTS: usize = (INPUTS + NARROW + OUTPUTS) * WIDE + 2 * NARROW + MOVE_BIASES;
/// A network's file holds each weight as a little-endian `i16`, multiplied by this.
const FILE_SCALE: f32 = 4096.0;

/// The integer copy of the first layer is multiplied by this, which leaves room for sums up to 32.
const ROUNDED_SCALE: f32 = 1024.0;

// What a step of lead and a wall in hand are worth before any training, in log-odds.
const STEP: f32 = 0.3;
const WALL: f32 = 0.4;

/// Learned weights.
#[derive(Clone)]
pub struct Network {
    weights: Box<Aligned<[f32; WEIGHTS]>>,
    /// The first layer again, in integers, which the search adds twice as fast.
    rounded: OnceLock<Box<[Aligned<[i16; WIDE]>]>>,
}

/// The weights are aligned so that no vector load straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned<T>(T);

/// The weights, or their gradients, by layer.
pub(crate) struct Parts<T> {
    pub input: T,
    pub middle: T,
    pub policy: T,
    pub middle_bias: T,
    pub value: T,
    pub move_biases: T,
}

impl<T> Parts<T> {
    #[inline(always)]
    pub fn split(mut take: impl FnMut(usize) -> T) -> Self {
        Self {
            input: take(INPUTS * WIDE),
            middle: take(WIDE * NARROW),
            policy: take(WIDE * OUTPUTS),
            middle_bias: take(NARROW),
            value: take(NARROW),
            move_biases: take(MOVE_BIASES),
        }
    }
}

/// The values that the network's units take for one position.
pub(crate) struct Activations {
    pub wide: [f32; WIDE],
    #[cfg(feature = "training")]
    pub narrow: [f32; NARROW],
    /// The log-odds that the side to move wins.
    pub log_odds: f32,
}

impl Network {
    /// Reads a file that training wrote. Returns `None` if it has the wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zero();
        for (weight, &pair) in network.weights_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / FILE_SCALE;
        }
        (bytes.len() == 2 * WEIGHTS).then_some(network)
    }

    pub(crate) fn zero() -> Self {
        Self { weights: Box::new(Aligned([0.0; WEIGHTS])), rounded: OnceLock::new() }
    }

    pub(crate) fn weights_mut(&mut self) -> &mut [f32] {
        self.rounded.take();
        &mut self.weights.0
    }

    #[cfg(feature = "training")]
    /// The file that [`Network::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .0
            .iter()
            .flat_map(|weight| ((weight * FILE_SCALE).round() as i16).to_le_bytes())
            .collect()
    }

    /// Returns the embedded network for a board. Rules without vertical walls have their own.
    pub(crate) fn built_in(board: &Board) -> Arc<Self> {
        fn load(bytes: &[u8]) -> Arc<Network> {
            Arc::new(Network::from_bytes(bytes).expect("the embedded networks are tested"))
        }
        static CROSS: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(include_bytes!("../networks/cross.bin")));
        static HORIZONTAL: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(include_bytes!("../networks/horizontal.bin")));
        if board.vertical_walls { CROSS.clone() } else { HORIZONTAL.clone() }
    }

    #[inline(always)]
    pub(crate) fn parts(&self) -> Parts<&[f32]> {
        let mut rest = &self.weights.0[..];
        Parts::split(
            #[inline(always)]
            |length| {
                let (part, after) = rest.split_at(length);
                rest = after;
                part
            },
        )
    }

    #[inline(always)]
    pub(crate) fn run(&self, board: &Board, routes: &[Route; 2], view: View) -> Activations {
        let rows = self.rounded.get_or_init(|| {
            let round = |weight: f32| (weight * ROUNDED_SCALE).round() as i16;
            self.parts().input.as_chunks().0.iter().map(|row| Aligned(row.map(round))).collect()
        });
        let (mut inputs, mut count) = ([0u16; 256], 0);
        each_input(
            board,
            routes,
            view,
            #[inline(always)]
            |input| {
                inputs[count & 255] = input as u16;
                count += 1;
            },
        );
        let mut sums = [0i16; WIDE];
        for &input in &inputs[..count.min(256)] {
            let row = &rows[usize::from(input)].0;
            for lane in 0..WIDE {
                sums[lane] = sums[lane].saturating_add(row[lane]);
            }
        }
        let mut wide = [0.0; WIDE];
        for lane in 0..WIDE {
            wide[lane] = f32::from(sums[lane]) / ROUNDED_SCALE;
        }
        self.run_from(wide, board, routes)
    }

    /// Like [`Self::run`], but without the integer copy, which training would outdate at every
    /// step.
    #[cfg(feature = "training")]
    #[inline(always)]
    pub(crate) fn run_exactly(
        &self,
        board: &Board,
        routes: &[Route; 2],
        view: View,
    ) -> Activations {
        let (rows, mut wide) = (self.parts().input.as_chunks::<WIDE>().0, [0.0; WIDE]);
        each_input(
            board,
            routes,
            view,
            #[inline(always)]
            |input| add_scaled(&mut wide, &rows[input], 1.0),
        );
        self.run_from(wide, board, routes)
    }

    #[inline(always)]
    fn run_from(&self, mut wide: [f32; WIDE], board: &Board, routes: &[Route; 2]) -> Activations {
        let parts = self.parts();
        wide.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        let mut narrow = parts.middle_bias.as_chunks::<NARROW>().0[0];
        add_wide_layer::<NARROW, NARROW>(&wide, parts.middle, &mut narrow);
        narrow.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });

        let (us, them) = (board.us(), board.them());
        let lead = (routes[them].steps - routes[us].steps) as f32 + 0.5;
        let walls = f32::from(board.stocks[us]) - f32::from(board.stocks[them]);
        let log_odds = STEP * lead + WALL * walls + dot(&narrow, parts.value);
        Activations {
            wide,
            #[cfg(feature = "training")]
            narrow,
            log_odds,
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
