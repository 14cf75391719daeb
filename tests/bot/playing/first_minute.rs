//! The welcome, the pages of `/help`, and commands that can be tapped.

use insta::assert_snapshot;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    fake::{Fault, Kind, Posted, items},
    harness::*,
    reliability::removal::whole_server,
};

/// Server 1 with channel 10 as its system channel: as serenity can parse it, and as it cannot.
fn servers() -> [Value; 2] {
    [whole_server(), json!({ "id": "1" })].map(|mut server| {
        server["system_channel_id"] = "10".into();
        server
    })
}

async fn join(club: &mut Club, server: &Value) {
    club.discord.state().servers.insert(1);
    club.event(1, "GUILD_CREATE", server.clone()).await;
}

fn welcomes(club: &Club) -> Vec<Posted> {
    let is_welcome = |posted: &&Posted| posted.button("Play the computer").is_some();
    club.discord.state().messages.iter().filter(is_welcome).cloned().collect()
}

fn mention(club: &Club, name: &str) -> String {
    let state = club.discord.state();
    let command = state.commands.iter().find(|command| command["name"] == name).unwrap();
    format!("</{name}:{}>", command["id"].as_str().unwrap())
}

#[tokio::test]
async fn a_server_is_welcomed_only_when_it_adds_the_bot() {
    for server in servers() {
        let mut club = Club::open().await;
        join(&mut club, &server).await;
        let welcome = &welcomes(&club)[0];
        assert!(welcome.channel == 10 && welcome.notified.is_empty(), "{welcome:?}");

        join(&mut club, &server).await;
        club.restart().await;
        join(&mut club, &server).await;
        club.event(1, "GUILD_DELETE", json!({ "id": "1", "unavailable": true })).await;
        join(&mut club, &server).await;
        assert_eq!(welcomes(&club).len(), 1);

        club.event(1, "GUILD_DELETE", json!({ "id": "1" })).await;
        join(&mut club, &server).await;
        assert_eq!(welcomes(&club).len(), 2);
    }
}

#[tokio::test]
async fn a_welcome_with_nowhere_to_go_is_dropped() {
    let mut club = Club::open().await;
    club.event(2, "GUILD_CREATE", json!({ "id": "2", "system_channel_id": null })).await;
    club.discord.state().closed_channels.insert(10, (403, 50013));
    join(&mut club, &servers()[0]).await;
    club.discord.state().closed_channels.clear();
    club.tick(15).await;
    assert_eq!((club.calls(Kind::Post), welcomes(&club).len()), (1, 0));
}

#[tokio::test]
async fn one_tap_starts_one_game_and_leaves_the_welcome_for_the_next_person() {
    let mut club = Club::open().await;
    join(&mut club, &servers()[0]).await;
    let welcome = welcomes(&club).remove(0);
    club.press(ASH, "Play the computer").await;
    club.press(ASH, "Play the computer").await;
    club.press(ASH, "⬆️").await;
    let mut script = club.transcript();
    // The computer's answer is left to chance.
    script.truncate(script.find("ash presses [⬆️]").unwrap());
    assert_snapshot!(script);
    assert_eq!(club.game(1)["moves"].as_array().unwrap().len(), 2);

    club.say(MANAGER, "/server threads:true").await;
    club.press(BIRCH, "Play the computer").await;
    assert_eq!(club.game(2)["players"], json!(["1002", "900"]));
    let kept = welcomes(&club).remove(0);
    assert_eq!((kept.deleted, kept.content), (false, welcome.content));
}

#[tokio::test]
async fn help_is_one_message_whose_pages_turn() {
    let mut club = Club::open().await;
    for (language, next, play) in
        [("en", "Next", "Play the computer"), ("fa", "بعدی", "بازی با رایانه")]
    {
        club.say(ASH, &format!("/settings language:{language}")).await;
        club.transcript();
        let mut page = club.say(ASH, "/help").await;
        let first = page.id;
        while page.button(next).is_some() {
            assert!(page.files.len() == 1 && page.content.chars().count() < 300, "{page:?}");
            page = club.press_on(ASH, &page, next).await;
            assert!(page.id == first && page.button(play).is_some(), "{page:?}");
        }
        let script = club.transcript();
        // The list changes with every command, and has a test of its own.
        let lessons = &script[..script.rfind("ash presses").unwrap()];
        assert_snapshot!(format!("help_in_{language}"), lessons);
    }
    let before = club.said();
    club.press(ASH, "بازی با رایانه").await;
    assert_eq!(club.game(1)["level"], 1);
    let said = club.discord.state().log[before..].to_vec();
    let shown: Vec<_> = said.iter().filter(|posted| !posted.content.is_empty()).collect();
    assert!(matches!(shown[..], [board] if board.button("⬆️").is_some()), "{shown:?}");
}

#[tokio::test]
async fn the_last_page_names_every_command_and_subcommand() {
    let mut club = Club::open().await;
    let commands = club.discord.state().slash_commands();
    for (language, label) in [("en", "Commands"), ("fa", "دستورها")] {
        club.say(ASH, &format!("/settings language:{language}")).await;
        club.say(ASH, "/help").await;
        let list = club.press(ASH, label).await.content;
        assert_eq!(list.lines().count(), 1 + commands.len());
        for (line, command) in list.lines().skip(1).zip(&commands) {
            let [name, id, about] =
                ["name", "id", "description"].map(|field| command[field].as_str().unwrap());
            assert_eq!(id.len(), 19);
            assert!(line.contains(&format!("</{name}")) && line.contains(&format!(":{id}>")));
            assert_eq!(line.contains(about), language == "en", "{line}");
            let words: Vec<_> = line.split(|c: char| !c.is_ascii_lowercase() && c != '-').collect();
            for subcommand in items(command, "options").iter().filter(|it| it["type"] == 1) {
                assert!(words.contains(&subcommand["name"].as_str().unwrap()), "{line}");
            }
        }
        let length = list.encode_utf16().count();
        assert!(length < 2000, "{language} takes {length}");
    }
}

#[tokio::test]
async fn only_our_own_words_become_mentions() {
    let mut club = Club::playing("").await;
    let board = mention(&club, "board");
    for language in ["en", "fa"] {
        club.say(ASH, &format!("/settings language:{language}")).await;
        let refusal = club.say(ASH, "/move to:/board").await.content;
        assert!(refusal.contains("`/board`") && !refusal.contains("</"), "{refusal}");
        let pressed = club.discord.state().messages[0].clone();
        let unknown = club.conclude(&club.discord.press(ASH, &pressed, "nothing")).await.content;
        assert!(unknown.contains(&board) && !unknown.contains('`'), "{unknown}");
    }
}

#[tokio::test]
async fn a_refused_registration_leaves_the_ids_that_discord_lists() {
    let mut club = Club::without_bot().await;
    club.discord.state().commands.push(json!({ "type": 1, "id": "77", "name": "move" }));
    club.discord.fail(Kind::Register, Fault::Error(400, 50035), 1);
    club.discord.state().commands.push(json!({ "type": 1, "id": "78", "name": "help" }));
    club.start().await;
    club.say(ASH, "/help").await;
    let list = club.press(ASH, "Commands").await.content;
    assert!(list.contains("</move:77>") && list.contains("`/wall`"), "{list}");
}

#[test]
fn the_terminal_turns_the_pages_and_plays_the_computer() {
    let folder = TempDir::new().unwrap();
    let input = "up\n/help\nnext\ncommands\nplay the computer\nup\n";
    let out = process::finish(process::daliz(folder.path(), "play"), input).out;
    let said = ["2. Wall.", "`/wall` Place a wall", "Computer (level 1) "];
    assert!(said.iter().all(|text| out.contains(text)), "{out}");
    assert_eq!(out.matches("Player 1 moved to e2").count(), 2, "{out}");
}
