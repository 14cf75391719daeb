//! The seasons that are over, and their ratings.

use anyhow::Result;

use super::columns::server_id;
use crate::{
    club::RatingPool,
    ids::ServerId,
    store::connection::access::{Db, Transaction},
    time::Timestamp,
};

impl Db {
    /// The number of the season that is being played.
    pub async fn current_season(&mut self, pool: impl Into<RatingPool>) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT count(*) + 1 FROM seasons WHERE server_id = ?");
        Ok(query.bind(server_id(pool)).fetch_one(self.sql().await?).await?)
    }

    pub async fn season_end(
        &mut self,
        pool: impl Into<RatingPool>,
        season: u32,
    ) -> Result<Option<Timestamp>> {
        let query =
            sqlx::query_scalar("SELECT ended_at FROM seasons WHERE server_id = ? AND season = ?");
        Ok(query.bind(server_id(pool)).bind(season).fetch_optional(self.sql().await?).await?)
    }
}

impl Transaction {
    /// Moves all of a server's ratings into the archive.
    pub async fn archive_ratings(
        &mut self,
        server: ServerId,
        season: u32,
        at: Timestamp,
    ) -> Result<()> {
        let insert = sqlx::query("INSERT INTO seasons VALUES (?, ?, ?)");
        insert.bind(server).bind(season).bind(at).execute(self.writing().await?).await?;
        let copy = sqlx::query(
            "INSERT INTO past_ratings
             SELECT server_id, ?, rules, user_id, rating, deviation, volatility, games, rated_at
             FROM ratings WHERE server_id = ?",
        );
        copy.bind(season).bind(server).execute(self.writing().await?).await?;
        let delete = sqlx::query("DELETE FROM ratings WHERE server_id = ?");
        delete.bind(server).execute(self.writing().await?).await?;
        Ok(())
    }
}
