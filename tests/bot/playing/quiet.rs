//! What a game leaves in its channel, and whom it notifies.

use insta::assert_snapshot;

use crate::{
    fake::{Fault, Kind, Origin, Posted},
    harness::*,
};

fn visible(club: &Club, channel: u64) -> Vec<Posted> {
    club.discord.state().visible_in(channel)
}

fn notifications(club: &Club, who: Origin) -> usize {
    club.discord.state().log.iter().filter(|posted| posted.notified.contains(&who.user)).count()
}

fn private_messages(club: &Club) -> usize {
    club.discord.state().messages.iter().filter(|m| m.only_for.is_some() && !m.deleted).count()
}

#[track_caller]
fn assert_one_board(club: &Club, words: &str) {
    let left = visible(club, 10);
    assert!(
        left.len() == 1 && left[0].files.len() == 1 && left[0].content.contains(words),
        "{left:#?}"
    );
}

#[tokio::test]
async fn a_game_keeps_one_board_however_it_is_played() {
    let mut club = Club::playing("size:5").await;
    assert_one_board(&club, "Game 1");
    club.press(ASH, "⬆️").await;
    assert_one_board(&club, "**c2**");
    club.press(BIRCH, "Wall").await;
    club.press(BIRCH, "1–2").await;
    club.press(BIRCH, "Confirm").await;
    assert_one_board(&club, "placed wall");
    assert_eq!(private_messages(&club), 0, "the picker has gone");
    club.restart().await;
    club.say(ASH.in_dm(), "/move to:up").await;
    assert_one_board(&club, "**c3**");
    club.say(ASH, "/draw").await;
    club.press(BIRCH, "Decline").await;
    assert_eq!(visible(&club, 10).len(), 2);
    club.wait("60h").await;
    assert_one_board(&club, "⏰");
    club.say(BIRCH, "/board").await;
    assert_one_board(&club, "Last move");
    club.play(&[BIRCH, ASH], "b5 c4 a5 c5 a4 out").await;
    assert_one_board(&club, "wins game 1");
    // Birch had the invitation, five turns, the offer, the reminder and the result.
    assert_eq!(notifications(&club, BIRCH), 8);
    for _ in 0..2 {
        club.say(CEDAR, "/board game:1").await;
    }
    assert_eq!(visible(&club, 10).len(), 2);
}

#[tokio::test]
async fn someone_elses_board_leaves_the_notification_standing() {
    let mut club = Club::playing("").await;
    club.say(CEDAR, "/board game:1").await;
    let shapes: Vec<_> = visible(&club, 10)
        .iter()
        .map(|m| (m.notified.len(), m.files.len(), m.rows.len()))
        .collect();
    assert_eq!(shapes, [(1, 0, 0), (0, 1, 3)]);
    club.press(ASH, "⬆️").await;
    assert_one_board(&club, "**e2**");
}

#[tokio::test]
async fn a_board_goes_only_once_its_successor_has_arrived() {
    let mut club = Club::playing("").await;
    club.tick(2).await;
    // The answer to the press fails, and then the outbox's first try.
    club.discord.fail(Kind::Post, Fault::Error(500, 0), 2);
    club.press(ASH, "⬆️").await;
    assert_one_board(&club, "**Game 1**");
    club.tick(1).await;
    assert_one_board(&club, "**e2**");
}

#[tokio::test]
async fn a_pressed_board_is_tidied_through_its_token_even_where_the_bot_has_no_access() {
    let mut club = Club::playing("").await;
    club.discord.state().closed_channels.insert(10, (403, 50001));
    club.wait("5h").await;
    club.restart().await;
    club.press(ASH, "⬆️").await;
    assert_one_board(&club, "**e2**");
    assert_eq!(club.calls(Kind::Edit), 0);
}

#[tokio::test]
async fn tidying_holds_up_no_notice_and_gives_up_after_a_day() {
    let mut club = Club::playing("").await;
    club.wait("1h").await;
    club.discord.fail(Kind::Edit, Fault::Error(500, 0), usize::MAX);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.say(BIRCH.in_dm(), "/move to:down").await;
    assert_eq!(visible(&club, 10).len(), 3);
    club.wait("1d").await;
    let tries = club.calls(Kind::Edit);
    club.tick(20).await;
    assert_eq!(club.calls(Kind::Edit), tries);
}

#[tokio::test]
async fn a_server_can_keep_every_board_without_its_buttons() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server boards:all").await;
    club.begin(ASH, BIRCH, "").await;
    club.press(ASH, "⬆️").await;
    club.say(BIRCH, "/move to:down").await;
    club.say(ASH.in_dm(), "/move to:up").await;
    let shapes: Vec<_> = visible(&club, 10).iter().map(|m| (m.files.len(), m.rows.len())).collect();
    assert_eq!(shapes, [(0, 0), (1, 0), (1, 0), (1, 0), (1, 3)]);
}

#[tokio::test]
async fn a_spent_invitation_leaves_one_line() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge opponent:@birch").await;
    club.press(BIRCH, "Decline").await;
    let left = visible(&club, 10);
    assert!(left.len() == 1 && left[0].content.contains("declined"), "{left:?}");
}

#[tokio::test]
async fn a_game_against_the_computer_is_one_message_even_where_the_bot_cannot_post() {
    let mut club = Club::open().await;
    club.discord.state().closed_channels.insert(10, (403, 50001));
    club.say(ASH, "/settings dm:true").await;
    club.say(ASH, "/challenge level:1 first:me").await;
    let before = club.discord.state().messages.len();
    for label in ["⬆️", "Wall", "Back", "Wall", "a–b", "Confirm"] {
        club.press(ASH, label).await;
    }
    assert_one_board(&club, "Computer (level 1)");
    assert_eq!(club.game(1)["moves"].as_array().unwrap().len(), 4);
    assert_eq!(club.discord.state().messages.len(), before);
    assert_eq!(notifications(&club, ASH), 0);
    club.say(ASH, "/wall at:a3").await;
    assert_one_board(&club, "Computer (level 1)");
    assert_eq!(club.time_left(1), 3 * 86400);
}

#[tokio::test]
async fn with_dms_on_a_turn_notifies_once_and_the_dm_loses_its_buttons() {
    let mut club = Club::playing("").await;
    let dm = BIRCH.in_dm().channel;
    club.say(BIRCH, "/settings dm:true").await;
    let before = notifications(&club, BIRCH);
    club.play(&[ASH, BIRCH], "e2 e8").await;
    assert!(visible(&club, dm)[0].rows.is_empty());
    club.play(&[ASH], "e3").await;
    let board = visible(&club, dm).remove(0);
    club.press_on(BIRCH.in_dm(), &board, "⬇️").await;
    let left = visible(&club, dm);
    assert!(
        left.len() == 1 && left[0].rows.is_empty() && left[0].content.contains("**e7**"),
        "{left:?}"
    );
    assert_eq!(notifications(&club, BIRCH) - before, 2);

    club.discord.state().closed_channels.insert(dm, (403, 50007));
    club.play(&[ASH], "e4").await;
    assert_eq!(notifications(&club, BIRCH) - before, 3);
    assert_one_board(&club, "**e4**");
}

#[tokio::test]
async fn a_thread_is_linked_from_its_channel_which_then_shows_the_result() {
    let mut club = Club::playing("size:5 thread:true").await;
    let left = visible(&club, 10);
    assert!(left.len() == 1 && left[0].content.contains("<#700>"), "{left:?}");
    club.play(&[ASH.at(700), BIRCH.at(700)], "c2 b5 c3 a5 c4 a4 c5 a3 out").await;
    for channel in [10, 700] {
        let left = visible(&club, channel);
        assert!(left.len() == 1 && left[0].content.contains("wins game 1"), "{left:?}");
    }
}

#[tokio::test]
async fn a_server_can_send_new_games_to_one_channel() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server channel:20").await;
    club.say(ASH, "/challenge opponent:@birch first:me").await;
    let invitation = visible(&club, 20).remove(0);
    club.press_on(BIRCH, &invitation, "Accept").await;
    assert_eq!(club.time_left(1), 3 * 86400);
    club.press(ASH, "⬆️").await;
    club.press(MANAGER, "Any channel").await;
    club.say(CEDAR, "/challenge").await;
    assert_snapshot!(club.transcript());
}
