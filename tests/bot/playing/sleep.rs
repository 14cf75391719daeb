//! Quiet hours. Every test begins at midnight UTC on 1 January.

use daliz::Clock;

use crate::{
    club::tournaments::{ORGANISER, create},
    fake::{Origin, Posted},
    harness::*,
};

const NIGHT: &str = "/settings timezone:UTC quiet:23-8";

fn last_post(club: &Club, channel: u64) -> Posted {
    club.discord.state().visible_in(channel).pop().unwrap()
}

/// Ash has quiet hours, and the third move of game 1 since `hour` o'clock.
async fn ash_to_move_since(hour: u32, options: &str) -> Club {
    let mut club = Club::open().await;
    club.say(ASH, NIGHT).await;
    club.wait(&format!("{hour}h")).await;
    club.begin(ASH, BIRCH, options).await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club
}

/// Lets the hours pass, and returns the time of each notification that `who` gets.
async fn notified_during(club: &mut Club, who: Origin, hours: u32) -> Vec<String> {
    let mut times = Vec::new();
    for _ in 0..hours {
        let before = club.said();
        club.wait("1h").await;
        times.extend(club.notified_in(who, before).iter().map(|_| club.clock.now().rfc3339()));
    }
    times
}

#[tokio::test]
async fn a_turn_in_the_night_is_silent_wherever_it_is_told_and_still_starts_the_clock() {
    let mut club = ash_to_move_since(1, "time:12h").await;
    let board = last_post(&club, 10);
    assert!(board.silent && board.notified == [ASH.user], "{board:?}");
    club.say(ASH, "/settings dm:true").await;
    club.say(ASH, "/move to:up").await;
    club.press(BIRCH, "⬇️").await;
    assert!(last_post(&club, ASH.in_dm().channel).silent);
    club.say(CEDAR, "/challenge opponent:@ash").await;
    assert_eq!((club.notified_in(ASH, 0), club.time_left(1)), (vec![], 12 * 3600));

    club.wait("7h").await;
    club.say(ASH, "/move to:up").await;
    club.say(BIRCH, "/move to:down").await;
    assert!(!last_post(&club, ASH.in_dm().channel).silent);
}

#[tokio::test]
async fn a_message_that_must_notify_others_only_names_a_sleeper() {
    let mut club = Club::open().await;
    club.say(ASH, NIGHT).await;
    let posted =
        create(&mut club, ORGANISER, "name:Yalda format:swiss", &[ASH, BIRCH, CEDAR, DATE]).await;
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(5).await;
    let log = club.discord.state().log.clone();
    let notice = log.iter().find(|posted| posted.notified.len() > 1).unwrap();
    assert!(notice.content.contains("<@1001>") && !notice.silent, "{notice:?}");
    assert_eq!((notice.notified.len(), club.notified_in(ASH, 0)), (3, vec![]));
}

#[tokio::test]
async fn a_deadline_in_the_night_moves_to_the_morning_and_its_reminder_to_the_evening() {
    let mut club = ash_to_move_since(7, "time:1d").await;
    assert_eq!(club.game(1)["deadline"], "2027-01-02T09:00:00Z");
    let shown = format!("<t:{}:R>", club.clock.now().seconds() + 26 * 3600);
    assert!(last_post(&club, 10).content.contains(&shown));
    assert_eq!(notified_during(&mut club, ASH, 25).await, ["2027-01-01T22:00:00Z"]);
    assert_eq!(club.game(1)["status"], "active");
    club.wait("1h").await;
    assert_eq!(club.game(1)["reason"], "timeout");
}

#[tokio::test]
async fn a_shorter_clock_keeps_its_deadline_and_reminds_in_the_morning_if_it_can() {
    let club = ash_to_move_since(12, "time:14h").await;
    assert_eq!(club.game(1)["deadline"], "2027-01-02T02:00:00Z");
    let mut club = ash_to_move_since(1, "time:8h").await;
    assert_eq!(notified_during(&mut club, ASH, 7).await, ["2027-01-01T08:00:00Z"]);
}

#[tokio::test]
async fn a_bank_that_ran_out_in_the_night_holds_only_its_increment() {
    let mut club = ash_to_move_since(1, "time:1d+2h").await;
    club.wait("31h").await;
    club.play(&[ASH, BIRCH], "e3 e7").await;
    assert_eq!(club.time_left(1), 2 * 3600);
}

#[tokio::test]
async fn an_outage_or_a_vacation_in_the_added_time_is_made_up_for() {
    let mut club = ash_to_move_since(1, "time:1d").await;
    club.wait("31h").await;
    club.stop_for("3h").await;
    assert_eq!(club.time_left(1), 3600);

    let mut club = ash_to_move_since(1, "time:1d").await;
    club.wait("31h").await;
    club.say(ASH, "/vacation days:2").await;
    club.wait("5h").await;
    club.say(ASH, "/vacation days:0").await;
    assert_eq!(club.time_left(1), 3600);
}

#[tokio::test]
async fn moving_ones_night_moves_no_running_deadline_and_later_ones_only_after_a_week() {
    let mut club = Club::playing("time:3d").await;
    club.wait("1h").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.say(ASH, NIGHT).await;
    assert_eq!(club.game(1)["deadline"], "2027-01-04T01:00:00Z");
    club.play(&[ASH, BIRCH], "e3 e7").await;
    assert_eq!(club.game(1)["deadline"], "2027-01-04T09:00:00Z");

    let answer = club.say(ASH, "/settings quiet:1-11").await;
    assert!(answer.content.contains("one change a week"), "{answer:?}");
    for (moves, deadline) in
        [("d3 d7", "06T09"), ("c3 c7", "08T09"), ("b3 b7", "10T09"), ("a3 a7", "12T12")]
    {
        club.wait("2d").await;
        club.play(&[ASH, BIRCH], moves).await;
        assert_eq!(club.game(1)["deadline"], format!("2027-01-{deadline}:00:00Z"));
    }
}

#[tokio::test]
async fn a_reminder_leaves_a_night_that_is_set_during_the_turn() {
    let mut club = Club::playing("time:1d").await;
    club.wait("7h").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.say(ASH, NIGHT).await;
    assert_eq!(notified_during(&mut club, ASH, 23).await, ["2027-01-01T22:00:00Z"]);
}

#[tokio::test]
async fn a_deadline_follows_the_players_clocks_on_the_night_that_they_change() {
    let mut club = Club::open().await;
    club.say(ASH, "/settings timezone:Berlin quiet:23-8").await;
    // Summer time begins in the night before 28 March.
    club.wait("85d").await;
    club.begin(ASH, BIRCH, "time:1d").await;
    assert_eq!(club.game(1)["deadline"], "2027-03-28T07:00:00Z");
}

#[tokio::test]
async fn an_early_reminder_in_a_chat_comes_once() {
    let (installer, friend) = (ASH.in_dm_with(BIRCH), BIRCH.in_dm_with(ASH));
    let mut club = Club::installed_by(&[ASH, BIRCH]).await;
    club.say(installer, NIGHT).await;
    club.wait("7h").await;
    club.begin(installer, friend, "time:1d").await;
    club.play(&[installer, friend], "e2 e8").await;
    assert_eq!(notified_during(&mut club, ASH, 25).await, ["2027-01-01T22:00:00Z"]);
    assert_eq!(club.game(1)["deadline"], "2027-01-02T09:00:00Z");
}
