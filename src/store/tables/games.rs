//! Loading and saving games.

use anyhow::Result;
use sqlx::{Row, sqlite::SqliteRow};

use super::{
    columns::{NO_CHANNEL, id_list, increment, millis, move_time, name, server_id},
    game_rows::{SELECT_GAMES, read_game},
};
use crate::{
    delivery::{HostedGame, Thread, Venue, Whereabouts},
    game::{Contest, Handicap, Outcome, Terms, TurnState},
    ids::GameId,
    store::connection::{
        access::{Db, Transaction},
        errors::{Damaged, is_unavailable},
    },
    text::spaced,
};

impl Db {
    /// # Errors
    /// [`Damaged`], if the game is there but cannot be read.
    pub async fn game(&mut self, id: GameId) -> Result<Option<HostedGame>> {
        if let Some(game) = self.loaded.iter().find(|game| game.id() == id) {
            return Ok(Some(game.clone()));
        }
        match self.games(&[id]).await?.pop() {
            None if self.store.games_set_aside().contains(&id) => Err(Damaged(id).into()),
            found => Ok(found),
        }
    }

    /// Loads games in the order given. Those that are damaged are set aside and left out.
    pub async fn games(&mut self, ids: &[GameId]) -> Result<Vec<HostedGame>> {
        let set_aside = self.store.games_set_aside();
        let ids: Vec<_> = ids.iter().copied().filter(|id| !set_aside.contains(id)).collect();
        let rows = match self.game_rows(&ids).await {
            Err(error) if !is_unavailable(&error) => self.game_rows_one_by_one(&ids).await?,
            rows => rows?,
        };
        let id = |row: &SqliteRow| row.get::<GameId, _>("id");
        let mut games = Vec::new();
        for seats in rows.chunk_by(|a, b| id(a) == id(b)) {
            match read_game(seats) {
                Ok(game) => games.push(game),
                Err(error) => self.store.set_aside(id(&seats[0]), &error),
            }
        }
        if self.is_transaction() {
            self.loaded.clone_from(&games);
        }
        Ok(games)
    }

    async fn game_rows(&mut self, ids: &[GameId]) -> Result<Vec<SqliteRow>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let query = sqlx::query(SELECT_GAMES).bind(id_list(ids.iter().map(|id| id.0)));
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// A bad page fails a whole statement, so this finds out which games lie on it.
    async fn game_rows_one_by_one(&mut self, ids: &[GameId]) -> Result<Vec<SqliteRow>> {
        let mut rows = Vec::new();
        for &id in ids {
            match self.game_rows(&[id]).await {
                Ok(seats) => rows.extend(seats),
                Err(error) if is_unavailable(&error) => return Err(error),
                Err(error) => self.store.set_aside(id, &error),
            }
        }
        Ok(rows)
    }

    /// The highest number that a game has ever had, or 0.
    pub async fn last_game_id(&mut self) -> Result<GameId> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'",
        );
        Ok(query.fetch_one(self.sql().await?).await?)
    }
}

impl Transaction {
    /// Writes `game` over what was `loaded`, or as a new game.
    pub async fn save_game(
        &mut self,
        loaded: Option<&HostedGame>,
        game: &HostedGame,
    ) -> Result<()> {
        if loaded.is_none() {
            self.insert_game(game).await?;
        }
        let (outcome, turn, venue) = (game.outcome(), game.turn(), game.venue());
        let state = turn.map_or(TurnState::Running { reminded: false }, |turn| turn.state);
        sqlx::query(
            "UPDATE games SET revision = ?, moves = ?, offers = ?, status = ?, reason = ?,
                winner_seat = ?, since = ?, spent = ?, turn = ?, reminded = ?, stall_offered = ?,
                downtime = ?, computer_to_move = ?, channel_id = ?, access = ?,
                thread_wanted = ?, parent_channel_id = ?, posts = ?, started_at = ?, unrated = ?,
                season = ?, annulled = ?, handicap = ?
             WHERE id = ?",
        )
        .bind(game.revision())
        .bind(spaced(game.record().moves()))
        .bind(serde_json::to_string(game.offers())?)
        .bind(name(game.stage()))
        .bind(outcome.map(Outcome::reason))
        .bind(outcome.and_then(Outcome::winner).map(|seat| seat.index() as u8))
        .bind(game.stage().since())
        .bind(turn.map_or(0, |turn| millis(turn.spent)))
        .bind(name(state))
        .bind(state == TurnState::Running { reminded: true })
        .bind(turn.is_some_and(|turn| turn.stalled))
        .bind(millis(game.downtime_counted()))
        .bind(game.awaits_computer())
        .bind(venue.channel().unwrap_or(NO_CHANNEL))
        .bind(match (game.is_paused(), venue.is_lost()) {
            (true, _) => "removed",
            (false, true) => "lost",
            (false, false) => "open",
        })
        .bind(match venue.thread() {
            Thread::None | Thread::Under(_) => 0,
            Thread::Wanted => 1,
            Thread::Requested => 2,
        })
        .bind(venue.thread().parent())
        .bind(serde_json::to_string(game.posts())?)
        .bind(game.started_at())
        .bind(game.scoring().unrated.map(name))
        .bind(game.scoring().season)
        .bind(game.is_annulled())
        .bind(Handicap::of(game.terms().setup).0)
        .bind(game.id())
        .execute(self.writing().await?)
        .await?;
        if loaded.is_none_or(|old| {
            old.members() != game.members()
                || old.contacts() != game.contacts()
                || old.outcome() != outcome
                || old.scoring() != game.scoring()
        }) {
            self.save_seats(game).await?;
        }
        Ok(())
    }

    /// Writes the columns that never change.
    async fn insert_game(&mut self, game: &HostedGame) -> Result<()> {
        let Terms { setup, first, time, open, rated, contest, language } = game.terms();
        let (round, pairing) = match contest {
            Contest::Tournament { round, pairing, .. } => (Some(round), Some(pairing)),
            Contest::Casual | Contest::Ladder => (None, None),
        };
        sqlx::query(
            "INSERT INTO games (id, revision, server_id, channel_id, rules, size, seats, first,
                move_time, open, rated, rematch_of, language, increment, ladder, tournament_id,
                round, pairing, chat)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(game.id())
        .bind(game.revision())
        .bind(game.venue().rating_pool().map(server_id))
        .bind(game.venue().channel().unwrap_or(NO_CHANNEL))
        .bind(setup.rules().name())
        .bind(setup.size())
        .bind(setup.players())
        .bind(name(first))
        .bind(move_time(time))
        .bind(open)
        .bind(rated)
        .bind(game.rematch_of())
        .bind(language)
        .bind(increment(time))
        .bind(contest == Contest::Ladder)
        .bind(contest.tournament())
        .bind(round)
        .bind(pairing)
        .bind(match game.venue() {
            Venue::Chat(_) => true,
            Venue::Channel(_) | Venue::BotDm(_) | Venue::EachDm => false,
        })
        .execute(self.writing().await?)
        .await?;
        Ok(())
    }

    async fn save_seats(&mut self, game: &HostedGame) -> Result<()> {
        let delete = sqlx::query("DELETE FROM seats WHERE game_id = ?");
        delete.bind(game.id()).execute(self.writing().await?).await?;
        let played_out = game.outcome().is_some_and(Outcome::was_begun);
        for (seat, member) in game.seats().zip(game.members()) {
            let whereabouts = game.whereabouts(seat);
            sqlx::query(
                "INSERT INTO seats (game_id, seat, user_id, server_id, finished, plans, left_at,
                    ended_at, score, rating_before, rating_after, level, sees_channel, bank, dm_works,
                    own_channel_id, plays_by_dm, deviation_before)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )
            .bind(game.id())
            .bind(seat.index() as u8)
            .bind(member.player.id())
            .bind(game.venue().rating_pool().map(server_id))
            .bind(game.outcome().is_some() || member.left_at.is_some())
            .bind(member.plans.0.iter().map(spaced).collect::<Vec<_>>().join("\n"))
            .bind(member.left_at.map(|ply| ply as u32))
            .bind(played_out.then_some(game.stage().since()))
            .bind(game.half_points(seat))
            .bind(member.rating.map(|change| change.before))
            .bind(member.rating.map(|change| change.after))
            .bind(member.player.level().map(|level| level.number()))
            .bind(whereabouts == Whereabouts::GameChannel)
            .bind(member.bank.map(millis))
            .bind(game.contact(seat).and_then(|contact| contact.dm_works)).bind(if let Whereabouts::Channel(own) = whereabouts { Some(own) } else { None }).bind(whereabouts == Whereabouts::Dm)
            .bind(member.rating.and_then(|change| change.deviation))
            .execute(self.writing().await?)
            .await?;
        }
        Ok(())
    }
}
