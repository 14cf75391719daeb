//! Tournaments and their entrants.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use daliz_rules::Setup;
use sqlx::Row;

use crate::{
    club::tournament::{
        Entrant, Posts, Schedule, Series, Stage, Tournament, TournamentSettings, TournamentSummary,
    },
    ids::{ChannelId, GameId, RoleId, ServerId, TournamentId, UserId},
    store::{
        connection::{
            access::{Db, Transaction},
            errors::is_unavailable,
        },
        tables::columns::{increment, insert, move_time, name, time_control, update},
    },
    time::Timestamp,
};

const STATUSES: [&str; 4] = ["open", "running", "finished", "cancelled"];

impl Db {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        // One statement reads it all, so that entrants and schedule are of the same moment.
        let query = sqlx::query(
            "SELECT *, (SELECT json_group_array(json_array(user_id, name, own_channel_id, json((
                    SELECT json_group_array(json_array(starts_at, ends_at) ORDER BY starts_at)
                    FROM vacations WHERE user_id = entrants.user_id))) ORDER BY place)
                FROM entrants LEFT JOIN names USING (user_id) WHERE tournament_id = ?1) AS entrants,
                EXISTS (SELECT 1 FROM tournaments AS earlier WHERE series_id = tournaments.series_id
                    AND season < tournaments.season AND status = 'running') AS waits
             FROM tournaments WHERE id = ?1",
        );
        let Some(row) = query.bind(id).fetch_optional(self.sql().await?).await? else {
            return Ok(None);
        };
        let entrants: Vec<(Option<i64>, _, Option<i64>, _)> =
            serde_json::from_str(row.try_get("entrants")?)?;
        let entrant =
            |(user, name, channel, vacations): (Option<i64>, _, Option<i64>, _)| Entrant {
                channel: channel.map(|channel| ChannelId(channel.cast_unsigned())),
                user: user.map(|user| UserId(user.cast_unsigned())),
                name,
                vacations,
            };
        let schedule = row.try_get::<Option<&str>, _>("schedule")?;
        let schedule: Option<Schedule> = schedule.map(serde_json::from_str).transpose()?;
        if let Some(schedule) = &schedule {
            ensure!(schedule.players() == entrants.len(), "its entrants are incomplete");
        }
        let stage = match (row.try_get("status")?, schedule) {
            ("open", None) => Stage::Open,
            ("running", Some(schedule)) => Stage::Running(schedule),
            ("finished", Some(schedule)) => Stage::Finished(schedule),
            ("cancelled", schedule) => Stage::Cancelled(schedule),
            _ => bail!("its schedule does not fit its status"),
        };
        let settings = TournamentSettings {
            server: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            name: row.try_get("name")?,
            organiser: row.try_get("organiser_id")?,
            format: row.try_get::<&str, _>("format")?.parse()?,
            setup: Setup::new(row.try_get::<&str, _>("rules")?.parse()?, row.try_get("size")?, 2)?,
            time: time_control(row.try_get("move_time")?, row.try_get("increment")?),
            rounds: row.try_get("rounds")?,
            threads: row.try_get("threads")?,
            starts_at: row.try_get("starts_at")?,
            role: row.try_get("role_id")?,
        };
        let series = match row.try_get("series_id")? {
            Some(id) => Some(Series {
                id,
                season: row.try_get("season")?,
                every: Duration::from_millis(row.try_get("every")?),
                postponements: row.try_get("postponements")?,
                is_last: row.try_get("is_last")?,
                waits: row.try_get("waits")?,
            }),
            None => None,
        };
        ensure!(series.is_none_or(|it| !it.every.is_zero()), "its seasons are no time apart");
        Ok(Some(Tournament {
            id,
            settings,
            series,
            started_at: row.try_get("started_at")?,
            stage,
            entrants: entrants.into_iter().map(entrant).collect(),
            revision: row.try_get("revision")?,
            posts: serde_json::from_str(row.try_get("posts")?)?,
        }))
    }

    pub async fn all_tournaments(&mut self) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar("SELECT id FROM tournaments ORDER BY id");
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// A server's tournaments: the unfinished ones first, and within each group the newest first.
    pub async fn tournaments_in(
        &mut self,
        server: ServerId,
        limit: u32,
    ) -> Result<Vec<TournamentSummary>> {
        let query = sqlx::query_as(
            "SELECT id, name, status, series_id, season FROM tournaments WHERE server_id = ?
             ORDER BY status IN ('finished', 'cancelled'), id DESC LIMIT ?",
        );
        let rows: Vec<(TournamentId, String, String, Option<TournamentId>, u32)> =
            query.bind(server).bind(limit).fetch_all(self.sql().await?).await?;
        let heading = |(id, name, stored, series, season): (_, _, String, Option<_>, _)| {
            let status = STATUSES.into_iter().find(|&status| status == stored)?;
            Some(TournamentSummary {
                id,
                name,
                season: series.map(|series| (series, season)),
                status,
            })
        };
        Ok(rows.into_iter().filter_map(heading).collect())
    }

    /// The seasons of a series that are not over: at most a running one, and then an open one.
    pub async fn current_seasons(&mut self, series: TournamentId) -> Result<Vec<Tournament>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE series_id = ? AND status IN ('open', 'running')
             ORDER BY season",
        );
        let ids = query.bind(series).fetch_all(self.sql().await?).await?;
        self.tournaments(ids).await
    }

    /// The season of this tournament's series that has yet to start.
    pub async fn coming_season(&mut self, of: &Tournament) -> Result<Option<Tournament>> {
        let Some(series) = of.series else { return Ok(None) };
        Ok(self.current_seasons(series.id).await?.pop().filter(|it| it.stage == Stage::Open))
    }

    pub async fn last_finished_season(
        &mut self,
        series: TournamentId,
    ) -> Result<Option<Tournament>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE series_id = ? AND status = 'finished'
             ORDER BY season DESC LIMIT 1",
        );
        let ids = query.bind(series).fetch_all(self.sql().await?).await?;
        Ok(self.tournaments(ids).await?.pop())
    }

    /// [`Tournament::started_at`], without loading the rest.
    pub async fn tournament_start(
        &mut self,
        id: Option<TournamentId>,
    ) -> Result<Option<Timestamp>> {
        let Some(id) = id else { return Ok(None) };
        let query = sqlx::query_scalar("SELECT started_at FROM tournaments WHERE id = ?");
        Ok(query.bind(id).fetch_optional(self.sql().await?).await?.flatten())
    }

    /// The finished tournaments that award this role, the last to end first.
    pub async fn tournaments_won_for(&mut self, role: RoleId) -> Result<Vec<Tournament>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE role_id = ? AND status = 'finished'
             ORDER BY (SELECT max(since) FROM games WHERE tournament_id = tournaments.id) DESC, id DESC",
        );
        let ids = query.bind(role).fetch_all(self.sql().await?).await?;
        self.tournaments(ids).await
    }

    /// Loads tournaments, leaving out those that are damaged.
    pub async fn tournaments(&mut self, ids: Vec<TournamentId>) -> Result<Vec<Tournament>> {
        let mut found = Vec::new();
        for id in ids {
            found.extend(self.readable_tournament(id).await?);
        }
        Ok(found)
    }

    /// Loads a tournament, treating a damaged one as missing so that it holds up nothing else.
    pub async fn readable_tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        match self.tournament(id).await {
            Err(error) if !is_unavailable(&error) => {
                self.store.report_damaged_tournament(id, &error);
                Ok(None)
            }
            read => read,
        }
    }

    /// The unfinished tournaments that a user has joined, in one server or anywhere, the oldest first.
    pub async fn current_tournaments_of(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
    ) -> Result<Vec<Tournament>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM entrants JOIN tournaments ON id = tournament_id
             WHERE user_id = ?1 AND (?2 IS NULL OR server_id = ?2) AND status IN ('open', 'running')
             ORDER BY id",
        );
        let ids = query.bind(user).bind(server).fetch_all(self.sql().await?).await?;
        self.tournaments(ids).await
    }

    /// The index of each game's pairing, and how many of the game's first two moves were made.
    pub async fn opening_plies(&mut self, id: TournamentId) -> Result<Vec<(u16, usize)>> {
        let query = sqlx::query_as(
            "SELECT pairing, (moves != '') + (instr(moves, ' ') > 0) FROM games WHERE tournament_id = ?",
        );
        let rows: Vec<(u16, u8)> = query.bind(id).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(pairing, plies)| (pairing, plies.into())).collect())
    }

    /// A tournament's finished games in the order in which they ended, each with the index of its
    /// pairing.
    pub async fn ended_tournament_games(&mut self, id: TournamentId) -> Result<Vec<(GameId, u16)>> {
        let query = sqlx::query_as(
            "SELECT id, pairing FROM games WHERE tournament_id = ? AND status = 'finished' ORDER BY since",
        );
        Ok(query.bind(id).fetch_all(self.sql().await?).await?)
    }

    /// A tournament's unfinished games, each with the index of its pairing.
    pub async fn open_tournament_games(&mut self, id: TournamentId) -> Result<Vec<(GameId, u16)>> {
        let query = sqlx::query_as(
            "SELECT id, pairing FROM games INDEXED BY games_by_pairing
             WHERE tournament_id = ? AND status != 'finished'",
        );
        Ok(query.bind(id).fetch_all(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn add_tournament(&mut self, settings: TournamentSettings) -> Result<Tournament> {
        let posts = Posts::default();
        let insert = insert!(
            "INSERT INTO tournaments",
            server_id = settings.server,
            channel_id = settings.channel,
            name = &settings.name,
            organiser_id = settings.organiser,
            format = name(settings.format),
            rules = settings.setup.rules().name(),
            size = settings.setup.size(),
            move_time = move_time(settings.time),
            increment = increment(settings.time),
            rounds = settings.rounds,
            threads = settings.threads,
            starts_at = settings.starts_at,
            role_id = settings.role,
            posts = serde_json::to_string(&posts)?,
            status = "open",
            revision = 0
        );
        let id = insert.execute(self.writing().await?).await?.last_insert_rowid();

        Ok(Tournament {
            id: TournamentId(id.unsigned_abs()),
            settings,
            series: None,
            stage: Stage::Open,
            started_at: None,
            entrants: Vec::new(),
            revision: 0,
            posts,
        })
    }

    /// The channel also holds for the coming season of the tournament's series.
    pub async fn save_entrant_channel(
        &mut self,
        id: TournamentId,
        user: UserId,
        channel: ChannelId,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE entrants SET own_channel_id = ?1 WHERE user_id = ?3 AND (tournament_id = ?2
                OR tournament_id IN (SELECT id FROM tournaments WHERE status = 'open'
                    AND series_id = (SELECT series_id FROM tournaments WHERE id = ?2)))",
        );
        self.run(update.bind(channel).bind(id).bind(user)).await
    }

    pub async fn save_tournament(&mut self, loaded: &Tournament, new: &Tournament) -> Result<()> {
        if new == loaded {
            return Ok(());
        }
        let update = update!(
            "tournaments",
            new.id,
            status = new.status(),
            schedule = new.schedule().map(serde_json::to_string).transpose()?,
            revision = new.revision,
            posts = serde_json::to_string(&new.posts)?,
            channel_id = new.settings.channel,
            starts_at = new.settings.starts_at,
            started_at = new.started_at,
            series_id = new.series.map(|it| it.id),
            season = new.series.map_or(1, |it| it.season),
            every = new.series.map(|it| it.every.as_millis() as i64),
            postponements = new.series.map_or(0, |it| it.postponements),
            is_last = new.series.is_some_and(|it| it.is_last)
        );
        self.run(update).await?;
        if new.entrants != loaded.entrants {
            let delete = sqlx::query("DELETE FROM entrants WHERE tournament_id = ?");
            self.run(delete.bind(new.id)).await?;
            let row = |entrant: &Entrant| {
                vec![
                    entrant.user.map(|id| id.0.cast_signed()),
                    entrant.channel.map(|id| id.0.cast_signed()),
                ]
            };
            let rows: serde_json::Value = new.entrants.iter().map(row).collect();
            let insert = sqlx::query(
                "INSERT INTO entrants (tournament_id, place, user_id, own_channel_id)
                 SELECT ?, key, value ->> 0, value ->> 1 FROM json_each(?)",
            );
            let insert = insert.bind(new.id).bind(rows.to_string());
            self.run(insert).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_damaged_tournament_is_logged_once_and_read_again_after_a_repair() {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        let logger = tracing_subscriber::fmt().with_writer(fs::File::create(&log).unwrap());
        let _logging = tracing::subscriber::set_default(logger.finish());
        let store = Store::open(&folder.path().join("daliz.db")).await.unwrap();
        let mut tx = store.write().await.unwrap();
        let settings = TournamentSettings {
            server: ServerId(1),
            channel: ChannelId(2),
            name: "Cup".into(),
            organiser: None,
            format: "swiss".parse().unwrap(),
            setup: Setup::new(Default::default(), 9, 2).unwrap(),
            time: time_control(Some(60_000), None),
            rounds: None,
            threads: false,
            starts_at: None,
            role: None,
        };
        let cup = tx.add_tournament(settings).await.unwrap();
        tx.run(update!("tournaments", cup.id, format = "nonsense")).await.unwrap();
        for _ in 0..2 {
            assert_eq!(tx.readable_tournament(cup.id).await.unwrap(), None);
        }
        assert_eq!(fs::read_to_string(log).unwrap().matches("is damaged").count(), 1);
        tx.run(update!("tournaments", cup.id, format = "swiss")).await.unwrap();
        assert_eq!(tx.readable_tournament(cup.id).await.unwrap(), Some(cup));
    }
}
