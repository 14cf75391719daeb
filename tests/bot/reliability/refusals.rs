//! Each of Discord's refusals means what Discord says, and no more.

use insta::assert_snapshot;

use crate::{
    fake::{Fault, Kind},
    harness::{process::Server, *},
    hosting::binary::{begin, surroundings},
};

#[tokio::test]
async fn a_passing_refusal_closes_neither_dms_nor_a_channel() {
    for (status, code) in [(403, 40333), (403, 0), (404, 0)] {
        let mut club = Club::playing("").await;
        club.say(BIRCH, "/settings dm:true").await;
        club.discord.fail(Kind::Post, Fault::Error(status, code), 2);
        let before = club.said();
        club.say(ASH.at(11), "/move to:up").await;
        club.tick(2).await;
        let mut posted: Vec<_> =
            club.discord.state().log[before + 1..].iter().map(|m| m.channel).collect();
        posted.sort_unstable();
        assert_eq!(posted, [10, BIRCH.in_dm().channel], "{code}");
        assert!(club.say(BIRCH, "/settings").await.content.contains("DM: **on**"));
    }
}

#[tokio::test]
async fn a_dm_channel_that_is_gone_is_opened_again() {
    let mut club = Club::playing("").await;
    club.say(BIRCH, "/settings dm:true").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.discord.fail(Kind::Post, Fault::Error(404, 10003), 1);
    let before = club.said();
    club.play(&[ASH], "e3").await;
    assert!(club.told_in(BIRCH, before).contains(&BIRCH.in_dm().channel));
    assert_eq!(club.calls(Kind::OpenDm), 2);
}

#[tokio::test]
async fn where_uploads_are_refused_the_board_is_text() {
    let mut club = Club::playing("size:5").await;
    club.discord.state().no_uploads.insert(10, (403, 400_001));
    club.say(ASH, "/wall at:c3").await;
    assert_snapshot!(club.transcript());
    club.discord.state().no_uploads.insert(10, (403, 50013));
    club.say(BIRCH.in_dm(), "/move to:left").await;
    let posted = club.discord.state().log.iter().rfind(|m| m.channel == 10).cloned().unwrap();
    assert!(posted.content.contains('◆') && posted.notified == [ASH.user], "{posted:?}");
    assert_eq!(club.time_left(1), 3 * 86400);
}

#[tokio::test]
async fn the_edit_that_completes_a_deferral_is_retried() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    let before = club.calls(Kind::Webhook);
    club.discord.fail(Kind::Callback, Fault::LostAnswer, 1);
    club.discord.fail(Kind::Webhook, Fault::Error(502, 0), 1);
    assert_eq!(club.say(ASH, "/replay").await.files.len(), 2);
    assert_eq!(club.calls(Kind::Webhook) - before, 2);
}

#[tokio::test]
async fn a_token_that_the_api_rejects_ends_the_process_after_one_request() {
    let (folder, discord) = surroundings().await;
    let server = Server::start(folder.path(), &discord).await;
    begin(&discord, "size:5").await;
    discord.fail(Kind::Post, Fault::Error(401, 0), usize::MAX);
    typed(&discord, ASH.in_dm(), "/move to:up");
    let (code, log) = server.end().await;
    assert!(code == Some(1) && log.contains("Check DISCORD_TOKEN"), "{log}");
    assert_eq!(
        discord
            .state()
            .calls
            .iter()
            .filter(|call| call.kind == Kind::Post && !call.answers_press)
            .count(),
        1
    );
}
