//! Whatever goes wrong, the next player is told.

use insta::assert_snapshot;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::{
    fake::{Fault, Kind, Origin},
    harness::*,
};

#[tokio::test]
async fn a_reply_that_arrives_is_the_only_notice() {
    let mut club = Club::playing("").await;
    club.say(ASH, "/move to:up").await;
    club.discord.fail(Kind::Callback, Fault::LostAnswer, 1);
    club.say(BIRCH, "/move to:down").await;
    club.restart().await;
    club.tick(20).await;
    assert_eq!(club.calls(Kind::Post), 0);
}

#[tokio::test]
async fn the_outbox_steps_in_for_a_failed_or_late_reply() {
    let mut club = Club::playing("").await;
    for (who, fault) in [(ASH, Fault::Error(500, 0)), (BIRCH, Fault::Error(404, 10062))] {
        club.discord.fail(Kind::Callback, fault, 1);
        club.say(who, "/move to:forward").await;
    }
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    for global in [false, true] {
        let mut club = Club::playing("").await;
        club.begin(CEDAR.at(12), DATE.at(12), "").await;
        club.discord.fail(Kind::Post, Fault::Limited { seconds: 6.5, global }, 1);
        club.say(ASH.in_dm(), "/move to:up").await;
        club.say(CEDAR.in_dm(), "/move to:up").await;
        club.tick(6).await;
        assert_eq!(club.calls(Kind::Post), if global { 1 } else { 2 });
        club.tick(1).await;
        assert_eq!(club.calls(Kind::Post), 3);
    }
}

#[tokio::test]
async fn server_errors_are_backed_off_from_and_the_clock_starts_on_delivery() {
    let mut club = Club::playing("time:30s").await;
    club.discord.fail(Kind::Post, Fault::Error(502, 0), usize::MAX);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.tick(40).await;
    let state = |club: &Club| club.discord.state().calls.clone();
    let tries: Vec<_> = state(&club)
        .iter()
        .filter(|c| c.kind == Kind::Post && !c.answers_press)
        .map(|c| c.at.0)
        .collect();
    assert_eq!(
        tries.windows(2).map(|pair| (pair[1] - pair[0]) / 1000).collect::<Vec<_>>(),
        [1, 2, 4, 8, 10, 10]
    );
    club.discord.heal();
    club.transcript();
    club.tick(5).await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.time_left(1), 30);
}

#[tokio::test]
async fn a_post_whose_answer_was_lost_is_not_doubled() {
    let mut club = Club::playing("").await;
    club.discord.fail(Kind::Post, Fault::LostAnswer, 1);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.tick(2).await;
    assert_eq!(
        (club.calls(Kind::Post), club.transcript().matches("notifies birch").count()),
        (2, 1)
    );
}

#[tokio::test]
async fn an_outdated_notice_is_dropped_and_a_permanent_error_is_not_retried() {
    let mut club = Club::playing("").await;
    club.discord.fail(Kind::Post, Fault::Error(500, 0), 1);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.say(BIRCH, "/move to:down").await;
    club.tick(15).await;
    assert_eq!(club.calls(Kind::Post), 1);
    club.discord.fail(Kind::Post, Fault::Error(400, 200_000), 1);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.tick(15).await;
    assert_eq!((club.calls(Kind::Post), &club.game(1)["deadline"]), (2, &json!(null)));
    club.wait("5d").await;
    club.say(BIRCH, "/board").await;
    assert_eq!((club.calls(Kind::Post), club.time_left(1)), (3, 3 * 86400));
}

#[tokio::test]
async fn a_channel_whose_allowance_is_used_up_is_left_alone_until_it_returns() {
    let mut club = Club::playing("").await;
    club.discord.fail(Kind::Post, Fault::LastAllowed { seconds: 4.5 }, 1);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.say(BIRCH.in_dm(), "/move to:down").await;
    club.tick(4).await;
    assert_eq!(club.calls(Kind::Post), 1);
    club.tick(1).await;
    assert_eq!(club.calls(Kind::Post), 2);
}

#[tokio::test]
async fn with_the_channel_gone_the_mover_is_warned_and_a_result_goes_by_dm() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.say(ASH, "/settings dm:true").await;
    club.discord.state().closed_channels.insert(10, (404, 10003));
    club.say(ASH.in_dm(), "/move to:up").await;
    club.say(BIRCH.in_dm(), "/move to:down").await;
    club.wait("3d").await;
    club.say(BIRCH.in_dm(), "/games").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_channel_that_hangs_holds_up_no_other_game() {
    let mut club = Club::playing("").await;
    club.begin(CEDAR.at(12), DATE.at(12), "").await;
    let gate = CancellationToken::new();
    club.discord.fail(Kind::Post, Fault::Held(gate.clone()), 1);
    let earlier = club.discord.state().calls.len();
    typed(&club.discord, ASH.in_dm(), "/move to:up");
    let posting = |call: &crate::fake::Call| call.kind == Kind::Post;
    club.discord
        .until("the held post", |state| state.calls[earlier..].iter().any(posting).then_some(()))
        .await;
    typed(&club.discord, CEDAR.in_dm(), "/move to:up");
    let first = club
        .discord
        .until("a post", |state| state.log.iter().find(|m| m.answers.is_none()).cloned());
    assert_eq!(first.await.notified, [DATE.user]);
    gate.cancel();
}

#[tokio::test]
async fn a_game_whose_channel_is_gone_waits_and_then_follows_its_players() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.discord.state().closed_channels.insert(10, (404, 10003));
    club.say(ASH.in_dm(), "/move to:up").await;
    club.wait("20d").await;
    assert_eq!(
        [&club.game(1)["status"], &club.game(1)["deadline"]],
        [&json!("active"), &json!(null)]
    );
    club.say(CEDAR.at(11), "/board game:1").await;
    club.say(ASH.at(12), "/move to:up").await;
    club.discord.state().closed_channels.insert(12, (403, 50001));
    club.say(BIRCH.at(13), "/move to:down").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn turn_notices_go_by_dm_to_those_who_ask_until_their_dms_close() {
    let mut club = Club::playing("").await;
    club.say(BIRCH, "/settings dm:true").await;
    for who in [ASH, BIRCH, ASH] {
        club.say(who, "/move to:forward").await;
    }
    club.discord.state().closed_channels.insert(BIRCH.in_dm().channel, (403, 50007));
    club.play(&[BIRCH, ASH], "e7 e4 e6 d4").await;
    club.say(BIRCH, "/settings").await;
    assert_snapshot!(club.transcript());
    assert_eq!((club.calls(Kind::OpenDm), club.calls(Kind::Post)), (1, 4));
}

#[tokio::test]
async fn a_challenge_warns_of_missing_permissions() {
    let mut club = Club::open().await;
    club.say(Origin { bot_permissions: 1 << 10, ..ASH }, "/challenge opponent:@birch").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn many_notices_at_once_are_paced() {
    let mut club = Club::open().await;
    for game in 0..60 {
        let [first, second] =
            [1, 2].map(|seat| Origin::new(2 * game + seat, "guest").at(100 + game));
        club.begin(first, second, "time:1h").await;
    }
    club.wait("1h").await;
    assert!((30..=40).contains(&club.calls(Kind::Post)), "{}", club.calls(Kind::Post));
    club.tick(2).await;
    assert_eq!(club.calls(Kind::Post), 60);
}
