//! Deleting all that is stored of a user or a server.

use std::collections::HashSet;

use anyhow::Result;
use sqlx::AssertSqlSafe;

use crate::{
    ids::{ServerId, UserId},
    store::{connection::access::Transaction, tables::columns::hashed},
    time::Timestamp,
};

/// How many games are deleted in one transaction, so that erasing a large server does not hold up
/// moves.
const BATCH: u32 = 500;

/// The hash that stands for a user on the list of erasures. `u64::MAX` is no server's id, so it
/// differs from every ban's hash.
fn erasure_hash(user: UserId) -> i64 {
    hashed([u64::MAX, user.0])
}

impl Transaction {
    /// Puts a user on the list of erasures, which reaches the disk before this transaction can
    /// commit.
    pub async fn record_erasure(&mut self, user: UserId, at: Timestamp) -> Result<()> {
        let Some(list) = self.store.erasures.clone() else { return Ok(()) };
        let number = list.add(erasure_hash(user), at, self.last_erasure().await?).await?;
        self.set_last_erasure(number).await
    }

    /// The number of the last erasure applied to this database. It is kept in the file's header,
    /// where it can be read from a backup without opening it.
    pub(in crate::store) async fn last_erasure(&mut self) -> Result<u32> {
        Ok(sqlx::query_scalar("PRAGMA user_version").fetch_one(self.sql().await?).await?)
    }

    pub(in crate::store) async fn set_last_erasure(&mut self, number: u32) -> Result<()> {
        let pragma = AssertSqlSafe(format!("PRAGMA user_version = {number}"));
        sqlx::raw_sql(pragma).execute(self.writing().await?).await?;
        Ok(())
    }

    /// Finds users by their hashes on the list of erasures. The schema says which columns hold
    /// users, so that a new table cannot be overlooked.
    pub(in crate::store) async fn users_with_hashes(
        &mut self,
        hashes: &HashSet<i64>,
    ) -> Result<Vec<UserId>> {
        let selects = sqlx::query_scalar(
            "SELECT group_concat(format('SELECT %s AS user FROM \"%w\"', c.name, t.name), ' UNION ')
             FROM sqlite_schema t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND (c.name IN ('user_id', 'organiser_id')
                OR (t.name = 'users' AND c.name = 'id'))",
        );
        let selects: String = selects.fetch_one(self.sql().await?).await?;
        let query = AssertSqlSafe(format!("SELECT user FROM ({selects}) WHERE user IS NOT NULL"));
        let mut users: Vec<UserId> = sqlx::query_scalar(query).fetch_all(self.sql().await?).await?;
        users.retain(|&user| hashes.contains(&erasure_hash(user)));
        Ok(users)
    }

    pub async fn erase_user(&mut self, user: UserId) -> Result<()> {
        for statement in [
            // A damaged game could not be ended, and so still has its timer.
            "DELETE FROM timers WHERE kind = 0 AND subject_id IN
                (SELECT game_id FROM seats JOIN games ON id = game_id
                WHERE user_id = ? AND seats.server_id IS NULL AND NOT chat)",
            // The channel of a game in a DM would point back to its player.
            "DELETE FROM games WHERE NOT chat AND id IN
                (SELECT game_id FROM seats WHERE user_id = ? AND server_id IS NULL)",
            // So would the DM posts of a game with a stranger. The game itself stays for the
            // stranger.
            "UPDATE games SET posts = json_object('list', json((
                SELECT json_group_array(json(value)) FROM json_each(posts, '$.list')
                WHERE value ->> 'channel' IN (SELECT dm_channel_id FROM seats
                    JOIN users ON users.id = user_id WHERE game_id = games.id AND user_id != ?1))))
             WHERE json_valid(posts) AND id IN (SELECT game_id FROM seats WHERE user_id = ?1 AND server_id = 0)",
            "DELETE FROM blocks WHERE user_id = ?",
            "UPDATE seats SET user_id = NULL, own_channel_id = NULL, plays_by_dm = 0, note = NULL
             WHERE user_id = ?",
            "DELETE FROM analyses WHERE user_id = ?",
            "DELETE FROM outbox WHERE user_id = ?",
            "UPDATE entrants SET user_id = NULL, own_channel_id = NULL WHERE user_id = ?",
            "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = ?",
            "DELETE FROM ratings WHERE user_id = ?",
            "DELETE FROM past_ratings WHERE user_id = ?",
            "DELETE FROM puzzle_ratings WHERE user_id = ?",
            "DELETE FROM puzzle_attempts WHERE user_id = ?",
            "DELETE FROM puzzle_solvers WHERE user_id = ?",
            "DELETE FROM absences WHERE user_id = ?",
            "DELETE FROM departures WHERE user_id = ?",
            "DELETE FROM vacations WHERE user_id = ?",
            "DELETE FROM timers WHERE kind = 2 AND subject_id = ?",
            "DELETE FROM web_tokens WHERE user_id = ?",
            "DELETE FROM names WHERE user_id = ?",
            "DELETE FROM users WHERE id = ?",
        ] {
            self.run(sqlx::query(statement).bind(user)).await?;
        }
        Ok(())
    }

    /// Deletes some of a server's games, and with the last of them everything else of it.
    pub async fn erase_part_of_server(&mut self, server: ServerId) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ? LIMIT ?)",
        );
        let deleted = delete.bind(server).bind(BATCH).execute(self.writing().await?).await?;
        if deleted.rows_affected() < BATCH.into() {
            for statement in [
                "DELETE FROM tournaments WHERE server_id = ?",
                "DELETE FROM analyses WHERE server_id = ?",
                "DELETE FROM ladder_players WHERE server_id = ?",
                "DELETE FROM ratings WHERE server_id = ?",
                "DELETE FROM past_ratings WHERE server_id = ?",
                "DELETE FROM seasons WHERE server_id = ?",
                "DELETE FROM departures WHERE server_id = ?",
                "DELETE FROM bans WHERE server_id = ?",
                "DELETE FROM daily_puzzles WHERE server_id = ?",
                "DELETE FROM puzzle_solvers WHERE server_id = ?",
                "DELETE FROM timers WHERE kind = 3 AND subject_id = ?",
                "DELETE FROM servers WHERE id = ?",
                "DELETE FROM memberships WHERE server_id = ?",
            ] {
                self.run(sqlx::query(statement).bind(server)).await?;
            }
            let unused = "DELETE FROM names
                WHERE NOT EXISTS (SELECT 1 FROM seats WHERE user_id = names.user_id)
                AND NOT EXISTS (SELECT 1 FROM entrants WHERE user_id = names.user_id)
                AND NOT EXISTS (SELECT 1 FROM ladder_players WHERE user_id = names.user_id)";
            self.run(sqlx::query(unused)).await?;
        }
        Ok(())
    }
}
