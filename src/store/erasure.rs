//! Forgetting a user, or a server that has removed the bot.

use anyhow::Result;

use super::{Db, columns::id_list};
use crate::{
    Timestamp,
    ids::{ServerId, UserId},
};

/// Games deleted in one go, so that a large server does not hold up moves.
const BATCH: u32 = 500;

impl Db {
    pub async fn erase_user(&mut self, user: UserId) -> Result<()> {
        for statement in [
            // The channel of a game in a DM would point back to its player.
            "DELETE FROM games WHERE id IN
                (SELECT game_id FROM seats WHERE user_id = ? AND server_id IS NULL)",
            "UPDATE seats SET user_id = NULL WHERE user_id = ?",
            "DELETE FROM notices WHERE dm_user_id = ?",
            "DELETE FROM ratings WHERE user_id = ?",
            "DELETE FROM vacations WHERE user_id = ?",
            "DELETE FROM users WHERE id = ?",
        ] {
            sqlx::query(statement).bind(user).execute(self.sql().await?).await?;
        }
        Ok(())
    }

    /// Notes that the bot is in a server, which calls off any deletion.
    pub async fn join_server(&mut self, server: ServerId) -> Result<()> {
        let upsert = sqlx::query("INSERT OR REPLACE INTO memberships VALUES (?, NULL)");
        upsert.bind(server).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn has_left(&mut self, server: ServerId) -> Result<bool> {
        let query =
            sqlx::query("SELECT 1 FROM memberships WHERE server_id = ? AND removed_at IS NOT NULL");
        Ok(query.bind(server).fetch_optional(self.sql().await?).await?.is_some())
    }

    /// Starts the wait before deletion. Nobody there can move now, so no clock may run out.
    pub async fn leave_server(&mut self, server: ServerId, now: Timestamp) -> Result<()> {
        for statement in [
            "UPDATE memberships SET removed_at = coalesce(removed_at, ?2) WHERE server_id = ?1",
            "UPDATE games SET told = 0, channel_lost = 1, wake_at = ?2
             WHERE server_id = ?1 AND status = 'active'",
        ] {
            sqlx::query(statement).bind(server).bind(now).execute(self.sql().await?).await?;
        }
        Ok(())
    }

    /// Squares the memberships with a shard's full list, for changes made while the bot was away.
    pub async fn take_roll(
        &mut self,
        present: &[ServerId],
        (shard, shards): (u32, u32),
        now: Timestamp,
    ) -> Result<()> {
        let present = id_list(present.iter().map(|server| server.0));
        let update = sqlx::query(
            "UPDATE memberships SET removed_at = iif(
                server_id IN (SELECT value FROM json_each(?)), NULL, coalesce(removed_at, ?))
             WHERE (server_id >> 22) % ? = ?",
        );
        let update = update.bind(present).bind(now).bind(shards).bind(shard);
        update.execute(self.sql().await?).await?;
        Ok(())
    }

    /// Deletes a part of the data of one server that removed the bot no later than `removed_by`.
    pub async fn purge_server(&mut self, removed_by: Timestamp) -> Result<()> {
        let query =
            sqlx::query_scalar("SELECT server_id FROM memberships WHERE removed_at <= ? LIMIT 1");
        let found: Option<ServerId> =
            query.bind(removed_by).fetch_optional(self.sql().await?).await?;
        let Some(server) = found else { return Ok(()) };
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ? LIMIT ?)",
        );
        let deleted = delete.bind(server).bind(BATCH).execute(self.sql().await?).await?;
        if deleted.rows_affected() < BATCH.into() {
            for statement in [
                "DELETE FROM ratings WHERE server_id = ?",
                "DELETE FROM servers WHERE id = ?",
                "DELETE FROM memberships WHERE server_id = ?",
            ] {
                sqlx::query(statement).bind(server).execute(self.sql().await?).await?;
            }
        }
        Ok(())
    }
}
