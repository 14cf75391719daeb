//! Tournaments that open again by themselves.

use insta::assert_snapshot;

use super::tournaments::{ORGANISER, channel, create, exported, play_round, running, started};
use crate::harness::*;

const THREE: [crate::fake::Origin; 3] = [ASH, BIRCH, CEDAR];

fn statuses(club: &Club) -> String {
    exported(club).iter().map(|it| it["status"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn the_next_season_opens_at_the_start_and_waits_for_the_end() {
    let mut club = started("format:round-robin every:1d time:7d", &THREE).await;
    let next = channel(&club).into_iter().find(|it| it.content.contains("season 2")).unwrap();
    assert_eq!(next.button("Start"), None);
    for who in THREE {
        club.press_on(who, &next, "Join").await;
    }
    club.wait("2d").await;
    assert_eq!(statuses(&club), "running open");
    play_round(&mut club).await;
    assert_eq!(statuses(&club), "finished running open");
    assert!(running(&club).iter().all(|game| game["tournament"] == 2));
}

#[tokio::test]
async fn three_postponements_in_a_row_end_a_series() {
    let mut club = Club::open().await;
    create(&mut club, ORGANISER, "name:Weekly format:swiss starts:1d every:7d", &[ASH]).await;
    for wait in ["1d", "7d"] {
        club.wait(wait).await;
        assert_eq!((statuses(&club), channel(&club).len()), ("open".to_owned(), 1));
    }
    club.wait("7d").await;
    club.tick(2).await;
    assert_eq!(statuses(&club), "cancelled");
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn cancelling_asks_whether_it_means_the_season_or_the_series() {
    for (choice, then, later) in [
        ("This one", "cancelled open", "cancelled running open"),
        ("The series", "cancelled cancelled", "cancelled cancelled"),
        ("After this one", "running cancelled", "finished cancelled"),
    ] {
        let mut club = started("format:league", &THREE).await;
        club.say(ORGANISER, "/tournament cancel").await;
        club.press(ORGANISER, choice).await;
        club.tick(3).await;
        assert_eq!(statuses(&club), then, "{choice}");
        let endings =
            channel(&club).iter().filter(|it| it.content.contains("No season follows")).count();
        assert_eq!(endings, usize::from(choice != "This one"), "{choice}");
        play_round(&mut club).await;
        club.wait("31d").await;
        assert_eq!(statuses(&club), later, "{choice}");
    }
}

#[tokio::test]
async fn a_series_counts_once_against_the_limit() {
    let mut club = started("format:league", &THREE).await;
    for number in 2..=11 {
        let answer =
            club.say(ORGANISER, &format!("/tournament create name:{number} format:swiss")).await;
        assert_eq!(answer.content.contains("already has 10"), number == 11, "{number}");
    }
}
