//! A player is told where they joined or last played, and only others' choices stop their clock.

use serde_json::json;

use crate::{
    club::tournaments::{ORGANISER, player, running},
    fake::Origin,
    harness::*,
};

const BANK: i64 = 3 * 86400;

/// Ash, who joined the ladder in channel 10, defends game 1 against birch in channel 11.
async fn challenged_elsewhere() -> Club {
    let mut club = Club::open().await;
    for who in [ASH, BIRCH.at(11)] {
        club.say(who, "/ladder join").await;
    }
    club.transcript();
    club.say(BIRCH.at(11), "/ladder challenge opponent:@ash").await;
    club
}

fn pointers(club: &Club, channel: u64) -> usize {
    club.discord
        .state()
        .visible_in(channel)
        .iter()
        .filter(|it| it.button("Show board").is_some())
        .count()
}

#[tokio::test]
async fn a_defender_who_stays_in_their_own_channel_is_told_there_and_runs_out_of_time() {
    let mut club = challenged_elsewhere().await;
    assert_eq!((club.told_in(ASH, 0), club.time_left(1)), (vec![10], BANK));
    club.press(ASH, "Show board").await;
    club.press(ASH, "⬆️").await;
    assert_eq!(pointers(&club, 10), 0, "a move spends its pointer");
    club.say(BIRCH.at(11), "/move to:down").await;
    assert_eq!((club.told_in(ASH, 0), pointers(&club, 10)), (vec![10, 10], 1));
    club.wait("3d").await;
    assert_eq!(club.game(1)["reason"], "timeout");
    insta::assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn notices_follow_a_player_until_they_use_the_games_channel() {
    let mut club = challenged_elsewhere().await;
    let mute = Origin { bot_permissions: 0, ..ASH.at(13) };
    let dm = ASH.in_dm();
    let places = [(ASH.at(12), 12), (mute, 12), (dm, dm.channel), (ASH.at(11), 11), (ASH, 11)];
    for ((who, told_in), row) in places.into_iter().zip(1..) {
        club.say(who, &format!("/wall at:a{row}h")).await;
        let before = club.said();
        club.say(BIRCH.at(11), &format!("/wall at:g{row}h")).await;
        assert_eq!((club.told_in(ASH, before), club.time_left(1)), (vec![told_in], BANK));
        club.tick(1).await;
    }
    assert!(
        club.say(Origin { user: CEDAR.user, ..mute }, "/ladder join")
            .await
            .content
            .contains("cannot post")
    );
}

#[tokio::test]
async fn a_clock_waits_once_the_players_own_channel_is_gone() {
    let mut club = challenged_elsewhere().await;
    club.say(ASH, "/move to:up").await;
    club.discord.state().closed_channels.insert(10, (404, 10003));
    let before = club.said();
    club.say(BIRCH.at(11), "/move to:down").await;
    club.wait("4d").await;
    assert_eq!((club.told_in(ASH, before), &club.game(1)["deadline"]), (vec![11], &json!(null)));
    club.say(ASH.at(12), "/board").await;
    assert_eq!(club.time_left(1), BANK);
}

async fn strangers_after_two_moves() -> (Club, [Origin; 2]) {
    let mut club = Club::open().await;
    for who in [ASH, BIRCH] {
        club.say(who, "/challenge anywhere:true").await;
    }
    let players = [0, 1].map(|seat| player(&club.game(1), seat).in_dm());
    club.play(&players, "e2 e8").await;
    club.tick(6).await;
    (club, players)
}

#[tokio::test]
async fn a_stranger_who_blocks_the_bot_or_turns_off_their_dms_runs_out_of_time() {
    for code in [50007, 50278] {
        let (mut club, [first, second]) = strangers_after_two_moves().await;
        club.close_dms(second, code);
        club.say(first, "/move to:up").await;
        club.wait("3d").await;
        assert_eq!(club.game(1)["reason"], "timeout");
    }
}

#[tokio::test]
async fn a_strangers_turn_is_told_by_itself_once_discord_lifts_its_flag() {
    let (mut club, [first, second]) = strangers_after_two_moves().await;
    club.close_dms(second, 20026);
    club.say(first, "/move to:up").await;
    club.wait("1h").await;
    assert_eq!(club.game(1)["deadline"], json!(null));
    club.open_dms(second);
    club.wait("10m").await;
    assert!(club.time_left(1) > BANK - 600);
}

#[tokio::test]
async fn a_pointer_that_the_flag_stops_does_not_lose_its_players_place() {
    let mut club = challenged_elsewhere().await;
    club.say(ASH.in_dm(), "/move to:up").await;
    club.close_dms(ASH, 20026);
    club.say(BIRCH.at(11), "/draw").await;
    club.open_dms(ASH);
    club.wait("11m").await;
    let before = club.said();
    club.say(BIRCH.at(11), "/move to:down").await;
    assert_eq!(club.told_in(ASH, before), [ASH.in_dm().channel]);
}

#[tokio::test]
async fn someone_who_plays_only_where_the_bot_cannot_post_is_told_by_dm() {
    let mut club = challenged_elsewhere().await;
    club.say(ASH, "/move to:up").await;
    club.discord.state().closed_channels.insert(10, (403, 50013));
    club.say(BIRCH.at(11), "/move to:down").await;
    let mute = Origin { bot_permissions: 0, ..ASH };
    club.say(mute, "/move to:up").await;
    let before = club.said();
    club.say(BIRCH.at(11), "/move to:down").await;
    assert_eq!((club.told_in(ASH, before), club.time_left(1)), (vec![ASH.in_dm().channel], BANK));

    club.say(CEDAR, "/ladder join").await;
    let refusal =
        club.say(Origin { user: CEDAR.user, ..mute }, "/ladder challenge opponent:@ash").await;
    assert!(refusal.content.contains("cannot post"), "{refusal:?}");
}

#[tokio::test]
async fn a_rematch_and_a_game_accepted_elsewhere_tell_a_player_in_their_own_channel() {
    let mut club = Club::open().await;
    club.say(BIRCH.at(11), "/challenge opponent:@ash first:me").await;
    club.say(ASH, "/board game:1").await;
    club.press(ASH, "Accept").await;
    let before = club.said();
    club.say(BIRCH.at(11), "/move to:up").await;
    assert_eq!(club.told_in(ASH, before), [10]);

    club.say(ASH, "/resign").await;
    club.press(ASH, "Resign").await;
    club.press(ASH, "Rematch").await;
    let before = club.said();
    club.press(BIRCH.at(11), "Accept").await;
    assert_eq!((club.told_in(ASH, before), club.time_left(2)), (vec![10], BANK));
}

#[tokio::test]
async fn a_tournament_is_held_in_the_servers_channel_and_tells_each_where_they_joined() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server channel:12").await;
    let answer = club.say(ORGANISER, "/tournament create name:Cup format:swiss rounds:2").await;
    assert!(answer.only_for.is_some() && answer.content.contains("<#12>"), "{answer:?}");
    let posted = club.discord.state().visible_in(12).remove(0);
    club.say(ASH.at(11), "/tournament show").await;
    club.press(ASH.at(11), "Join").await;
    for who in [BIRCH, CEDAR, DATE] {
        club.press_on(who, &posted, "Join").await;
    }
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(2).await;
    assert_eq!([ASH, BIRCH].map(|who| club.notified_in(who, 0)), [[11], [12]]);
    assert!(club.discord.state().threads.values().all(|thread| thread.parent == 12));
    assert!(running(&club).iter().all(|game| !game["deadline"].is_null()));

    // The next round is announced where ash last played, and the earlier notice goes.
    club.say(ASH.at(13), "/move to:up").await;
    for who in [BIRCH.at(12), ASH.at(13)] {
        club.say(who, "/resign").await;
        club.press(who, "Resign").await;
    }
    club.tick(3).await;
    assert_eq!(club.notified_in(ASH, 0), [11, 13]);
    assert!(club.discord.state().visible_in(11).is_empty());
}

#[tokio::test]
async fn a_server_with_only_the_commands_is_a_chat_until_the_bot_joins() {
    let mut club = Club::open().await;
    club.discord.state().commands_only.insert(1);
    club.begin(ASH, BIRCH, "time:none").await;
    assert!(club.say(MANAGER, "/server").await.content.contains("a server that has me"));
    club.restart().await;
    club.wait("31d").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    assert_eq!(club.game(1)["server"], json!(null));
    assert!(club.discord.state().calls.iter().all(|call| call.target != ASH.channel));

    club.discord.state().commands_only.clear();
    club.play(&[ASH], "e3").await;
    club.begin(CEDAR, DATE, "").await;
    assert_eq!([&club.game(2)["server"], &club.game(2)["rated"]], [&json!("1"), &json!(true)]);
}

#[tokio::test]
async fn a_servers_games_are_kept_while_they_are_played_without_the_bot() {
    let mut club = Club::playing("").await;
    club.discord.state().servers.clear();
    club.discord.state().commands_only.insert(1);
    club.restart().await;
    for moves in ["e2 e8", "e3 e7"] {
        club.wait("20d").await;
        club.play(&[ASH, BIRCH], moves).await;
    }
    assert_eq!(club.game(1)["moves"], json!(["e2", "e8", "e3", "e7"]));
}
