//! Loading and saving games.

use anyhow::{Context, Result, ensure};
use sqlx::{
    Row, Sqlite,
    query::Query,
    sqlite::{SqliteArguments, SqliteRow},
};

use super::{
    Db,
    columns::{seat_column, time_column},
    rows::read_game,
};
use crate::{
    Timestamp,
    game::{Game, Outcome, Terms, Thread},
    ids::{GameId, ServerId, UserId},
    text::spaced,
};

/// Whole games, a row a seat, whose ids a subquery picks. One statement is one snapshot.
macro_rules! games_where_id_in {
    ($ids:literal) => {
        sqlx::query(concat!(
            "SELECT games.*, seats.user_id, level, plans, left_at, rating_before, rating_after,
                (SELECT max(ends_at) FROM vacations WHERE user_id = seats.user_id) AS away_until
             FROM games JOIN seats ON seats.game_id = games.id WHERE games.id IN (",
            $ids,
            ") ORDER BY games.id, seats.seat"
        ))
    };
}

impl Db {
    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        Ok(self.games(games_where_id_in!("?").bind(id)).await?.pop())
    }

    /// A user's games and invitations, in one server or anywhere.
    pub async fn open_games(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
    ) -> Result<Vec<Game>> {
        let query = games_where_id_in!(
            "SELECT game_id FROM seats
             WHERE user_id = ?1 AND finished = 0 AND (?2 IS NULL OR server_id = ?2)"
        );
        self.games(query.bind(user).bind(server)).await
    }

    /// A user's newest games that were played to an end, in one server or anywhere, newest first.
    pub async fn finished_games(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let query = games_where_id_in!(
            "SELECT game_id FROM seats
             WHERE user_id = ?1 AND finished = 1 AND ended_at IS NOT NULL
                AND (?2 IS NULL OR server_id = ?2)
             ORDER BY ended_at DESC, game_id DESC LIMIT ?3"
        );
        let mut games = self.games(query.bind(user).bind(server).bind(limit)).await?;
        games.sort_by_key(|game| std::cmp::Reverse((game.timer.since, game.id)));
        Ok(games)
    }

    /// When an invitation from one user to another was last declined or cancelled, after `since`.
    pub async fn turned_down(
        &mut self,
        from: UserId,
        to: UserId,
        since: Timestamp,
    ) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar(
            "SELECT max(since) FROM games INDEXED BY games_turned_down
             WHERE reason IN ('declined', 'cancelled') AND since > ? AND NOT open
                AND ? = (SELECT user_id FROM seats WHERE game_id = id AND seat = 0)
                AND ? = (SELECT user_id FROM seats WHERE game_id = id AND seat = 1)",
        );
        Ok(query.bind(since).bind(from).bind(to).fetch_one(self.sql().await?).await?)
    }

    /// The games whose clocks want attention, the longest overdue first.
    pub async fn due_games(&mut self, now: Timestamp, limit: u32) -> Result<Vec<GameId>> {
        let query =
            sqlx::query_scalar("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?");
        Ok(query.bind(now).bind(limit).fetch_all(self.sql().await?).await?)
    }

    /// The game that has waited longest for the computer. The move before must have been posted,
    /// or the two could appear in the wrong order.
    pub async fn game_to_think_about(&mut self) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE computer_to_move
                AND NOT EXISTS (SELECT 1 FROM notices WHERE game_id = games.id AND dm_user_id IS NULL)
             ORDER BY since LIMIT 1",
        );
        Ok(query.fetch_optional(self.sql().await?).await?)
    }

    /// Takes a game that cannot be loaded out of the way of the others.
    pub async fn set_aside(&mut self, id: GameId) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET wake_at = NULL, computer_to_move = 0 WHERE id = ?");
        update.bind(id).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn games_after(&mut self, id: GameId, limit: u32) -> Result<Vec<Game>> {
        let query = games_where_id_in!("SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?");
        self.games(query.bind(id).bind(limit)).await
    }

    async fn games(&mut self, query: Query<'_, Sqlite, SqliteArguments>) -> Result<Vec<Game>> {
        let rows = query.fetch_all(self.sql().await?).await?;
        let id = |row: &SqliteRow| row.get::<GameId, _>("id");
        rows.chunk_by(|a, b| id(a) == id(b))
            .map(|rows| {
                read_game(rows).with_context(|| format!("game {} is damaged", id(&rows[0])))
            })
            .collect()
    }

    /// Stores a new invitation under the next number.
    pub async fn create_game(&mut self, invite: impl FnOnce(GameId) -> Game) -> Result<Game> {
        let last: Option<GameId> =
            sqlx::query_scalar("SELECT seq FROM sqlite_sequence WHERE name = 'games'")
                .fetch_optional(self.sql().await?)
                .await?;
        let game = invite(GameId(last.map_or(1, |last| last.0 + 1)));
        let Terms { setup, first, time, open, rated } = game.terms;
        sqlx::query(
            "INSERT INTO games (id, revision, server_id, channel_id, rules, size, seats, first,
                move_time, open, rated)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(game.id)
        .bind(game.revision)
        .bind(game.home.server)
        .bind(game.home.channel)
        .bind(setup.rules().name())
        .bind(setup.size())
        .bind(setup.players())
        .bind(first.name())
        .bind(time_column(time))
        .bind(open)
        .bind(rated)
        .execute(self.sql().await?)
        .await?;
        if let Some(server) = game.home.server {
            self.join_server(server).await?;
        }
        self.save_game(&Game { members: Vec::new(), ..game.clone() }, &game).await?;
        Ok(game)
    }

    /// Writes `game` over `loaded`, which must still be the stored revision.
    pub async fn save_game(&mut self, loaded: &Game, game: &Game) -> Result<()> {
        let outcome = game.outcome();
        let update = sqlx::query(
            "UPDATE games SET revision = ?, channel_id = ?, moves = ?, status = ?, reason = ?,
                winner_seat = ?, since = ?, told = ?, reminded = ?, stall_offered = ?, wake_at = ?,
                channel_lost = ?, thread_wanted = ?, parent_channel_id = ?, offers = ?,
                computer_to_move = ?
             WHERE id = ? AND revision = ?",
        )
        .bind(game.revision)
        .bind(game.home.channel)
        .bind(spaced(game.record.moves()))
        .bind(game.stage.name())
        .bind(outcome.map(Outcome::reason))
        .bind(seat_column(outcome.and_then(Outcome::winner)))
        .bind(game.timer.since)
        .bind(game.timer.told)
        .bind(game.timer.reminded)
        .bind(game.timer.stall_offered)
        .bind(game.wake_at())
        .bind(game.channel_lost)
        .bind(game.thread == Thread::Wanted)
        .bind(game.thread.parent())
        .bind(serde_json::to_string(&game.offers)?)
        .bind(game.computer_to_move().is_some())
        .bind(game.id)
        .bind(loaded.revision);
        let changed = update.execute(self.sql().await?).await?.rows_affected();
        ensure!(changed == 1, "game {} changed while it was being played", game.id);
        if loaded.members != game.members || loaded.outcome() != outcome {
            self.save_seats(game).await?;
        }
        Ok(())
    }

    async fn save_seats(&mut self, game: &Game) -> Result<()> {
        sqlx::query("DELETE FROM seats WHERE game_id = ?")
            .bind(game.id)
            .execute(self.sql().await?)
            .await?;
        let played_out = game.has_begun() && game.outcome().is_some();
        for (seat, member) in game.seats().zip(&game.members) {
            sqlx::query(
                "INSERT INTO seats (game_id, seat, user_id, server_id, finished, plans, left_at,
                    ended_at, score, rating_before, rating_after, level)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )
            .bind(game.id)
            .bind(seat_column(Some(seat)))
            .bind(member.player.id())
            .bind(game.home.server)
            .bind(game.outcome().is_some() || member.left_at.is_some())
            .bind(member.plans.0.iter().map(spaced).collect::<Vec<_>>().join("\n"))
            .bind(member.left_at.map(|ply| ply as u32))
            .bind(played_out.then_some(game.timer.since))
            .bind(game.half_points(seat))
            .bind(member.rating.map(|change| change.before))
            .bind(member.rating.map(|change| change.after))
            .bind(member.player.level().map(|level| level.number()))
            .execute(self.sql().await?)
            .await?;
        }
        Ok(())
    }
}
