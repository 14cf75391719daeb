//! Ratings, and what a profile counts.

use anyhow::Result;
use daliz_rules::Rules;
use skillratings::glicko2::Glicko2Rating;
use sqlx::{Row, sqlite::SqliteRow};

use super::Db;
use crate::{
    game::Rating,
    ids::{ServerId, UserId},
};

impl Db {
    pub async fn rating(&mut self, server: ServerId, rules: Rules, user: UserId) -> Result<Rating> {
        let query =
            sqlx::query("SELECT * FROM ratings WHERE user_id = ? AND server_id = ? AND rules = ?");
        let row = query
            .bind(user)
            .bind(server)
            .bind(rules.name())
            .fetch_optional(self.sql().await?)
            .await?;
        row.as_ref().map_or(Ok(Rating::default()), read_rating)
    }

    pub async fn save_rating(
        &mut self,
        server: ServerId,
        rules: Rules,
        user: UserId,
        rating: Rating,
    ) -> Result<()> {
        sqlx::query("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)")
            .bind(server)
            .bind(rules.name())
            .bind(user)
            .bind(rating.glicko.rating)
            .bind(rating.glicko.deviation)
            .bind(rating.glicko.volatility)
            .bind(rating.games)
            .execute(self.sql().await?)
            .await?;
        Ok(())
    }

    pub async fn ranking(
        &mut self,
        server: ServerId,
        rules: Rules,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Rating)>> {
        let query = sqlx::query(
            "SELECT * FROM ratings WHERE server_id = ? AND rules = ?
             ORDER BY rating DESC, user_id LIMIT ? OFFSET ?",
        );
        let query = query.bind(server).bind(rules.name()).bind(limit).bind(skip);
        let rows = query.fetch_all(self.sql().await?).await?;
        rows.iter().map(|row| Ok((row.try_get("user_id")?, read_rating(row)?))).collect()
    }

    /// The rating before the last `games` rated games, then after each of them.
    pub async fn rating_course(
        &mut self,
        server: ServerId,
        rules: Rules,
        user: UserId,
        games: u32,
    ) -> Result<Vec<f64>> {
        let query = sqlx::query_as(
            "SELECT rating_before, rating_after FROM seats CROSS JOIN games ON games.id = game_id
             WHERE user_id = ? AND finished = 1 AND seats.server_id = ? AND rules = ?
                AND rating_after IS NOT NULL
             ORDER BY ended_at DESC, game_id DESC LIMIT ?",
        );
        let query = query.bind(user).bind(server).bind(rules.name()).bind(games);
        let changes: Vec<(f64, f64)> = query.fetch_all(self.sql().await?).await?;
        let first = changes.last().map(|&(before, _)| before);
        Ok(first.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect())
    }

    /// Games won, lost and drawn in a server, against anyone or against one person.
    pub async fn tally(
        &mut self,
        server: ServerId,
        user: UserId,
        against: Option<UserId>,
    ) -> Result<(u64, u64, u64)> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE score = 2), count(*) FILTER (WHERE score = 0),
                count(*) FILTER (WHERE score = 1)
             FROM seats AS mine WHERE user_id = ?1 AND finished = 1 AND server_id = ?2
                AND (?3 IS NULL OR ?3 = (SELECT user_id FROM seats
                    WHERE game_id = mine.game_id AND seat = 1 - mine.seat))",
        );
        Ok(query.bind(user).bind(server).bind(against).fetch_one(self.sql().await?).await?)
    }
}

fn read_rating(row: &SqliteRow) -> Result<Rating> {
    let glicko = Glicko2Rating {
        rating: row.try_get("rating")?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
    };
    Ok(Rating { glicko, games: row.try_get("games")? })
}
