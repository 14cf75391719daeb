//! Deleting all that is stored of a user or a server.

use anyhow::Result;

use crate::{
    ids::{ServerId, UserId},
    store::connection::access::Transaction,
};

/// So many games are deleted in one go, so that a large server does not hold up moves.
const BATCH: u32 = 500;

impl Transaction {
    pub async fn erase_user(&mut self, user: UserId) -> Result<()> {
        for statement in [
            // The channel of a game in a DM would point back to its player.
            "DELETE FROM games WHERE NOT chat AND id IN
                (SELECT game_id FROM seats WHERE user_id = ? AND server_id IS NULL)",
            // So would the messages there of a game with a stranger, who keeps the game.
            "UPDATE games SET posts = json_object('list', json((
                SELECT json_group_array(json(value)) FROM json_each(posts, '$.list')
                WHERE value ->> 'channel' IN (SELECT dm_channel_id FROM seats
                    JOIN users ON users.id = user_id WHERE game_id = games.id AND user_id != ?1))))
             WHERE json_valid(posts) AND id IN (SELECT game_id FROM seats WHERE user_id = ?1 AND server_id = 0)",
            "DELETE FROM blocks WHERE user_id = ?",
            "UPDATE seats SET user_id = NULL, own_channel_id = NULL, plays_by_dm = 0 WHERE user_id = ?",
            "DELETE FROM analyses WHERE user_id = ?",
            "DELETE FROM outbox WHERE user_id = ?",
            "UPDATE entrants SET user_id = NULL, own_channel_id = NULL WHERE user_id = ?",
            "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = ?",
            "DELETE FROM ratings WHERE user_id = ?",
            "DELETE FROM past_ratings WHERE user_id = ?",
            "DELETE FROM puzzle_ratings WHERE user_id = ?",
            "DELETE FROM puzzle_attempts WHERE user_id = ?",
            "DELETE FROM absences WHERE user_id = ?",
            "DELETE FROM departures WHERE user_id = ?",
            "DELETE FROM vacations WHERE user_id = ?",
            "DELETE FROM names WHERE user_id = ?",
            "DELETE FROM users WHERE id = ?",
        ] {
            sqlx::query(statement).bind(user).execute(self.writing().await?).await?;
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
                "DELETE FROM servers WHERE id = ?",
                "DELETE FROM memberships WHERE server_id = ?",
            ] {
                sqlx::query(statement).bind(server).execute(self.writing().await?).await?;
            }
            let unused = "DELETE FROM names
                WHERE NOT EXISTS (SELECT 1 FROM seats WHERE user_id = names.user_id)
                AND NOT EXISTS (SELECT 1 FROM entrants WHERE user_id = names.user_id)
                AND NOT EXISTS (SELECT 1 FROM ladder_players WHERE user_id = names.user_id)";
            sqlx::query(unused).execute(self.writing().await?).await?;
        }
        Ok(())
    }
}
