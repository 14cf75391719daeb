//! The players on each server's ladder, and its games.

use anyhow::Result;

use crate::{
    club::ladder::{Challenge, Climb, Climber, Removal},
    delivery::HostedGame,
    game::Contest,
    ids::{ChannelId, GameId, ServerId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{id_list, insert},
    },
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

    /// A ladder's players from the top, with their names, channels and vacations.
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
            query.bind(server).bind(challenger).bind(since).bind(Contest::CHALLENGER.index() as u8);
        let rows = query.fetch_all(self.sql().await?).await?;
        let challenge =
            |(game, challenger, defender, ended)| Challenge { game, challenger, defender, ended };
        Ok(rows.into_iter().map(challenge).collect())
    }

    /// The climb that a game gave its challenger, followed by their later climbs. The list is empty
    /// if the game gave none.
    pub async fn climbs_from(&mut self, game: GameId) -> Result<Vec<Climb>> {
        let query = sqlx::query_as(
            "SELECT climb.game_id, defender.user_id, climb.complete, passes.user_id
             FROM ladder_climbs AS first
             JOIN ladder_climbs AS climb USING (server_id, user_id)
             JOIN seats AS defender ON defender.game_id = climb.game_id AND seat = ?
             LEFT JOIN ladder_passes AS passes ON passes.game_id = climb.game_id
             WHERE first.game_id = ? AND climb.id >= first.id ORDER BY climb.id",
        );
        let query = query.bind(Contest::DEFENDER.index() as u8).bind(game);
        let rows: Vec<(GameId, Option<UserId>, bool, Option<UserId>)> =
            query.fetch_all(self.sql().await?).await?;
        let climbs = rows.chunk_by(|one, other| one.0 == other.0).map(|rows| {
            let (game, defender, is_complete, _) = rows[0];
            Climb {
                game,
                defender,
                is_complete,
                passed: rows.iter().filter_map(|row| row.3).collect(),
            }
        });
        Ok(climbs.collect())
    }

    pub async fn ladder_removal(&mut self, game: GameId) -> Result<Option<Removal>> {
        let query =
            sqlx::query_as("SELECT place, channel_id FROM ladder_removals WHERE game_id = ?");
        let row: Option<(u32, _)> = query.bind(game).fetch_optional(self.sql().await?).await?;
        Ok(row.map(|(index, channel)| Removal { index: index as usize, channel }))
    }

    /// Whether another result has moved anyone on the ladder since this game's did or could have.
    pub async fn has_ladder_moved_since(
        &mut self,
        server: ServerId,
        game: &HostedGame,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM ladder_climbs WHERE server_id = ?1
                    AND id > (SELECT id FROM ladder_climbs WHERE game_id = ?2))
                OR EXISTS (SELECT 1 FROM games WHERE server_id = ?1 AND ladder AND NOT annulled
                    AND (since, id) > (?3, ?2) AND (winner_seat = ?4 OR reason = 'timeout'))",
        );
        let query = query.bind(server).bind(game.id()).bind(game.stage().since());
        Ok(query.bind(Contest::CHALLENGER.index() as u8).fetch_one(self.sql().await?).await?)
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
            "INSERT INTO ladder_players (server_id, user_id, place, channel_id)
             SELECT ?1, ?2, coalesce(max(place) + 1, 0), ?3 FROM ladder_players WHERE server_id = ?1",
        );
        self.run(insert.bind(server).bind(user).bind(channel)).await
    }

    /// Reorders a ladder. `order` must name every player on it.
    pub async fn save_ladder_order(&mut self, server: ServerId, order: &[UserId]) -> Result<()> {
        let update = sqlx::query(
            "UPDATE ladder_players SET place = listed.key FROM json_each(?) AS listed
             WHERE server_id = ? AND user_id = listed.value AND place != listed.key",
        );
        let ids = id_list(order.iter().map(|user| user.0));
        self.run(update.bind(ids).bind(server)).await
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
        self.run(update.bind(channel).bind(server).bind(user)).await
    }

    /// Records that a challenger's win passed these players too. All of them must be on the ladder.
    pub async fn save_climb(
        &mut self,
        server: ServerId,
        game: GameId,
        climber: UserId,
        passed: &[UserId],
    ) -> Result<()> {
        let insert = insert!(
            "INSERT OR IGNORE INTO ladder_climbs",
            game_id = game,
            server_id = server,
            user_id = climber,
            complete = true
        );
        self.run(insert).await?;
        let insert = sqlx::query(
            "INSERT OR IGNORE INTO ladder_passes (game_id, server_id, user_id)
             SELECT ?, ?, value FROM json_each(?)",
        );
        let passed = id_list(passed.iter().map(|user| user.0));
        self.run(insert.bind(game).bind(server).bind(passed)).await
    }

    /// Records the place of a player who is about to be taken off the ladder over this game, so
    /// that a correction can put them back.
    pub async fn save_removal(
        &mut self,
        server: ServerId,
        game: GameId,
        user: UserId,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT OR IGNORE INTO ladder_removals (game_id, seat, place, channel_id)
             SELECT game_id, seat,
                (SELECT count(*) FROM ladder_players WHERE server_id = ?1 AND place < player.place),
                player.channel_id
             FROM ladder_players AS player JOIN seats USING (user_id)
             WHERE player.server_id = ?1 AND game_id = ?2 AND user_id = ?3",
        );
        self.run(insert.bind(server).bind(game).bind(user)).await
    }

    /// Forgets the places that a user lost on time, so that no correction puts them back.
    pub async fn delete_removals(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM ladder_removals WHERE (game_id, seat) IN
                (SELECT game_id, seat FROM seats WHERE user_id = ? AND server_id = ?)",
        );
        self.run(delete.bind(user).bind(server)).await
    }

    /// Forgets what a game's result did to the ladder.
    pub async fn delete_climb_and_removal(&mut self, game: GameId) -> Result<()> {
        for delete in [
            "DELETE FROM ladder_climbs WHERE game_id = ?",
            "DELETE FROM ladder_removals WHERE game_id = ?",
        ] {
            self.run(sqlx::query(delete).bind(game)).await?;
        }
        Ok(())
    }

    pub async fn delete_climber(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM ladder_players WHERE server_id = ? AND user_id = ?");
        self.run(delete.bind(server).bind(user)).await
    }
}
