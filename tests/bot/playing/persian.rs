//! The bot in Persian, and the settings that choose it.

use insta::assert_snapshot;
use regex::Regex;

use crate::{harness::*, playing::buttons::whole_game};

#[tokio::test]
async fn a_whole_game_by_buttons() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server language:fa").await;
    whole_game(&mut club, ["قبول", "دیواره", "تأیید", "بازی دوباره"]).await;
    for line in ["/move to:بالا", "/move to:هیچ", "/wall at:e9", "/games", "/help"] {
        club.say(BIRCH, line).await;
    }
    assert_snapshot!(club.transcript());
    assert_reads_right_to_left(&club);
}

#[tokio::test]
async fn numbers_times_and_labels_suit_a_persian_line() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server language:fa").await;
    club.say(ASH, "/challenge opponent:@birch first:me").await;
    club.press(BIRCH, "قبول").await;
    club.play(&[ASH, BIRCH], "d1 d9 e1 e9 e2 e8").await;
    club.say(CEDAR, "/challenge opponent:@ash").await;
    club.say(BIRCH, "/draw").await;
    for line in ["/games", "/vacation days:2", "/board game:1", "/games", "/resign game:1"] {
        club.say(ASH, line).await;
    }
    club.press(ASH, "تسلیم").await;
    // A phone may send a completion's whole label.
    club.say(ASH, "/board game:\u{2067}\u{2066}۲\u{2069} — با cedar\u{2069}").await;
    club.say(ASH, "/profile").await;
    club.say(ASH, "/leaderboard").await;
    assert_snapshot!(club.transcript());
    assert_reads_right_to_left(&club);
}

fn assert_reads_right_to_left(club: &Club) {
    let pattern = |pattern| Regex::new(pattern).unwrap();
    let isolate = pattern("[\u{2066}\u{2068}][^\u{2066}-\u{2069}]*\u{2069}");
    let bare = pattern("^\u{2067}[^a-zA-Z0-9<\u{2066}-\u{2069}]*\u{2069}$");
    let latin_number = pattern("\u{2066}[0-9]");
    let time_apart = pattern(": \u{2068}<t:[^>]*>\u{2069}\u{2069}$");
    let persian = pattern(r"\p{Arabic}");
    for posted in &club.discord.state().log {
        let controls = || posted.rows.iter().flatten();
        let entries = controls().filter_map(|menu| menu["options"].as_array()).flatten();
        let labels = controls()
            .chain(entries)
            .filter_map(|control| control["label"].as_str().or(control["placeholder"].as_str()))
            .filter(|label| persian.is_match(label));
        // Each is one right-to-left run, in which nothing Latin stands outside an isolate.
        for line in posted.content.lines().chain(labels) {
            assert!(bare.is_match(&isolate.replace_all(line, "")), "{line:?}");
            assert!(!latin_number.is_match(line), "{line:?}");
            assert!(!line.contains("<t:") || time_apart.is_match(line), "{line:?}");
        }
    }
}

#[tokio::test]
async fn private_messages_follow_the_user_and_public_ones_the_server() {
    let mut club = Club::open().await;
    club.say(BIRCH, "/server language:fa").await;
    club.say(MANAGER, "/server language:fa rules:classic time:۱۲ ساعت").await;
    club.say(ASH, "/settings language:en dm:true").await;
    club.say(ASH, "/challenge opponent:@birch first:opponent").await;
    club.press(BIRCH, "قبول").await;
    club.say(ASH, "/move to:up").await;
    club.say(BIRCH.in_dm(), "/move to:up").await;
    club.say(BIRCH.in_server(2), "/games").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_player_who_chose_no_language_is_answered_in_that_of_their_game() {
    let mut club = Club::open().await;
    club.say(BIRCH, "/settings language:en").await;
    club.say(ASH, "/challenge opponent:@birch first:me language:fa").await;
    let board = club.press(BIRCH, "قبول").await;
    let persian = Regex::new(r"\p{Arabic}").unwrap();
    for (who, is_persian) in [(ASH, true), (BIRCH, false)] {
        for line in ["/move to:e9", "/analyse", "/resign game:1"] {
            let answer = club.say(who, line).await.content;
            assert_eq!(persian.is_match(&answer), is_persian, "{answer}");
        }
        let more = club.press_on(who, &board, "بیشتر").await.content;
        assert_eq!(persian.is_match(&more), is_persian, "{more}");
        assert!(!persian.is_match(&club.say(who, "/games").await.content));
    }
}

#[tokio::test]
async fn a_dm_about_a_persian_game_is_persian() {
    let mut club = Club::open().await;
    club.say(BIRCH, "/settings dm:true").await;
    club.say(ASH, "/challenge opponent:@birch first:me language:fa").await;
    club.press(BIRCH, "قبول").await;
    club.say(ASH, "/move to:up").await;
    let dm = club.discord.state().visible_in(BIRCH.in_dm().channel).pop().unwrap();
    assert!(dm.content.contains("نوبت"), "{}", dm.content);
}
