//! Loading games: the rows, and how they become a [`HostedGame`].

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result, bail};
use daliz_engine::Level;
use daliz_rules::{Seat, Setup, UnreadableMove};
use sqlx::{FromRow, Row, sqlite::SqliteRow};

use crate::{
    club::away_until,
    delivery::{Contact, HostedGame, ServerChannel, Thread, TournamentHome, Venue, Whereabouts},
    game::{
        Contest, Downtime, Game, Handicap, Member, Outcome, Plans, Player, RatingChange, SavedGame,
        Scoring, Stage, Terms, Turn, TurnState,
    },
    ids::{ChannelId, GameId, Revision, ServerId, TournamentId, UserId},
    store::{
        connection::{
            access::Db,
            errors::{Damaged, is_unavailable},
        },
        tables::columns::{STRANGERS, id_list, optional_json, time_control},
    },
    text::Language,
    time::Timestamp,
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

    /// Loads each game by itself and sets aside those that fail, since one damaged page fails a
    /// whole statement.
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

    pub async fn has_finished_a_game(&mut self, user: UserId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM seats
                WHERE user_id = ? AND finished = 1 AND ended_at IS NOT NULL)",
        );
        Ok(query.bind(user).fetch_one(self.sql().await?).await?)
    }

    /// The highest number that a game has ever had, or 0.
    pub async fn last_game_id(&mut self) -> Result<GameId> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'",
        );
        Ok(query.fetch_one(self.sql().await?).await?)
    }
}

/// Selects a row for each seat of the games in a JSON list. It is one statement, so that all rows
/// are from the same moment.
const SELECT_GAMES: &str = "
    SELECT games.*, seats.user_id, level, plans, left_at, rating_before, rating_after, deviation_before,
        sees_channel, own_channel_id, plays_by_dm, dm_works, walk, note, newcomer,
        (SELECT json_group_array(json_array(starts_at, ends_at) ORDER BY starts_at)
            FROM vacations WHERE user_id = seats.user_id) AS vacations,
        tournaments.started_at AS tournament_start,
        EXISTS (SELECT 1 FROM web_tokens WHERE user_id = seats.user_id AND kind = 'cookie') AS is_signed_in,
        users.dm IS 'on' AS wants_dm, users.language AS own_language, users.routine, names.name, servers.boards, bank,
        tournaments.name AS tournament_name, tournaments.channel_id AS tournament_channel,
        iif(tournaments.format = 'league', tournaments.season, NULL) AS league_season,
        coalesce(attendance.downtime, 0) + coalesce(memberships.downtime, 0) AS downtime_total,
        max(coalesce(attendance.downtime_until, 0), coalesce(memberships.downtime_until, 0)) AS downtime_until
    FROM json_each(?) AS wanted
    CROSS JOIN games ON games.id = wanted.value
    CROSS JOIN seats ON seats.game_id = games.id
    LEFT JOIN users ON users.id = seats.user_id
    LEFT JOIN names ON names.user_id = seats.user_id
    LEFT JOIN tournaments ON tournaments.id = games.tournament_id
    LEFT JOIN servers ON servers.id = games.server_id
    LEFT JOIN memberships ON memberships.server_id = games.server_id
    LEFT JOIN attendance
    ORDER BY wanted.key, seats.seat";

#[derive(FromRow)]
struct GameRow<'a> {
    id: GameId,
    revision: Revision,
    server_id: Option<ServerId>,
    chat: bool,
    channel_id: ChannelId,
    parent_channel_id: Option<ChannelId>,
    thread_wanted: u8,
    access: &'a str,
    rules: &'a str,
    size: u8,
    seats: u8,
    handicap: i64,
    first: &'a str,
    move_time: Option<u64>,
    increment: Option<u64>,
    ladder: bool,
    tournament_id: Option<TournamentId>,
    tournament_name: Option<String>,
    league_season: Option<u32>,
    tournament_channel: Option<ChannelId>,
    round: Option<u8>,
    pairing: Option<u16>,
    open: bool,
    rated: bool,
    moves: &'a str,
    offers: &'a str,
    posts: &'a str,
    boards: Option<&'a str>,
    language: Option<&'a str>,
    status: &'a str,
    reason: Option<&'a str>,
    winner_seat: Option<u8>,
    since: Timestamp,
    started_at: Option<Timestamp>,
    unrated: Option<&'a str>,
    season: u32,
    annulled: bool,
    spent: u64,
    night: Option<&'a str>,
    extension: u64,
    gifts_of_time: u32,
    turn: &'a str,
    reminded: bool,
    stall_offered: bool,
    rematch_of: Option<GameId>,
    downtime: u64,
    downtime_total: u64,
    downtime_until: Timestamp,
}

#[derive(FromRow)]
struct SeatRow<'a> {
    user_id: Option<UserId>,
    level: Option<u8>,
    plans: &'a str,
    walk: Option<&'a str>,
    note: Option<String>,
    newcomer: bool,
    left_at: Option<u16>,
    rating_before: Option<f64>,
    rating_after: Option<f64>,
    deviation_before: Option<f64>,
    bank: Option<u64>,
    sees_channel: bool,
    own_channel_id: Option<ChannelId>,
    plays_by_dm: bool,
    dm_works: Option<bool>,
    vacations: &'a str,
    tournament_start: Option<Timestamp>,
    wants_dm: bool,
    is_signed_in: bool,
    own_language: Option<&'a str>,
    routine: Option<&'a str>,
    name: Option<String>,
}

fn read_game(seats: &[SqliteRow]) -> Result<HostedGame> {
    let row = GameRow::from_row(seats.first().context("it has no seats")?)?;
    let seats: Vec<_> = seats.iter().map(SeatRow::from_row).collect::<Result<_, _>>()?;
    let saved = SavedGame {
        id: row.id,
        revision: row.revision,
        is_paused: row.access == "removed",
        terms: Terms {
            setup: Handicap(row.handicap).apply(Setup::new(
                row.rules.parse()?,
                row.size,
                row.seats,
            )?)?,
            first: row.first.parse()?,
            time: time_control(row.move_time, row.increment),
            contest: match (row.tournament_id, row.round, row.pairing) {
                (Some(id), Some(round), Some(pairing)) => {
                    Contest::Tournament { id, round, pairing }
                }
                _ if row.ladder => Contest::Ladder,
                _ => Contest::Casual,
            },
            open: row.open,
            rated: row.rated,
            language: read_language(row.language),
        },
        members: seats.iter().map(read_member).collect::<Result<_>>()?,
        moves: read_moves(row.moves)?,
        stage: read_stage(&row)?,
        started_at: row.started_at,
        scoring: Scoring {
            unrated: row.unrated.map(str::parse).transpose()?,
            season: row.season,
            annulled: row.annulled,
        },
        offers: serde_json::from_str(row.offers)?,
        rematch_of: row.rematch_of,
        gifts_of_time: row.gifts_of_time,
        downtime_counted: Duration::from_millis(row.downtime),
    };
    let total = Duration::from_millis(row.downtime_total);
    let game = Game::restore(saved, Downtime { total, until: row.downtime_until })?;
    // An unreadable list of posts only leaves old messages untidied, so it must not cost the game.
    let posts = serde_json::from_str(row.posts).unwrap_or_default();
    let tournament = row.tournament_name.clone().zip(row.tournament_channel);
    let tournament = tournament.map(|(name, channel)| TournamentHome {
        league_season: row.league_season,
        name,
        channel,
    });
    let contacts = seats.iter().filter_map(read_contact).collect();
    Ok(HostedGame::new(game, read_venue(&row)?, contacts, posts, tournament))
}

fn read_venue(row: &GameRow) -> Result<Venue> {
    let channel = row.channel_id;
    Ok(match row.server_id {
        Some(STRANGERS) => Venue::EachDm,
        Some(server) => Venue::Channel(ServerChannel {
            server,
            channel,
            thread: match (row.parent_channel_id, row.thread_wanted) {
                (Some(parent), _) => Thread::Under(parent),
                (None, 0) => Thread::None,
                (None, 1) => Thread::Wanted,
                (None, _) => Thread::Requested,
            },
            is_lost: row.access == "lost",
            boards: row.boards.map(str::parse).transpose()?.unwrap_or_default(),
        }),
        None if row.chat => Venue::Chat(channel),
        None => Venue::BotDm(channel),
    })
}

fn read_contact(row: &SeatRow) -> Option<Contact> {
    let whereabouts = match row.own_channel_id {
        Some(own) => Whereabouts::Channel(own),
        None if row.plays_by_dm => Whereabouts::Dm,
        None if row.sees_channel => Whereabouts::GameChannel,
        None => Whereabouts::Unknown,
    };
    Some(Contact {
        user: row.user_id?,
        whereabouts,
        dm_works: row.dm_works,
        wants_dm: row.wants_dm,
        is_signed_in: row.is_signed_in,
        language: read_language(row.own_language),
    })
}

fn read_member(row: &SeatRow) -> Result<Member> {
    Ok(Member {
        player: match (row.user_id, row.level) {
            (None, _) => Player::Erased,
            (Some(user), None) => Player::Person(user),
            (Some(bot), Some(level)) => {
                Player::Computer(bot, Level::new(level).context("no such level")?)
            }
        },
        plans: Plans(row.plans.lines().map(read_moves).collect::<Result<_>>()?),
        walk: row.walk.map(serde_json::from_str).transpose()?,
        note: row.note.clone(),
        is_newcomer: row.newcomer,
        left_at: row.left_at.map(usize::from),
        rating: row.rating_before.zip(row.rating_after).map(|(before, after)| RatingChange {
            before,
            after,
            deviation: row.deviation_before,
        }),
        bank: row.bank.map(Duration::from_millis),
        away_until: away_until(
            &serde_json::from_str::<Vec<_>>(row.vacations)?,
            row.tournament_start,
        ),
        routine: optional_json(row.routine),
        name: row.name.clone(),
    })
}

fn read_stage(row: &GameRow) -> Result<Stage> {
    Ok(match row.status {
        "invited" => Stage::Invited { since: row.since },
        "active" => Stage::Active(Turn {
            since: row.since,
            spent: Duration::from_millis(row.spent),
            night: optional_json(row.night),
            extension: Duration::from_millis(row.extension),
            state: match row.turn.parse()? {
                TurnState::Running { .. } => TurnState::Running { reminded: row.reminded },
                waiting => waiting,
            },
            stalled: row.stall_offered,
        }),
        "finished" => {
            let winner = row.winner_seat.and_then(|seat| Seat::new(seat.into()));
            let outcome = row.reason.and_then(|reason| Outcome::from_parts(reason, winner));
            Stage::Finished { outcome: outcome.context("unknown result")?, at: row.since }
        }
        other => bail!("unknown status {other}"),
    })
}

fn read_language(code: Option<&str>) -> Option<&'static str> {
    code?.parse().ok().map(Language::code)
}

fn read_moves<M: FromStr<Err = UnreadableMove>>(text: &str) -> Result<Vec<M>> {
    Ok(text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}
