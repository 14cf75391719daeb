//! Nobody holds a tournament up, and someone who comes late can still play.

use insta::assert_snapshot;
use serde_json::json;

use super::tournaments::{ORGANISER, channel, play_round, player, running, started, table};
use crate::harness::*;

const DAY: i64 = 86_400;

/// The days left in game 1 of a tournament, and in a casual game, for one player who is to move.
fn days_left(club: &Club) -> [i64; 2] {
    [1, 4].map(|game| (club.time_left(game) + DAY / 2) / DAY)
}

#[tokio::test]
async fn a_tournament_waits_for_seven_days_of_vacation_in_all_and_says_so() {
    let mut club = started("format:round-robin time:10d", &[ASH, BIRCH, CEDAR]).await;
    assert_eq!(player(&club.game(1), 0).user, ASH.user);
    club.begin(ASH, DATE, "time:10d").await;
    club.transcript();
    club.say(ASH, "/vacation days:3").await;
    assert_eq!(days_left(&club), [13, 13]);
    club.wait("3d").await;
    club.say(ASH, "/vacation days:20").await;
    assert_eq!(days_left(&club), [14, 30]);
    club.stop_for("0s").await;
    club.wait("4d").await;
    assert!(!channel(&club)[0].content.contains("Waiting for"));
    club.say(ASH, "/vacation days:0").await;
    assert_eq!(days_left(&club), [10, 10]);
    club.say(ASH, "/vacation days:1").await;
    assert_eq!(days_left(&club), [10, 11]);
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_vacation_that_began_before_the_start_counts_from_the_start() {
    let mut club = Club::open().await;
    let options = "name:Yalda format:round-robin time:3d starts:2d";
    super::tournaments::create(&mut club, ORGANISER, options, &[ASH, BIRCH, CEDAR]).await;
    assert!(club.say(ASH, "/vacation days:30").await.content.contains("at most 7 days"));
    club.wait("2d").await;
    club.tick(3).await;
    assert_eq!((club.time_left(1) + DAY / 2) / DAY, 7 + 3);
}

#[tokio::test]
async fn a_tournament_from_before_the_limit_has_none() {
    let mut club = started("format:round-robin time:3d", &[ASH, BIRCH, CEDAR]).await;
    sqlx::query("UPDATE tournaments SET started_at = NULL")
        .execute(&mut club.sql().await)
        .await
        .unwrap();
    assert!(!club.say(ASH, "/vacation days:20").await.content.contains("at most"));
    assert_eq!((club.time_left(1) + DAY / 2) / DAY, 23);
}

#[tokio::test]
async fn a_swiss_takes_late_entries_and_returns_until_half_its_rounds_are_paired() {
    let mut club = started("format:swiss rounds:3", &[ASH, BIRCH, CEDAR, DATE]).await;
    let message = channel(&club).remove(0);
    club.transcript();
    club.press_on(ELM, &message, "Join").await;
    club.say(ORGANISER, "/tournament remove player:@date").await;
    club.press(ORGANISER, "Confirm").await;
    club.press_on(DATE, &message, "Join").await;
    club.press_on(ELM, &message, "My game").await;
    club.say(ELM, "/tournament withdraw").await;
    club.press(ELM, "Confirm").await;
    club.press_on(ELM, &message, "Join").await;
    assert_snapshot!(club.transcript());
    assert!(table(&club).as_array().unwrap().iter().any(|it| it[0] == "1005" && it[2] == 0.0));

    play_round(&mut club).await;
    let games = running(&club);
    assert!(games.len() == 2 && games.iter().any(|game| seat_in(game, ELM).is_some()), "{games:?}");
    let too_late = club.press_on(crate::fake::Origin::new(1006, "fig"), &message, "Join").await;
    assert!(too_late.content.contains("already begun"), "{too_late:?}");
    assert_eq!(channel(&club)[0].button("Join"), None);
    play_round(&mut club).await;
    play_round(&mut club).await;
    assert_eq!(table(&club)[0], json!(["1001", 1, 3.0]));
}
