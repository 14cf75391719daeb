//! Judging every move of a game.

use daliz_rules::{Ending, Move, Record, Seat};

use crate::search::engine::{Engine, Limit, Unplayable};

/// The nodes searched for each move. A long game gets fewer, so that any review takes a few seconds
/// at most.
const NODES_A_MOVE: u64 = 50_000;
const NODES_A_GAME: u64 = 4_000_000;

/// One move against the engine's choice. Chances run from 0 to 1, and are the mover's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// What the engine would have played.
    pub best: Move,
    /// The chance with that move.
    pub before: f32,
    /// The chance with the move that was played.
    pub after: f32,
}

impl Judgement {
    /// The loss from which a move counts as a mistake.
    pub const MISTAKE: f32 = 0.15;

    /// The chance that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.before - self.after).max(0.0)
    }
}

impl Engine {
    /// Judges each move of a game, and calls `progress` after each. The table's size and contents
    /// can sway a judgement, so start from a cleared engine for repeatable results.
    ///
    /// # Errors
    /// If the game has four players.
    pub fn review(
        &mut self,
        record: &Record,
        progress: &mut dyn FnMut(),
    ) -> Result<Vec<Judgement>, Unplayable> {
        let (positions, moves) = (record.positions(), record.moves());
        Unplayable::check(&positions[0])?;
        let limit = Limit::Nodes(NODES_A_MOVE.min(NODES_A_GAME / moves.len().max(1) as u64));
        let mut after = match record.ending() {
            Some(Ending::Won(winner)) => f32::from(winner == Seat::ALL[(moves.len() + 1) % 2]),
            Some(Ending::Repetition | Ending::Limit) => 0.5,
            None => 1.0 - self.search(positions, limit)?.score.chance(),
        };
        // The game is searched backwards, so that each search finds the later positions in the table.
        let mut judgements = Vec::new();
        for (ply, &played) in moves.iter().enumerate().rev() {
            let verdict = self.search(&positions[..=ply], limit)?;
            let before =
                if verdict.best == played { after } else { verdict.score.chance().max(after) };
            judgements.push(Judgement { best: verdict.best, before, after });
            after = 1.0 - before;
            progress();
        }
        judgements.reverse();
        Ok(judgements)
    }
}
