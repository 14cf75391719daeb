//! Games through a user install: in a DM between friends, a group DM, or a server without the bot.

use std::time::Duration;

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake::{Fault, Kind, Origin, Posted},
    harness::*,
};

const INSTALLER: Origin = ASH.in_dm_with(BIRCH);
const FRIEND: Origin = BIRCH.in_dm_with(ASH);

fn public(club: &Club, who: Origin) -> Vec<Posted> {
    club.seen_by(who).into_iter().filter(|posted| posted.only_for.is_none()).collect()
}

async fn press(club: &mut Club, who: Origin, label: &str) -> Posted {
    let board = public(club, who).pop().unwrap();
    club.press_on(who, &board, label).await
}

#[tokio::test]
async fn a_friend_needs_only_the_buttons() {
    let mut club = Club::installed_by(&[ASH]).await;
    club.close_dms(BIRCH, 50278);
    club.say(INSTALLER, "/challenge level:1").await;
    club.say(INSTALLER, "/challenge opponent:@birch rated:true").await;
    club.begin(INSTALLER, FRIEND, "size:5").await;
    club.say(INSTALLER, "/move to:up").await;
    club.wait("20d").await;
    press(&mut club, FRIEND, "⬅️").await;
    assert_eq!(public(&club, FRIEND).len(), 1);
    press(&mut club, FRIEND, "More").await;
    club.press(FRIEND, "Resign").await;
    club.press(FRIEND, "Resign").await;
    press(&mut club, FRIEND, "Rematch").await;
    club.wait("8d").await;
    assert_snapshot!(club.transcript());
    assert_eq!([&club.game(1)["rated"], &club.game(1)["server"]], [&json!(false), &json!(null)]);
}

#[tokio::test]
async fn a_clock_runs_out_only_after_a_dm_has_warned_its_player() {
    for refusal in [None, Some(50007), Some(50278), Some(50001)] {
        // Someone who turns off their own DMs is not waited for.
        let (warning_arrives, runs_out) = (refusal.is_none(), refusal != Some(50001));
        let mut club = Club::installed_by(&[ASH]).await;
        club.begin(INSTALLER, FRIEND, "time:4h").await;
        press(&mut club, INSTALLER, "⬆️").await;
        press(&mut club, FRIEND, "⬇️").await;
        assert_eq!(club.time_left(1), 4 * 3600);
        assert_eq!(club.notified_in(ASH, 0), [INSTALLER.channel; 2], "one notification a turn");
        if let Some(code) = refusal {
            club.close_dms(ASH, code);
        }
        let before = club.said();
        club.wait("2d").await;
        assert_eq!(club.game(1)["status"], "active");
        assert_eq!(club.told_in(ASH, before).len(), usize::from(warning_arrives));
        assert_eq!(club.game(1)["deadline"].is_null(), !runs_out);
        club.wait("1h").await;
        assert_eq!(club.game(1)["reason"] == "timeout", runs_out);
        let late = press(&mut club, INSTALLER, "⬆️").await.content;
        assert!(late.contains(if runs_out { "ran out of time" } else { "No clock" }), "{late}");
    }
}

#[tokio::test]
async fn a_move_stands_when_its_reply_is_forced_private_or_lost() {
    let (installer, friend) = (ASH.in_server_without_bot(), BIRCH.in_server_without_bot());
    let mut club = Club::installed_by(&[ASH]).await;
    club.close_dms(ASH, 50278);
    club.close_dms(BIRCH, 50278);
    club.begin(installer, friend, "time:none").await;
    club.transcript();
    club.force_private(ASH, true);
    press(&mut club, installer, "⬆️").await;
    club.force_private(ASH, false);
    let shown = press(&mut club, friend, "⬆️").await;
    club.press_on(friend, &shown, "⬇️").await;
    club.discord.fail_when(|call| (call.kind == Kind::Callback).then_some(Fault::Error(500, 0)));
    club.say(installer, "/move to:up").await;
    club.discord.heal();
    club.tick(12).await;
    club.say(installer, "/board").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["e2", "e8", "e3"]));

    club.restart().await;
    club.wait("40d").await;
    let servers = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM memberships");
    assert_eq!(servers.fetch_one(&mut club.sql().await).await.unwrap(), 0);
    assert_eq!(club.game(1)["status"], "active");
}

#[tokio::test]
async fn a_chat_sees_only_its_own_games_and_nobody_else_sees_those() {
    let mut club = Club::installed_by(&[ASH]).await;
    club.win(ASH, CEDAR, "").await;
    club.begin(ASH, CEDAR, "").await;
    club.begin(INSTALLER, FRIEND, "").await;
    for who in [INSTALLER, ASH.in_group_dm(), ASH.in_server_without_bot()] {
        for line in ["/board game:2", "/replay game:1", "/replay", "/profile", "/leaderboard"] {
            let answer = club.say(who, line).await;
            assert!(answer.only_for.is_some() && answer.files.is_empty(), "{line}: {answer:?}");
        }
    }
    for who in [ASH, ASH.in_group_dm()] {
        assert!(club.say(who, "/board game:3").await.content.contains("no game 3 here"));
    }
    club.say(INSTALLER, "/move to:left").await;
    assert_eq!([&club.game(2)["moves"], &club.game(3)["moves"]], [&json!([]), &json!(["d1"])]);
    assert!(club.say(ASH.in_dm(), "/games").await.content.contains("in your chat"));

    club.say(BIRCH, "/forget").await;
    club.press(BIRCH, "Erase").await;
    assert_eq!(club.game(3)["players"], json!(["1001", null]));
}

#[tokio::test]
async fn four_play_in_a_group_dm() {
    let mut club = Club::installed_by(&[ASH]).await;
    club.say(ASH.in_group_dm(), "/challenge seats:4").await;
    for who in [BIRCH, CEDAR, DATE] {
        press(&mut club, who.in_group_dm(), "Accept").await;
    }
    let game = club.game(1);
    let first = PEOPLE.into_iter().find(|&who| seat_in(&game, who) == Some(0)).unwrap();
    let board = press(&mut club, first.in_group_dm(), "⬆️").await;
    assert_eq!(json!(board.notified[0].to_string()), game["players"][1]);
    assert_eq!((public(&club, ASH.in_group_dm()).len(), club.time_left(1)), (1, 3 * 86400));
}

#[tokio::test]
async fn a_bank_of_any_length_gets_one_reminder_and_then_runs_out() {
    let mut club = Club::installed_by(&[ASH]).await;
    club.begin(INSTALLER, FRIEND, "time:4h+1m").await;
    club.wait("1h").await;
    // Three quarters of what is then left are no whole number of milliseconds.
    club.clock.advance(Duration::from_millis(1));
    press(&mut club, INSTALLER, "⬆️").await;
    press(&mut club, FRIEND, "⬇️").await;
    press(&mut club, INSTALLER, "⬆️").await;
    press(&mut club, FRIEND, "⬇️").await;
    let before = club.said();
    club.wait("3h").await;
    club.tick(5).await;
    assert_eq!(club.told_in(ASH, before), [ASH.in_dm().channel]);
    club.wait("1h").await;
    assert_eq!(club.game(1)["reason"], "timeout");
}

#[tokio::test]
async fn a_lost_invitation_and_a_lost_first_board_can_be_shown() {
    let (installer, friend) = (ASH.in_server_without_bot(), BIRCH.in_server_without_bot());
    let mut club = Club::installed_by(&[ASH]).await;
    club.close_dms(BIRCH, 50278);
    club.force_private(ASH, true);
    club.say(installer, "/challenge opponent:@birch first:opponent time:none").await;
    club.force_private(ASH, false);
    club.say(installer, "/board").await;
    let invitation = public(&club, friend).pop().unwrap();

    club.discord.fail_when(|call| (call.kind == Kind::Webhook).then_some(Fault::Error(500, 0)));
    club.press_on(friend, &invitation, "Accept").await;
    club.discord.heal();
    let shown = club.press_on(friend, &invitation, "Accept").await;
    club.press_on(friend, &shown, "⬆️").await;
    assert_eq!(club.game(1)["moves"], json!(["e2"]));
}

#[tokio::test]
async fn a_seek_offers_the_computer_only_where_it_can_play() {
    let mut club = Club::installed_by(&[ASH]).await;
    let here = club.say(INSTALLER, "/challenge anywhere:true").await;
    assert!(here.button("Withdraw").is_some() && here.button("Play the computer").is_none());
    assert!(public(&club, ASH.in_dm()).pop().unwrap().button("Play the computer").is_some());
}
