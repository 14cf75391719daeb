//! The puzzles that ship with the engine, with all that is needed to play them out without
//! a search.

mod encoding;
pub(crate) mod likeness;
mod prover;
mod searcher;
#[cfg(test)]
mod tests;
pub(crate) mod themes;

use std::collections::BTreeMap;

use daliz_rules::{Move, Record, Rules};

/// A position from a game on 9×9 in which the player to move has one line to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to the position.
    pub record: Record,
    /// How hard it is, from 1 to [`Self::GRADES`].
    pub grade: u8,
    /// The moves to find, of which there is at least one.
    pub steps: Vec<Step>,
    /// Why those moves are the right ones.
    pub evidence: Evidence,
}

/// How a puzzle's solution is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The solver has proved that it wins, and that no other move does.
    Proof,
    /// Two deep searches rate it far above every other move, which proves nothing.
    Search(Estimate),
}

/// What the longer search of a puzzle found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// The chance to win after the solution, in percent.
    pub chance: u8,
    /// The next best move.
    pub runner_up: Move,
    /// The chance to win after the next best move, in percent.
    pub runner_up_chance: u8,
    /// The moves that are expected to follow the solution, the defender's first.
    pub sequel: Vec<Move>,
}

/// What is known of a built-in puzzle without replaying its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The id for [`Puzzle::get`].
    pub id: u32,
    /// The rule set of its game.
    pub rules: Rules,
    /// The same as [`Puzzle::grade`].
    pub grade: u8,
    /// Whether its evidence is a proof.
    pub is_proved: bool,
}

/// One turn of the player who solves a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move to find.
    pub solution: Move,
    /// The defender's answer to it. The last step has none.
    pub defence: Option<Move>,
    /// The answer to every wrong move that is not in `other_refutations`.
    usual_refutation: Move,
    other_refutations: BTreeMap<Move, Move>,
}

impl Puzzle {
    /// The highest grade. `docs/puzzles.md` says what each asks for.
    pub const GRADES: u8 = 5;

    /// Whether the solver has proved the solution.
    pub fn is_proved(&self) -> bool {
        self.evidence == Evidence::Proof
    }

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
    /// Makes a step from the answer to each wrong move, unless there is no wrong move.
    fn new(
        solution: Move,
        defence: Option<Move>,
        mut refutations: BTreeMap<Move, Move>,
    ) -> Option<Self> {
        let uses = |answer: &&Move| refutations.values().filter(|other| other == answer).count();
        let usual_refutation = *refutations.values().max_by_key(uses)?;
        refutations.retain(|_, answer| *answer != usual_refutation);
        Some(Self { solution, defence, usual_refutation, other_refutations: refutations })
    }

    /// The defender's answer to a legal move. In a proved puzzle, no win can be forced after it.
    /// The solution has none.
    pub fn refutation(&self, tried: Move) -> Option<Move> {
        let answer = self.other_refutations.get(&tried).unwrap_or(&self.usual_refutation);
        (tried != self.solution).then_some(*answer)
    }
}
