//! Players who have lost a rated game on time, and have not moved since.

use anyhow::Result;

use super::columns::server_id;
use crate::{
    game::Scope,
    ids::UserId,
    store::connection::access::{Db, Transaction},
};

impl Db {
    pub async fn is_absent(&mut self, scope: Scope, user: UserId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM absences WHERE user_id = ? AND server_id = ?");
        Ok(query
            .bind(user)
            .bind(server_id(scope))
            .fetch_optional(self.sql().await?)
            .await?
            .is_some())
    }
}

impl Transaction {
    pub async fn save_absence(&mut self, scope: Scope, user: UserId) -> Result<()> {
        let insert = sqlx::query("INSERT OR IGNORE INTO absences VALUES (?, ?)");
        insert.bind(user).bind(server_id(scope)).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn delete_absences(&mut self, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM absences WHERE user_id = ?");
        delete.bind(user).execute(self.writing().await?).await?;
        Ok(())
    }
}
