//! What is particular to the database of schema 5. `data/release-5/README.md` says what each game is.

use serde_json::{Value, json};

use super::release::*;
use crate::{
    fake::{Origin, Posted, items},
    harness::*,
};

#[tokio::test]
async fn every_owed_notice_is_delivered_once_and_nothing_else() {
    let club = upgraded().await;
    let log = posts_beyond_those_owed(&club, &SCHEMA_5);
    let rest: Vec<_> = log.iter().map(|posted| (posted.channel, posted.notified.clone())).collect();
    let waiting = player(COMPUTER_TO_MOVE, 0);
    let new = [(player(53, 0).channel, vec![]), (waiting.channel, vec![waiting.user])];
    assert_eq!(
        rest.into_iter().collect::<std::collections::BTreeSet<_>>(),
        new.into(),
        "only a thread's link and the computer's move are new"
    );
    assert_eq!(items(&club.game(COMPUTER_TO_MOVE), "moves").len(), 2);
    for game in [52, 53, 54, 56, 58, 61] {
        assert_time_left(&club, game, 3 * DAY);
    }
    assert_time_left(&club, 13, HOUR);
    assert_time_left(&club, 15, 3 * HOUR);
}

#[tokio::test]
async fn every_button_does_what_it_did() {
    let mut club = upgraded().await;
    press_every_button(&mut club, &SCHEMA_5).await;
    assert_eq!(items(&club.game(29), "moves")[2], "e7h", "the hint was played");
}

#[tokio::test]
async fn settings_ratings_and_history_are_kept() {
    let mut club = upgraded().await;
    let persian = |posted: Posted| posted.content.contains('ی');
    assert!(persian(club.say(BIRCH, "/games").await));
    assert!(!persian(club.say(ASH, "/games").await));
    assert_says(&club.say(ASH, "/challenge opponent:@cedar").await, "challenges off");
    assert_says(&club.say(player(50, 1), "/settings").await, "closed");
    assert_says(&club.say(player(1, 1), "/vacation days:0").await, "18");

    let invitation = club.say(ASH.in_server(2), "/challenge opponent:@date first:me").await;
    club.conclude(&club.discord.press(DATE.in_server(2), &invitation, "accept:64")).await;
    assert!(persian(invitation));
    assert_eq!(club.game(64)["rules"], "classic");
    assert_time_left(&club, 64, 12 * HOUR);
    let log = club.discord.state().log.clone();
    assert!(log.iter().any(|m| m.channel == 702 && !m.files.is_empty()));
    assert!(log.iter().any(|m| m.channel == ASH.in_dm().channel && m.notified == [ASH.user]));

    let profile = club.say(player(1, 0), "/profile").await;
    assert_says(&profile, "1 won, 0 lost");
    assert_says(&profile, "1662");
    assert_says(&club.say(ASH, "/leaderboard").await, "1662");
    assert_says(&club.say(player(9, 1), "/profile").await, "erased");
    assert_says(&club.say(player(2, 0), "/replay").await, "d2 a1v");
    assert!(!club.say(player(1, 1), "/review").await.files.is_empty());
}

#[tokio::test]
async fn plans_offers_and_turns_go_on() {
    let mut club = upgraded().await;
    club.play(&[player(33, 1)], "e8").await;
    assert_eq!(club.game(33)["moves"], json!(["e2", "e8", "e3", "e7", "e4"]));
    assert!(club.say(player(38, 0), "/draw").await.only_for.is_some(), "it was declined");
    club.say(player(59, 1), "/draw").await;
    for seat in [2, 3] {
        assert_eq!(club.game(63)["status"], "active");
        club.say(player(63, seat), "/draw").await;
    }
    assert_eq!([&club.game(59)["reason"], &club.game(63)["reason"]], ["agreement"; 2]);
    let passed_on = club.say(player(28, 0), "/move to:forward").await;
    assert_eq!(passed_on.notified, [player(28, 2).user], "the second seat has left");
    club.say(player(30, 0).in_dm(), "/move to:up game:30").await;
    assert_eq!(items(&club.game(30), "moves").len(), 2);

    let last_channel = |club: &Club| club.discord.state().log.last().unwrap().channel;
    for (game, seat, home) in [(53, 0, 701), (55, 1, 99), (58, 1, 98), (27, 0, 700)] {
        let before = club.discord.state().log.len();
        club.say(player(game, seat).in_dm(), "/move to:forward").await;
        let log = club.discord.state().log[before..].to_vec();
        assert!(log.iter().any(|m| m.channel == home && !m.notified.is_empty()), "game {game}");
    }
    club.discord.state().closed_channels.insert(700, (403, 160_005));
    club.say(player(27, 1).in_dm(), "/move to:forward").await;
    club.tick(1).await;
    assert_eq!(last_channel(&club), 127, "a locked thread gives way to its parent");

    club.say(player(32, 1).at(97), "/board").await;
    assert_time_left(&club, 32, DAY);
    club.play(&[player(32, 1).at(97)], "e7").await;
    club.discord.dispatch(Some(3), "GUILD_CREATE", json!({ "id": "3" }));
    let returned = Origin { server: Some(3), ..player(18, 0) };
    club.say(returned, "/board").await;
    club.play(&[returned], "e3").await;
}

#[tokio::test]
async fn clocks_run_on_from_where_they_stood() {
    let mut club = SCHEMA_5.stopped().await;
    club.clock.advance(duration("2d"));
    club.start().await;
    club.tick(15).await;
    assert_time_left(&club, 12, HOUR);
    assert_time_left(&club, 16, 21 * HOUR);
    // The stop gives back the three hours that were used before the vacation.
    assert_time_left(&club, 17, 9 * DAY);
    club.say(player(17, 0), "/vacation days:0").await;
    assert!((club.time_left(17) - DAY).abs() <= 120);

    let reasons = |club: &Club, games: &[usize]| -> Vec<Value> {
        let all = process::export(club.folder.path());
        let game = |id: &usize| all.iter().find(|game| game["id"] == *id);
        games.iter().map(|id| game(id).map_or("deleted".into(), |g| g["reason"].clone())).collect()
    };
    let posts = |club: &Club, channel| {
        club.discord.state().log.iter().filter(|posted| posted.channel == channel).count()
    };
    club.wait("58m").await;
    assert_eq!(posts(&club, 112), 0, "the reminder is not repeated");
    club.wait("2m").await;
    assert_eq!(json!(reasons(&club, &[12, 13, 16])), json!(["timeout", "timeout", null]));
    club.wait("7d").await;
    assert_eq!(
        json!(reasons(&club, &[16, 17, 21, 24, 10, 18, 26, 32])),
        json!(["timeout", "timeout", "expired", "expired", null, null, null, null])
    );
    assert_eq!(posts(&club, 110), 0, "the offer to close is not repeated");
    club.wait("23d").await;
    assert_eq!(reasons(&club, &[18]), ["deleted"]);
}

#[tokio::test]
async fn every_game_can_be_played_to_its_end() {
    let mut club = upgraded().await;
    club.event(3, "GUILD_CREATE", json!({ "id": "3" })).await;
    play_everything_out(&mut club).await;
}
