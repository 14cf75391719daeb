//! Adding to the opponent's clock.

use super::clocks::opened;
use crate::{
    club::tournaments::{player, running, started},
    fake::{Origin, Posted},
    harness::*,
};

const DAY: i64 = 86400;

async fn more(club: &mut Club, who: Origin) -> Posted {
    let board = club.say(who, "/board game:1").await;
    club.press_on(who, &board, "More").await
}

async fn give(club: &mut Club, who: Origin) {
    let menu = more(club, who).await;
    club.press_on(who, &menu, "Give time").await;
}

#[tokio::test]
async fn a_gift_adds_a_day_once_notifies_nobody_and_brings_another_reminder() {
    let mut club = opened("time:3d").await;
    club.wait("71h").await;
    let menu = club.press(BIRCH, "More").await;
    let before = club.said();
    for _ in 0..2 {
        club.press_on(BIRCH, &menu, "Give time").await;
    }
    assert_eq!((club.time_left(1), club.notified_in(ASH, before)), (DAY + 3600, vec![]));
    let board = club.discord.state().visible_in(10).pop().unwrap();
    assert!(board.content.contains("<@1001> was given 1 day"), "{board:?}");
    club.wait("24h").await;
    assert_eq!(club.notified_in(ASH, before), [10]);
    club.play(&[ASH, BIRCH], "e3 e7").await;
    assert_eq!(club.time_left(1), 3 * DAY);
}

#[tokio::test]
async fn a_gift_on_ones_own_turn_lengthens_the_opponents_next() {
    for (time, left) in [("2h", 4 * 3600), ("3d+1d", 4 * DAY)] {
        let mut club = opened(&format!("time:{time}")).await;
        give(&mut club, ASH).await;
        club.restart().await;
        club.play(&[ASH], "e3").await;
        assert_eq!(club.time_left(1), left, "{time}");
    }
}

#[tokio::test]
async fn a_bank_keeps_a_gift_past_its_size() {
    let mut club = opened("time:3d+1d").await;
    give(&mut club, BIRCH).await;
    club.play(&[ASH, BIRCH], "e3 e7").await;
    assert_eq!(club.time_left(1), 4 * DAY);
}

#[tokio::test]
async fn a_tournament_game_has_three_gifts_and_an_untimed_one_none() {
    let mut club = started("format:swiss time:2d", &[ASH, BIRCH, CEDAR]).await;
    let giver = player(&running(&club)[0], 1);
    for _ in 0..3 {
        give(&mut club, giver).await;
    }
    let menu = more(&mut club, giver).await;
    assert_eq!(menu.button("Give time"), None);
    let refusal = club.conclude(&club.discord.press(giver, &menu, "give:1:3")).await;
    assert!(refusal.content.contains("3 times"), "{refusal:?}");
    assert!((5 * DAY - 600..=5 * DAY).contains(&club.time_left(1)));

    let mut club = opened("time:none").await;
    assert_eq!(more(&mut club, BIRCH).await.button("Give time"), None);
}
