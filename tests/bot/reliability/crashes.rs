//! The real binary, killed or out of disk.

use daliz::{Clock, SystemClock};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::{
    fake::{Fault, Kind},
    harness::{process::*, *},
    hosting::binary::{begin, surroundings},
    playing::moves::long_record,
};

#[tokio::test]
async fn sigkill_between_the_commit_and_the_reply_loses_nothing() {
    let (folder, discord) = surroundings().await;
    let server = Server::start(folder.path(), &discord).await;
    begin(&discord, "size:9").await;
    discord.answer(&typed(&discord, ASH, "/move to:up")).await;
    discord.fail(Kind::Callback, Fault::Held(CancellationToken::new()), 1);
    let replies = |state: &crate::fake::State| {
        state.calls.iter().filter(|c| c.kind == Kind::Callback).count()
    };
    let before = replies(&discord.state());
    typed(&discord, BIRCH, "/move to:down");
    discord.until("the reply", |state| (replies(state) > before).then_some(())).await;
    server.signal("KILL");
    assert_eq!(server.end().await.0, None);

    let _server = Server::start(folder.path(), &discord).await;
    let posted = |state: &crate::fake::State| {
        state.log.iter().find(|m| m.content.contains("**e8**")).cloned()
    };
    assert_eq!(discord.until("the notice", posted).await.notified, [ASH.user]);
    assert_eq!(export(folder.path())[0]["moves"], json!(["e2", "e8"]));
}

#[tokio::test]
async fn on_a_full_disk_exactly_the_confirmed_moves_are_stored() {
    let (folder, discord) = surroundings().await;
    // A limit on file size, in blocks, with its signal ignored, fails writes as a full disk does.
    let mut cramped = in_folder("sh", folder.path());
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 2500; exec \"$0\"", env!("CARGO_BIN_EXE_daliz")]);
    let mut server = Server::spawn_as(cramped, &discord, &[]);
    server.logs("invite the bot").await;
    begin(&discord, "size:9").await;
    let mut confirmed = Vec::new();
    for (played, who) in long_record(200).moves().iter().zip([ASH, BIRCH].into_iter().cycle()) {
        let answer =
            discord.answer(&typed(&discord, who, &format!("/move to:{played}"))).await.unwrap();
        if answer.only_for.is_some() {
            assert!(answer.content.contains("nothing was changed"), "{}", answer.content);
            break;
        }
        confirmed.push(played.to_string());
    }
    server.signal("KILL");
    server.end().await;
    assert!((1..200).contains(&confirmed.len()));
    assert_eq!(export(folder.path())[0]["moves"], json!(confirmed));
}

#[tokio::test]
async fn a_bot_killed_at_once_on_a_new_database_gives_time_back() {
    let mut club = Club::without_bot().await;
    let discord = &club.discord;
    // Only the check of the token is answered, so no round of the clocks ends before the kill.
    let mut checks = 0..;
    discord.fail_when(move |call| {
        (call.kind == Kind::Me && checks.next() > Some(0))
            .then(|| Fault::Held(CancellationToken::new()))
    });
    let server = Server::start(club.folder.path(), discord).await;
    begin(discord, "time:1h").await;
    // A channel's second post follows only once the first is stored as delivered.
    for (line, posts) in [("/move to:up", 1), ("/draw", 2)] {
        discord.answer(&typed(discord, ASH.in_dm(), line)).await;
        let posted = |state: &crate::fake::State| {
            (state.log.iter().filter(|m| m.answers.is_none()).count() == posts).then_some(())
        };
        discord.until("a post", posted).await;
    }
    server.signal("KILL");
    server.end().await;

    club.discord.heal();
    // The process ran on the real clock, and the bot returns two days after that.
    club.clock.jump(SystemClock::default().now().seconds() - clock::START.seconds() + 2 * 86400);
    club.start().await;
    assert_eq!(club.game(1)["status"], "active");
    assert!((3540..=3601).contains(&club.time_left(1)), "{}", club.time_left(1));
}
