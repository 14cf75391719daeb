//! The ladder.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{fake::Origin, harness::*};

/// A club whose ladder has these players, from the top.
pub async fn club_of(players: &[Origin]) -> Club {
    let mut club = Club::open().await;
    for &player in players {
        club.say(player, "/ladder join").await;
    }
    club.transcript();
    club
}

fn ladders(club: &Club) -> Vec<Value> {
    let exported = process::run(club.folder.path(), "export --ladders");
    assert_eq!(exported.code, Some(0), "{}", exported.err);
    exported.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
pub fn assert_order(club: &Club, players: &[Origin]) {
    let ids: Vec<_> = players.iter().map(|player| player.user.to_string()).collect();
    assert_eq!(ladders(club), [json!({ "server": "1", "players": ids })]);
}

pub async fn challenge(club: &mut Club, challenger: Origin, defender: Origin) -> String {
    club.say(challenger, &format!("/ladder challenge opponent:{}", defender.user)).await.content
}

pub async fn resign(club: &mut Club, player: Origin, game: u64) {
    club.say(player, &format!("/resign game:{game}")).await;
    club.press(player, "Resign").await;
}

#[tokio::test]
async fn a_challenger_climbs_by_buttons_alone() {
    let mut club = Club::open().await;
    let joined = club.say(ASH, "/ladder join").await;
    assert!(joined.content.contains("place 1 of 1"), "{joined:?}");
    club.say(BIRCH, "/ladder show").await;
    club.press(BIRCH, "Join").await;
    club.say(CEDAR, "/ladder show").await;
    let shown = club.press(CEDAR, "Join").await;
    assert!(club.discord.state().visible_in(ASH.channel).is_empty());
    club.restart().await;
    club.press_on(CEDAR, &shown, "ash").await;
    club.say(CEDAR, "/ladder show").await;
    resign(&mut club, ASH, 1).await;
    club.say(CEDAR, "/ladder show").await;
    club.press(CEDAR, "Leave").await;
    assert_order(&club, &[CEDAR, ASH, BIRCH]);
    club.press(CEDAR, "Confirm").await;
    assert_order(&club, &[ASH, BIRCH]);
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn every_refusal_names_its_cause() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR, DATE]).await;
    for line in ["/ladder leave", "/ladder challenge opponent:@ash"] {
        club.say(ELM, line).await;
    }
    club.say(ELM.in_dm(), "/ladder join").await;
    club.say(BIRCH, "/ladder join").await;
    for (challenger, defender) in [(ASH, BIRCH), (BIRCH, BIRCH), (BIRCH, CEDAR), (BIRCH, ELM)] {
        challenge(&mut club, challenger, defender).await;
    }
    let mut script = club.transcript();
    club.say(ELM, "/ladder join").await;
    for (challenger, defender) in [(ELM, BIRCH), (ELM, CEDAR), (ELM, DATE), (BIRCH, ASH)] {
        challenge(&mut club, challenger, defender).await;
    }
    challenge(&mut club, CEDAR, ASH).await;
    challenge(&mut club, DATE, ASH).await;
    club.transcript();
    challenge(&mut club, ELM, ASH).await;
    challenge(&mut club, DATE, ASH).await;
    script += &club.transcript();
    resign(&mut club, ELM, 1).await;
    club.transcript();
    challenge(&mut club, ELM, ASH).await;
    challenge(&mut club, ELM, BIRCH).await;
    club.say(ELM, "/ladder show").await;
    club.say(CEDAR, "/vacation days:2").await;
    challenge(&mut club, DATE, CEDAR).await;
    challenge(&mut club, CEDAR, BIRCH).await;
    club.say(ELM, "/ladder show").await;
    assert_snapshot!(script + &club.transcript());
}

#[tokio::test]
async fn a_lost_challenge_moves_nobody_and_can_be_made_again_after_a_week() {
    let mut club = club_of(&[ASH, BIRCH]).await;
    club.say(ASH, "/settings challenges:false").await;
    challenge(&mut club, BIRCH, ASH).await;
    club.wait("1d").await;
    resign(&mut club, BIRCH, 1).await;
    assert_eq!([&club.game(1)["reason"], &club.game(1)["winner"]], ["resign", "1001"]);
    assert_order(&club, &[ASH, BIRCH]);

    club.say(BIRCH, "/ladder leave").await;
    club.say(BIRCH, "/ladder join").await;
    club.wait("167h").await;
    assert!(challenge(&mut club, BIRCH, ASH).await.contains("less than 7 days"));
    club.wait("1h").await;
    assert!(challenge(&mut club, BIRCH, ASH).await.contains("Game 2"));
}

#[tokio::test]
async fn a_casual_game_neither_moves_nor_blocks_anyone() {
    let mut club = club_of(&[ASH, BIRCH]).await;
    club.win(BIRCH, ASH, "").await;
    club.begin(ASH, BIRCH, "").await;
    assert_order(&club, &[ASH, BIRCH]);
    assert!(challenge(&mut club, BIRCH, ASH).await.contains("Game 3"));
    club.say(ASH, "/ladder leave").await;
    club.press(ASH, "Confirm").await;
    assert_eq!([&club.game(2)["status"], &club.game(3)["status"]], ["active", "finished"]);
}

#[tokio::test]
async fn an_absent_defender_is_taken_off_and_all_their_challengers_climb() {
    let mut club = club_of(&PEOPLE).await;
    challenge(&mut club, DATE, ASH).await;
    challenge(&mut club, ELM, ASH).await;
    club.wait("1d").await;
    challenge(&mut club, CEDAR, ASH).await;
    club.wait("2d").await;
    assert_order(&club, &[DATE, ELM, CEDAR, BIRCH]);
    assert_eq!([&club.game(1)["reason"], &club.game(3)["reason"]], ["timeout", "forfeit"]);
    assert!(club.transcript().contains("@ash is off the ladder"));
}

#[tokio::test]
async fn an_absent_challenger_is_taken_off() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR]).await;
    challenge(&mut club, BIRCH, ASH).await;
    club.play(&[ASH], "e2").await;
    club.wait("3d").await;
    assert_order(&club, &[ASH, CEDAR]);
    assert_eq!(club.game(1)["winner"], "1001");
}

#[tokio::test]
async fn leaving_asks_again_if_a_game_has_begun_since_the_question() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR, DATE]).await;
    challenge(&mut club, CEDAR, ASH).await;
    let question = club.say(ASH, "/ladder leave").await;
    challenge(&mut club, DATE, ASH).await;
    let again = club.press_on(ASH, &question, "Confirm").await;
    assert!(again.content.contains("games: 1, 2."), "{again:?}");
    assert_order(&club, &[ASH, BIRCH, CEDAR, DATE]);
    club.press_on(ASH, &again, "Confirm").await;
    assert_order(&club, &[CEDAR, DATE, BIRCH]);
    assert_eq!([&club.game(1)["winner"], &club.game(2)["winner"]], ["1003", "1004"]);
}

#[tokio::test]
async fn a_game_follows_the_servers_defaults_and_notifies_its_defender_once() {
    let mut club = club_of(&[ASH.at(12), BIRCH]).await;
    club.say(MANAGER, "/server rules:classic time:1h threads:true channel:12").await;
    let before = club.said();
    challenge(&mut club, BIRCH, ASH).await;
    let said = club.discord.state().log[before..].to_vec();
    let notices: Vec<_> = said.iter().filter(|posted| !posted.notified.is_empty()).collect();
    assert!(matches!(notices[..], [board] if board.notified == [ASH.user]), "{notices:?}");
    assert!(club.discord.state().threads.contains_key(&notices[0].channel));
    assert!(said.iter().any(|link| link.channel == 12));
    assert_eq!(club.game(1)["rules"], "classic");
    assert_eq!(club.time_left(1), 3 * 86400);
}

#[tokio::test]
async fn a_long_ladder_opens_at_the_nearest_opponent_in_either_language() {
    let players: Vec<_> = (1..=23).map(|place| Origin::new(2000 + place, "**x** @here")).collect();
    let mut club = club_of(&players).await;
    let viewer = players[20];
    assert!(challenge(&mut club, viewer, players[9]).await.contains("up to place 11"));
    let page = club.say(viewer, "/ladder show").await;
    assert!(page.button("11 ·").is_some() && page.button("20 ·").is_some(), "{page:?}");
    assert!(!page.content.contains("**x**") && !page.content.contains("@here"), "{page:?}");
    let first = club.press_on(viewer, &page, "◀️").await;
    assert!(first.button("⚔️").is_none() && first.content.contains("another page"), "{first:?}");
    club.say(viewer, "/settings language:fa").await;
    let last = club.press_on(viewer, &page, "▶️").await;
    assert!(last.content.contains("پلهٔ ۲۱ از ۲۳") && last.button("▶️").is_none(), "{last:?}");
}

#[tokio::test]
async fn a_challenge_finds_out_who_has_left_the_server() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR]).await;
    let shown = club.say(CEDAR, "/ladder show").await;
    club.discord.state().non_members.extend([(1, ASH.user), (1, BIRCH.user)]);
    assert!(challenge(&mut club, CEDAR, ASH).await.contains("has left this server"));
    assert!(club.press_on(CEDAR, &shown, "birch").await.content.contains("has left this server"));
    assert_order(&club, &[CEDAR]);
}

#[tokio::test]
async fn erasing_a_user_or_a_server_clears_their_places() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR]).await;
    for player in [ASH, DATE] {
        club.say(player.in_server(2), "/ladder join").await;
    }
    challenge(&mut club, CEDAR, ASH).await;
    club.say(ASH.in_dm(), "/forget").await;
    club.press(ASH.in_dm(), "Erase").await;
    let second = json!({ "server": "2", "players": ["1004"] });
    assert_eq!(ladders(&club), [json!({ "server": "1", "players": ["1003", "1002"] }), second]);

    club.event(2, "GUILD_DELETE", json!({ "id": "2" })).await;
    club.wait("30d").await;
    assert_order(&club, &[CEDAR, BIRCH]);
    let names = sqlx::query_scalar("SELECT name FROM names ORDER BY name");
    let names: Vec<String> = names.fetch_all(&mut club.sql().await).await.unwrap();
    assert_eq!(names, ["birch", "cedar"]);
}
