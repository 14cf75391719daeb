//! What an operator relies on.

use std::{fs, io::Read, os::unix::fs::PermissionsExt, time::UNIX_EPOCH};

use daliz::Clock;
use serde_json::json;
use sqlx::Connection;
use tokio_util::sync::CancellationToken;

use crate::{
    fake::{Fault, Kind, Origin},
    harness::{process::*, *},
    hosting::{backups::files, migrations::old_club},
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
    assert_eq!(run(&folder, "restore copy.db").code, Some(0));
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
async fn only_the_bot_migrates_and_its_copy_goes_after_a_week() {
    let mut club = old_club(2).await;
    let before = fs::read(club.database()).unwrap();
    assert_eq!(export(club.folder.path()).len(), 2);
    assert!(before == fs::read(club.database()).unwrap());
    assert_eq!(fs::read_dir(club.folder.path()).unwrap().count(), 1);

    club.start().await;
    let path = club.database() + "-schema-2";
    let mut copy = sqlx::SqliteConnection::connect(&path).await.unwrap();
    let kept =
        sqlx::query_as("SELECT max(version), (SELECT count(*) FROM games) FROM _sqlx_migrations");
    assert_eq!(kept.fetch_one(&mut copy).await.ok(), Some((2, 2)));

    let others = path.clone() + ".mine";
    fs::copy(&path, &others).unwrap();
    let now = UNIX_EPOCH + std::time::Duration::from_millis(club.clock.now().0 as u64);
    for file in [&path, &others] {
        fs::File::open(file).unwrap().set_modified(now).unwrap();
    }
    club.wait("167h").await;
    assert!(fs::exists(&path).unwrap());
    club.wait("1h").await;
    assert_eq!([&path, &others].map(|file| fs::exists(file).unwrap()), [false, true]);
}

#[tokio::test]
async fn new_and_old_databases_and_all_their_files_are_the_owners_alone() {
    let old = old_club(2).await;
    fs::set_permissions(old.database(), fs::Permissions::from_mode(0o644)).unwrap();
    for mut club in [Club::without_bot().await, old] {
        club.start_with(club.config()).await;
        club.say(ELM, "/forget").await;
        club.press(ELM, "Erase").await;
        assert_eq!(run(club.folder.path(), "backup copy.db").code, Some(0));
        let found = [files(club.folder.path()), files(&club.folder.path().join("backups"))];
        assert!(found[0].len() >= 10 && found[1].len() == 2, "{found:?}");
        for file in found.concat() {
            assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0, "{file:?}");
        }
    }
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
