//! The contests in which a player may have won a title.

use anyhow::Result;
use daliz_rules::Rules;

use crate::{
    ids::{ServerId, TournamentId, UserId},
    store::connection::access::Db,
    time::Timestamp,
};

impl Db {
    /// A server's finished tournaments that a user entered, each with the end of its last game.
    pub async fn tournaments_finished_by(
        &mut self,
        user: UserId,
        server: ServerId,
    ) -> Result<Vec<(TournamentId, Option<Timestamp>)>> {
        let query = sqlx::query_as(
            "SELECT id, (SELECT max(since) FROM games WHERE games.tournament_id = tournaments.id)
             FROM tournaments WHERE server_id = ? AND status = 'finished'
                AND id IN (SELECT tournament_id FROM entrants WHERE user_id = ?) ORDER BY id",
        );
        Ok(query.bind(server).bind(user).fetch_all(self.sql().await?).await?)
    }

    /// Each past season and rule set in which a user had a rating, with the season's end.
    pub async fn seasons_rated_in(
        &mut self,
        user: UserId,
        server: ServerId,
    ) -> Result<Vec<(u32, Rules, Timestamp)>> {
        let query = sqlx::query_as(
            "SELECT season, rules, ended_at FROM past_ratings JOIN seasons USING (server_id, season)
             WHERE user_id = ? AND server_id = ? ORDER BY season, rules",
        );
        let rows: Vec<(u32, String, Timestamp)> =
            query.bind(user).bind(server).fetch_all(self.sql().await?).await?;
        rows.into_iter().map(|(season, rules, end)| Ok((season, rules.parse()?, end))).collect()
    }
}
