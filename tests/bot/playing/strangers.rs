//! Games between people from different servers, each played in its players' own DMs.

use insta::assert_snapshot;
use serde_json::json;
use sqlx::Executor;

use crate::{
    fake::{Origin, Posted},
    harness::*,
};

const SEEK: &str = "/challenge anywhere:true size:5";
/// Birch is in another server than ash.
const FAR_BIRCH: Origin = BIRCH.in_server(2).at(20);

/// The players of a game in seat order, each in their DM.
fn seated(club: &Club, id: usize) -> [Origin; 2] {
    let game = club.game(id);
    let plays = |seat: usize, who: &Origin| seat_in(&game, *who) == Some(seat);
    [0, 1].map(|seat| PEOPLE.into_iter().find(|who| plays(seat, who)).unwrap().in_dm())
}

async fn paired() -> (Club, [Origin; 2]) {
    let mut club = Club::open().await;
    club.say(ASH, SEEK).await;
    club.say(FAR_BIRCH, SEEK).await;
    let players = seated(&club, 1);
    (club, players)
}

/// The messages that the bot has left in someone's DM.
fn left_for(club: &Club, who: Origin) -> Vec<Posted> {
    club.seen_by(who.in_dm()).into_iter().filter(|posted| posted.only_for.is_none()).collect()
}

async fn press(club: &mut Club, who: Origin, label: &str) -> Posted {
    let posted = club.seen_by(who).into_iter().rfind(|posted| posted.button(label).is_some());
    let posted = posted.unwrap_or_else(|| panic!("no {label} after\n{}", club.transcript()));
    club.press_on(who, &posted, label).await
}

async fn win(club: &mut Club, players: [Origin; 2]) {
    club.play(&players, "c2 b5 c3 a5 c4 a4 c5 a3 out").await;
    club.tick(2).await;
}

#[tokio::test]
async fn a_seek_waits_for_a_week_and_can_be_withdrawn() {
    let mut club = Club::open().await;
    let waiting = club.say(ASH, SEEK).await;
    club.say(ASH, SEEK).await;
    club.say(ASH.in_dm(), "/games").await;
    club.press_on(ASH, &waiting, "Withdraw").await;
    club.say(BIRCH.in_dm(), SEEK).await;
    club.wait("7d").await;
    club.say(ASH, &format!("{SEEK} opponent:@birch")).await;
    club.close_dms(CEDAR, 50007);
    club.say(CEDAR, SEEK).await;
    assert_snapshot!(club.transcript());
    let reasons: Vec<_> =
        process::export(club.folder.path()).iter().map(|game| game["reason"].clone()).collect();
    assert_eq!(reasons, ["cancelled", "expired"]);
    assert_eq!([ASH, BIRCH].map(|who| left_for(&club, who).len()), [1, 1]);
}

#[tokio::test]
async fn each_has_one_board_in_their_own_language_and_one_notification_a_turn() {
    let mut club = Club::open().await;
    club.say(
        Origin { permissions: MANAGER.permissions, ..FAR_BIRCH },
        "/server language:fa rules:classic",
    )
    .await;
    club.say(ASH, SEEK).await;
    club.say(FAR_BIRCH, SEEK).await;

    let players = seated(&club, 1);
    for (ply, label) in ["⬆️", "⬇️", "⬅️", "➡️"].into_iter().enumerate() {
        let (mover, other, before) = (players[ply % 2], players[1 - ply % 2], club.said());
        press(&mut club, mover, label).await;
        club.tick(2).await;
        let log = club.discord.state().log[before..].to_vec();
        let loud = |m: &&Posted| m.channel == other.channel && !m.is_edit && !m.silent;
        assert_eq!(log.iter().filter(loud).count(), 1);
        for (who, word) in [(ASH, "to move"), (BIRCH, "نوبت")] {
            let left = left_for(&club, who);
            assert!(left.len() == 1 && left[0].content.contains(word), "{left:?}");
            assert_eq!(left[0].files.len(), 1);
        }
    }
    assert_eq!(club.game(1)["moves"], json!(["c2", "c4", "b2", "d4"]));
    assert_eq!(club.time_left(1), 3 * 86400 - 2);
}

#[tokio::test]
async fn strangers_learn_only_a_name_and_no_server_sees_the_game() {
    let (mut club, [first, second]) = paired().await;
    for line in ["/board game:1", "/replay game:1", "/analyse game:1", "/move to:up game:1"] {
        assert!(club.say(ASH, line).await.content.contains("no game 1 here"), "{line}");
    }
    assert!(club.say(ASH, "/games").await.content.contains("no game here"));
    assert!(club.say(CEDAR.in_dm(), "/board game:1").await.content.contains("no game 1 here"));
    club.say(second, "/plan line:c2 b5").await;
    let before = club.said();
    club.say(first, "/move to:up").await;
    let update =
        club.discord.state().log[before..].iter().find(|m| m.channel == second.channel).cloned();
    assert!(update.unwrap().silent, "a planned answer leaves its player alone");
    club.say(first, "/takeback").await;
    press(&mut club, second, "Accept").await;
    club.say(first, "/draw").await;
    press(&mut club, second, "Decline").await;
    club.wait("60h").await;
    win(&mut club, [first, second]).await;
    for line in ["/review", "/replay", "/profile", "/leaderboard", "/games", "/analyse game:1"] {
        let answer = club.say(first, line).await;
        assert!(answer.content.contains(second.name) || line.contains("analyse"), "{answer:?}");
    }
    assert!(club.say(ASH, "/leaderboard").await.content.contains("No rated game"));
    assert!(club.say(first, "/leaderboard").await.content.contains("1662?"));
    press(&mut club, first, "Rematch").await;
    assert!(press(&mut club, first, "Cancel").await.content.contains("withdrew"));
    club.say(first, &format!("/profile player:@{}", second.name)).await;

    for posted in club.discord.state().log.iter() {
        let said = format!("{} {:?}", posted.content, posted.rows);
        assert!(!said.contains("<@") && !said.contains("<#"), "{said}");
        assert!(![ASH, BIRCH].iter().any(|who| said.contains(&who.user.to_string())), "{said}");
        assert!(posted.only_for.is_some() || ![10, 20].contains(&posted.channel), "{posted:?}");
    }
    assert_eq!(club.game(1)["server"], json!(null));
}

#[tokio::test]
async fn a_rematch_swaps_the_seats_and_leaves_each_the_result_and_one_board() {
    let (mut club, [first, second]) = paired().await;
    win(&mut club, [first, second]).await;
    press(&mut club, second, "Rematch").await;
    press(&mut club, first, "Accept").await;
    assert_eq!(seated(&club, 2).map(|who| who.user), [second.user, first.user]);
    for who in [first, second] {
        let left = left_for(&club, who);
        assert!(
            left.len() == 2 && left.iter().all(|posted| posted.button("Block").is_some()),
            "{left:?}"
        );
    }
}

#[tokio::test]
async fn a_block_keeps_two_apart_and_the_nearest_rating_is_chosen() {
    let (mut club, [winner, loser]) = paired().await;
    win(&mut club, [winner, loser]).await;
    press(&mut club, winner, "Rematch").await;
    press(&mut club, loser, "Block").await;
    assert_eq!(club.game(2)["reason"], "declined");
    club.wait("1h").await;
    assert!(press(&mut club, winner, "Rematch").await.content.contains("not available"));

    let like_the_loser = "INSERT INTO ratings VALUES (0, 'daliz', 1003, 1400, 90, 0.06, 30, NULL)";
    club.sql().await.execute(like_the_loser).await.unwrap();
    for who in [winner, loser, CEDAR] {
        club.say(who, SEEK).await;
    }
    assert_eq!(
        [club.game(3)["status"].clone(), club.game(4)["status"].clone()],
        ["invited", "active"]
    );
    assert!(seated(&club, 4).iter().any(|who| who.user == loser.user));

    for other_terms in ["rated:false", "time:1d", "time:3d+1d", "rules:classic"] {
        assert!(club.say(DATE, &format!("{SEEK} {other_terms}")).await.content.contains("looking"));
    }
    press(&mut club, loser, "Unblock").await;
    assert!(club.say(loser, SEEK).await.content.contains("Game 3"));
}

#[tokio::test]
async fn a_clock_waits_while_a_dm_is_refused_by_no_choice_of_its_player() {
    let (mut club, [first, second]) = paired().await;
    club.play(&[first, second], "c2 b5").await;
    club.tick(6).await;
    club.close_dms(second, 50001);
    club.say(first, "/move to:up").await;
    club.wait("10d").await;
    assert_eq!(
        [&club.game(1)["status"], &club.game(1)["deadline"]],
        [&json!("active"), &json!(null)]
    );
    club.open_dms(second);
    club.say(first, "/board").await;
    assert!(left_for(&club, second)[0].content.contains("c3"));
    assert_eq!(club.time_left(1), 3 * 86400);
    club.wait("3d").await;
    for who in [first, second] {
        let left = left_for(&club, who);
        assert!(left.len() == 1 && left[0].content.contains("ran out of time"), "{left:?}");
    }
}

#[tokio::test]
async fn forgetting_leaves_the_opponent_their_history_and_nothing_of_oneself() {
    let (mut club, [first, second]) = paired().await;
    club.play(&[first, second], "c2 b5 c3 a5 c4 a4").await;
    press(&mut club, second, "Block").await;
    club.say(second, "/challenge anywhere:true").await;
    club.say(second, "/forget").await;
    press(&mut club, second, "Erase").await;
    club.tick(6).await;
    let profile = club.say(first, "/profile").await.content;
    assert!(profile.contains("1 won") && profile.contains("erased player"), "{profile}");
    assert!(left_for(&club, first).iter().all(|posted| posted.button("⬆️").is_none()));
    assert_eq!(club.game(1)["moves"].as_array().unwrap().len(), 6);
    assert_eq!(club.game(2)["reason"], "cancelled");
    let traces = "SELECT (SELECT count(*) FROM games WHERE instr(posts, ?1))
        + (SELECT count(*) FROM blocks) + (SELECT count(*) FROM users WHERE dm_channel_id = ?1)";
    let traces = sqlx::query_scalar::<_, i64>(traces).bind(second.channel as i64);
    assert_eq!(traces.fetch_one(&mut club.sql().await).await.unwrap(), 0);
}

#[tokio::test]
async fn forgetting_with_closed_dms_still_tidies_the_opponents_board() {
    let (mut club, [first, second]) = paired().await;
    club.close_dms(second, 50278);
    club.say(first, "/move to:up").await;
    club.say(second, "/forget").await;
    press(&mut club, second, "Erase").await;
    club.tick(6).await;
    assert_eq!(left_for(&club, first).len(), 1);
}

#[tokio::test]
async fn where_no_dm_arrives_only_a_look_at_the_board_starts_the_clock() {
    let (mut club, [first, second]) = paired().await;
    club.close_dms(second, 50001);
    club.say(first, "/move to:up").await;
    club.wait("1d").await;
    club.say(second, "/draw").await;
    club.tick(6).await;
    assert_eq!(club.game(1)["deadline"], json!(null));
    club.say(second, "/board").await;
    assert_eq!(club.time_left(1), 3 * 86400);
}

#[tokio::test]
async fn withdrawing_too_late_says_where_the_game_is() {
    let mut club = Club::open().await;
    let waiting = club.say(ASH, SEEK).await;
    club.say(FAR_BIRCH, SEEK).await;
    let late = club.press_on(ASH, &waiting, "Withdraw").await.content;
    assert!(late.contains("Game 1 is in my DM"), "{late}");
}

#[tokio::test]
async fn naming_someone_never_shows_that_they_are_the_stranger() {
    let (mut club, [first, second]) = paired().await;
    let [ash, birch] = [ASH.in_dm(), BIRCH.in_dm()];
    let guess = club.say(ash, "/board player:@birch").await;
    assert!(guess.files.is_empty() && guess.content.contains("no game"), "{guess:?}");

    win(&mut club, [first, second]).await;
    press(&mut club, ash, "Rematch").await;
    let invitation = club.say(ASH, "/challenge opponent:@birch").await;
    club.press_on(BIRCH, &invitation, "Accept").await;
    press(&mut club, birch, "Decline").await;
    let invitation = club.say(ASH, "/challenge opponent:@birch").await;
    assert!(invitation.button("Accept").is_some(), "{invitation:?}");

    assert!(press(&mut club, ash, "Rematch").await.content.contains("not available"));
    club.wait("1h").await;
    assert!(press(&mut club, ash, "Rematch").await.button("Accept").is_some());
}

#[tokio::test]
async fn a_seek_names_its_players_vacation_wherever_it_is_shown() {
    let mut club = Club::open().await;
    club.say(ASH, "/vacation days:10").await;
    let answer = club.say(ASH, SEEK).await.content;
    assert_eq!(answer.lines().count(), 3, "{answer}");
    assert_eq!(answer, club.say(ASH.in_dm(), "/board").await.content);
}
