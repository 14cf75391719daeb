//! Ratings, past seasons, and the results that a profile counts.

use anyhow::Result;
use daliz_rules::Rules;
use futures_util::TryStreamExt;
use skillratings::glicko2::Glicko2Rating;
use sqlx::FromRow;

use crate::{
    club::{RatedGame, Rating, RatingPool},
    game::RatingChange,
    ids::{GameId, ServerId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{hashed, insert, server_id},
    },
    time::Timestamp,
};

#[derive(FromRow)]
struct RatingRow {
    user_id: UserId,
    rating: f64,
    deviation: f64,
    volatility: f64,
    games: u32,
    rated_at: Option<Timestamp>,
}

impl From<RatingRow> for Rating {
    fn from(RatingRow { rating, deviation, volatility, games, rated_at, .. }: RatingRow) -> Self {
        Self { glicko: Glicko2Rating { rating, deviation, volatility }, games, as_of: rated_at }
    }
}

#[derive(FromRow)]
struct PlayerRow {
    #[sqlx(flatten)]
    rating: RatingRow,
    name: Option<String>,
    departed: bool,
}

pub struct RatedPlayer {
    pub user: UserId,
    pub name: Option<String>,
    pub rating: Rating,
    /// Whether the player is known to have left the server. This is always false for a past season.
    pub departed: bool,
}

#[derive(Clone, Copy, FromRow)]
pub struct Tally {
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
}

impl Db {
    pub async fn rating(
        &mut self,
        pool: impl Into<RatingPool>,
        rules: Rules,
        user: UserId,
    ) -> Result<Option<Rating>> {
        let query = sqlx::query_as(
            "SELECT * FROM ratings WHERE user_id = ? AND server_id = ? AND rules = ?",
        );
        let query = query.bind(user).bind(server_id(pool)).bind(rules.name());
        Ok(query.fetch_optional(self.sql().await?).await?.map(RatingRow::into))
    }

    /// The rated players of the present or a past season, the highest rating first. Reading stops
    /// after the first player for whom `is_enough` holds.
    pub async fn rated_players(
        &mut self,
        pool: impl Into<RatingPool>,
        rules: Rules,
        past_season: Option<u32>,
        mut is_enough: impl FnMut(&RatedPlayer) -> bool,
    ) -> Result<Vec<RatedPlayer>> {
        let server = server_id(pool);
        let query = match past_season {
            None => sqlx::query_as(
                "SELECT ratings.*, name,
                    EXISTS (SELECT 1 FROM departures WHERE user_id = ratings.user_id AND server_id = ?1) AS departed
                 FROM ratings INDEXED BY ratings_by_rank LEFT JOIN names USING (user_id)
                 WHERE server_id = ?1 AND rules = ?2 ORDER BY rating DESC, ratings.user_id",
).bind(server).bind(rules.name()),
            // A player who has left the server keeps their place in past seasons.
            Some(season) => sqlx::query_as(
                "SELECT past_ratings.*, name, 0 AS departed FROM past_ratings LEFT JOIN names USING (user_id)
                 WHERE server_id = ?1 AND rules = ?2 AND season = ?3 ORDER BY rating DESC, user_id",
).bind(server).bind(rules.name()).bind(season),
        };
        let mut rows = query.fetch(self.sql().await?);
        let mut players = Vec::new();
        while let Some(PlayerRow { rating, name, departed }) = rows.try_next().await? {
            let player =
                RatedPlayer { user: rating.user_id, name, rating: rating.into(), departed };
            let is_last = is_enough(&player);
            players.push(player);
            if is_last {
                break;
            }
        }
        Ok(players)
    }

    /// The rating changes from a user's last `games` rated games of a season, newest first.
    /// Annulled games are left out.
    pub async fn rating_changes(
        &mut self,
        pool: impl Into<RatingPool>,
        season: u32,
        rules: Rules,
        user: UserId,
        games: u32,
    ) -> Result<Vec<RatingChange>> {
        let query = sqlx::query_as(
            "SELECT rating_before, rating_after, deviation_before FROM seats CROSS JOIN games ON games.id = game_id
             WHERE user_id = ? AND finished = 1 AND seats.server_id = ? AND season = ? AND rules = ?
                AND rating_after IS NOT NULL AND NOT annulled
             ORDER BY ended_at DESC, game_id DESC LIMIT ?",
        );
        let query =
            query.bind(user).bind(server_id(pool)).bind(season).bind(rules.name()).bind(games);
        let rows = query.fetch_all(self.sql().await?).await?;
        let change = |(before, after, deviation)| RatingChange { before, after, deviation };
        Ok(rows.into_iter().map(change).collect())
    }

    /// A user's rated games of a season, oldest first, without `except` and annulled games. Where
    /// the opponent's deviation was not stored, it is estimated: a newcomer's if they had a
    /// newcomer's rating, and otherwise their present one.
    pub async fn rated_games_except(
        &mut self,
        server: ServerId,
        season: u32,
        rules: Rules,
        user: UserId,
        except: GameId,
    ) -> Result<Vec<RatedGame>> {
        let query = sqlx::query_as(
            "SELECT mine.rating_before, other.rating_before,
                coalesce(other.deviation_before, (SELECT deviation FROM ratings
                    WHERE user_id = other.user_id AND server_id = ?2 AND rules = ?4
                        AND other.rating_before != ?6), ?7),
                other.deviation_before IS NULL, mine.score, mine.ended_at
             FROM seats AS mine CROSS JOIN games ON games.id = mine.game_id
             CROSS JOIN seats AS other ON other.game_id = games.id AND other.seat = 1 - mine.seat
             WHERE mine.user_id = ?1 AND mine.finished = 1 AND mine.server_id = ?2 AND season = ?3
                AND rules = ?4 AND games.id != ?5 AND mine.rating_after IS NOT NULL AND NOT annulled
             ORDER BY mine.ended_at, games.id",
        );
        let newcomer = Glicko2Rating::new();
        let query = query.bind(user).bind(server).bind(season).bind(rules.name()).bind(except);
        let query = query.bind(newcomer.rating).bind(newcomer.deviation);
        let rows = query.fetch_all(self.sql().await?).await?;
        let game = |(own, opponent, opponent_deviation, is_estimate, half_points, at)| RatedGame {
            own,
            opponent,
            opponent_deviation,
            is_estimate,
            half_points,
            at,
        };
        Ok(rows.into_iter().map(game).collect())
    }

    /// Counts the games between two people in a pool that were rated after `since`, also those
    /// of someone who has been erased since.
    pub async fn rated_games_between(
        &mut self,
        pool: impl Into<RatingPool>,
        [first, second]: [UserId; 2],
        since: Timestamp,
    ) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM erased_pairs WHERE pair = ? AND at > ?) + count(*)
            FROM seats AS mine
            WHERE user_id = ? AND finished = 1 AND ended_at > ? AND server_id = ?
                AND rating_after IS NOT NULL
                AND ? = (SELECT user_id FROM seats WHERE game_id = mine.game_id AND seat = 1 - mine.seat)",
        );
        let server = server_id(pool);
        let query = query.bind(pair_key(server, first, second)).bind(since);
        let query = query.bind(first).bind(since).bind(server).bind(second);
        Ok(query.fetch_one(self.sql().await?).await?)
    }

    /// Counts a user's results in a pool, against anyone or against one person.
    pub async fn tally(
        &mut self,
        pool: impl Into<RatingPool>,
        user: UserId,
        against: Option<UserId>,
    ) -> Result<Tally> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE score = 2) AS won, count(*) FILTER (WHERE score = 0) AS lost,
                count(*) FILTER (WHERE score = 1) AS drawn
             FROM seats AS mine WHERE user_id = ?1 AND finished = 1 AND server_id = ?2
                AND (?3 IS NULL OR ?3 = (SELECT user_id FROM seats
                    WHERE game_id = mine.game_id AND seat = 1 - mine.seat))",
        );
        Ok(query
            .bind(user)
            .bind(server_id(pool))
            .bind(against)
            .fetch_one(self.sql().await?)
            .await?)
    }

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
    pub async fn save_rating(
        &mut self,
        pool: impl Into<RatingPool>,
        rules: Rules,
        user: UserId,
        rating: Rating,
    ) -> Result<()> {
        let insert = insert!(
            "INSERT OR REPLACE INTO ratings",
            server_id = server_id(pool),
            rules = rules.name(),
            user_id = user,
            rating = rating.glicko.rating,
            deviation = rating.glicko.deviation,
            volatility = rating.glicko.volatility,
            games = rating.games,
            rated_at = rating.as_of
        );
        self.run(insert).await
    }

    /// Keeps a hash of the two players of each game that was rated for a user after `since`.
    pub async fn save_erased_pairs(&mut self, user: UserId, since: Timestamp) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT mine.server_id, other.user_id, mine.ended_at FROM seats AS mine
            JOIN seats AS other ON other.game_id = mine.game_id AND other.seat != mine.seat
            WHERE mine.user_id = ? AND mine.finished = 1 AND mine.ended_at > ?
                AND mine.rating_after IS NOT NULL AND other.user_id IS NOT NULL",
        );
        let games: Vec<(ServerId, UserId, Timestamp)> =
            query.bind(user).bind(since).fetch_all(self.sql().await?).await?;
        for (server, opponent, at) in games {
            self.run(insert!(
                "INSERT INTO erased_pairs",
                pair = pair_key(server, user, opponent),
                at = at
            ))
            .await?;
        }
        Ok(())
    }

    pub async fn forget_erased_pairs(&mut self, before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM erased_pairs WHERE at < ?");
        self.run(delete.bind(before)).await
    }

    pub async fn delete_rating(
        &mut self,
        pool: impl Into<RatingPool>,
        rules: Rules,
        user: UserId,
    ) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM ratings WHERE user_id = ? AND server_id = ? AND rules = ?");
        self.run(delete.bind(user).bind(server_id(pool)).bind(rules.name())).await
    }

    /// Moves all of a server's ratings into the archive.
    pub async fn archive_ratings(
        &mut self,
        server: ServerId,
        season: u32,
        at: Timestamp,
    ) -> Result<()> {
        self.run(insert!(
            "INSERT INTO seasons",
            server_id = server,
            season = season,
            ended_at = at
        ))
        .await?;
        let copy = sqlx::query(
            "INSERT INTO past_ratings
                (server_id, season, rules, user_id, rating, deviation, volatility, games, rated_at)
             SELECT server_id, ?, rules, user_id, rating, deviation, volatility, games, rated_at
             FROM ratings WHERE server_id = ?",
        );
        self.run(copy.bind(season).bind(server)).await?;
        let delete = sqlx::query("DELETE FROM ratings WHERE server_id = ?");
        self.run(delete.bind(server)).await
    }

    /// Marks a game whose clock was running when its player lost another rated game on time.
    pub async fn save_absence(&mut self, user: UserId, game: GameId) -> Result<()> {
        self.run(insert!("INSERT OR IGNORE INTO absences", user_id = user, game_id = game)).await
    }

    /// Deletes the mark of [`Self::save_absence`], and returns whether there was one.
    pub async fn take_absence(&mut self, user: UserId, game: GameId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM absences WHERE user_id = ? AND game_id = ?");
        Ok(delete.bind(user).bind(game).execute(self.writing().await?).await?.rows_affected() > 0)
    }

    pub async fn delete_absences(&mut self, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM absences WHERE user_id = ?");
        self.run(delete.bind(user)).await
    }
}

fn pair_key(server: ServerId, one: UserId, other: UserId) -> i64 {
    hashed([server.0, one.0.min(other.0), one.0.max(other.0)])
}
