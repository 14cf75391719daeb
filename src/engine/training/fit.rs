//! Gradient descent with Adam on the value's and the policy's cross-entropy.

use fastrand::Rng;
use multiversion::multiversion;

use super::self_play::Sample;
use crate::{
    board::MoveCode,
    evaluation::{
        exact::{MoveTerms, add_scaled, dot, each_input, each_move},
        features::View,
        network::Network,
        policy::OUTPUTS,
        shape::{NARROW, Parts, WEIGHTS, WIDE},
    },
    routes::{Layers, routes},
};

const BATCH: usize = 1024;
const POLICY_SHARE: f32 = 0.15;
const WEIGHT_DECAY: f32 = 0.1;
/// The largest weight that the search's integers can hold.
const LARGEST_WEIGHT: f32 = 3.9;

/// The mean errors over some samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    /// The squared error of the expected result.
    pub value: f32,
    /// The cross-entropy of the best move.
    pub policy: f32,
}

/// A network in training.
pub struct Trainer {
    /// The weights so far.
    pub network: Network,
    gradient: Vec<f32>,
    /// Adam's running mean of each gradient, and of its square.
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: i32,
    rng: Rng,
}

impl Trainer {
    /// Goes on from a network, or starts from small random weights that change nothing yet.
    pub fn new(network: Option<Network>, mut rng: Rng) -> Self {
        let network = network.unwrap_or_else(|| {
            let mut network = Network::zero();
            let parts = split(network.weights_mut());
            for (part, spread) in [(parts.input, 0.1), (parts.middle, 0.4)] {
                part.fill_with(|| (rng.f32() - 0.5) * spread);
            }
            network
        });
        let zeros = || vec![0.0; WEIGHTS];
        Self { network, gradient: zeros(), mean: zeros(), square: zeros(), steps: 0, rng }
    }

    /// The loss on samples, without learning from them.
    pub fn measure(&self, samples: &[Sample]) -> Loss {
        let (mut total, mut unused) = (Loss::default(), vec![0.0; WEIGHTS]);
        for batch in samples.chunks(BATCH) {
            let loss = backpropagate(&self.network, batch, &mut unused);
            total.value += loss.value / samples.len() as f32;
            total.policy += loss.policy / samples.len() as f32;
        }
        total
    }

    /// Learns from `count` samples drawn at random, at a rate that falls from `rate` to nothing.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32) {
        let batches = count / BATCH;
        for done in 0..batches {
            let batch: Vec<Sample> =
                (0..BATCH).map(|_| samples[self.rng.usize(..samples.len())]).collect();
            backpropagate(&self.network, &batch, &mut self.gradient);
            self.step(rate * (1.0 - done as f32 / batches as f32));
        }
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let pace =
            rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, gradient), (mean, square)) in
            self.network.weights_mut().iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The tiny term keeps unused weights' moments clear of slow subnormal numbers.
            let slope = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            let moved =
                *weight * (1.0 - rate * WEIGHT_DECAY) - pace * *mean / (square.sqrt() + 1e-2);
            *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

fn split(mut rest: &mut [f32]) -> Parts<&mut [f32]> {
    Parts::split(|length| rest.split_off_mut(..length).unwrap_or_default())
}

/// Adds a batch's gradient, with every other sample mirrored, and returns its summed loss.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn backpropagate(network: &Network, batch: &[Sample], gradient: &mut [f32]) -> Loss {
    let (weights, slopes) = (network.parts(), split(gradient));
    let (mut layers, mut loss) = (Layers::default(), Loss::default());
    let mut moves: Vec<(f32, MoveCode, MoveTerms)> = Vec::new();
    for (index, Sample { board, best, result }) in batch.iter().enumerate() {
        let Some(routes) = routes(board, &mut layers) else { continue };
        let view = View { mirrored: index % 2 == 1, ..View::of(board) };
        let activations = network.run_exactly(board, &routes, view);

        let error = 1.0 / (1.0 + (-activations.log_odds).exp()) - result;
        loss.value += error * error;
        let mut narrow_slope = [0.0; NARROW];
        for (unit, slope) in narrow_slope.iter_mut().enumerate() {
            slopes.value[unit] += error * activations.narrow[unit];
            *slope = if activations.narrow[unit] > 0.0 { error * weights.value[unit] } else { 0.0 };
            slopes.middle_bias[unit] += *slope;
        }

        let outputs = network.policy_outputs(&activations.wide);
        moves.clear();
        each_move(board, &routes, view, |code, terms| {
            moves.push((
                terms.weigh(&outputs, weights.move_biases).clamp(-40.0, 40.0).exp(),
                code,
                terms,
            ));
        });
        let total: f32 = moves.iter().map(|(odds, ..)| odds).sum();
        // The policy learns less from positions that are all but decided, where the search's choice
        // says little.
        let share = POLICY_SHARE * (0.2 + 3.2 * result * (1.0 - result));
        let mut output_slope = [0.0; OUTPUTS];
        for (odds, code, terms) in &moves {
            let chosen = code == best;
            loss.policy -= if chosen { (odds / total).ln() } else { 0.0 };
            let slope = share * (odds / total - f32::from(chosen));
            terms.outputs.iter().for_each(|&output| output_slope[output] += slope);
            terms.move_biases.iter().for_each(|&index| slopes.move_biases[index] += slope);
        }

        let mut wide_slope = [0.0; WIDE];
        for (unit, &level) in activations.wide.iter().enumerate().filter(|&(_, &level)| level > 0.0)
        {
            wide_slope[unit] = dot(&narrow_slope, &weights.middle[unit * NARROW..])
                + dot(&output_slope, &weights.policy[unit * OUTPUTS..]);
            add_scaled(&mut slopes.middle.as_chunks_mut().0[unit], &narrow_slope, level);
            add_scaled(&mut slopes.policy.as_chunks_mut().0[unit], &output_slope, level);
        }
        let rows = slopes.input.as_chunks_mut().0;
        each_input(
            board,
            &routes,
            view,
            #[inline(always)]
            |input| add_scaled(&mut rows[input], &wide_slope, 1.0),
        );
    }
    loss
}
