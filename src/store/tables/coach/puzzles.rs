//! Puzzle ratings, streaks and first attempts.

use std::collections::BTreeMap;

use anyhow::Result;
use skillratings::glicko2::Glicko2Rating;

use crate::{
    club::Rating,
    coach::puzzles::{Attempt, Progress},
    ids::UserId,
    store::{
        connection::access::{Db, Transaction},
        tables::columns::insert,
    },
};

impl Db {
    pub async fn puzzle_progress(&mut self, user: UserId) -> Result<Option<Progress>> {
        let query = sqlx::query_as(
            "SELECT rating, deviation, volatility, attempts, rated_at, streak, streak_day
             FROM puzzle_ratings WHERE user_id = ?",
        );
        let row = query.bind(user).fetch_optional(self.sql().await?).await?;
        Ok(row.map(|(rating, deviation, volatility, games, as_of, streak, streak_day)| {
            let glicko = Glicko2Rating { rating, deviation, volatility };
            Progress { rating: Rating { glicko, games, as_of }, streak, streak_day }
        }))
    }

    pub async fn puzzle_attempt(&mut self, user: UserId, puzzle: u32) -> Result<Option<Attempt>> {
        let query = sqlx::query_as::<_, (u32, _)>(
            "SELECT found, solved FROM puzzle_attempts WHERE user_id = ? AND puzzle = ?",
        );
        let row = query.bind(user).bind(puzzle).fetch_optional(self.sql().await?).await?;
        Ok(row.map(|(found, solved)| Attempt { found: found as usize, solved }))
    }

    /// All of a user's attempts by puzzle. They come as one row, since there can be thousands.
    pub async fn puzzle_attempts(&mut self, user: UserId) -> Result<BTreeMap<u32, Attempt>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(puzzle, found, solved))
             FROM puzzle_attempts WHERE user_id = ?",
        );
        let json: String = query.bind(user).fetch_one(self.sql().await?).await?;
        let rows: Vec<(u32, usize, Option<u8>)> = serde_json::from_str(&json)?;
        let attempt = |(puzzle, found, solved): (_, _, Option<u8>)| {
            (puzzle, Attempt { found, solved: solved.map(|flag| flag != 0) })
        };
        Ok(rows.into_iter().map(attempt).collect())
    }
}

impl Transaction {
    pub async fn save_puzzle_progress(&mut self, user: UserId, progress: Progress) -> Result<()> {
        let Progress { rating: Rating { glicko, games, as_of }, streak, streak_day } = progress;
        let insert = insert!(
            "INSERT OR REPLACE INTO puzzle_ratings",
            user_id = user,
            rating = glicko.rating,
            deviation = glicko.deviation,
            volatility = glicko.volatility,
            attempts = games,
            rated_at = as_of,
            streak = streak,
            streak_day = streak_day
        );
        self.run(insert).await
    }

    pub async fn save_puzzle_attempt(
        &mut self,
        user: UserId,
        puzzle: u32,
        attempt: Attempt,
    ) -> Result<()> {
        let insert = insert!(
            "INSERT OR REPLACE INTO puzzle_attempts",
            user_id = user,
            puzzle = puzzle,
            found = attempt.found as u32,
            solved = attempt.solved
        );
        self.run(insert).await
    }
}
