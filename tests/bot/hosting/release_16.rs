//! What is particular to the database of schema 16. `data/release-16/README.md` says what it holds.

use serde_json::{Value, json};

use super::release::*;
use crate::{
    club::tournaments::exported,
    fake::{Origin, items},
    harness::*,
};

fn user(id: u64) -> Origin {
    Origin::new(id, "player")
}

fn ladder(club: &Club) -> Value {
    serde_json::from_str(&process::run(club.folder.path(), "export --ladders").out).unwrap()
}

#[tokio::test]
async fn every_owed_message_is_delivered_once_and_nothing_else() {
    let club = SCHEMA_16.upgraded().await;
    let rest = posts_beyond_those_owed(&club, &SCHEMA_16);
    assert!(rest.is_empty(), "{rest:?}");
    let messages = club.discord.state().messages.clone();
    for edit in SCHEMA_16.pinned("edits.jsonl") {
        let message = messages.iter().find(|message| message.id == edit["message"]).unwrap();
        match edit["says"].as_str() {
            Some(phrase) => assert_says(message, phrase),
            None => assert!(message.deleted, "{edit}"),
        }
    }
    for game in [14, 15, 17, 39] {
        assert_time_left(&club, game, 3 * DAY);
    }
}

#[tokio::test]
async fn every_button_does_what_it_did() {
    press_every_button(&mut SCHEMA_16.upgraded().await, &SCHEMA_16).await;
}

#[tokio::test]
async fn tournaments_and_the_ladder_are_kept_and_play_on_to_their_end() {
    let mut club = SCHEMA_16.upgraded().await;
    assert_has_keys(&ladder(&club), &SCHEMA_16.pinned("ladders.jsonl")[0]);
    let (today, released) = (exported(&club), SCHEMA_16.pinned("tournaments.jsonl"));
    assert_eq!(today.len(), released.len());
    for (today, mut released) in today.iter().zip(released) {
        let standings = released.as_object_mut().unwrap().remove("standings").unwrap();
        assert_has_keys(today, &released);
        assert_eq!(items(today, "standings").len(), standings.as_array().unwrap().len());
        for (index, line) in items(today, "standings").iter().enumerate() {
            assert_has_keys(line, &standings[index]);
        }
    }

    club.wait("47h").await;
    assert_eq!(exported(&club)[4]["status"], "open");
    club.wait("1h").await;
    assert_eq!(exported(&club)[4]["status"], "running");
    // The defender steps back, and so loses the race.
    club.say(user(2102).at(110), "/move to:back").await;
    play_everything_out(&mut club).await;

    assert_eq!(ladder(&club)["players"], json!(["2101", "2100", "2103", "2102", "2104"]));
    let (tournaments, games) = (exported(&club), process::export(club.folder.path()));
    for (id, count) in [(2, 3), (3, 6), (4, 3), (5, 3), (7, 3), (9, 2)] {
        assert_eq!(tournaments[id - 1]["status"], "finished", "tournament {id}");
        assert_eq!(games.iter().filter(|game| game["tournament"] == id).count(), count, "{id}");
    }
    let last = games.iter().rfind(|game| game["tournament"] == 4).unwrap();
    let held = club.discord.state().roles.held.clone();
    let holders: Vec<_> = held.iter().filter(|it| it.1 == 70).map(|it| it.0.to_string()).collect();
    assert_eq!(json!(holders), json!([last["winner"]]), "the role has passed from 3010");
}

#[tokio::test]
async fn bans_blocks_seasons_plans_and_puzzles_are_kept() {
    let mut club = SCHEMA_16.upgraded().await;
    for banned in [2990, 2991] {
        assert_says(&club.say(user(banned), "/challenge level:1").await, "banned");
    }
    assert_says(&club.say(ASH, "/leaderboard season:1").await, "1662");
    assert_says(&club.say(ASH.in_server(3), "/leaderboard season:1").await, "1662");
    assert_says(&club.say(user(2020), "/profile").await, "1662");
    assert_says(&club.say(user(2050).in_dm(), "/leaderboard").await, "1662");
    assert_says(&club.say(user(2010), "/profile").await, "1270");
    assert_says(&club.say(MANAGER.in_server(2), "/server").await, "<#20>");

    let seek = "/challenge anywhere:true size:5";
    club.say(user(2051).in_dm(), seek).await;
    assert_eq!(club.game(7)["status"], "invited", "its seeker has blocked this one");
    club.say(user(2992), seek).await;
    assert_eq!(club.game(7)["status"], "active");

    club.say(user(2030).at(103), "/move to:c3").await;
    assert_eq!(club.game(3)["moves"], json!(["c2", "b5", "c3", "a5"]));
    let passed_on = club.say(user(2040).at(700), "/move to:up").await;
    assert_eq!((passed_on.channel, passed_on.notified), (700, vec![2041]));
}

#[tokio::test]
async fn clocks_run_on_from_where_they_stood_and_only_for_those_who_were_told() {
    let mut club = SCHEMA_16.stopped().await;
    club.clock.advance(duration("5d"));
    club.start().await;
    club.tick(15).await;
    for (game, days) in [(3, 7), (4, 3), (6, 3), (8, 3), (11, 3), (26, 7), (31, 3)] {
        let left = club.time_left(game);
        assert!((days * DAY - 600..=days * DAY).contains(&left), "game {game} has {left} s");
    }
    assert_says(&club.say(user(2030).at(103), "/board").await, "🔶 5 days, 23 hours");
    assert!([9, 12, 13].iter().all(|&game| club.game(game)["deadline"].is_null()));

    // In a chat, the last quarter of the time begins only with the reminder.
    for span in ["60h", "19h"] {
        club.wait(span).await;
        club.tick(15).await;
    }
    let reasons = [4, 6, 8, 11, 9, 12, 13].map(|game| club.game(game)["reason"].clone());
    assert_eq!(
        json!(reasons),
        json!(["timeout", "timeout", "timeout", "timeout", null, null, null])
    );
    for (game, player, channel) in [(12, 2121, 97), (13, 2131, 99)] {
        club.say(user(player).at(channel), "/board").await;
        assert_time_left(&club, game, 3 * DAY);
    }
}
