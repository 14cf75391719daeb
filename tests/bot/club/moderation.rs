//! `/admin`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::fair_ratings::{execute, last_result, listed, stored};
use crate::{
    fake::{Origin, Posted},
    harness::*,
    hosting::release::{player, upgraded},
};

pub const ADMIN: Origin = Origin { permissions: MANAGER.permissions, ..ELM };

/// Gives a command and confirms it. Returns the question, whose button can be pressed again.
pub async fn confirm(club: &mut Club, line: &str) -> Posted {
    let question = club.say(ADMIN, line).await;
    club.press_on(ADMIN, &question, "Confirm").await;
    question
}

#[track_caller]
pub fn assert_refused(answer: &Posted, phrase: &str) {
    assert!(answer.only_for.is_some() && answer.content.contains(phrase), "{answer:?}");
}

#[tokio::test]
async fn every_command_and_button_needs_manage_server_in_the_games_own_server() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    club.begin(ASH, BIRCH, "").await;
    let (before, elsewhere) = (process::export(club.folder.path()), ADMIN.in_server(2));
    for line in [
        "end game:2",
        "end game:2 winner:@ash",
        "annul game:1",
        "result game:1",
        "ban player:@ash",
        "season",
    ] {
        let line = format!("/admin {line}");
        assert_refused(&club.say(ELM, &line).await, "Manage Server");
        let question = club.say(ADMIN, &line).await;
        assert_refused(&club.press_on(ELM, &question, "Confirm").await, "Manage Server");
        if line.contains("game:") {
            assert_refused(&club.say(elsewhere, &line).await, "no game");
            assert_refused(&club.press_on(elsewhere, &question, "Confirm").await, "no game");
        }
    }
    for line in ["/admin unban player:@ash", "/admin export"] {
        assert_refused(&club.say(ELM, line).await, "Manage Server");
    }
    assert_eq!(process::export(club.folder.path()), before);
    assert_eq!(listed(&mut club, "/leaderboard").await, ["ash", "birch"]);
}

#[tokio::test]
async fn a_stuck_game_is_ended_once_and_unrated() {
    let mut club = Club::open().await;
    club.begin(ASH.at(11), BIRCH.at(11), "").await;
    club.begin(ASH, CEDAR, "").await;
    club.say(ASH, "/challenge opponent:@date").await;
    club.transcript();
    club.say(ADMIN, "/admin end game:1 winner:@cedar").await;
    club.say(ADMIN, "/admin end game:3").await;
    let question = confirm(&mut club, "/admin end game:1 winner:@birch").await;
    club.press_on(ADMIN, &question, "Confirm").await;
    confirm(&mut club, "/admin end game:2").await;
    assert_snapshot!(club.transcript());
    assert_eq!([&club.game(1)["reason"], &club.game(1)["winner"]], ["adjudicated", "1002"]);
    assert_eq!(stored(&club, BIRCH).await, None);
}

#[tokio::test]
async fn annulling_gives_the_change_back_once() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    let (rating, ..) = stored(&club, ASH).await.unwrap();
    club.win(ASH, CEDAR, "").await;
    club.win(ASH, DATE, "rated:false").await;
    club.begin(ASH, BIRCH, "").await;
    club.transcript();
    let question = confirm(&mut club, "/admin annul game:2").await;
    club.restart().await;
    club.press_on(ADMIN, &question, "Confirm").await;
    confirm(&mut club, "/admin annul game:3").await;
    club.say(ADMIN, "/admin annul game:4").await;
    club.say(ASH, "/board game:2").await;
    club.say(ASH, "/profile").await;
    assert_snapshot!(club.transcript());
    let (refunded, _, games) = stored(&club, ASH).await.unwrap();
    assert!((refunded - rating).abs() < 1e-9 && games == 1);
    assert_eq!(stored(&club, CEDAR).await, None);
    assert_eq!([&club.game(1)["annulled"], &club.game(2)["annulled"]], [false, true]);
}

#[tokio::test]
async fn a_ban_ends_games_here_and_outlives_forget() {
    let mut club = Club::open().await;
    club.win(BIRCH, ASH, "").await;
    let result = club.say(ASH, "/board game:1").await;
    club.begin(BIRCH, CEDAR, "").await;
    club.play(&[BIRCH, CEDAR], "e2 e8 e3 e7 e4 e6").await;
    club.begin(BIRCH.in_server(2), ASH.in_server(2), "").await;
    club.say(BIRCH.at(11), "/challenge opponent:@date").await;
    let open = club.say(DATE.at(12), "/challenge").await;
    club.transcript();
    let question = confirm(&mut club, "/admin ban player:@birch").await;
    club.press_on(ADMIN, &question, "Confirm").await;
    club.say(BIRCH, "/challenge level:1").await;
    club.press_on(BIRCH.at(12), &open, "Accept").await;
    club.press_on(BIRCH, &result, "Rematch").await;
    club.press_on(ASH, &result, "Rematch").await;
    club.say(ASH, "/challenge opponent:@birch").await;
    assert_snapshot!(club.transcript());
    assert!(last_result(&club).contains("Not rated: it was forfeited"));
    assert_eq!(listed(&mut club, "/leaderboard").await, ["ash"]);
    assert_eq!(club.game(3)["status"], "active");

    club.say(BIRCH, "/forget").await;
    club.press(BIRCH, "Erase").await;
    assert_refused(&club.say(BIRCH, "/challenge").await, "You are banned");
    let kept = sqlx::query_scalar("SELECT player FROM bans");
    let kept: i64 = kept.fetch_one(&mut club.sql().await).await.unwrap();
    assert_ne!(kept, BIRCH.user as i64);
    club.say(ADMIN, "/admin unban player:@birch").await;
    assert!(club.transcript().contains("(#10) 🛡️ @elm lifted the ban on @birch."));
    assert_refused(&club.say(ADMIN, "/admin unban player:@birch").await, "not banned");
    club.press_on(BIRCH.at(12), &open, "Accept").await;
    assert_eq!(club.game(5)["status"], "active");
}

#[tokio::test]
async fn a_season_is_archived_with_its_winner() {
    let mut club = Club::open().await;
    assert_refused(&club.say(ADMIN, "/admin season").await, "Nobody is on the leaderboard");
    club.win(ASH, BIRCH, "").await;
    club.win(CEDAR, ASH, "rules:daliz-cross").await;
    club.transcript();
    let question = confirm(&mut club, "/admin season").await;
    club.say(DATE, "/leaderboard").await;
    club.win(BIRCH, ASH, "").await;
    club.press_on(ADMIN, &question, "Confirm").await;
    confirm(&mut club, "/admin annul game:1").await;
    club.say(DATE, "/leaderboard").await;
    club.press(DATE, "Season 1").await;
    club.press(DATE, "daliz-cross").await;
    club.say(DATE, "/leaderboard season:3").await;
    assert_snapshot!(club.transcript());

    club.say(BIRCH, "/forget").await;
    club.press(BIRCH, "Erase").await;
    assert_eq!(listed(&mut club, "/leaderboard season:1").await, ["ash"]);
}

#[tokio::test]
async fn the_export_is_private_and_has_this_servers_games_without_plans() {
    let mut club = Club::open().await;
    assert_refused(&club.say(ADMIN, "/admin export").await, "no games");
    club.say(ASH, "/challenge opponent:@birch first:me").await;
    club.wait("1h").await;
    club.press(BIRCH, "Accept").await;
    club.say(BIRCH, "/plan line:e2 a7h").await;
    club.win(ASH.in_server(2), BIRCH.in_server(2), "").await;
    club.win(CEDAR, DATE, "").await;
    let answer = club.say(ADMIN, "/admin export").await;
    assert_eq!(answer.only_for, Some(ADMIN.user));
    let text = std::str::from_utf8(&answer.files[0].bytes).unwrap();
    assert!(!text.contains("a7h"));
    let games: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games, [club.game(1), club.game(3)]);
    assert_eq!(
        json!([games[0]["server"], games[0]["started"], games[0]["ended"], games[1]["ended"]]),
        json!(["1", "2027-01-01T01:00:00Z", null, "2027-01-01T01:00:00Z"])
    );
}

#[tokio::test]
async fn an_export_that_discord_would_not_take_is_refused() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    let copies = "WITH RECURSIVE copy (id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM copy WHERE id < 36000)
        INSERT INTO games (id, revision, server_id, channel_id, rules, size, seats, first, status, reason)
        SELECT id, 1, 1, 10, 'daliz', 5, 2, 'me', 'finished', 'expired' FROM copy;
        INSERT INTO seats (game_id, seat, user_id, server_id, finished)
        SELECT games.id, value, 1000000000000000000 + value, 1, 1
        FROM games, json_each('[0, 1]') WHERE games.id > 1";
    execute(&club, copies).await;
    let answer = club.say(ADMIN, "/admin export").await;
    assert_refused(&answer, "10 MiB");
    assert!(answer.files.is_empty());
}

#[tokio::test]
async fn completions_offer_the_games_that_would_work_to_admins_only() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    club.win(CEDAR, DATE, "").await;
    club.begin(ASH, BIRCH, "").await;
    club.begin(CEDAR, DATE, "").await;
    club.begin(ASH.in_server(2), BIRCH.in_server(2), "").await;
    club.say(ASH, "/challenge").await;
    for (who, command, typed, expected) in [
        (ADMIN, "admin end", "", &["4 · cedar, date", "3 · ash, birch"][..]),
        (ADMIN, "admin end", "Bir", &["3 · ash, birch"]),
        (ADMIN, "admin annul", "#2", &["2 · cedar, date"]),
        (ADMIN, "admin annul", "%", &[]),
        (ELM, "admin end", "", &[]),
    ] {
        let offered = club.discord.suggest(who, command, &[("game", typed)]).await;
        assert_eq!(offered.iter().map(|[label, _]| label).collect::<Vec<_>>(), expected);
    }
}

#[tokio::test]
async fn where_the_bot_may_not_post_the_reply_announces_in_the_servers_language() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    club.say(ADMIN, "/server language:fa").await;
    club.say(ADMIN, "/settings language:en").await;
    let muted = Origin { bot_permissions: 0, ..ADMIN.at(11) };
    club.discord.state().closed_channels.insert(11, (403, 50013));
    club.transcript();
    let question = club.say(muted, "/admin annul game:1").await;
    club.press_on(muted, &question, "Confirm").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_ban_or_leaving_the_server_takes_a_player_off_the_ladder() {
    let mut club = Club::open().await;
    for who in [ASH, BIRCH, CEDAR, DATE] {
        club.say(who, "/ladder join").await;
    }
    club.say(CEDAR, "/ladder challenge opponent:@ash").await;
    confirm(&mut club, "/admin ban player:@ash").await;
    assert_eq!([&club.game(1)["reason"], &club.game(1)["winner"]], ["forfeit", "1003"]);
    assert_refused(&club.say(ASH, "/ladder join").await, "You are banned");
    club.discord.state().non_members.insert((1, DATE.user));
    club.say(BIRCH, "/profile player:@date").await;
    let ladder = process::run(club.folder.path(), "export --ladders").out;
    assert_eq!(serde_json::from_str::<Value>(&ladder).unwrap()["players"], json!(["1003", "1002"]));
}

#[tokio::test]
async fn a_game_that_an_earlier_release_rated_can_be_annulled() {
    let mut club = upgraded().await;
    let winner = player(1, 0);
    assert_eq!(stored(&club, winner).await.unwrap().2, 1);
    confirm(&mut club, "/admin annul game:1").await;
    assert!(club.transcript().contains("Its rating change was given back"));
    assert_eq!(stored(&club, winner).await, None);
    assert_eq!(json!([club.game(1)["started"], club.game(1)["annulled"]]), json!([null, true]));
}
