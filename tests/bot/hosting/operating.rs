//! What an operator relies on.

use std::{fs, io::Read};

use serde_json::json;
use sqlx::Connection;
use tokio_util::sync::CancellationToken;

use crate::{
    fake::{Fault, Kind, Origin},
    harness::{process::*, *},
    hosting::migrations::old_club,
};

#[tokio::test]
async fn two_shards_each_serve_their_servers() {
    let mut club = Club::without_bot().await;
    club.discord.state().shards = 2;
    club.start().await;
    club.tick_until(|state| state.sessions.len() == 2).await;
    for server in [2 << 22, 3 << 22] {
        club.begin(ASH.in_server(server), BIRCH.in_server(server), "").await;
        assert_eq!(club.say(ASH.in_server(server), "/move to:up").await.notified, [BIRCH.user]);
    }
    assert_eq!(club.discord.state().sessions.iter().map(|s| s.shard).collect::<Vec<_>>(), [0, 1]);
}

#[tokio::test]
async fn a_second_bot_is_refused_while_backups_work_and_can_be_restored() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    let folder = club.folder.path().to_owned();
    std::os::unix::fs::symlink("daliz.db", folder.join("link.db")).unwrap();
    for name in ["daliz.db", "link.db"] {
        let (code, log) =
            Server::spawn(&folder, &club.discord, &[("DATABASE_URL", name)]).end().await;
        assert!(code == Some(1) && log.contains("already running"), "{log}");
    }
    assert_eq!(run(&folder, "backup copy.db").code, Some(0));
    for taken in ["backup copy.db", "backup daliz.db"] {
        assert!(run(&folder, taken).err.contains("already exists"));
    }
    club.play(&[ASH], "e3").await;

    club.stop().await;
    for log in ["daliz.db-wal", "daliz.db-shm"] {
        let _ = fs::remove_file(folder.join(log));
    }
    fs::rename(folder.join("copy.db"), club.database()).unwrap();
    club.start().await;
    club.play(&[ASH], "d2").await;
    assert_eq!(club.game(1)["moves"], json!(["e2", "e8", "d2"]));
}

#[tokio::test]
async fn a_database_that_is_newer_or_not_ours_is_refused_untouched() {
    for (change, reason) in [
        ("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1", "newer daliz"),
        ("DROP TABLE _sqlx_migrations", "another program"),
    ] {
        let club = old_club(1).await;
        let mut sql = club.sql().await;
        sqlx::raw_sql(change).execute(&mut sql).await.unwrap();
        sql.close().await.unwrap();
        let before = fs::read(club.database()).unwrap();
        let (code, log) = Server::spawn(club.folder.path(), &club.discord, &[]).end().await;
        assert!(code == Some(1) && log.contains(reason), "{log}");
        assert!(run(club.folder.path(), "export").err.contains(reason));
        assert!(before == fs::read(club.database()).unwrap());
    }
}

#[tokio::test]
async fn a_database_is_copied_before_it_is_migrated() {
    let club = old_club(2).await;
    assert_eq!(export(club.folder.path()).len(), 2);
    let mut copy =
        sqlx::SqliteConnection::connect(&format!("{}-schema-2", club.database())).await.unwrap();
    let kept =
        sqlx::query_as("SELECT max(version), (SELECT count(*) FROM games) FROM _sqlx_migrations");
    assert_eq!(kept.fetch_one(&mut copy).await.ok(), Some((2, 2)));
}

#[tokio::test]
async fn past_its_capacity_the_bot_says_that_it_is_busy() {
    let mut club = Club::playing("").await;
    let (gate, before) = (CancellationToken::new(), club.calls(Kind::Callback));
    // These are more than may be at the database and on their way to Discord together.
    let crowd = 1100;
    club.discord.fail(Kind::Callback, Fault::Held(gate.clone()), crowd);
    for user in (5000..).take(crowd) {
        typed(&club.discord, Origin::new(user, "guest"), "/games");
    }
    let all_answered = |state: &crate::fake::State| {
        let replies = state.calls.iter().filter(|call| call.kind == Kind::Callback);
        (replies.count() == before + crowd).then_some(())
    };
    club.discord.until("a full house", all_answered).await;
    gate.cancel();
    club.settle().await;
    let log = club.discord.state().log.clone();
    assert!(log.iter().any(|said| said.content.contains("too busy") && said.only_for.is_some()));
    club.play(&[ASH], "d1").await;
}

#[tokio::test]
async fn a_healthy_bot_logs_only_its_start_and_its_stop() {
    let (folder, discord) = crate::hosting::binary::surroundings().await;
    let server = Server::start(folder.path(), &discord).await;
    crate::hosting::binary::begin(&discord, "size:9").await;
    discord.answer(&typed(&discord, ASH, "/move to:sideways")).await;
    server.signal("TERM");
    let (_, log) = server.end().await;
    assert_eq!(log.lines().count(), 2, "{log}");
}

#[tokio::test]
async fn output_that_nobody_reads_ends_quietly() {
    let mut club = Club::playing("").await;
    club.stop().await;
    for args in ["--help", "moves", "export", "play", "best --ms 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = daliz(club.folder.path(), args).stdout(writer).spawn().unwrap();
        let mut complaint = String::new();
        drop(child.stdin.take());
        child.stderr.take().unwrap().read_to_string(&mut complaint).unwrap();
        assert_eq!((child.wait().unwrap().code(), complaint.as_str()), (Some(0), ""), "{args}");
    }
}

#[test]
fn help_and_version() {
    let folder = tempfile::TempDir::new().unwrap();
    assert_eq!(
        run(folder.path(), "--version").out,
        concat!("daliz ", env!("CARGO_PKG_VERSION"), "\n")
    );
    insta::assert_snapshot!(run(folder.path(), "--help").out);
}
