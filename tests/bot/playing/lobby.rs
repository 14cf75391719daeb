//! Finding an opponent in a server: matching challenges, and `/lobby`.

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake::{Origin, Posted, Thread},
    harness::*,
};

const PUBLIC_THREAD: u64 = 50;
const PRIVATE_THREAD: u64 = 51;

/// A club whose usual channel has a public and a private thread that its members opened.
async fn with_threads() -> Club {
    let club = Club::open().await;
    let thread = Thread::new("chat", ASH.channel, ASH.user);
    let private = Thread {
        is_private: true,
        members: PEOPLE.map(|it| it.user).into_iter().chain([crate::fake::BOT]).collect(),
        ..thread.clone()
    };
    club.discord.state().threads.extend([(PUBLIC_THREAD, thread), (PRIVATE_THREAD, private)]);
    club
}

fn statuses(club: &Club) -> Vec<String> {
    let games = process::export(club.folder.path());
    games.iter().map(|game| game["status"].as_str().unwrap().to_owned()).collect()
}

/// The numbers of the games on a page of the lobby.
fn listed(page: &Posted) -> Vec<u32> {
    page.content.lines().filter_map(|line| line.split("**").nth(1)?.parse().ok()).collect()
}

#[tokio::test]
async fn a_matching_challenge_starts_the_oldest_game_and_tidies_its_invitation() {
    let mut club = Club::open().await;
    let invitation = club.say(ASH, "/challenge first:me").await;
    club.say(CEDAR, "/challenge first:me").await;
    let board = club.say(BIRCH, "/challenge first:opponent").await;
    assert_eq!(statuses(&club), ["active", "invited"]);
    assert_eq!(club.game(1)["players"], json!(["1001", "1002"]));
    assert_eq!((board.only_for, board.notified), (None, vec![ASH.user]));
    let visible = club.discord.state().visible_in(ASH.channel);
    assert!(visible.iter().all(|posted| posted.id != invitation.id));
}

#[tokio::test]
async fn only_challenges_that_agree_are_paired() {
    let mut club = Club::open().await;
    let cases = [
        ("size:9", "rules:daliz", true),
        ("first:opponent", "first:me", true),
        ("time:7d+1d", "time:7d+1d", true),
        ("time:none", "time:none", true),
        ("language:fa", "language:fa", true),
        ("size:9", "language:en", true),
        ("thread:true", "size:9", true),
        ("thread:true", "thread:true", true),
        ("size:9", "size:7", false),
        ("size:9", "rules:classic", false),
        ("time:7d", "time:1d", false),
        ("time:7d", "time:7d+1d", false),
        ("size:9", "rated:false", false),
        ("first:me", "first:me", false),
        ("first:me", "first:lot", false),
        ("language:fa", "size:9", false),
        ("size:9", "language:fa", false),
        ("thread:true", "thread:false", false),
        ("thread:false", "thread:true", false),
        ("rules:daliz-cross rated:false", "seats:4", false),
        ("opponent:@cedar", "size:9", false),
        ("size:9", "opponent:@cedar", false),
    ];
    for (case, (waiting, new, pairs)) in (0..).zip(cases) {
        let before = statuses(&club).len();
        for (user, options) in [(2 * case + 1, waiting), (2 * case + 2, new)] {
            let who = Origin::new(user, "guest").at(100 + case);
            club.say(who, &format!("/challenge {options}")).await;
        }
        let expected: &[&str] = if pairs { &["active"] } else { &["invited", "invited"] };
        assert_eq!(statuses(&club)[before..], *expected, "{waiting} and {new}");
    }
}

#[tokio::test]
async fn challenges_made_at_once_find_each_other() {
    let mut club = Club::open().await;
    for sent in [ASH, BIRCH].map(|who| typed(&club.discord, who, "/challenge")) {
        club.conclude(&sent).await;
    }
    assert_eq!(statuses(&club), ["active"]);
}

#[tokio::test]
async fn pairing_needs_a_channel_that_both_are_known_to_see() {
    let mut club = with_threads().await;
    club.say(ASH, "/challenge").await;
    club.say(BIRCH.at(11), "/challenge").await;
    club.say(CEDAR.at(PRIVATE_THREAD), "/challenge").await;
    assert_eq!(statuses(&club), ["invited"; 3]);
    let answer = club.say(DATE.at(PUBLIC_THREAD), "/challenge").await;
    assert!(answer.content.contains("<#10>"), "{answer:?}");
    club.say(ELM, "/challenge").await;
    assert_eq!(statuses(&club), ["active", "invited", "invited", "invited"]);
    club.say(ASH.at(PRIVATE_THREAD), "/challenge").await;
    assert_eq!(statuses(&club), ["active", "invited", "active", "invited"]);
}

#[tokio::test]
async fn a_challenge_sent_to_the_servers_channel_is_not_paired() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server channel:11").await;
    club.say(ASH, "/challenge").await;
    club.say(BIRCH.at(11), "/challenge").await;
    club.say(CEDAR, "/challenge").await;
    assert_eq!(statuses(&club), ["invited"; 3]);
    let lobby = club.say(DATE, "/lobby").await;
    assert!(listed(&lobby).is_empty() && lobby.content.contains("<#11>"), "{lobby:?}");
    club.say(DATE.at(11), "/challenge").await;
    assert_eq!(statuses(&club), ["invited", "active", "invited"]);
}

#[tokio::test]
async fn a_waiting_player_who_cannot_play_is_skipped() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge first:me").await;
    club.say(BIRCH, "/challenge first:me").await;
    club.say(CEDAR, "/challenge first:me").await;
    for user in 1..=50 {
        club.begin(ASH, Origin::new(user, "guest"), "").await;
    }
    club.discord.state().non_members.insert((1, BIRCH.user));
    club.say(DATE, "/challenge opponent:@birch").await;
    let full = club.say(ASH, "/challenge first:opponent").await;
    assert!(full.only_for.is_some() && full.content.contains("50"), "{full:?}");
    club.say(DATE, "/challenge first:opponent").await;
    assert_eq!(statuses(&club)[..3], ["invited", "invited", "active"]);
}

#[tokio::test]
async fn a_banned_player_is_neither_paired_nor_seated_from_the_lobby() {
    let mut club = Club::open().await;
    club.say(CEDAR, "/challenge").await;
    let lobby = club.say(BIRCH, "/lobby").await;
    club.say(MANAGER, "/admin ban player:@birch").await;
    club.press(MANAGER, "Confirm").await;
    assert!(club.say(BIRCH, "/challenge").await.content.contains("You are banned"));
    assert!(club.press_on(BIRCH, &lobby, "Accept 1").await.content.contains("You are banned"));
    assert_eq!(statuses(&club), ["invited"]);
}

#[tokio::test]
async fn four_challenges_fill_a_table_but_none_joins_its_rematch() {
    let mut club = Club::open().await;
    for who in [ASH, BIRCH, CEDAR, DATE] {
        club.say(who, "/challenge seats:4").await;
        assert_eq!(club.discord.state().visible_in(ASH.channel).len(), 1);
    }
    assert_eq!(statuses(&club), ["active"]);
    for who in [BIRCH, CEDAR, DATE] {
        club.say(who, "/resign").await;
        club.press(who, "Resign").await;
    }
    club.press(ASH, "Rematch").await;
    club.say(ELM, "/challenge seats:4").await;
    assert_eq!(statuses(&club), ["finished", "invited", "invited"]);
}

#[tokio::test]
async fn the_lobby_offers_challenges_and_games() {
    let mut club = Club::open().await;
    club.say(ELM, "/lobby").await;
    club.say(ASH, "/challenge first:me").await;
    club.say(BIRCH, "/challenge seats:4").await;
    club.say(CEDAR, "/challenge opponent:@date").await;
    assert!(club.say(ASH, "/lobby").await.button("Accept 1").is_none());
    let stale = club.say(DATE, "/lobby").await;
    club.press(DATE, "Accept 1").await;
    club.press_on(DATE, &stale, "Accept 1").await;
    club.say(ELM, "/lobby").await;
    club.press(ELM, "1 · ash").await;
    club.press(ELM, "Accept 2").await;
    club.say(ELM, "/settings language:fa").await;
    club.say(ELM, "/lobby").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn the_lobby_shows_only_what_the_caller_is_known_to_see() {
    let mut club = with_threads().await;
    club.begin(ASH, BIRCH, "").await;
    club.begin(ASH, BIRCH, "thread:true").await;
    for channel in [PUBLIC_THREAD, PRIVATE_THREAD, 11] {
        club.begin(ASH.at(channel), BIRCH.at(channel), "").await;
    }
    club.say(ASH.at(11), "/challenge").await;
    let here = club.say(ELM, "/lobby").await;
    assert_eq!(listed(&here), [2, 1]);
    assert!(!club.press_on(ELM, &here, "2 · ash").await.files.is_empty());
    assert_eq!(listed(&club.say(ELM.at(PUBLIC_THREAD), "/lobby").await), [3, 2, 1]);
    assert_eq!(listed(&club.say(ELM.at(11), "/lobby").await), [6, 5]);
    assert!(club.say(ELM.at(PRIVATE_THREAD), "/lobby").await.content.contains("private thread"));
    for id in ["lobby-watch:4", "lobby-watch:5", "lobby-accept:6"] {
        let answer = club.conclude(&club.discord.press(ELM, &here, id)).await;
        assert!(answer.content.contains("another channel"), "{id}: {answer:?}");
    }
}

#[tokio::test]
async fn the_lobby_has_pages() {
    let mut club = Club::open().await;
    club.begin(ASH, BIRCH, "").await;
    for _ in 0..6 {
        club.say(CEDAR, "/challenge").await;
    }
    let first = club.say(ELM, "/lobby").await;
    assert_eq!(listed(&first), [2, 3, 4, 5, 6]);
    assert_eq!(listed(&club.press_on(ELM, &first, "▶️").await), [7, 1]);
    for _ in 0..2 {
        club.press(CEDAR, "Cancel").await;
    }
    assert_eq!(listed(&club.press_on(ELM, &first, "▶️").await), [2, 3, 4, 5, 1]);
}

#[tokio::test]
async fn a_page_of_the_longest_names_is_shown_whole() {
    let mut club = Club::open().await;
    let channel = u64::MAX / 2;
    let guest = |user| Origin::new(user, "________________________________").at(channel);
    for user in 1..=20 {
        club.say(guest(user), "/challenge seats:4 time:29d23h+1d12h").await;
    }
    club.say(guest(1), "/settings language:fa").await;
    for user in [1, 2] {
        let page = club.say(guest(user), "/lobby").await;
        assert_eq!(page.content.matches(&format!("<#{channel}>")).count(), 5, "{page:?}");
    }
}
