//! What a restore changes in a backup.

use std::collections::HashMap;

use anyhow::Result;

use crate::{ids::GameId, store::connection::access::Transaction};

impl Transaction {
    /// Every invitation and every game in play.
    pub async fn unfinished_games(&mut self) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE status != 'finished'");
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// The highest id that each table has ever had.
    pub(in crate::store) async fn sequences(&mut self) -> Result<HashMap<String, i64>> {
        let query = sqlx::query_as("SELECT name, seq FROM sqlite_sequence");
        Ok(query.fetch_all(self.sql().await?).await?.into_iter().collect())
    }

    pub(in crate::store) async fn set_sequence(&mut self, table: &str, last: i64) -> Result<()> {
        let delete = sqlx::query("DELETE FROM sqlite_sequence WHERE name = ?");
        delete.bind(table).execute(self.writing().await?).await?;
        let insert = sqlx::query("INSERT INTO sqlite_sequence VALUES (?, ?)");
        insert.bind(table).bind(last).execute(self.writing().await?).await?;
        Ok(())
    }

    pub(in crate::store) async fn skip_analysis_revisions(&mut self, gap: u32) -> Result<()> {
        let update = sqlx::query("UPDATE analyses SET revision = revision + ?");
        update.bind(gap).execute(self.writing().await?).await?;
        Ok(())
    }
}
