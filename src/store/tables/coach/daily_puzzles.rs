//! Servers' daily puzzles, and who has tried and solved them.

use anyhow::{Context, Result};
use sqlx::FromRow;

use crate::{
    coach::daily_puzzle::{DailyPuzzle, Post},
    ids::{ChannelId, ServerId, UserId},
    local_time::TimeOfDay,
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{insert, name, optional_json},
    },
    time::Timestamp,
};

#[derive(FromRow)]
struct DailyPuzzleRow {
    channel_id: ChannelId,
    time: u16,
    status: String,
    streak: u32,
    idle_days: u32,
    posts: String,
}

impl Db {
    pub async fn daily_puzzle(&mut self, server: ServerId) -> Result<Option<DailyPuzzle>> {
        let query = sqlx::query_as("SELECT * FROM daily_puzzles WHERE server_id = ?").bind(server);
        let Some(row): Option<DailyPuzzleRow> = query.fetch_optional(self.sql().await?).await?
        else {
            return Ok(None);
        };
        Ok(Some(DailyPuzzle {
            server,
            channel: row.channel_id,
            time: TimeOfDay::from_minutes(row.time).context("the puzzle's time is damaged")?,
            status: row.status.parse()?,
            streak: row.streak,
            idle_days: row.idle_days,
            posts: optional_json(Some(&row.posts)).unwrap_or_default(),
        }))
    }

    pub async fn servers_with_daily_puzzle(&mut self) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar("SELECT server_id FROM daily_puzzles WHERE status = 'on'");
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// Who has solved a day's puzzle, the earliest first, each with their name.
    pub async fn solvers(
        &mut self,
        server: ServerId,
        day: u32,
    ) -> Result<Vec<(UserId, Option<String>)>> {
        let query = sqlx::query_as(
            "SELECT user_id, name FROM puzzle_solvers
             WHERE server_id = ? AND day = ? AND solved_at IS NOT NULL ORDER BY solved_at, user_id",
        );
        Ok(query.bind(server).bind(day).fetch_all(self.sql().await?).await?)
    }

    /// The servers and days whose messages name a user.
    pub async fn days_solved_by(&mut self, user: UserId) -> Result<Vec<(ServerId, u32)>> {
        let query = sqlx::query_as(
            "SELECT server_id, day FROM puzzle_solvers WHERE user_id = ? AND solved_at IS NOT NULL",
        );
        Ok(query.bind(user).fetch_all(self.sql().await?).await?)
    }

    /// The servers and days under whose messages a user has opened a puzzle and not solved it.
    pub async fn days_tried_by(
        &mut self,
        user: UserId,
        puzzle: u32,
    ) -> Result<Vec<(ServerId, u32)>> {
        let query = sqlx::query_as(
            "SELECT server_id, day FROM puzzle_solvers
             WHERE user_id = ? AND puzzle = ? AND solved_at IS NULL",
        );
        Ok(query.bind(user).bind(puzzle).fetch_all(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn save_daily_puzzle(&mut self, daily: &DailyPuzzle) -> Result<()> {
        let insert = insert!(
            "INSERT OR REPLACE INTO daily_puzzles",
            server_id = daily.server,
            channel_id = daily.channel,
            time = daily.time.minutes(),
            status = name(daily.status),
            streak = daily.streak,
            idle_days = daily.idle_days,
            posts = serde_json::to_string(&daily.posts)?
        );
        self.run(insert).await
    }

    /// Records a press of Solve. A second one changes nothing.
    pub async fn add_solver(
        &mut self,
        server: ServerId,
        post: &Post,
        user: UserId,
        name: Option<String>,
    ) -> Result<()> {
        let insert = insert!(
            "INSERT OR IGNORE INTO puzzle_solvers",
            server_id = server,
            day = post.day,
            user_id = user,
            puzzle = post.puzzle,
            name = name
        );
        self.run(insert).await
    }

    pub async fn mark_solved(
        &mut self,
        server: ServerId,
        day: u32,
        user: UserId,
        at: Timestamp,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE puzzle_solvers SET solved_at = ? WHERE server_id = ? AND day = ? AND user_id = ?",
        );
        self.run(update.bind(at).bind(server).bind(day).bind(user)).await
    }

    pub async fn delete_solvers(&mut self, server: ServerId, day: u32) -> Result<()> {
        let delete = sqlx::query("DELETE FROM puzzle_solvers WHERE server_id = ? AND day = ?");
        self.run(delete.bind(server).bind(day)).await
    }
}
