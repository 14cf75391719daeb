//! A tournament's messages through a deleted channel, late requests and a damaged row.

use tokio_util::sync::CancellationToken;

use crate::{
    club::tournaments::{ORGANISER, exported, player, running},
    fake::{Fault, Kind, Origin, Posted},
    harness::*,
};

async fn open(format: &str, players: &[Origin]) -> (Club, Posted) {
    let mut club = Club::open().await;
    let posted = club.say(ORGANISER, &format!("/tournament create name:Cup format:{format}")).await;
    for &who in players {
        club.press_on(who, &posted, "Join").await;
    }
    (club, posted)
}

async fn started(format: &str) -> Club {
    let (mut club, posted) = open(format, &[ASH, BIRCH, CEDAR]).await;
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(2).await;
    club
}

/// Both players of the oldest running game move, and the second resigns, all typed in `channel`.
async fn finish_a_game(club: &mut Club, channel: u64) {
    let game = running(club).remove(0);
    let [first, second] = [0, 1].map(|seat| player(&game, seat).at(channel));
    for (who, line) in [(first, "/move to:up"), (second, "/move to:down"), (second, "/resign")] {
        club.say(who, &format!("{line} game:{}", game["id"])).await;
        club.tick(1).await;
    }
    club.press(second, "Resign").await;
    club.tick(3).await;
}

/// Holds the next request of a kind until the token is cancelled.
fn hold_next(club: &Club, kind: Kind, target: Option<u64>) -> CancellationToken {
    let gate = CancellationToken::new();
    let mut held = Some(gate.clone());
    club.discord.fail_when(move |call| {
        let fits = call.kind == kind && target.is_none_or(|target| target == call.target);
        if fits { held.take().map(Fault::Held) } else { None }
    });
    gate
}

#[tokio::test]
async fn a_tournament_whose_channel_is_deleted_moves_on_with_its_players() {
    let mut club = started("knockout").await;
    club.discord.state().closed_channels.extend([10, 700].map(|channel| (channel, (404, 10003))));
    let before = club.said();
    finish_a_game(&mut club, 11).await;

    let standings: Vec<_> = club
        .discord
        .state()
        .visible_in(11)
        .into_iter()
        .filter(|it| it.content.contains("Round 2 of 2"))
        .collect();
    assert_eq!(standings.len(), 1, "{}", club.transcript());
    let first = player(&running(&club)[0], 0);
    assert!(club.notified_in(first, before).contains(&11), "{}", club.transcript());
    finish_a_game(&mut club, 11).await;
    let last = club
        .discord
        .state()
        .visible_in(11)
        .into_iter()
        .rfind(|it| it.content.contains("wins **Cup**"));
    assert_eq!(last.unwrap().notified, [first.user]);
}

#[tokio::test]
async fn looking_at_a_tournament_that_has_lost_its_channel_brings_it_there() {
    let (mut club, posted) = open("swiss", &[]).await;
    club.discord.state().closed_channels.insert(10, (403, 50001));
    club.discord.state().messages[0].deleted = true;
    club.say(ASH, "/tournament show").await;
    club.press(ASH, "Join").await;
    club.say(BIRCH.at(11), "/tournament show").await;
    let moved = club.discord.state().visible_in(11);
    assert!(
        moved.len() == 1 && moved[0].id != posted.id && moved[0].content.contains("ash"),
        "{moved:?}"
    );
}

#[tokio::test]
async fn a_late_reply_to_join_does_not_undo_the_standings() {
    let (mut club, posted) = open("round-robin", &[ASH, BIRCH, CEDAR]).await;
    let callbacks = club.calls(Kind::Callback);
    let gate = hold_next(&club, Kind::Callback, None);
    let join = club.discord.press(DATE, &posted, posted.button("Join").unwrap());
    let count = |state: &crate::fake::State| {
        state.calls.iter().filter(|it| it.kind == Kind::Callback).count()
    };
    club.discord.until("the held reply", |state| (count(state) > callbacks).then_some(())).await;
    club.discord
        .answer(&club.discord.press(ORGANISER, &posted, posted.button("Start").unwrap()))
        .await;
    let is_announced = |state: &crate::fake::State| {
        state.log.iter().any(|it| it.content.contains("has begun")).then_some(())
    };
    club.discord.until("the round's notice", is_announced).await;
    gate.cancel();
    club.conclude(&join).await;
    club.tick(2).await;
    let standings = club.discord.state().visible_in(10).remove(0);
    assert!(
        standings.content.contains("6 games to finish") && standings.button("Join").is_none(),
        "{standings:?}"
    );
}

#[tokio::test]
async fn a_rounds_notice_that_is_on_its_way_at_a_cancel_is_tidied() {
    let (mut club, posted) = open("knockout", &[ASH, BIRCH, CEDAR]).await;
    let question = club.say(ORGANISER, "/tournament cancel").await;
    let gate = hold_next(&club, Kind::Post, Some(10));
    club.discord.press(ORGANISER, &posted, posted.button("Start").unwrap());
    let is_held = |state: &crate::fake::State| {
        state.calls.iter().any(|it| (it.kind, it.target) == (Kind::Post, 10)).then_some(())
    };
    club.discord.until("the round's notice", is_held).await;
    club.discord
        .answer(&club.discord.press(ORGANISER, &question, question.button("Confirm").unwrap()))
        .await;
    gate.cancel();
    club.tick(3).await;
    let state = club.discord.state();
    let notice = state.messages.iter().find(|it| it.content.contains("has begun"));
    assert!(notice.unwrap().deleted);
}

#[tokio::test]
async fn results_reach_a_damaged_tournament_once_it_is_repaired() {
    let mut club = started("knockout").await;
    let damage = "UPDATE tournaments SET schedule = 'x' || schedule";
    sqlx::query(damage).execute(&mut club.sql().await).await.unwrap();
    finish_a_game(&mut club, 10).await;
    club.wait("1d").await;
    assert!(running(&club).is_empty());
    let repair = "UPDATE tournaments SET schedule = substr(schedule, 2)";
    sqlx::query(repair).execute(&mut club.sql().await).await.unwrap();
    club.wait("1m").await;
    club.tick(2).await;
    finish_a_game(&mut club, 10).await;
    assert_eq!(exported(&club)[0]["status"], "finished");
}
