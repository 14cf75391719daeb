//! The backups that the bot makes by itself.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    fake::{Fault, Kind, OWNER},
    harness::{process::*, *},
    hosting::{alerts::dms_to, binary::surroundings, status::status},
};

pub async fn start(club: &mut Club, folder: &Path, keep: &str) {
    club.start_with(club.config().with_backups(folder.to_str(), Some(keep)).unwrap()).await;
}

pub async fn backed_up_club(keep: &str) -> (Club, PathBuf) {
    let mut club = Club::playing("").await;
    club.stop().await;
    let folder = club.folder.path().join("backups");
    start(&mut club, &folder, keep).await;
    (club, folder)
}

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

/// The day of January in each file's name.
fn days(folder: &Path) -> Vec<u32> {
    let day = |file: &PathBuf| file.file_name()?.to_str()?.get(14..16)?.parse().ok();
    files(folder).iter().map(|file| day(file).unwrap()).collect()
}

#[tokio::test]
async fn one_is_made_at_start_and_then_daily_and_the_oldest_go() {
    let (mut club, folder) = backed_up_club("2").await;
    club.stop().await;
    start(&mut club, &folder, "2").await;
    club.wait("23h").await;
    assert_eq!(days(&folder), [1]);
    club.wait("1h").await;
    assert_eq!(days(&folder), [1, 2]);
    club.wait("1d").await;
    assert_eq!(days(&folder), [2, 3]);

    let newest = files(&folder).pop().unwrap();
    assert_eq!(fs::metadata(&newest).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(status(club.folder.path()).await["last_backup"]["file"], json!(newest));
    let restored = TempDir::new().unwrap();
    fs::copy(newest, restored.path().join("daliz.db")).unwrap();
    assert_eq!(export(restored.path())[0]["status"], "active");
}

#[tokio::test]
async fn files_that_only_look_like_its_own_stay() {
    let (mut club, folder) = backed_up_club("1").await;
    let first = files(&folder).remove(0);
    fs::copy(&first, folder.join("daliz-2027-01-00T000000Z-00000000.db")).unwrap();
    fs::write(&first, vec![0; fs::read(&first).unwrap().len()]).unwrap();
    club.wait("1d").await;
    club.wait("1d").await;
    assert_eq!(days(&folder), [0, 1, 3]);
}

#[tokio::test]
async fn a_copy_of_the_bot_rotates_only_its_own_and_a_restored_one_goes_on() {
    let (mut club, folder) = backed_up_club("1").await;
    club.stop().await;
    let first = files(&folder).remove(0);
    let mut twin = Club::without_bot().await;
    fs::copy(&first, twin.database()).unwrap();
    fs::copy(club.database() + "-backups", twin.database() + "-backups").unwrap();
    start(&mut twin, &folder, "1").await;
    twin.wait("2d").await;
    assert_eq!(days(&folder), [1, 3]);

    fs::copy(&first, club.database()).unwrap();
    start(&mut club, &folder, "1").await;
    club.wait("1d").await;
    assert_eq!(days(&folder), [2, 3]);
}

#[tokio::test]
async fn only_its_own_draft_is_cleared_after_a_crash() {
    let (mut club, folder) = backed_up_club("1").await;
    club.stop().await;
    let [own, other] = [".daliz-draft-1", ".daliz-draft-2"].map(|name| folder.join(name));
    for draft in [&own, &other] {
        fs::create_dir(draft).unwrap();
        fs::write(draft.join("half"), "SQLite").unwrap();
    }
    let path = club.database() + "-backups";
    let mut ledger: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    ledger["draft"] = json!(own);
    fs::write(path, ledger.to_string()).unwrap();
    start(&mut club, &folder, "1").await;
    assert_eq!((own.exists(), other.exists()), (false, true));
}

#[tokio::test]
async fn a_damaged_database_replaces_no_backup_shows_in_status_and_is_tried_again() {
    let (mut club, folder) = backed_up_club("1").await;
    let mut sql = club.sql().await;
    let spoil = "CREATE TABLE spoilt (n); INSERT INTO spoilt VALUES (NULL);
        PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = 'CREATE TABLE spoilt (n NOT NULL)' WHERE name = 'spoilt'";
    sqlx::raw_sql(spoil).execute(&mut sql).await.unwrap();
    club.wait("1d").await;
    assert_eq!(days(&folder), [1]);
    let found = status(club.folder.path()).await;
    assert_eq!(found["backup_failure"]["error"], "the database is damaged");
    assert_eq!(found["database_damage"], "NULL value in spoilt.n");
    let alerts = dms_to(&club.discord, OWNER);
    assert!(alerts.len() == 1 && alerts[0].contains("database is damaged"), "{alerts:?}");

    sqlx::raw_sql("DROP TABLE spoilt").execute(&mut sql).await.unwrap();
    club.wait("59m").await;
    assert_eq!(days(&folder), [1]);
    club.wait("1m").await;
    assert_eq!(days(&folder), [2]);
    assert_eq!(status(club.folder.path()).await["backup_failure"], Value::Null);
}

#[tokio::test]
async fn bad_settings_are_refused_and_a_bad_folder_is_logged() {
    let (folder, discord) = surroundings().await;
    fs::write(folder.path().join("file"), "").unwrap();
    for (dir, keep, advice) in [
        ("backups", "-1", "BACKUP_KEEP must be"),
        ("backups", "week", "BACKUP_KEEP must be"),
        ("$HOME/copies", "", "BACKUP_DIR must be"),
        ("copies # daily", "", "BACKUP_DIR holds what looks like a comment"),
        ("file", "", "BACKUP_DIR must be"),
    ] {
        let settings = [("BACKUP_DIR", dir), ("BACKUP_KEEP", keep)];
        let (code, log) = Server::spawn(folder.path(), &discord, &settings).end().await;
        assert!(code == Some(1) && log.contains(advice), "{log}");
    }
    fs::write(folder.path().join(".env"), "BACKUP_DIR=file/backups").unwrap();
    Server::spawn(folder.path(), &discord, &[]).logs("cannot back up to").await;
}

#[tokio::test]
async fn one_is_made_by_default_though_discord_cannot_be_reached() {
    let (folder, discord) = surroundings().await;
    discord.fail(Kind::Me, Fault::Error(500, 0), 1000);
    let _server = Server::spawn(folder.path(), &discord, &[]);
    let backups = folder.path().join("backups");
    let is_backup = |file: &PathBuf| file.extension().is_some_and(|it| it == "db");
    let made = async {
        while !(backups.exists() && files(&backups).iter().any(is_backup)) {
            tokio::task::yield_now().await;
        }
    };
    tokio::time::timeout(duration("30s"), made).await.unwrap();
    assert!(discord.state().sessions.is_empty());
}

#[tokio::test]
async fn keeping_none_makes_none_and_deletes_none() {
    let (mut club, folder) = backed_up_club("2").await;
    club.stop().await;
    start(&mut club, &folder, "0").await;
    club.wait("2d").await;
    assert_eq!(days(&folder), [1]);
}
