//! Lobbies and games of four.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake::Origin, harness::*};

const SEATS: [Origin; 4] = [ASH, BIRCH, CEDAR, DATE];

/// A begun game, reseated in the order of `SEATS` so that the lot does not change the story.
async fn table(options: &str) -> Club {
    let mut club = Club::open().await;
    club.say(ASH, &format!("/challenge seats:4 {options}")).await;
    for who in &SEATS[1..] {
        club.press(*who, "Accept").await;
    }
    sqlx::query("UPDATE seats SET user_id = 1001 + seat")
        .execute(&mut club.sql().await)
        .await
        .unwrap();
    club.transcript();
    club
}

#[tokio::test]
async fn a_lobby_fills_and_can_be_left() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge seats:4 rules:daliz").await;
    club.say(ASH, "/challenge seats:4 opponent:@birch").await;
    club.say(ASH, "/challenge seats:4").await;
    for (who, label) in [
        (BIRCH, "Accept"),
        (BIRCH, "Accept"),
        (ELM, "Accept"),
        (ELM, "Leave"),
        (ELM, "Leave"),
        (CEDAR, "Accept"),
    ] {
        club.press(who, label).await;
    }
    club.restart().await;
    assert_snapshot!(club.transcript());
    let start = club.press(DATE, "Accept").await;
    let game = club.game(1);
    assert_eq!(game["players"][0], start.notified[0].to_string());
    let mut players: Vec<String> = serde_json::from_value(game["players"].clone()).unwrap();
    players.sort();
    assert_eq!(
        (players.join(" ").as_str(), &game["rules"]),
        ("1001 1002 1003 1004", &json!("daliz-cross"))
    );
}

#[tokio::test]
async fn players_drop_out_until_one_is_left() {
    let mut club = table("time:1h").await;
    club.press(ASH, "⬆️").await;
    club.say(BIRCH, "/move to:forward").await;
    club.say(DATE, "/plan line:e8 h5").await;
    club.wait("30m").await;
    club.say(DATE, "/resign").await;
    club.press(DATE, "Resign").await;
    club.say(DATE, "/move to:left game:1").await;
    club.restart().await;
    club.say(CEDAR, "/wall at:a1v").await;
    club.say(BIRCH, "/takeback").await;
    club.wait("1h").await;
    club.wait("1h").await;
    club.say(ASH, "/replay").await;
    assert_snapshot!(club.transcript());
    let game = club.game(1);
    assert_eq!([&game["winner"], &game["left_at"]], [&json!("1003"), &json!([3, null, null, 2])]);
}

#[tokio::test]
async fn an_offer_needs_everyone() {
    let mut club = table("size:7").await;
    club.play(&SEATS, "d2 b4").await;
    club.say(ASH, "/takeback").await;
    club.press(BIRCH, "Accept").await;
    club.press(DATE, "Decline").await;
    club.say(ASH, "/draw").await;
    for who in [BIRCH, BIRCH, CEDAR, DATE] {
        club.press(who, "Accept").await;
    }
    club.press(DATE, "Rematch").await;
    club.press(BIRCH, "Rematch").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_forced_pass_is_played_automatically() {
    let vectors = include_str!("../../../src/rules/tests/positions.jsonl").lines();
    let mut vectors = vectors.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let stuck = vectors.find(|vector| vector["legal"] == json!(["pass"])).unwrap();
    let moves: Vec<String> = serde_json::from_value(stuck["moves"].clone()).unwrap();
    let mut club =
        table(&format!("rules:{} size:{}", stuck["rules"].as_str().unwrap(), stuck["size"])).await;
    let (last, earlier) = moves.split_last().unwrap();
    sqlx::query("UPDATE games SET moves = ?")
        .bind(earlier.join(" "))
        .execute(&mut club.sql().await)
        .await
        .unwrap();
    let answer = club.say(SEATS[earlier.len() % 4], &command_for(last)).await;
    assert!(answer.content.contains("had no move and passed"), "{}", answer.content);
    assert_eq!(answer.notified, [SEATS[(moves.len() + 1) % 4].user]);
}

/// Takes the first person to move along their shortest route, and returns the board after it.
async fn run(club: &mut Club) -> crate::fake::Posted {
    let game = club.game(1);
    let setup = daliz_rules::Setup::new(daliz_rules::Rules::DalizCross, 5, 4).unwrap();
    let mut record = daliz_rules::Record::new(setup);
    for played in crate::fake::items(&game, "moves") {
        record.play(played.as_str().unwrap().parse().unwrap()).unwrap();
    }
    let (position, seat) = (record.position(), record.position().turn());
    let who = SEATS.into_iter().find(|&who| seat_in(&game, who) == Some(seat.index())).unwrap();
    let steps = |to: &daliz_rules::Move| position.play_unchecked(*to).steps_to_win(seat);
    let step = position.legal_moves().into_iter().min_by_key(steps).unwrap();
    let answer = club.say(who, &command_for(&step.to_string())).await;
    club.tick(6).await;
    answer
}

#[tokio::test]
async fn computers_fill_a_lobby_and_play_it_to_the_end() {
    for people in [1, 2] {
        let mut club = Club::open().await;
        let lobby = club.say(ASH, "/challenge seats:4 size:5").await;
        assert!(club.press(ELM, "Add computer").await.content.contains("Accept first"));
        club.press_on(ASH, &lobby, "Add computer").await;
        let double_tap = club.press_on(ASH, &lobby, "Add computer").await;
        assert!(double_tap.content.contains("Seats free: 2"), "{double_tap:?}");
        club.press_on(ASH, &double_tap, "Add computer").await;
        club.press(SEATS[people - 1], if people == 1 { "Add computer" } else { "Accept" }).await;
        club.tick(6).await;
        let before = club.said();
        while club.game(1)["status"] == "active" {
            assert!(run(&mut club).await.only_for.is_none());
        }
        assert_eq!(club.game(1)["reason"], "goal");
        assert_eq!(club.seen_by(CEDAR).len(), 1, "only the result stays");
        assert_eq!(club.told_in(ASH, before).is_empty(), people == 1, "who plays alone is looking");
    }
}

#[tokio::test]
async fn computers_agree_to_offers_and_do_not_play_on_alone() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge seats:4").await;
    club.press(BIRCH, "Accept").await;
    club.press(BIRCH, "Add computer").await;
    club.press(ASH, "Add computer").await;
    club.tick(6).await;
    assert_eq!(club.say(ASH, "/draw").await.notified, [BIRCH.user]);
    for who in [BIRCH, ASH] {
        assert_eq!(club.game(1)["status"], "active");
        club.say(who, "/resign").await;
        club.press(who, "Resign").await;
        club.tick(6).await;
    }
    assert_eq!(club.game(1)["reason"], "abort");
}
