//! When the bot was last there, and making up for when it was not.

use std::time::Duration;

use anyhow::Result;

use super::{
    Db,
    columns::{id_list, time_column},
};
use crate::{Timestamp, ids::ServerId};

impl Db {
    pub async fn present_at(&mut self) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar("SELECT present_at FROM attendance");
        Ok(query.fetch_optional(self.sql().await?).await?)
    }

    pub async fn mark_present(&mut self, at: Timestamp) -> Result<()> {
        let upsert = sqlx::query("INSERT OR REPLACE INTO attendance VALUES (1, ?)");
        upsert.bind(at).execute(self.sql().await?).await?;
        Ok(())
    }

    /// Sets each running clock back by `absence`, though by no more than it has used: those in
    /// `servers`, or all.
    pub async fn give_back(
        &mut self,
        absence: Duration,
        servers: Option<&[ServerId]>,
        now: Timestamp,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE games
             SET since = since + min(?1, ?2 - since), wake_at = wake_at + min(?1, ?2 - since)
             WHERE wake_at IS NOT NULL AND since < ?2
                AND (?3 IS NULL OR server_id IN (SELECT value FROM json_each(?3)))",
        );
        let servers = servers.map(|servers| id_list(servers.iter().map(|server| server.0)));
        let update = update.bind(time_column(Some(absence))).bind(now).bind(servers);
        update.execute(self.sql().await?).await?;
        Ok(())
    }
}
