//! `daliz check` on a healthy setup, and on each thing that can be wrong with one.

use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

use insta::assert_snapshot;
use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::migrations::old_club;
use crate::{
    fake::{Behaviour, Discord, Fault, Kind, TOKEN},
    harness::{clock::ManualClock, process::*},
};

/// Each run of the binary counts only its own requests. On a stopped clock, a test whose runs add
/// up to more than a second's worth fails on every machine, and not only on a fast one.
async fn discord() -> Discord {
    Discord::start(Arc::new(ManualClock::default())).await
}

async fn surroundings() -> (TempDir, Discord) {
    (TempDir::new().unwrap(), discord().await)
}

pub async fn check_with(folder: &Path, discord: &Discord, settings: &[(&str, &str)]) -> Finished {
    let mut command = daliz(folder, "check --channel 10");
    command.env("DISCORD_API_URL", discord.url()).env("DISCORD_TOKEN", TOKEN);
    command.envs(settings.iter().copied());
    // The fake runs on the test's own thread, which must not wait for the process.
    let checked = tokio::task::spawn_blocking(|| finish(command, "")).await.unwrap();
    let all = format!("{}{}", checked.out, checked.err);
    assert!(!all.contains("secret"), "{all}");
    assert_eq!(checked.code, Some(i32::from(checked.out.contains("FAIL"))), "{all}");
    assert_eq!(discord.state().violations, Vec::<String>::new());
    checked
}

async fn check(folder: &Path, discord: &Discord) -> Finished {
    check_with(folder, discord, &[]).await
}

/// `start` is a line's verdict and name.
#[track_caller]
pub fn assert_line(checked: &Finished, start: &str, text: &str) {
    let mut lines =
        checked.out.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let found = lines.any(|line| line.starts_with(start) && line.contains(text));
    assert!(found, "no {start:?} with {text:?} in:\n{}", checked.out);
}

fn files(folder: &Path) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

async fn run_the_bot_once(folder: &Path, discord: &Discord) {
    let server = Server::start(folder, discord).await;
    server.signal("TERM");
    assert_eq!(server.end().await.0, Some(0));
}

async fn execute(database: &Path, sql: &'static str) {
    let options = SqliteConnectOptions::new().filename(database).create_if_missing(true);
    let mut connection = options.connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

fn set_link(discord: &Discord, link: Value) {
    let application = &mut discord.state().application;
    application["integration_types_config"]["0"]["oauth2_install_params"] = link;
}

#[tokio::test]
async fn a_healthy_setup_passes_beside_its_running_bot() {
    let (folder, discord) = surroundings().await;
    discord.state().set_user_install(true);
    set_link(&discord, json!({ "scopes": ["bot"], "permissions": "309237697536" }));
    let _server = Server::start(folder.path(), &discord).await;
    let checked = check_with(folder.path(), &discord, &[("BACKUP_DIR", "backups/daily")]).await;
    assert!(checked.out.lines().all(|line| line.starts_with("ok")), "{}", checked.out);
    // The counts of migrations and commands grow with the bot.
    let counts = regex::Regex::new(r"(schema|all) \d+").unwrap();
    assert_snapshot!(counts.replace_all(&checked.out, "$1 N"));

    let state = discord.state();
    let [posted, edited] = &state.log[..] else { panic!("{:?}", state.log) };
    assert!(posted.button("More").is_some());
    assert_ne!(posted.files[0].bytes, edited.files[0].bytes);
    assert!(state.visible_in(10).is_empty());
}

#[tokio::test]
async fn before_the_first_start_it_advises_and_changes_nothing() {
    let (folder, discord) = surroundings().await;
    set_link(&discord, json!({ "scopes": ["applications.commands"], "permissions": "0" }));
    let before = discord.state().application.clone();
    let checked = check(folder.path(), &discord).await;
    assert_eq!(checked.code, Some(0));
    assert_line(&checked, "note database", "the first start creates it");
    assert_line(&checked, "ok backups", "daily, to backups, keeping 7");
    assert_line(&checked, "note commands", "none are registered yet");
    assert_line(&checked, "note install link", "The next start mends that");
    assert_line(&checked, "note user install", "tick User Install");
    assert!(files(folder.path()).is_empty());
    let state = discord.state();
    assert_eq!(state.application, before);
    assert!(state.commands.is_empty() && state.gateway.identifies.is_empty());
    assert_eq!(state.gateway.connections.len(), 1);
}

#[tokio::test]
async fn without_discord_the_database_is_still_checked() {
    let (folder, discord) = surroundings().await;
    for (setting, advice) in [
        (("DISCORD_TOKEN", ""), "DISCORD_TOKEN is not set"),
        (("DISCORD_TOKEN", "wrong.secret"), "Discord rejected the token"),
        (("DISCORD_API_URL", "http://127.0.0.1:1"), "cannot reach Discord"),
    ] {
        let checked = check_with(folder.path(), &discord, &[setting]).await;
        assert_line(&checked, "FAIL token", advice);
        assert_line(&checked, "note database", "daliz.db");
        assert_line(&checked, "skip board", "needs a token");
    }
}

#[tokio::test]
async fn a_failed_request_is_explained_and_later_checks_run() {
    for (kind, fault, line, text) in [
        (Kind::Application, Fault::Error(500, 0), "FAIL application", "status 500"),
        (
            Kind::ListCommands,
            Fault::Limited { seconds: 99.0, global: false },
            "FAIL commands",
            "99 s",
        ),
        (Kind::GatewayBot, Fault::Error(404, 0), "FAIL gateway", "DISCORD_API_URL"),
    ] {
        let (folder, discord) = surroundings().await;
        discord.fail(kind, fault, usize::MAX);
        let checked = check(folder.path(), &discord).await;
        assert_line(&checked, line, text);
        assert_line(&checked, "ok delete", "gone");
    }
}

#[tokio::test]
async fn each_setting_of_the_portal_is_named() {
    let link = |scope| json!({ "0": { "oauth2_install_params": { "scopes": [scope] } } });
    for (field, value, line, text) in [
        ("integration_types_config", json!({ "1": {} }), "FAIL server install", "Guild Install"),
        ("integration_types_config", link("identify"), "FAIL install link", "scope bot"),
        ("integration_types_config", link("bot"), "note install link", "Attach Files"),
        ("custom_install_url", json!("https://a.test"), "note install link", "your own"),
        ("bot_public", json!(false), "note invitations", "Public Bot"),
        ("bot_require_code_grant", json!(true), "FAIL invitations", "Code Grant"),
        ("interactions_endpoint_url", json!("https://a.test/secret"), "FAIL endpoint", "Clear"),
    ] {
        let (folder, discord) = surroundings().await;
        discord.state().application[field] = value;
        assert_line(&check(folder.path(), &discord).await, line, text);
    }
}

/// Discord's own lists lack the fields that are false, and have some that were never sent.
fn as_discord_lists(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(as_discord_lists),
        Value::Object(fields) => {
            fields.retain(|_, value| *value != false && *value != json!([]));
            fields.values_mut().for_each(as_discord_lists);
            fields.insert("version".to_owned(), "1".into());
        }
        _ => {}
    }
}

#[tokio::test]
async fn commands_are_compared_by_what_they_mean() {
    let (folder, discord) = surroundings().await;
    run_the_bot_once(folder.path(), &discord).await;
    discord.state().commands.iter_mut().for_each(as_discord_lists);
    discord.state().commands.push(json!({ "name": "launch", "type": 4 }));
    assert_line(&check(folder.path(), &discord).await, "ok commands", "are registered");

    discord.state().set_user_install(true);
    assert_line(&check(folder.path(), &discord).await, "note commands", "User Install");

    for command in &mut discord.state().commands {
        match command["name"].as_str().unwrap() {
            "help" => command["name"] = "aid".into(),
            "Challenge to Daliz" => command["contexts"] = json!([0]),
            "move" => command["options"][0]["name"] = "where".into(),
            _ => {}
        }
    }
    let faults = "missing: /help; different: /move, Apps > Challenge to Daliz; unknown to this daliz: /aid. Restart";
    assert_line(&check(folder.path(), &discord).await, "FAIL commands", faults);
}

#[tokio::test]
async fn a_gateway_that_says_no_hello_fails_with_the_cause() {
    let (folder, discord) = surroundings().await;
    for (behaviour, cause) in [
        (Behaviour::BadGateway, "the answer is 502 Bad Gateway"),
        (Behaviour::CloseBeforeHello, r#"code 1013 and the reason "Try\nlater""#),
    ] {
        discord.set_gateway(behaviour);
        let checked = check(folder.path(), &discord).await;
        assert_line(&checked, "FAIL gateway", cause);
        assert_line(&checked, "ok delete", "gone");
    }
}

#[tokio::test]
async fn a_spent_allowance_fails_and_a_low_one_is_noted() {
    let (folder, discord) = surroundings().await;
    for (left, line, text) in [(0, "FAIL gateway", "wait 1440 min"), (9, "note gateway", "only 9")]
    {
        discord.state().gateway.allowance = Some(left);
        assert_line(&check(folder.path(), &discord).await, line, text);
    }
}

#[tokio::test]
async fn an_old_database_is_left_as_it_is() {
    let discord = discord().await;
    let club = old_club(3).await;
    let folder = club.folder.path();
    execute(&folder.join("daliz.db"), "PRAGMA journal_mode = WAL").await;
    let before = files(folder);
    assert_line(&check(folder, &discord).await, "note database", "has schema 3");
    assert!(files(folder) == before);
}

#[tokio::test]
async fn each_unusable_database_is_explained() {
    let folder = TempDir::new().unwrap();
    let (folder, path) = (folder.path(), |name| folder.path().join(name));
    run_the_bot_once(folder, &discord().await).await;
    for copy in ["newer.db", "forked.db", "torn.db"] {
        assert_eq!(run(folder, &format!("backup {copy}")).code, Some(0));
    }
    execute(&path("newer.db"), "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1").await;
    execute(&path("forked.db"), "UPDATE _sqlx_migrations SET checksum = x'00'").await;
    execute(&path("other.db"), "CREATE TABLE recipes (name)").await;
    let orphan = "CREATE TABLE lost (a); PRAGMA writable_schema = ON;
        DELETE FROM sqlite_schema WHERE name = 'lost'";
    execute(&path("torn.db"), orphan).await;
    fs::write(path("text.db"), "no database ".repeat(100)).unwrap();
    fs::create_dir(path("blocked.db-lock")).unwrap();
    for (database, text) in [
        ("postgres://host/daliz", "must name an SQLite file"),
        ("no/such/folder.db", "cannot create files in no/such"),
        (".", "is a folder"),
        ("blocked.db", "cannot write blocked.db-lock"),
        ("text.db", "not a database"),
        ("other.db", "another program"),
        ("newer.db", "Upgrade daliz"),
        ("forked.db", "migration 1 is not"),
        ("torn.db", "it is damaged"),
    ] {
        let checked = check_with(folder, &discord().await, &[("DATABASE_URL", database)]).await;
        assert_line(&checked, "FAIL database", text);
        assert_line(&checked, "ok token", "accepts");
    }
}

#[tokio::test]
async fn backups_that_could_not_be_made_are_explained() {
    let (folder, discord) = surroundings().await;
    fs::write(folder.path().join("file"), "").unwrap();
    for (setting, text) in [
        (("BACKUP_KEEP", "week"), "a whole number"),
        (("BACKUP_DIR", "~/backups"), "with no ~"),
        (("BACKUP_DIR", "file/backups"), "cannot create files in file"),
    ] {
        assert_line(&check_with(folder.path(), &discord, &[setting]).await, "FAIL backups", text);
    }
}

#[tokio::test]
async fn a_channel_that_refuses_the_board_says_why() {
    let (folder, discord) = surroundings().await;
    for (refusal, text) in [
        ((404, 10003), "no such channel"),
        ((403, 50001), "View Channel"),
        ((403, 50013), "Send Messages"),
        ((403, 160_005), "locked"),
    ] {
        discord.state().closed_channels.insert(10, refusal);
        let checked = check(folder.path(), &discord).await;
        assert_line(&checked, "FAIL post", text);
        assert_line(&checked, "skip delete", "needs a posted board");
    }
    discord.state().closed_channels.clear();
    for (refusal, text) in [((403, 50013), "Attach Files"), ((403, 400_001), "limited uploads")] {
        discord.state().no_uploads.insert(10, refusal);
        let checked = check(folder.path(), &discord).await;
        assert_line(&checked, "FAIL post", text);
        assert_line(&checked, "ok edit", "changed");
        assert!(discord.state().visible_in(10).is_empty());
    }
}

#[tokio::test]
async fn no_board_is_left_behind_unless_the_operator_is_told() {
    let (folder, discord) = surroundings().await;
    discord.fail(Kind::Post, Fault::LostAnswer, 1);
    discord.fail(Kind::Edit, Fault::Error(403, 50013), 1);
    assert_line(&check(folder.path(), &discord).await, "FAIL edit", "Attach Files");
    assert!(discord.state().visible_in(10).is_empty());

    discord.fail(Kind::Edit, Fault::Error(403, 50001), 2);
    let checked = check(folder.path(), &discord).await;
    let left = discord.state().visible_in(10)[0].id;
    assert_line(&checked, "FAIL delete", &format!("Delete message {left} yourself"));
}
