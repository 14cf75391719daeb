//! The bot's records of itself: its downtime, the interactions that it has carried out, and the
//! counters that a restore moves forward.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;

use super::columns::{id_list, insert, millis};
use crate::{
    ids::{InteractionId, ServerId},
    store::connection::access::{Db, Transaction},
    time::Timestamp,
};

impl Db {
    /// All the time for which the bot has been down, or cut off from this server.
    pub async fn downtime_in(&mut self, server: ServerId) -> Result<Duration> {
        let query = sqlx::query_scalar(
            "SELECT coalesce((SELECT downtime FROM attendance), 0)
                + coalesce((SELECT downtime FROM memberships WHERE server_id = ?), 0)",
        );
        Ok(Duration::from_millis(query.bind(server).fetch_one(self.sql().await?).await?))
    }

    pub async fn present_at(&mut self) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar("SELECT present_at FROM attendance");
        Ok(query.fetch_optional(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn mark_present(&mut self, at: Timestamp) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO attendance (id, present_at) VALUES (1, ?1)
             ON CONFLICT DO UPDATE SET present_at = ?1",
        );
        self.run(upsert.bind(at)).await
    }

    /// Records an outage of the whole bot.
    pub async fn add_downtime(&mut self, length: Duration, until: Timestamp) -> Result<()> {
        let update =
            sqlx::query("UPDATE attendance SET downtime = downtime + ?, downtime_until = ?");
        self.run(update.bind(millis(length)).bind(until)).await
    }

    pub async fn add_server_downtime(
        &mut self,
        servers: &[ServerId],
        length: Duration,
        until: Timestamp,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE memberships SET downtime = downtime + ?, downtime_until = ?
             WHERE server_id IN (SELECT value FROM json_each(?))",
        );
        let servers = id_list(servers.iter().map(|server| server.0));
        self.run(update.bind(millis(length)).bind(until).bind(servers)).await
    }

    pub async fn forget_interactions(&mut self, before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM interactions WHERE at < ?");
        self.run(delete.bind(before)).await
    }

    /// Returns false if the interaction has been recorded before.
    pub async fn record_interaction(&mut self, id: InteractionId, now: Timestamp) -> Result<bool> {
        let insert = sqlx::query("INSERT OR IGNORE INTO interactions (id, at) VALUES (?, ?)");
        Ok(insert.bind(id).bind(now).execute(self.writing().await?).await?.rows_affected() == 1)
    }

    /// The highest id that each table has ever had.
    pub(in crate::store) async fn sequences(&mut self) -> Result<HashMap<String, i64>> {
        let query = sqlx::query_as("SELECT name, seq FROM sqlite_sequence");
        Ok(query.fetch_all(self.sql().await?).await?.into_iter().collect())
    }

    pub(in crate::store) async fn set_sequence(&mut self, table: &str, last: i64) -> Result<()> {
        let delete = sqlx::query("DELETE FROM sqlite_sequence WHERE name = ?");
        self.run(delete.bind(table)).await?;
        self.run(insert!("INSERT INTO sqlite_sequence", name = table, seq = last)).await
    }

    pub(in crate::store) async fn skip_analysis_revisions(&mut self, gap: u32) -> Result<()> {
        let update = sqlx::query("UPDATE analyses SET revision = revision + ?");
        self.run(update.bind(gap)).await
    }
}
