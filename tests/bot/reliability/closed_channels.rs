//! A turn that a channel refused is announced later, and no clock runs unseen.

use serde_json::{Value, json};

use crate::{fake::Kind, harness::*, playing::clocks::opened};

const HOUR: i64 = 3600;

/// Game 1 with an hour a move, in a channel that has just begun to refuse posts.
async fn closed() -> Club {
    let club = opened("time:1h").await;
    club.discord.state().closed_channels.insert(10, (403, 50013));
    club
}

/// Birch is to move and could not be told. The channel works again, which the bot has yet to learn.
async fn reopened() -> Club {
    let mut club = closed().await;
    club.say(ASH.in_dm(), "/move to:up").await;
    club.wait("5h").await;
    club.discord.state().closed_channels.clear();
    assert_clock_waits(&club);
    club
}

#[track_caller]
fn assert_clock_waits(club: &Club) {
    let game = club.game(1);
    assert!(game["status"] == "active" && game["deadline"].is_null(), "{game}");
}

/// Birch was told once after the first `skipped` messages, and has a whole hour from now.
async fn assert_turn_begins(club: &mut Club, skipped: usize) {
    assert_eq!(club.told_in(BIRCH, skipped), [10]);
    assert_eq!(club.time_left(1), HOUR);
    club.wait("1h").await;
    assert_eq!([&club.game(1)["reason"], &club.game(1)["winner"]], ["timeout", "1001"]);
}

pub fn channel_update(server: u64, channel: u64) -> Value {
    json!({ "id": channel.to_string(), "guild_id": server.to_string(), "type": 0, "name": "games" })
}

fn role_update(server: u64) -> Value {
    let role = json!({
        "id": "5", "name": "daliz", "color": 0, "colors": { "primary_color": 0 }, "hoist": false,
        "managed": true, "mentionable": false, "position": 1, "permissions": "309237697536",
    });
    json!({ "guild_id": server.to_string(), "role": role })
}

#[tokio::test]
async fn the_turn_is_announced_when_a_player_uses_the_game_from_a_dm() {
    for (who, line) in [(ASH, "/draw"), (ASH, "/board"), (BIRCH, "/board")] {
        let mut club = reopened().await;
        let before = club.said();
        club.say(who.in_dm(), line).await;
        assert_turn_begins(&mut club, before).await;
    }
}

#[tokio::test]
async fn the_turn_is_announced_when_another_games_post_gets_through() {
    let mut club = reopened().await;
    let before = club.said();
    club.begin(CEDAR, DATE, "").await;
    club.say(CEDAR.in_dm(), "/move to:up").await;
    assert_turn_begins(&mut club, before).await;
}

#[tokio::test]
async fn the_turn_is_announced_when_the_servers_permissions_change() {
    for (kind, elsewhere, here) in [
        ("CHANNEL_UPDATE", channel_update(2, 20), channel_update(1, 10)),
        ("GUILD_ROLE_UPDATE", role_update(2), role_update(1)),
    ] {
        let mut club = reopened().await;
        club.restart().await;
        club.event(2, kind, elsewhere).await;
        assert_clock_waits(&club);
        let before = club.said();
        club.event(1, kind, here).await;
        assert_turn_begins(&mut club, before).await;
    }
}

#[tokio::test]
async fn a_channel_that_still_refuses_is_tried_once_more_and_the_clock_waits() {
    let mut club = closed().await;
    club.say(ASH.in_dm(), "/move to:up").await;
    club.event(1, "CHANNEL_UPDATE", channel_update(1, 10)).await;
    club.tick(15).await;
    club.wait("5h").await;
    // A missing permission may be that for files, so each attempt is made again as text.
    assert_eq!(club.calls(Kind::Post), 4);
    assert_clock_waits(&club);
}

#[tokio::test]
async fn in_a_channel_that_the_opponent_chose_a_clock_waits_until_its_player_shows_up() {
    let (ash, birch) = (ASH.at(11), BIRCH.at(11));
    let mut club = closed().await;
    let before = club.said();
    club.say(ash, "/move to:up").await;
    assert_eq!(club.told_in(BIRCH, before), [11]);
    club.wait("5h").await;
    assert_clock_waits(&club);

    // Using the game from elsewhere starts the clock, and the next turn is announced there.
    club.say(BIRCH.in_dm(), "/board").await;
    assert_eq!(club.time_left(1), HOUR);
    club.say(BIRCH.in_dm(), "/move to:down").await;
    assert_eq!(club.time_left(1), HOUR, "ash chose the channel");
    club.restart().await;
    let before = club.said();
    club.say(ash, "/move to:up").await;
    assert_eq!(
        (club.told_in(BIRCH, before), club.time_left(1)),
        (vec![BIRCH.in_dm().channel], HOUR)
    );

    // From now on birch is known to see the channel.
    club.play(&[birch, ash], "d7 d4").await;
    assert_eq!(club.time_left(1), HOUR);
    club.wait("1h").await;
    assert_eq!(club.game(1)["reason"], "timeout");
}

#[tokio::test]
async fn a_clock_also_waits_where_the_opponent_has_brought_a_turn_that_was_refused() {
    let mut club = closed().await;
    club.say(ASH.in_dm(), "/move to:up").await;
    for who in [ASH, CEDAR] {
        club.say(who.at(11), "/board game:1").await;
        club.wait("5h").await;
        assert_clock_waits(&club);
    }
    club.say(BIRCH.at(11), "/board").await;
    assert_eq!(club.time_left(1), HOUR);
}

#[tokio::test]
async fn in_a_channel_that_the_opponent_chose_a_dm_starts_the_clock_if_it_arrives() {
    let mut club = closed().await;
    club.say(BIRCH.in_dm(), "/settings dm:true").await;
    club.say(ASH.at(11), "/move to:up").await;
    assert_eq!(club.time_left(1), HOUR);
    club.say(BIRCH.in_dm(), "/move to:down").await;
    club.discord.state().closed_channels.insert(BIRCH.in_dm().channel, (403, 50001));
    club.say(ASH.at(11), "/move to:up").await;
    club.wait("5h").await;
    assert_clock_waits(&club);
}
