//! Every earlier schema, with data in it, opens whole.

use std::path::Path;

use insta::assert_snapshot;
use serde_json::json;
use sqlx::{ConnectOptions, Connection, migrate::Migrator, sqlite::SqliteConnectOptions};

use crate::harness::*;

/// What is written under each version of the schema, before the next migration runs.
const ROWS: [&str; 25] = [
    "INSERT INTO games (revision, server_id, channel_id, rules, size, seats, first, moves, status, reason, winner_seat)
     VALUES (4, 1, 10, 'daliz', 9, 2, 'me', 'e2 e8', 'finished', 'resign', 1),
            (3, 1, 10, 'classic', 7, 2, 'lot', 'd2 a1v', 'active', NULL, NULL);
     INSERT INTO seats VALUES (1, 0, 1001, 1, 1), (1, 1, 1002, 1, 1), (2, 0, 1001, 1, 0), (2, 1, 1002, 1, 0);
     INSERT INTO interactions VALUES (5, 0);
     INSERT INTO notices VALUES (1, 2, 3, '{\"kind\":\"moved\",\"from\":1}', 1, 0);",
    "UPDATE seats SET plans = 'd3 d6' WHERE game_id = 2 AND seat = 1;
     INSERT INTO users VALUES (1003, 'on', NULL);
     INSERT INTO vacations VALUES (1003, 0, 1);",
    "INSERT INTO servers VALUES (1, 'en', 'classic', NULL, 0);
     UPDATE games SET offers = '[{\"proposal\":{\"wish\":\"draw\",\"by\":0,\"revision\":3},
        \"agreed\":[true,false,true,true],\"standing\":true}]' WHERE id = 2;",
    "INSERT INTO ratings VALUES (1, 'daliz', 1002, 1600, 90, 0.06, 30);",
    "INSERT INTO reviews VALUES (1, '[[\"e2\",0.5,0.5],[\"a1h\",0.9,0.1]]');",
    "INSERT INTO outbox (user_id, subject) VALUES (1003, 'a job that was set aside');",
    "INSERT INTO turned_down VALUES (1, 0, 0);",
    "INSERT INTO names VALUES (1003, 'cedar');",
    "INSERT INTO analyses VALUES (1, 0, 1001, 1, 2, 'classic', 7, 2, 8, 'd2 a1v', 1, 'd6', 0, 0);",
    "UPDATE servers SET move_time = 604800, increment = 86400;",
    "INSERT INTO ladder_players VALUES (1, 1003, 0, 10);",
    "INSERT INTO bans VALUES (1, 7); INSERT INTO absences VALUES (1003, 1);",
    "INSERT INTO blocks VALUES (7, 1003);",
    "INSERT INTO puzzle_ratings VALUES (1003, 1400, 200, 0.06, 1, 0, 0, 0);
     INSERT INTO puzzle_attempts VALUES (1003, 0, 0, 0);",
    "UPDATE games SET handicap = -2 WHERE id = 2;",
    "UPDATE outbox SET owed_since = 0;",
    "INSERT INTO ladder_climbs VALUES (1, 1, 1, 1003, 1);",
    "INSERT INTO erased_pairs VALUES (7, 0);",
"INSERT OR REPLACE INTO timers VALUES (1, 99, 0);",
    "UPDATE seats SET note = 'mind the gap', newcomer = 1 WHERE game_id = 2 AND seat = 0;",
    "UPDATE servers SET timezone = 'Asia/Tehran';",
    "INSERT INTO daily_puzzles (server_id, channel_id, time) VALUES (1, 10, 540);
     INSERT INTO puzzle_solvers VALUES (1, 0, 1003, 0, 'cedar', 0);",
    "UPDATE tournaments SET started_at = 0;",
    r#"INSERT INTO reviews VALUES (1, '{"outlooks":[0.1,0.9,0.9],"mistakes":[[1,"a1h","e3"]]}');"#,
    "INSERT INTO web_tokens VALUES (x'00', 1001, 'cookie', 0);",
];

async fn migrator() -> Migrator {
    Migrator::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations")).await.unwrap()
}

/// A club whose database stands at `version`, and whose bot has not started.
pub async fn old_club(version: usize) -> Club {
    let club = Club::without_bot().await;
    let options = SqliteConnectOptions::new().filename(club.database()).create_if_missing(true);
    let mut connection = options.connect().await.unwrap();
    let migrator = migrator().await;
    for (step, rows) in migrator.iter().zip(&ROWS[..version]) {
        migrator.run_to(step.version, &mut connection).await.unwrap();
        sqlx::raw_sql(*rows).execute(&mut connection).await.unwrap();
    }
    connection.close().await.unwrap();
    club
}

#[tokio::test]
async fn each_version_opens_whole() {
    assert_eq!(migrator().await.iter().count(), ROWS.len());
    for version in 1..=ROWS.len() {
        let mut club = old_club(version).await;
        club.start().await;
        assert!(club.transcript().contains("notifies ash"), "the owed notice, from {version}");
        let profile = club.say(BIRCH, "/profile").await.content;
        assert!(profile.contains("1 won, 0 lost"), "{profile}");
        assert_eq!(profile.contains("1600"), version >= 4);
        assert_eq!(club.say(ASH, "/draw").await.only_for.is_some(), version >= 3);
        assert_eq!(club.say(ASH, "/review").await.content.contains("90% to 10%"), version >= 24);
        club.say(ASH, "/move to:up").await;
        let moves = &["d2", "a1v", "d3", "d6"][..version.min(2) + 2];
        assert_eq!(
            [&club.game(1)["winner"], &club.game(2)["moves"]],
            [&json!("1002"), &json!(moves)]
        );
    }
}

/// A changed line here means that existing databases no longer open. Lines may only be added.
#[tokio::test]
async fn released_migrations_never_change() {
    let line = |m: &sqlx::migrate::Migration| format!("{} {:02x?}\n", m.version, &m.checksum[..8]);
    assert_snapshot!(migrator().await.iter().map(line).collect::<String>());
}
