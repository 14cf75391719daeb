//! A large database, and what its players do next.

use std::{
    ops::RangeInclusive,
    path::Path,
    time::{Duration, Instant},
};

use daliz::{Clock, SystemClock};
use sqlx::{ConnectOptions, SqliteConnection, migrate::Migrator, sqlite::*};
use tempfile::TempDir;

use crate::fake::{Discord, Interaction, Origin};

pub const ACTIVE: u64 = 10_000;
const SERVERS: u64 = 100;
const OPENING: &str = "e2 e8 e3 e7 e4 e6 d3h e4h e6h c4h f4 g4h c6h d6 g4 h7h a2h c6";
/// Legal after the opening, in turn.
const NEXT: [&str; 8] = ["f4", "c5", "e4", "b5", "d4", "b4", "c4", "b3"];
const THREE_DAYS: i64 = 3 * 86_400_000;

pub struct World {
    pub folder: TempDir,
    /// How many of `NEXT` each active game has had.
    played: Vec<usize>,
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
        let world =
            Self { folder: TempDir::new_in(".").unwrap(), played: vec![0; ACTIVE as usize] };
        let mut sql = Self::connect(world.folder.path()).await;
        let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        Migrator::new(migrations).await.unwrap().run(&mut sql).await.unwrap();
        let now = SystemClock::default().now().0;
        add_games(&mut sql, stored - ACTIVE, "finished", 0, now).await;
        add_games(&mut sql, ACTIVE, "active", 0, now).await;
        let rest = "INSERT INTO ratings SELECT server_id, 'daliz', user_id, 1200 + user_id * 37 % 700, 80, 0.06, 50
                FROM seats WHERE NOT finished;
            INSERT INTO memberships SELECT DISTINCT server_id, NULL FROM ratings;
            PRAGMA wal_checkpoint(TRUNCATE);";
        sqlx::raw_sql(rest).execute(&mut sql).await.unwrap();
        world
    }

    pub fn send_move(&mut self, discord: &Discord, game: u64) -> Interaction {
        let ply = self.played[game as usize];
        self.played[game as usize] += 1;
        discord.command(Self::player(game, ply as u64 % 2), "move", &[("to", NEXT[ply])])
    }

    /// For a move that was sent but not played.
    pub fn take_back(&mut self, game: u64) {
        self.played[game as usize] -= 1;
    }

    pub async fn moves_stored(&self) -> u64 {
        let count = sqlx::query_scalar(
            "SELECT sum(length(moves)) / 3 FROM games WHERE wake_at IS NOT NULL",
        );
        count.fetch_one(&mut Self::connect(self.folder.path()).await).await.unwrap()
    }

    /// Adds as many games again, between other players, and returns when they all run out of time.
    pub async fn add_games_that_time_out(&self) -> Instant {
        let (due, since) = (
            Instant::now() + Duration::from_secs(3),
            SystemClock::default().now().0 + 3000 - THREE_DAYS,
        );
        add_games(&mut Self::connect(self.folder.path()).await, ACTIVE, "active", ACTIVE, since)
            .await;
        due
    }

    pub fn all_timed_out(&self) -> impl Future<Output = Instant> + use<> {
        let folder = self.folder.path().to_owned();
        async move {
            let mut sql = Self::connect(&folder).await;
            for _ in 0..1200 {
                let overdue = sqlx::query("SELECT 1 FROM games WHERE wake_at <= ? LIMIT 1");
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
}

/// Games for the pairs from `first_pair` on, as [`World::player`] numbers them.
async fn add_games(
    sql: &mut SqliteConnection,
    count: u64,
    status: &str,
    first_pair: u64,
    since: i64,
) {
    let statements = format!(
        "PRAGMA cache_size = -200000;
         BEGIN IMMEDIATE;
         WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})
         INSERT INTO games (revision, server_id, channel_id, rules, size, seats, first, moves, status,
            reason, winner_seat, move_time, since, reminded, wake_at, rated)
         SELECT 19, 1 + i % {SERVERS}, 1000 + {first_pair} + i % {ACTIVE}, 'daliz', 9, 2, 'lot', '{OPENING}',
            status, iif(over, 'resign', NULL), iif(over, i / {ACTIVE} % 2, NULL), {THREE_DAYS},
            {since} - over * ({count} - i), 1, iif(over, NULL, {since} + {THREE_DAYS}), 1
         FROM n, (SELECT '{status}' AS status, '{status}' = 'finished' AS over);
         INSERT INTO seats (game_id, seat, user_id, server_id, finished, ended_at, score, rating_before, rating_after)
         SELECT id, seat, 10000 + 2 * (channel_id - 1000) + seat, server_id, reason IS NOT NULL,
            iif(reason IS NULL, NULL, since), 2 * (winner_seat = seat),
            1500 + 0 * winner_seat, 1450 + id % 97 + 0 * winner_seat
         FROM games, (SELECT 0 AS seat UNION SELECT 1)
         WHERE id > (SELECT max(id) FROM games) - {count};
         COMMIT;"
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(statements)).execute(sql).await.unwrap();
}
