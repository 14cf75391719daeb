//! What a search learns about the network's errors as it goes.
//!
//! The network tends to misjudge similar positions in the same way. So each searched position adds
//! its error to the entries for several of its traits, and later positions that share a trait have
//! their scores corrected by them.

use crate::{
    board::{Bits, Board, MoveCode},
    routes::Route,
};

const TRAITS: usize = 5;
/// Each trait is hashed to this many bits.
const BITS: u32 = 12;
/// An entry holds a score multiplied by this.
const GRAIN: i32 = 32;
/// The largest error that is learned from, and twice the most that one trait corrects.
const LARGEST: i32 = 300;

pub(super) struct Corrections(Box<[[i16; 1 << BITS]; TRAITS]>);

/// A position's entry for each trait.
pub(super) struct Traits([usize; TRAITS]);

impl Traits {
    /// The traits are the pawns, the lengths of their routes, each side's routes, and the last two
    /// moves.
    pub fn of(board: &Board, routes: &[Route; 2], last_moves: [MoveCode; 2]) -> Self {
        let pair = |[first, second]: [u8; 2]| u64::from(first) << 8 | u64::from(second);
        let fold = |cells: Bits| {
            (cells as u64).wrapping_add(((cells >> 64) as u64).wrapping_mul(0x94d0_49bb_1331_11eb))
        };
        let route =
            |side: usize| fold(routes[side].cells << 8 | Bits::from(board.stocks[side ^ 1]));
        let stocks = pair(board.stocks) << 16;
        let traits = [
            stocks | pair(board.pawns),
            stocks | pair([routes[0].steps as u8, routes[1].steps as u8]),
            route(0),
            route(1),
            pair(last_moves),
        ];
        let hash =
            |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS);
        Self(traits.map(|word| hash(word) as usize ^ board.us()))
    }
}

impl Corrections {
    pub fn new() -> Self {
        Self(Box::new([[0; 1 << BITS]; TRAITS]))
    }

    /// What to add to the network's score. Each trait counts half, since they overlap.
    pub fn get(&self, traits: &Traits) -> i32 {
        let entries = self.0.iter().zip(traits.0).map(|(table, index)| i32::from(table[index]));
        entries.sum::<i32>() / (2 * GRAIN)
    }

    /// Learns that a search of this depth, in quarters of a ply, scored `error` more than the
    /// corrected network. Deeper searches count for more.
    pub fn learn(&mut self, traits: &Traits, error: i32, depth: i32) {
        let change = error.clamp(-LARGEST, LARGEST) * GRAIN * (depth + 4).min(32) / 72;
        for (table, index) in self.0.iter_mut().zip(traits.0) {
            table[index] =
                (i32::from(table[index]) + change).clamp(-LARGEST * GRAIN, LARGEST * GRAIN) as i16;
        }
    }
}
