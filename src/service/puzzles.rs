//! Choosing a puzzle for a player, and judging and rating their guesses.

use anyhow::Result;
use daliz_engine::Puzzle;
use daliz_rules::Rules;
use fastrand::Rng;

use super::tx::Tx;
use crate::{
    coach::puzzles::{self, Guess, Unjudged, Verdict},
    ids::UserId,
    store::Db,
};

/// A guess that has been judged and saved.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub verdict: Verdict,
    /// The change of rating, if the guess ended a first attempt.
    pub change: Option<i32>,
}

/// The id of a user's next puzzle in a rule set. Until an unseen one is tried, asking
/// again gives the same. Practice varies with the `salt`.
pub async fn next(db: &mut Db, user: UserId, rules: Rules, salt: u64) -> Result<Option<u32>> {
    let (puzzles, attempts) = (puzzles::of_rules(rules), db.puzzle_attempts(user).await?);
    // A puzzle that was begun under another server's rules must be finished too.
    if let Some((&begun, _)) = attempts.iter().find(|(_, attempt)| attempt.solved.is_none()) {
        return Ok(Some(begun));
    }
    let rating = db.puzzle_progress(user).await?.unwrap_or_default().rating;
    let has_unseen = puzzles.iter().any(|listing| !attempts.contains_key(&listing.id));
    let salt = if has_unseen { attempts.len() as u64 } else { salt };
    Ok(puzzles::next(&puzzles, &attempts, rating, &mut Rng::with_seed(user.0.wrapping_add(salt))))
}

impl Tx {
    /// Judges a guess at a step of a puzzle. In a first attempt it also saves how far that has come,
    /// and at its end the rating, the streak and the solver's name on daily puzzles.
    pub async fn guess_puzzle(
        &mut self,
        user: UserId,
        id: u32,
        step: usize,
        guess: Guess,
    ) -> Result<Result<Judged, Unjudged>> {
        let Some(puzzle) = Puzzle::get(id) else { return Ok(Err(Unjudged::Unknown)) };
        let attempt = self.puzzle_attempt(user, id).await?.unwrap_or_default();
        let (verdict, reached) = match attempt.judge(&puzzle, step, guess) {
            Ok(judged) => judged,
            Err(why) => return Ok(Err(why)),
        };
        let mut change = None;
        if !attempt.is_practice() {
            self.save_puzzle_attempt(user, id, reached).await?;
            if let Some(solved) = reached.solved {
                change = Some(self.rate_puzzle(user, id, puzzle.grade, solved).await?);
            }
        }
        Ok(Ok(Judged { verdict, change }))
    }

    async fn rate_puzzle(&mut self, user: UserId, id: u32, grade: u8, solved: bool) -> Result<i32> {
        if solved {
            self.name_solver(user, id).await?;
        }
        let before = self.puzzle_progress(user).await?.unwrap_or_default();
        let after = before.after(grade, solved, self.now);
        self.save_puzzle_progress(user, after).await?;
        Ok(after.change_since(before))
    }
}
