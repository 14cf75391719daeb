//! How much the bot has on its hands. No query here reads a finished game.

use anyhow::Result;

use crate::{delivery::Priority, store::connection::access::Db, time::Timestamp};

impl Db {
    pub async fn count_running_games(&mut self) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM games INDEXED BY games_open_by_server
             WHERE status != 'finished' AND status = 'active'",
        );
        Ok(query.fetch_one(self.sql().await?).await?)
    }

    /// When the oldest notice that is still to be sent first fell due. Tidying is no notice.
    pub async fn notices_owed_since(&mut self) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar(
            "SELECT min(owed_since) FROM outbox WHERE priority < ? AND due_at IS NOT NULL",
        );
        Ok(query.bind(Priority::TidyByToken as u8).fetch_one(self.sql().await?).await?)
    }

    pub async fn count_jobs_set_aside(&mut self) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT count(*) FROM outbox WHERE due_at IS NULL");
        Ok(query.fetch_one(self.sql().await?).await?)
    }
}
