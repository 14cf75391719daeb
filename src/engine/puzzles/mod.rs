//! The proved puzzles that ship with the engine, with all that is needed to play them out without
//! a search.

mod encoding;
mod prover;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use daliz_rules::{Move, Record};

/// A position from a game on 9×9 in which the player to move wins by one line only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to the position.
    pub record: Record,
    /// How hard it is, from 1 to [`Self::GRADES`].
    pub grade: u8,
    /// The moves to find, of which there is at least one.
    pub steps: Vec<Step>,
}

/// One turn of the player who solves a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The only winning move.
    pub solution: Move,
    /// The defender's answer to it. The last step has none.
    pub defence: Option<Move>,
    /// The answer to every wrong move that is not in `other_refutations`.
    usual_refutation: Move,
    other_refutations: BTreeMap<Move, Move>,
}

impl Puzzle {
    /// The highest grade. Grade 1 is one obvious wall, and 2 is any other single move. Grade 3 is
    /// a line of two moves, 4 is one of three that begins by walking on twice, and 5 is any other.
    pub const GRADES: u8 = 5;

    /// The game when so many steps have been played and answered.
    pub fn record_after(&self, steps: usize) -> Record {
        let mut record = self.record.clone();
        for step in self.steps.iter().take(steps) {
            for played in [step.solution].into_iter().chain(step.defence) {
                record.play(played).expect("a puzzle's line is legal");
            }
        }
        record
    }
}

impl Step {
    /// The defender's answer to a legal move, after which no win can be forced any more. The
    /// solution has none.
    pub fn refutation(&self, tried: Move) -> Option<Move> {
        let answer = self.other_refutations.get(&tried).unwrap_or(&self.usual_refutation);
        (tried != self.solution).then_some(*answer)
    }
}
