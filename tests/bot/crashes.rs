//! The real binary, killed or out of disk.

use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::{
    binary::{begin, surroundings},
    fake::{Fault, Kind},
    harness::{process::*, *},
    moves::long_record,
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
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 1500; exec \"$0\"", env!("CARGO_BIN_EXE_daliz")]);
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
