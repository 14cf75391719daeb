//! The network's layers, which its exact and its rounded form share.

use crate::{
    board::Board,
    evaluation::{
        features::INPUTS,
        policy::{MOVE_BIASES, OUTPUTS},
    },
    routes::Route,
};

/// The number of units in the first hidden layer.
pub(crate) const WIDE: usize = 64;
/// The number of units in the second hidden layer.
pub(crate) const NARROW: usize = 32;

pub(crate) const WEIGHTS: usize = (INPUTS + NARROW + OUTPUTS) * WIDE + 2 * NARROW + MOVE_BIASES;

// What a step of lead and a wall in hand are worth before any training, in log-odds.
const STEP: f32 = 0.3;
const WALL: f32 = 0.4;

/// The weights are aligned so that no vector load straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Aligned<T>(pub T);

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

/// The log-odds of a win by rule of thumb, which the network corrects.
#[inline(always)]
pub(crate) fn rule_of_thumb(board: &Board, routes: &[Route; 2]) -> f32 {
    let (us, them) = (board.us(), board.them());
    let lead = (routes[them].steps - routes[us].steps) as f32 + 0.5;
    STEP * lead + WALL * (f32::from(board.stocks[us]) - f32::from(board.stocks[them]))
}
