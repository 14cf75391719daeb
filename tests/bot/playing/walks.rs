//! Walk on.

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake::{Origin, Posted, items},
    harness::*,
};

/// Presses a button on the newest message that has it, in the place where `who` is.
async fn tap(club: &mut Club, who: Origin, label: &str) -> Posted {
    let posted = club.seen_by(who).into_iter().rfind(|posted| posted.button(label).is_some());
    let posted = posted.unwrap_or_else(|| panic!("no {label} after\n{}", club.transcript()));
    club.press_on(who, &posted, label).await
}

async fn walk(club: &mut Club, who: Origin) -> Posted {
    tap(club, who, "More").await;
    tap(club, who, "Walk on").await;
    tap(club, who, "Confirm").await
}

fn plies(club: &Club) -> usize {
    items(&club.game(1), "moves").len()
}

fn public_messages(club: &Club, skipped: usize) -> Vec<Posted> {
    club.discord.state().log[skipped..].iter().filter(|m| m.only_for.is_none()).cloned().collect()
}

/// Ash is to move in a game in which nobody has a wall left, and both routes run down one corridor.
async fn race(options: &str) -> Club {
    let mut club = Club::playing(options).await;
    let walls = "acfh".chars();
    let walls = walls.flat_map(|column| (2..=6).map(move |row| format!("{column}{row}h")));
    club.play(&[ASH, BIRCH], &walls.collect::<Vec<_>>().join(" ")).await;
    club.transcript();
    club
}

#[tokio::test]
async fn when_both_walk_the_game_plays_out_in_one_message() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "d1 f9").await;
    let before = club.said();
    walk(&mut club, BIRCH).await;
    assert!(public_messages(&club, before).is_empty());
    club.restart().await;
    walk(&mut club, ASH).await;
    assert_eq!(public_messages(&club, before).len(), 1);
    assert_eq!([&club.game(1)["reason"], &club.game(1)["winner"]], ["goal", "1001"]);
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_decided_race_takes_each_player_three_taps_even_if_the_pawns_meet() {
    for rules in ["daliz", "classic"] {
        let mut club = race(&format!("rules:{rules}")).await;
        let (players, mut taps) = ([ASH, BIRCH], [0, 0]);
        while club.game(1)["status"] == "active" {
            let seat = plies(&club) % 2;
            let labels: &[_] =
                if taps[seat] == 0 { &["Walk on", "Confirm"] } else { &["walk to the end"] };
            for label in labels {
                tap(&mut club, players[seat], label).await;
                taps[seat] += 1;
            }
            assert!(taps[seat] <= 3, "{}", club.transcript());
        }
        assert_eq!(club.game(1)["reason"], "goal");
        if rules == "daliz" {
            assert_snapshot!(club.transcript());
        }
    }
}

#[tokio::test]
async fn the_board_offers_it_only_after_the_last_wall_and_whoever_is_walking() {
    let mut club = race("").await;
    let labels = |board: &Posted| json!(board.rows).to_string();
    let board = club.say(ASH, "/board").await;
    tap(&mut club, BIRCH, "Walk on").await;
    tap(&mut club, BIRCH, "Confirm").await;
    let again = club.say(ASH, "/board").await;
    assert_eq!((&board.content, labels(&board)), (&again.content, labels(&again)));
    assert!(!club.say(ASH.in_dm(), "/board").await.content.contains("walking"));
    assert!(club.say(BIRCH.in_dm(), "/board").await.content.contains("You are walking on"));
    assert!(club.press_on(CEDAR, &again, "Walk on").await.content.contains("not playing"));

    club.say(BIRCH, "/takeback").await;
    assert!(club.press(ASH, "Accept").await.button("Walk on").is_none());
}

#[tokio::test]
async fn a_wall_stops_a_walk_and_only_a_walk_that_was_seen_is_named_in_public() {
    let mut club = Club::playing("").await;
    walk(&mut club, BIRCH).await;
    let unseen = club.say(ASH, "/wall at:a1").await;
    assert!(unseen.notified == [BIRCH.user] && !unseen.content.contains("walk"), "{unseen:?}");
    assert!(!tap(&mut club, ASH, "More").await.content.contains("walking"));
    assert!(tap(&mut club, BIRCH, "More").await.content.contains("a wall was placed"));

    walk(&mut club, BIRCH).await;
    club.play(&[ASH], "e2").await;
    let seen = club.say(ASH, "/wall at:a3").await;
    assert_eq!(seen.notified, [BIRCH.user]);
    assert!(seen.content.contains("stopped walking: a wall was placed"), "{}", seen.content);
    club.play(&[BIRCH], "d7").await;
    assert!(!club.say(ASH, "/move to:up").await.content.contains("walk"));
    assert_eq!(club.game(1)["moves"], json!(["a1h", "e8", "e2", "e7", "a3h", "d7", "e3"]));
}

#[tokio::test]
async fn a_walk_neither_gives_nor_takes_a_jump_unasked() {
    // In the first game the next step would let birch jump, and in the second ash could jump.
    for (opening, answers) in [("a1h a3h", "e8 e7"), ("a1h e8", "e7 e6")] {
        let mut club = Club::playing("").await;
        club.play(&[ASH, BIRCH], opening).await;
        walk(&mut club, ASH).await;
        club.play(&[BIRCH], answers).await;
        let board = club.say(BIRCH, "/move to:down").await;
        assert!(board.content.contains("close enough to jump"), "{}", board.content);
        assert_eq!(board.notified, [ASH.user]);
        assert_eq!(club.game(1)["moves"][plies(&club) - 2], "e4");
    }
}

#[tokio::test]
async fn a_stale_confirm_shows_the_route_again_and_a_walk_can_be_stopped() {
    let mut club = Club::playing("").await;
    tap(&mut club, BIRCH, "More").await;
    tap(&mut club, BIRCH, "Walk on").await;
    club.play(&[ASH], "e8h").await;
    tap(&mut club, BIRCH, "Confirm").await;
    assert_eq!(plies(&club), 1);
    tap(&mut club, BIRCH, "Confirm").await;
    club.say(BIRCH, "/plan").await;
    tap(&mut club, BIRCH, "Stop walking").await;
    club.say(ASH, "/move to:up").await;
    assert_eq!(club.game(1)["moves"], json!(["e8h", "d9", "e2"]));
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_line_wins_over_a_walk_and_a_takeback_stops_it() {
    let mut club = Club::playing("").await;
    club.say(BIRCH, "/plan line:e2 d9").await;
    walk(&mut club, BIRCH).await;
    club.play(&[ASH], "e2 e3").await;
    assert_eq!(club.game(1)["moves"], json!(["e2", "d9", "e3", "d8"]));
    club.say(ASH, "/takeback").await;
    club.press(BIRCH, "Accept").await;
    let board = club.say(ASH, "/move to:left").await;
    assert!(board.notified == [BIRCH.user] && board.content.contains("taken back"), "{board:?}");
}

#[tokio::test]
async fn steps_cost_no_time_and_earn_the_increment() {
    let mut club = Club::playing("time:7d+1d").await;
    club.wait("4d").await;
    walk(&mut club, ASH).await;
    club.wait("2d").await;
    club.play(&[BIRCH], "d9").await;
    club.wait("2d").await;
    club.play(&[BIRCH], "a1h").await;
    assert_eq!(club.time_left(1), 5 * 86400);
}

#[tokio::test]
async fn four_can_walk_and_any_wall_stops_them_all() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge seats:4").await;
    for who in [BIRCH, CEDAR, DATE] {
        club.press(who, "Accept").await;
    }
    let mut players = [ASH, BIRCH, CEDAR, DATE];
    let game = club.game(1);
    players.sort_by_key(|&who| seat_in(&game, who));
    for &who in &players[1..] {
        walk(&mut club, who).await;
    }
    assert_eq!(club.say(players[0], "/move to:up").await.notified, [players[0].user]);
    assert_eq!(plies(&club), 4);
    club.play(&players[..1], "a1h").await;
    for &who in &players[1..] {
        let board = club.discord.state().visible_in(10).pop().unwrap();
        assert!(board.notified == [who.user] && board.content.contains("a wall was"), "{board:?}");
        tap(&mut club, who, "More").await;
        tap(&mut club, who, "Walk on").await;
        tap(&mut club, who, "Confirm").await;
    }
    // Those who walk go on when the player to move leaves.
    club.say(players[0], "/resign").await;
    tap(&mut club, players[0], "Resign").await;
    assert!(plies(&club) >= 11, "{}", club.transcript());
}

#[tokio::test]
async fn a_walk_against_the_computer_stays_one_message_until_it_stops() {
    let mut club = Club::open().await;
    let ash = ASH.in_dm();
    club.say(ash, "/challenge level:1 first:me handicap:-10").await;
    walk(&mut club, ash).await;
    let started = club.discord.state().messages.len();
    // Each wait is longer than a player is taken to keep looking.
    for _ in 0..9 {
        club.wait("11s").await;
    }
    let shown = club.seen_by(ash);
    let [board] = &shown[..] else { panic!("{shown:?}") };
    assert!(plies(&club) >= 5 && club.discord.state().messages.len() <= started + 1);
    assert!(
        board.content.contains("stopped walking") || board.content.contains("wins"),
        "{board:?}"
    );
}

#[tokio::test]
async fn strangers_and_friends_in_a_chat_can_walk() {
    let mut club = Club::open().await;
    for who in [ASH, BIRCH.in_server(2)] {
        club.say(who, "/challenge anywhere:true").await;
    }
    let mut strangers = [ASH.in_dm(), BIRCH.in_dm()];
    let game = club.game(1);
    strangers.sort_by_key(|&who| seat_in(&game, who));
    let friends = [ASH.in_dm_with(BIRCH), BIRCH.in_dm_with(ASH)];
    let mut chat = Club::installed_by(&[ASH]).await;
    chat.begin(friends[0], friends[1], "").await;

    for (mut club, [first, second]) in [(club, strangers), (chat, friends)] {
        tap(&mut club, first, "⬅️").await;
        tap(&mut club, second, "➡️").await;
        club.tick(2).await;
        let before = club.said();
        walk(&mut club, second).await;
        assert!(public_messages(&club, before).is_empty());
        walk(&mut club, first).await;
        club.tick(2).await;
        assert_eq!(club.game(1)["reason"], "goal");
        assert!(club.seen_by(second).iter().any(|posted| posted.content.contains("wins")));
    }
}
