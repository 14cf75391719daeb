//! `daliz status`, as a health check meets it.

use std::{fs, path::Path, time::Duration};

use daliz::{Clock, SystemClock};
use serde_json::{Value, json};

use crate::{
    fake::{Behaviour, Fault, Kind},
    harness::{process::*, *},
    hosting::{
        binary::{begin, surroundings},
        migrations::old_club,
    },
};

pub async fn status(folder: &Path) -> Value {
    let folder = folder.to_owned();
    let ran = tokio::task::spawn_blocking(move || run(&folder, "status --json")).await.unwrap();
    let status: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    assert_eq!(ran.code, Some(i32::from(status["healthy"] != true)), "{status}");
    status
}

async fn until(folder: &Path, key: &str, value: bool) {
    let asking = async { while status(folder).await[key] != value {} };
    tokio::time::timeout(Duration::from_secs(30), asking).await.expect(key);
}

/// The binary reads the machine's clock, so the club's is set by that.
async fn club_behind_by(seconds: i64) -> Club {
    let mut club = Club::without_bot().await;
    club.clock.jump(SystemClock::default().now().seconds() - club.clock.now().seconds() - seconds);
    club.start().await;
    club
}

#[tokio::test]
async fn it_follows_a_bot_that_is_killed_restarted_and_cut_off() {
    let (folder, discord) = surroundings().await;
    let folder = folder.path();
    let server = Server::start(folder, &discord).await;
    begin(&discord, "size:5").await;
    until(folder, "healthy", true).await;
    assert_eq!(status(folder).await["games_running"], 1);
    server.signal("KILL");
    server.end().await;
    let killed = status(folder).await;
    assert_eq!([&killed["running"], &killed["connected"], &killed["healthy"]], [false; 3]);

    // This is what a `daliz status` that froze at the worst moment would hold.
    let look = fs::File::open(folder.join("daliz.db-running")).unwrap();
    look.lock_shared().unwrap();
    let _server = Server::start(folder, &discord).await;
    until(folder, "healthy", true).await;
    discord.set_gateway(Behaviour::BadGateway);
    discord.drop_gateway(4000);
    until(folder, "connected", false).await;
    assert_eq!(status(folder).await["problem"], "the bot is not connected to Discord");
}

#[tokio::test]
async fn a_frozen_bot_is_unhealthy_until_it_goes_on() {
    let mut club = club_behind_by(40).await;
    let frozen = status(club.folder.path()).await;
    assert!(frozen["problem"].as_str().unwrap().contains("frozen"), "{frozen}");
    club.tick(40).await;
    assert_eq!(status(club.folder.path()).await["healthy"], true);
}

#[tokio::test]
async fn a_notice_grows_overdue_though_it_is_retried() {
    let mut club = club_behind_by(150).await;
    club.begin(ASH, BIRCH, "").await;
    club.discord.fail(Kind::Post, Fault::Error(500, 0), 1000);
    club.say(ASH.in_dm(), "/move to:up").await;
    for _ in 0..10 {
        club.tick(15).await;
        // The gateway's heartbeats go by real time, so an event must show that it is alive.
        club.say(ELM, "/games").await;
    }
    let late = status(club.folder.path()).await;
    assert_eq!(late["problem"], "notices are overdue", "{late}");
    assert!(late["oldest_notice_seconds"].as_u64().unwrap() >= 150);
    club.discord.heal();
    club.tick(15).await;
    assert_eq!(status(club.folder.path()).await["healthy"], true);
}

#[tokio::test]
async fn damage_is_shown_and_neither_it_nor_tidying_counts_against_health() {
    let mut club = club_behind_by(0).await;
    club.begin(ASH, BIRCH, "").await;
    let damage = "UPDATE games SET moves = 'nonsense';
        INSERT INTO outbox (user_id, subject, due_at, owed_since) VALUES (1003, 'nonsense', 0, 0)";
    sqlx::raw_sql(damage).execute(&mut club.sql().await).await.unwrap();
    club.say(ASH, "/board").await;
    let found = status(club.folder.path()).await;
    let shown = ["healthy", "damaged_games", "damaged_notices"].map(|key| found[key].clone());
    assert_eq!(shown, [json!(true), json!([1]), json!(1)]);

    club.stop().await;
    let tidying = "INSERT INTO outbox (channel_id, subject, priority, due_at, owed_since)
        VALUES (10, '', 2, 0, 0)";
    sqlx::raw_sql(tidying).execute(&mut club.sql().await).await.unwrap();
    insta::assert_snapshot!(run(club.folder.path(), "status").out);
}

#[tokio::test]
async fn it_neither_creates_nor_migrates_a_database() {
    let empty = tempfile::TempDir::new().unwrap();
    let club = old_club(2).await;
    for (folder, reason, files) in
        [(empty.path(), "there is no database", 0), (club.folder.path(), "has schema 2", 1)]
    {
        let ran = run(folder, "status");
        assert!(ran.code == Some(1) && ran.err.contains(reason), "{}", ran.err);
        assert_eq!(fs::read_dir(folder).unwrap().count(), files);
    }
}
