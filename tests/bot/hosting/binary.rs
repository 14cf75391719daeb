//! Starting and stopping the real binary.

use std::sync::Arc;

use daliz::SystemClock;
use serde_json::json;
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use crate::{
    fake::{Discord, Fault, Kind, Posted, TOKEN},
    harness::{process::*, *},
};

pub async fn surroundings() -> (TempDir, Discord) {
    (TempDir::new().unwrap(), Discord::start(Arc::new(SystemClock::default())).await)
}

pub async fn begin(discord: &Discord, options: &str) -> Posted {
    let challenge = typed(discord, ASH, &format!("/challenge opponent:@birch first:me {options}"));
    let invitation = discord.answer(&challenge).await.unwrap();
    let accept = discord.press(BIRCH, &invitation, invitation.button("Accept").unwrap());
    discord.answer(&accept).await.unwrap()
}

#[tokio::test]
async fn a_match_survives_a_restart_and_no_token_is_logged() {
    let (folder, discord) = surroundings().await;
    let mut server = Server::spawn(folder.path(), &discord, &[("RUST_LOG", "trace")]);
    server.logs("oauth2/authorize?client_id=900&scope=bot+applications.commands&permissions=309237697536").await;
    begin(&discord, "size:5").await;
    discord.fail(Kind::Callback, Fault::Error(500, 0), 1);
    discord.answer(&typed(&discord, ASH, "/board")).await;
    server.logs("a reply did not arrive").await;
    server.signal("INT");
    let (code, log) = server.end().await;
    assert_eq!(code, Some(0), "{log}");
    assert!(!log.contains("secret"), "{log}");

    let _server = Server::start(folder.path(), &discord).await;
    for who in [ASH, BIRCH].repeat(4) {
        discord.answer(&typed(&discord, who, "/move to:forward")).await;
    }
    assert_eq!(export(folder.path())[0]["winner"], "1002");
    assert_eq!(discord.state().violations, Vec::<String>::new());
}

#[tokio::test]
async fn strangers_friends_and_neighbours_find_each_other() {
    let (folder, discord) = surroundings().await;
    discord.state().set_user_install(true);
    discord.state().installers.insert(ASH.user);
    let _server = Server::start(folder.path(), &discord).await;
    let say = async |who, line| discord.answer(&typed(&discord, who, line)).await.unwrap();
    let has_board = |who: crate::fake::Origin| {
        move |state: &crate::fake::State| {
            state.log.iter().find(|m| m.channel == who.channel && !m.files.is_empty()).cloned()
        }
    };

    say(ASH, "/challenge anywhere:true").await;
    say(BIRCH.in_server(2).at(20), "/challenge anywhere:true").await;
    for who in [ASH, BIRCH] {
        let board = discord.until("a board by DM", has_board(who.in_dm())).await;
        assert!(board.button("Block").is_some());
    }
    let invitation = say(ASH.in_dm_with(CEDAR), "/challenge opponent:@cedar").await;
    let accept = invitation.button("Accept").unwrap();
    discord.answer(&discord.press(CEDAR.in_dm_with(ASH), &invitation, accept)).await;
    say(DATE, "/challenge").await;
    assert!(say(ELM, "/lobby").await.button("Accept").is_some());
    say(ELM, "/challenge").await;

    let statuses: Vec<_> =
        export(folder.path()).iter().map(|game| game["status"].clone()).collect();
    assert_eq!(statuses, ["active"; 3]);
    assert_eq!(discord.state().violations, Vec::<String>::new());
}

#[tokio::test]
async fn sigterm_finishes_the_move_in_flight() {
    let (folder, discord) = surroundings().await;
    let mut server = Server::start(folder.path(), &discord).await;
    begin(&discord, "size:9").await;
    let gate = CancellationToken::new();
    discord.fail(Kind::Callback, Fault::Held(gate.clone()), 1);
    let calls = discord.state().calls.len();
    let sent = typed(&discord, ASH, "/move to:up");
    let held = |state: &crate::fake::State| {
        state.calls[calls..].iter().any(|call| call.kind == Kind::Callback).then_some(())
    };
    discord.until("the reply", held).await;
    server.signal("TERM");
    server.logs("stopping").await;
    gate.cancel();
    assert_eq!(server.end().await.0, Some(0));
    assert_eq!(discord.answer(&sent).await.unwrap().notified, [BIRCH.user]);
    assert_eq!(export(folder.path())[0]["moves"], json!(["e2"]));
}

#[tokio::test]
async fn bad_settings_exit_with_what_to_do() {
    let (folder, discord) = surroundings().await;
    for (setting, advice) in [
        (("DISCORD_TOKEN", ""), "DISCORD_TOKEN is not set"),
        (("DISCORD_TOKEN", "wrong.secret"), "Discord rejected the token"),
        (("DATABASE_URL", "no/such/folder.db"), "Set DATABASE_URL"),
        (("DATABASE_URL", "   # default is fine"), "looks like a comment"),
        (("DISCORD_API_URL", "nowhere"), "DISCORD_API_URL must be"),
    ] {
        let (code, log) = Server::spawn(folder.path(), &discord, &[setting]).end().await;
        assert_eq!(code, Some(1), "{log}");
        assert!(log.contains(advice) && !log.contains("secret"), "{log}");
    }
}

#[tokio::test]
async fn settings_are_read_from_a_windows_env_file() {
    let (folder, discord) = surroundings().await;
    let file =
        format!("\u{feff}export DISCORD_TOKEN = \"Bot {TOKEN}\"\r\nDATABASE_URL=my games.db\r\n");
    std::fs::write(folder.path().join(".env"), file).unwrap();
    Server::spawn(folder.path(), &discord, &[("DISCORD_TOKEN", "")]).logs("invite the bot").await;
    assert!(folder.path().join("my games.db").exists());
}

#[tokio::test]
async fn an_env_file_may_have_comments_and_variables() {
    let (folder, discord) = surroundings().await;
    let file = "DATABASE_URL=   # default is fine\nBACKUP_DIR=$HOME/copies\n";
    std::fs::write(folder.path().join(".env"), file).unwrap();
    let home = [("HOME", folder.path().to_str().unwrap())];
    let mut check = daliz(folder.path(), "check");
    check.envs(home);
    let checked = finish(check, "").out;
    assert!(checked.contains(&format!("to {}/copies,", home[0].1)), "{checked}");
    Server::spawn(folder.path(), &discord, &home).logs("invite the bot").await;
    assert!(folder.path().join("daliz.db").exists());
}

#[tokio::test]
async fn serenitys_own_lookup_which_falls_back_to_real_discord_is_never_made() {
    let mut club = Club::open().await;
    assert!(club.say(ASH, "/help").await.content.contains("Daliz"));
    assert_eq!(club.calls(Kind::Gateway), 0);
}
