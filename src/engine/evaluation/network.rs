//! The network: who is winning, and which moves are worth a look.
//!
//! Both answers are corrections to simple rules of thumb, so an untrained network already plays.

use std::sync::{Arc, LazyLock, OnceLock};

use crate::{
    board::Board,
    evaluation::{
        rounded::Rounded,
        shape::{Aligned, Parts, WEIGHTS},
    },
};

/// A network's file holds each weight as a little-endian `i16`, multiplied by this.
const FILE_SCALE: f32 = 4096.0;

/// Learned weights.
#[derive(Clone)]
pub struct Network {
    weights: Box<Aligned<[f32; WEIGHTS]>>,
    rounded: OnceLock<Rounded>,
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

    #[cfg(feature = "tools")]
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

    /// The weights as the search uses them.
    pub(crate) fn rounded(&self) -> &Rounded {
        self.rounded.get_or_init(|| Rounded::new(&self.parts()))
    }
}
