//! The pool of strangers: who seeks a game, and who has blocked whom.

use anyhow::Result;

use super::columns::{hashed, increment, move_time};
use crate::{
    delivery::HostedGame,
    game::Terms,
    ids::UserId,
    store::connection::access::{Db, Transaction},
};

impl Db {
    /// The seeks on these terms, oldest first.
    pub async fn seeks(&mut self, terms: Terms) -> Result<Vec<HostedGame>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_sought
             WHERE server_id = 0 AND status = 'invited' AND open
                AND rules = ? AND size = ? AND move_time IS ? AND increment IS ? AND rated = ?
             ORDER BY id",
        );
        let query = query.bind(terms.setup.rules().name()).bind(terms.setup.size());
        let query = query.bind(move_time(terms.time)).bind(increment(terms.time)).bind(terms.rated);
        let ids = query.fetch_all(self.sql().await?).await?;
        self.games(&ids).await
    }

    /// Whether either has blocked the other.
    pub async fn are_kept_apart(&mut self, one: UserId, other: UserId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM blocks WHERE pair IN (?, ?)");
        let query = query.bind(key(one, other)).bind(key(other, one));
        Ok(query.fetch_optional(self.sql().await?).await?.is_some())
    }
}

impl Transaction {
    pub async fn save_block(&mut self, by: UserId, blocked: UserId) -> Result<()> {
        let insert = sqlx::query("INSERT OR IGNORE INTO blocks VALUES (?, ?)");
        insert.bind(key(by, blocked)).bind(by).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn delete_block(&mut self, by: UserId, blocked: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM blocks WHERE pair = ?");
        delete.bind(key(by, blocked)).execute(self.writing().await?).await?;
        Ok(())
    }
}

fn key(by: UserId, blocked: UserId) -> i64 {
    hashed([by.0, blocked.0])
}
