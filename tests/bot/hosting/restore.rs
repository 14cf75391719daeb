//! A database that is lost, and `daliz restore`.

use std::{fs, path::Path};

use serde_json::{Value, json};
use sqlx::Connection;

use crate::{
    harness::{process::*, *},
    hosting::{
        backups::{backed_up_club, files, start},
        binary::{begin, surroundings},
        migrations::old_club,
    },
};

fn back_up(club: &Club, name: &str) {
    assert_eq!(run(club.folder.path(), &format!("backup {name}")).code, Some(0));
}

/// What the command printed.
fn restore(club: &Club, backup: impl AsRef<Path>) -> String {
    let ran = run(club.folder.path(), &format!("restore {}", backup.as_ref().display()));
    assert_eq!(ran.code, Some(0), "{}", ran.err);
    ran.out
}

async fn forget(club: &mut Club, who: crate::fake::Origin) {
    club.say(who, "/forget").await;
    club.press(who, "Erase").await;
}

/// Deletes the database and every file beside it.
fn lose_disk(club: &Club) {
    for file in files(club.folder.path()) {
        if file.file_name().unwrap().to_str().unwrap().starts_with("daliz.db") {
            fs::remove_file(file).unwrap();
        }
    }
}

/// How many erasures the list beside the database and the one among the backups hold.
fn listed(club: &Club) -> [usize; 2] {
    ["daliz.db-erasures", "backups/daliz.db-erasures"].map(|name| {
        let list = fs::read(club.folder.path().join(name)).unwrap();
        serde_json::from_slice::<Value>(&list).unwrap()["entries"].as_array().unwrap().len()
    })
}

#[tokio::test]
async fn a_lost_database_stops_the_start_until_its_traces_are_moved_away() {
    let (mut club, backups) = backed_up_club("7").await;
    club.stop().await;
    let (folder, backup) = (club.folder.path(), files(&backups).remove(0));
    let refusal = async |state: &str| {
        let (code, log) = Server::spawn(folder, &club.discord, &[]).end().await;
        assert!(code == Some(1) && log.contains(state) && log.contains("afresh"), "{log}");
        assert!(run(folder, "check").out.contains(state));
        log
    };
    fs::write(club.database(), "").unwrap();
    refusal("is empty, but there was one").await;
    lose_disk(&club);
    let log = refusal("is missing, but there was one").await;
    assert!(log.contains(&format!("daliz restore {}", backup.display())), "{log}");
    assert!(!fs::exists(club.database()).unwrap());

    fs::rename(&backups, folder.join("old")).unwrap();
    let server = Server::start(folder, &club.discord).await;
    server.signal("TERM");
    server.end().await;
    fs::remove_file(club.database()).unwrap();
    let _ = fs::remove_dir_all(&backups);
    assert!(refusal("is missing").await.contains("daliz.db-status"));
}

#[tokio::test]
async fn a_player_whose_move_is_rolled_back_is_told_and_has_the_whole_turn() {
    let mut club = Club::playing("time:1h").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.wait("59m").await;
    back_up(&club, "copy.db");
    club.play(&[ASH], "e3").await;
    club.stop().await;
    let said = restore(&club, "copy.db");
    let replaced = said.lines().find_map(|line| line.split_once("7 days as ")).unwrap().1;
    let mut old = daliz(club.folder.path(), "export");
    old.env("DATABASE_URL", replaced.trim_end_matches('.'));
    assert!(finish(old, "").out.contains(r#"["e2","e8","e3"]"#));

    let before = club.said();
    club.discord.fail(crate::fake::Kind::Post, crate::fake::Fault::Error(500, 0), 1000);
    club.clock.advance(duration("40d"));
    club.start().await;
    club.wait("2h").await;
    assert_eq!(
        [&club.game(1)["status"], &club.game(1)["deadline"]],
        [&json!("active"), &json!(null)]
    );
    club.discord.heal();
    club.tick(15).await;
    assert_eq!(club.told_in(ASH, before), [ASH.channel]);
    assert!((3585..=3600).contains(&club.time_left(1)), "{}", club.time_left(1));
}

#[tokio::test]
async fn buttons_that_were_posted_after_the_backup_fit_nothing() {
    for (is_lost, next_game) in [(false, 3), (true, 1002)] {
        let mut club = Club::playing("").await;
        back_up(&club, "copy.db");
        let board = club.say(ASH, "/move to:up").await;
        let mut ids = board.rows.iter().flatten().filter_map(|it| it["custom_id"].as_str());
        let step = ids.find(|id| id.ends_with("down")).unwrap().to_owned();
        let invitation = club.say(CEDAR.at(11), "/challenge opponent:@date").await;
        club.stop().await;
        if is_lost {
            lose_disk(&club);
        }
        restore(&club, "copy.db");
        club.start().await;

        club.say(ASH, "/move to:left").await;
        club.conclude(&club.discord.press(BIRCH, &board, &step)).await;
        club.say(ELM.at(12), "/challenge opponent:@date").await;
        club.press_on(DATE.at(11), &invitation, "Accept").await;
        let games = export(club.folder.path());
        assert_eq!(games[0]["moves"], json!(["d1"]));
        assert_eq!([&games[1]["id"], &games[1]["status"]], [&json!(next_game), &json!("invited")]);
    }
}

#[tokio::test]
async fn erasures_are_repeated_when_only_the_backups_folder_is_left() {
    let (mut club, backups) = backed_up_club("1").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    for (who, text) in [(ASH, "erased"), (BIRCH, "kept")] {
        club.write_note(who, text).await;
    }
    // Cedar comes back after an erasure, before the backup, and so must stay.
    forget(&mut club, CEDAR).await;
    club.begin(CEDAR.at(11), DATE, "").await;
    club.wait("1d").await;
    forget(&mut club, ASH).await;
    club.stop().await;
    lose_disk(&club);
    let moved = club.folder.path().join("elsewhere");
    fs::rename(backups, &moved).unwrap();

    assert!(restore(&club, &files(&moved)[0]).contains("erased again: 1."));
    let games = export(club.folder.path());
    assert_eq!(games[0]["players"], json!([null, "1002"]));
    assert_eq!([&games[0]["winner"], &games[0]["reason"]], ["1002", "resign"]);
    assert_eq!(games[1]["players"], json!(["1003", "1004"]));
    assert_eq!(club.stored_notes().await, ["kept"]);
}

#[tokio::test]
async fn the_list_holds_no_id_and_lasts_as_long_as_a_backup_needs_it() {
    let (mut club, _) = backed_up_club("2").await;
    let leaver = crate::fake::Origin::new(0x1234_5678_9abc_def0, "leaver");
    forget(&mut club, leaver).await;
    let list = fs::read_to_string(club.database() + "-erasures").unwrap();
    assert!(!list.contains(&leaver.user.to_string()), "{list}");
    club.wait("1d").await;
    assert_eq!(listed(&club), [1, 1]);
    club.wait("1d").await;
    assert_eq!(listed(&club), [0, 0]);

    back_up(&club, "manual.db");
    forget(&mut club, ASH).await;
    for _ in 0..3 {
        club.wait("1d").await;
    }
    assert_eq!(listed(&club), [1, 1]);
    fs::rename(club.folder.path().join("manual.db"), club.folder.path().join("moved.db")).unwrap();
    club.wait("1m").await;
    assert_eq!(listed(&club), [0, 0]);
    club.stop().await;
    assert!(restore(&club, "moved.db").contains("older than the list of erasures: 1."));
}

#[tokio::test]
async fn nobody_is_told_that_they_are_erased_unless_they_are_on_the_list() {
    let mut club = Club::playing("").await;
    fs::create_dir(club.database() + "-erasures-new").unwrap();
    forget(&mut club, ASH).await;
    assert_eq!(club.game(1)["players"], json!(["1001", "1002"]));
}

#[tokio::test]
async fn the_copy_from_before_an_upgrade_replaces_a_damaged_database() {
    let mut club = old_club(4).await;
    let backups = club.folder.path().join("backups");
    start(&mut club, &backups, "1").await;
    forget(&mut club, BIRCH).await;
    club.stop().await;
    fs::write(club.database(), [0xAA; 8192]).unwrap();
    let copy = fs::read(club.database() + "-schema-4").unwrap();
    restore(&club, "daliz.db-schema-4");
    assert!(copy == fs::read(club.database() + "-schema-4").unwrap());
    club.start().await;
    assert_eq!(club.game(2)["players"], json!(["1001", null]));
}

#[tokio::test]
async fn a_running_bot_or_a_bad_backup_leaves_the_database_as_it_is() {
    let mut club = Club::playing("").await;
    let path = |name: &str| club.folder.path().join(name);
    for name in ["good.db", "torn.db", "newer.db", "other.db"] {
        back_up(&club, name);
    }
    let mut torn = fs::read(path("torn.db")).unwrap();
    torn.truncate(torn.len() / 2);
    fs::write(path("torn.db"), torn).unwrap();
    fs::write(path("notes.txt"), "a".repeat(200)).unwrap();
    for (name, change) in [
        ("newer.db", "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1"),
        ("other.db", "DROP TABLE _sqlx_migrations"),
    ] {
        let mut sql = sqlx::SqliteConnection::connect(path(name).to_str().unwrap()).await.unwrap();
        sqlx::raw_sql(change).execute(&mut sql).await.unwrap();
    }
    assert!(run(club.folder.path(), "restore good.db").err.contains("already running"));
    club.stop().await;
    let state = || (files(club.folder.path()), fs::read(club.database()).unwrap());
    let before = state();
    for (name, reason) in [
        ("absent.db", "no such file"),
        ("notes.txt", "not an SQLite database"),
        ("torn.db", "it is damaged"),
        ("newer.db", "newer daliz"),
        ("other.db", "another program"),
    ] {
        let ran = run(club.folder.path(), &format!("restore {name}"));
        assert!(ran.code == Some(1) && ran.err.contains(reason), "{name}: {}", ran.err);
        assert!(before == state(), "{name}");
    }
}

#[tokio::test]
async fn the_log_of_a_killed_bot_never_reaches_a_backup_even_one_put_in_place_by_hand() {
    for by_hand in [false, true] {
        let (folder, discord) = surroundings().await;
        let (folder, say) = (folder.path(), |who, line| typed(&discord, who, line));
        let server = Server::start(folder, &discord).await;
        begin(&discord, "size:9").await;
        assert_eq!(run(folder, "backup copy.db").code, Some(0));
        discord.answer(&say(ASH, "/move to:up")).await;
        server.signal("KILL");
        server.end().await;
        assert!(fs::metadata(folder.join("daliz.db-wal")).unwrap().len() > 0);
        if by_hand {
            fs::copy(folder.join("copy.db"), folder.join("daliz.db")).unwrap();
        } else {
            assert_eq!(run(folder, "restore copy.db").code, Some(0));
        }

        let before = discord.state().log.len();
        let server = Server::start(folder, &discord).await;
        assert_eq!(server.log.contains("by hand"), by_hand, "{}", server.log);
        let told = |state: &crate::fake::State| {
            state.log[before..].iter().position(|posted| posted.notified == [ASH.user])
        };
        discord.until("the turn's notice", told).await;
        discord.answer(&say(ASH, "/move to:left")).await;
        assert_eq!(export(folder)[0]["moves"], json!(["d1"]));
    }
}

#[tokio::test]
async fn turns_in_tournaments_between_strangers_and_against_the_computer_are_announced_too() {
    let mut club = Club::open().await;
    let cup = club.say(MANAGER, "/tournament create size:5 name:Yalda format:knockout").await;
    for who in [ASH, BIRCH, CEDAR] {
        club.press_on(who, &cup, "Join").await;
    }
    club.press_on(MANAGER, &cup, "Start").await;
    club.say(CEDAR, "/challenge anywhere:true").await;
    club.say(DATE.in_server(2).at(20), "/challenge anywhere:true").await;
    club.say(ELM.in_dm(), "/challenge level:1 first:me").await;
    club.tick(15).await;
    club.stop().await;
    back_up(&club, "copy.db");
    restore(&club, "copy.db");

    let before = club.said();
    club.start().await;
    club.tick(15).await;
    let (games, log) = (export(club.folder.path()), club.discord.state().log.clone());
    assert!(games.len() >= 3, "{games:?}");
    for game in games {
        let mover = PEOPLE.into_iter().find(|&who| seat_in(&game, who) == Some(0)).unwrap();
        let is_told = log[before..].iter().any(|posted| {
            posted.notified.contains(&mover.user) || posted.channel == mover.in_dm().channel
        });
        assert!(game["status"] == "active" && is_told, "{game}");
    }
}
