//! Erasing a user, and a server that has removed the bot.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake::Origin, harness::*};

#[tokio::test]
async fn forget_leaves_no_trace_of_the_id_and_opponents_keep_their_history() {
    let leaver = Origin::new(0x1234_5678_9abc_def0, "leaver");
    let mut club = Club::open().await;
    club.say(leaver, "/settings dm:true").await;
    club.say(leaver, "/vacation days:1").await;
    club.say(leaver, "/puzzle").await;
    club.press(leaver, "Show answer").await;
    club.press(leaver, "Show answer").await;
    club.win(ASH, leaver, "").await;
    club.begin(leaver, ASH, "").await;
    club.play(&[leaver, ASH], "e2 e8").await;
    club.say(leaver.at(11), "/challenge opponent:@birch").await;
    club.say(CEDAR.at(12), &format!("/challenge opponent:{}", leaver.user)).await;
    club.say(DATE.at(13), "/challenge seats:4").await;
    club.press(leaver, "Accept").await;
    club.transcript();
    club.say(leaver, "/forget").await;
    club.press(leaver, "Erase").await;
    club.say(ASH, "/profile").await;
    club.say(ASH, "/leaderboard").await;
    club.press(ASH, "Rematch").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(2)["players"], json!([null, "1001"]));

    // Read by another process: closing the file in this one would drop SQLite's locks on it.
    let mut cat = process::in_folder("sh", club.folder.path());
    let stored = cat.args(["-c", "cat daliz.db*"]).output().unwrap().stdout;
    let holds = |id: &[u8]| stored.windows(id.len()).any(|bytes| bytes == id);
    assert!(holds(b"c2 b5 c3") && !holds(&leaver.user.to_be_bytes()));
    assert!(!holds(leaver.user.to_string().as_bytes()));
}

#[tokio::test]
async fn a_server_that_removes_the_bot_is_deleted_after_thirty_days() {
    let mut club = Club::open().await;
    for server in 1..=4 {
        club.win(ASH.in_server(server), BIRCH.in_server(server), "").await;
    }
    club.begin(ASH, BIRCH, "").await;
    club.say(MANAGER, "/server language:fa").await;
    club.discord.dispatch(Some(1), "GUILD_DELETE", json!({ "id": "1" }));
    club.discord.dispatch(Some(2), "GUILD_DELETE", json!({ "id": "2", "unavailable": true }));
    club.discord.dispatch(Some(3), "GUILD_DELETE", json!({ "id": "3" }));
    club.say(ASH.in_dm(), "/vacation days:0").await;
    club.say(ASH.in_dm(), "/board game:1").await;
    assert!(club.press(ASH.in_dm(), "بازی دوباره").await.only_for.is_some());
    club.wait("29d").await;
    assert_eq!(club.game(5)["status"], "active");

    // While the bot is stopped, server 3 adds it again and server 4 removes it.
    club.discord.state().servers = [2, 3].into();
    club.restart().await;
    let kept = |club: &Club| {
        process::export(club.folder.path())
            .iter()
            .map(|game| game["id"].clone())
            .collect::<Vec<_>>()
    };
    club.wait("1d").await;
    assert_eq!(kept(&club), [2, 3, 4]);
    club.wait("29d").await;
    assert_eq!(kept(&club), [2, 3]);
    let left = sqlx::query_scalar(
        "SELECT server_id FROM ratings UNION SELECT server_id FROM seats UNION SELECT id FROM servers",
    );
    let servers: Vec<i64> = left.fetch_all(&mut club.sql().await).await.unwrap();
    assert_eq!(servers, [2, 3]);
}
