//! The players on each server's ladder, and its games.

use anyhow::Result;

use super::columns::id_list;
use crate::{
    club::ladder::{Challenge, Climber},
    game::Game,
    ids::{ChannelId, ServerId, UserId},
    store::connection::access::{Db, Transaction},
    time::Timestamp,
};

impl Db {
    /// The servers with anyone on their ladder, or with this user.
    pub async fn ladder_servers(&mut self, user: Option<UserId>) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT server_id FROM ladder_players WHERE ?1 IS NULL OR user_id = ?1
             ORDER BY server_id",
        );
        Ok(query.bind(user).fetch_all(self.sql().await?).await?)
    }

    /// A ladder's players from the top.
    pub async fn ladder_order(&mut self, server: ServerId) -> Result<Vec<UserId>> {
        let query = sqlx::query_scalar(
            "SELECT user_id FROM ladder_players WHERE server_id = ? ORDER BY place",
        );
        Ok(query.bind(server).fetch_all(self.sql().await?).await?)
    }

    /// Does as [`Self::ladder_order`], with all that is known of each player.
    pub async fn climbers(&mut self, server: ServerId) -> Result<Vec<Climber>> {
        let query = sqlx::query_as(
            "SELECT user_id, name, channel_id,
                (SELECT max(ends_at) FROM vacations WHERE user_id = ladder_players.user_id)
             FROM ladder_players LEFT JOIN names USING (user_id) WHERE server_id = ? ORDER BY place",
        );
        let rows = query.bind(server).fetch_all(self.sql().await?).await?;
        let climber =
            |(user, name, channel, away_until)| Climber { user, name, channel, away_until };
        Ok(rows.into_iter().map(climber).collect())
    }

    /// A ladder's open games, and those of one challenger that ended after `since`.
    pub async fn ladder_challenges(
        &mut self,
        server: ServerId,
        challenger: UserId,
        since: Timestamp,
    ) -> Result<Vec<Challenge>> {
        let query = sqlx::query_as(
            "SELECT games.id, challenger.user_id, defender.user_id, challenger.ended_at
             FROM (
                SELECT id FROM games INDEXED BY games_open_by_server
                WHERE server_id = ?1 AND status != 'finished'
                UNION ALL
                SELECT game_id FROM seats
                WHERE user_id = ?2 AND finished = 1 AND server_id = ?1 AND ended_at > ?3 AND seat = ?4
             ) AS found
             CROSS JOIN games ON games.id = found.id AND games.ladder
             CROSS JOIN seats AS challenger ON challenger.game_id = games.id AND challenger.seat = ?4
             CROSS JOIN seats AS defender ON defender.game_id = games.id AND defender.seat != ?4
             WHERE challenger.user_id IS NOT NULL AND defender.user_id IS NOT NULL
             ORDER BY games.id",
        );
        let query =
            query.bind(server).bind(challenger).bind(since).bind(Game::CHALLENGER.index() as u8);
        let rows = query.fetch_all(self.sql().await?).await?;
        let challenge =
            |(game, challenger, defender, ended)| Challenge { game, challenger, defender, ended };
        Ok(rows.into_iter().map(challenge).collect())
    }
}

impl Transaction {
    /// Adds a player below all others.
    pub async fn insert_climber(
        &mut self,
        server: ServerId,
        user: UserId,
        channel: ChannelId,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO ladder_players
             SELECT ?1, ?2, coalesce(max(place) + 1, 0), ?3 FROM ladder_players WHERE server_id = ?1",
        );
        insert.bind(server).bind(user).bind(channel).execute(self.writing().await?).await?;
        Ok(())
    }

    /// `order` must name every player of the ladder.
    pub async fn save_ladder_order(&mut self, server: ServerId, order: &[UserId]) -> Result<()> {
        let update = sqlx::query(
            "UPDATE ladder_players SET place = listed.key FROM json_each(?) AS listed
             WHERE server_id = ? AND user_id = listed.value AND place != listed.key",
        );
        let ids = id_list(order.iter().map(|user| user.0));
        update.bind(ids).bind(server).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn save_climber_channel(
        &mut self,
        server: ServerId,
        user: UserId,
        channel: ChannelId,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE ladder_players SET channel_id = ? WHERE server_id = ? AND user_id = ?",
        );
        update.bind(channel).bind(server).bind(user).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn delete_climber(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM ladder_players WHERE server_id = ? AND user_id = ?");
        delete.bind(server).bind(user).execute(self.writing().await?).await?;
        Ok(())
    }
}
