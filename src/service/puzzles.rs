//! Rating a player's first attempt at a puzzle.

use anyhow::Result;

use super::tx::Tx;
use crate::{club::puzzles::Attempt, ids::UserId};

impl Tx {
    /// Saves how far a first attempt has come. If that ends it, returns the change of rating.
    pub async fn advance_puzzle(
        &mut self,
        user: UserId,
        puzzle: u32,
        grade: u8,
        attempt: Attempt,
    ) -> Result<Option<i32>> {
        self.save_puzzle_attempt(user, puzzle, attempt).await?;
        let Some(solved) = attempt.solved else { return Ok(None) };
        let before = self.puzzle_progress(user).await?.unwrap_or_default();
        let after = before.after(grade, solved, self.now);
        self.save_puzzle_progress(user, after).await?;
        let [before, after] = [before, after].map(|at| at.rating.glicko.rating.round() as i32);
        Ok(Some(after - before))
    }
}
