//! A large database, and what its players do next.

use std::{
    ops::{Range, RangeInclusive},
    path::Path,
    time::{Duration, Instant},
};

use daliz::{Clock, SystemClock, Timestamp};
use daliz_rules::{Move, Record, Setup};
use sqlx::{ConnectOptions, SqliteConnection, migrate::Migrator, sqlite::*};
use tempfile::TempDir;

use crate::fake::{Discord, Interaction, Origin};

pub const ACTIVE: u64 = 10_000;
const SERVERS: u64 = 100;
/// The plies that each game has behind it, and those that it is ready to play.
const OPENING: usize = 18;
pub const TO_COME: usize = 14;
const THREE_DAYS: i64 = 3 * 86_400_000;

pub struct World {
    pub folder: TempDir,
    /// Each active game's moves, and how many of them have been played.
    scripts: Vec<(Vec<Move>, usize)>,
    /// The number of the first active game.
    first_id: u64,
}

impl World {
    pub fn servers() -> RangeInclusive<u64> {
        1..=SERVERS
    }

    /// Each active game has two players and a channel of its own. The same pairs share the history.
    pub fn player(game: u64, seat: u64) -> Origin {
        Origin {
            server: Some(1 + game % SERVERS),
            channel: 1000 + game,
            ..Origin::new(10_000 + 2 * game + seat, "player")
        }
    }

    async fn connect(folder: &Path) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(folder.join("daliz.db"));
        options
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .connect()
            .await
            .unwrap()
    }

    pub async fn create(stored: u64) -> Self {
        // Not in the system's temporary folder, which may be in memory.
        let folder = TempDir::new_in(".").unwrap();
        let scripts = (0..ACTIVE).map(|n| (script(n), OPENING)).collect();
        let world = Self { folder, scripts, first_id: stored - ACTIVE + 1 };
        let mut sql = Self::connect(world.folder.path()).await;
        let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        Migrator::new(migrations).await.unwrap().run(&mut sql).await.unwrap();
        let now = SystemClock::default().now().0;
        world.add_games(&mut sql, stored - ACTIVE, "finished", 0, now).await;
        world.add_games(&mut sql, ACTIVE, "active", 0, now).await;
        let rest = "INSERT INTO ratings SELECT server_id, 'daliz', user_id, 1200 + user_id * 37 % 700, 80, 0.06, 50, NULL
                FROM seats WHERE NOT finished;
            INSERT INTO memberships (server_id) SELECT DISTINCT server_id FROM ratings;
            INSERT INTO ladder_players SELECT server_id, user_id, user_id, 1000 FROM ratings;
            INSERT INTO ratings SELECT 0, 'daliz', id, 1200 + id * 37 % 700, 80, 0.06, 50, NULL
                FROM games WHERE id % 100 = 0;
            INSERT INTO tournaments (server_id, channel_id, name, format, rules, size, threads, status, revision, posts)
                SELECT 1, 10, 'Past', 'swiss', 'daliz', 9, 0, 'cancelled', 0, '{}' FROM games WHERE id % 1000 = 0;
            PRAGMA wal_checkpoint(TRUNCATE);";
        sqlx::raw_sql(rest).execute(&mut sql).await.unwrap();
        world
    }

    /// The player, their move, and how the ids of the buttons under their board begin.
    pub fn next_move(&self, game: u64) -> (Origin, Move, String) {
        let (moves, ply) = &self.scripts[game as usize];
        let button = format!("do:{}:{}", self.first_id + game, ply + 1);
        (Self::player(game, *ply as u64 % 2), moves[*ply], button)
    }

    pub fn note_sent(&mut self, game: u64) {
        self.scripts[game as usize].1 += 1;
    }

    pub fn send_move(&mut self, discord: &Discord, game: u64) -> Interaction {
        self.send_move_from(discord, game, self.next_move(game).0)
    }

    pub fn send_move_from(&mut self, discord: &Discord, game: u64, player: Origin) -> Interaction {
        let (_, next, _) = self.next_move(game);
        self.note_sent(game);
        let (name, option) = if let Move::Wall(_) = next { ("wall", "at") } else { ("move", "to") };
        discord.command(player, name, &[(option, &next.to_string())])
    }

    /// For a move that was sent but not played.
    pub fn take_back(&mut self, game: u64) {
        self.scripts[game as usize].1 -= 1;
    }

    pub async fn moves_stored(&self, games: Range<u64>) -> u64 {
        let count = sqlx::query_scalar(
            "SELECT sum(length(moves) - length(replace(moves, ' ', '')) + 1) FROM games WHERE id >= ? AND id < ?",
        );
        let [first, end] = [games.start, games.end].map(|game| (self.first_id + game) as i64);
        let count = count.bind(first).bind(end);
        count.fetch_one(&mut Self::connect(self.folder.path()).await).await.unwrap()
    }

    pub async fn count(&self, query: &'static str) -> u64 {
        let mut sql = Self::connect(self.folder.path()).await;
        sqlx::query_scalar(query).fetch_one(&mut sql).await.unwrap()
    }

    /// Makes every open league and every daily puzzle due at a full minute.
    pub async fn move_schedules_to(&self, Timestamp(due): Timestamp) {
        let statements = format!(
            "BEGIN IMMEDIATE;
             UPDATE tournaments SET starts_at = {due} WHERE status = 'open';
             UPDATE daily_puzzles SET time = {due} / 60000 % 1440;
             UPDATE timers SET due_at = {due} WHERE kind IN (1, 3);
             COMMIT;"
        );
        let mut sql = Self::connect(self.folder.path()).await;
        sqlx::raw_sql(sqlx::AssertSqlSafe(statements)).execute(&mut sql).await.unwrap();
    }

    /// Adds as many games again, between other players, and returns when they all run out of time.
    pub async fn add_games_that_time_out(&self) -> Instant {
        let (due, since) = (
            Instant::now() + Duration::from_secs(3),
            SystemClock::default().now().0 + 3000 - THREE_DAYS,
        );
        self.add_games(
            &mut Self::connect(self.folder.path()).await,
            ACTIVE,
            "active",
            ACTIVE,
            since,
        )
        .await;
        due
    }

    pub fn all_timed_out(&self) -> impl Future<Output = Instant> + use<> {
        let folder = self.folder.path().to_owned();
        async move {
            let mut sql = Self::connect(&folder).await;
            for _ in 0..1200 {
                let overdue = sqlx::query("SELECT 1 FROM timers WHERE due_at <= ? LIMIT 1");
                let overdue =
                    overdue.bind(SystemClock::default().now().0 + 1000).fetch_optional(&mut sql);
                if overdue.await.unwrap().is_none() {
                    return Instant::now();
                }
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            panic!("the deadlines were not settled in a minute");
        }
    }

    /// Games for the pairs from `first_pair` on, as [`World::player`] numbers them.
    async fn add_games(
        &self,
        sql: &mut SqliteConnection,
        count: u64,
        status: &str,
        first_pair: u64,
        since: i64,
    ) {
        let opening = |(pair, (moves, _)): (usize, &(Vec<Move>, _))| {
            let words: Vec<_> = moves[..OPENING].iter().map(Move::to_string).collect();
            format!("({pair}, '{}')", words.join(" "))
        };
        let openings = self.scripts.iter().enumerate().map(opening).collect::<Vec<_>>().join(",");
        let statements = format!(
            "PRAGMA cache_size = -200000;
             CREATE TEMP TABLE IF NOT EXISTS openings (pair INTEGER PRIMARY KEY, moves TEXT);
             REPLACE INTO openings VALUES {openings};
             BEGIN IMMEDIATE;
             WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})
             INSERT INTO games (revision, server_id, channel_id, rules, size, seats, first, moves, status,
                reason, winner_seat, move_time, since, reminded, rated, downtime)
             SELECT 19, 1 + i % {SERVERS}, 1000 + {first_pair} + i % {ACTIVE}, 'daliz', 9, 2, 'lot',
                (SELECT moves FROM openings WHERE pair = i % {ACTIVE}),
                status, iif(over, 'resign', NULL), iif(over, i / {ACTIVE} % 2, NULL), {THREE_DAYS},
                {since} - over * ({count} - i), 1,  1,
                coalesce((SELECT downtime FROM attendance), 0)
             FROM n, (SELECT '{status}' AS status, '{status}' = 'finished' AS over);
             INSERT INTO seats (game_id, seat, user_id, server_id, finished, ended_at, score, rating_before, rating_after)
             SELECT id, seat, 10000 + 2 * (channel_id - 1000) + seat, server_id, reason IS NOT NULL,
                iif(reason IS NULL, NULL, since), 2 * (winner_seat = seat),
                1500 + 0 * winner_seat, 1450 + id % 97 + 0 * winner_seat
             FROM games, (SELECT 0 AS seat UNION SELECT 1)
             WHERE id > (SELECT max(id) FROM games) - {count};
             INSERT INTO timers SELECT 0, id, since + {THREE_DAYS} FROM games
             WHERE id > (SELECT max(id) FROM games) - {count} AND status = 'active';
             COMMIT;"
        );
        sqlx::raw_sql(sqlx::AssertSqlSafe(statements)).execute(sql).await.unwrap();
    }
}

/// A random game that does not end, so that no two boards are alike. One move in three is a wall.
fn script(seed: u64) -> Vec<Move> {
    let (mut rng, mut record) = (fastrand::Rng::with_seed(seed), Record::new(Setup::default()));
    while record.moves().len() < OPENING + TO_COME {
        let position = record.position();
        let forward = position.toward(position.setup().goal(position.turn()).direction());
        let chosen = match (rng.u8(..3), forward) {
            (0, _) => rng.choice(position.legal_moves()),
            (1, Ok(way)) => Some(way.to),
            _ => rng.choice(position.pawn_moves().map(|way| way.to).collect::<Vec<_>>()),
        };
        record.play(chosen.unwrap()).unwrap();
        if record.ending().is_some() {
            record.truncate(record.moves().len() - 1);
        }
    }
    record.moves().to_vec()
}
