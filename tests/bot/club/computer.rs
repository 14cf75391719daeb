//! The computer as an opponent and a coach.

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake::{BOT, Fault, Kind},
    harness::*,
};

#[tokio::test]
async fn a_game_against_the_computer_starts_at_once_and_is_played_to_its_end() {
    let mut club = Club::open().await;
    let me = ASH.in_dm();
    club.say(me, "/settings dm:true").await;
    club.say(ASH, "/challenge opponent:@birch level:3").await;
    club.say(me, &format!("/challenge opponent:{BOT} level:4 size:5 first:opponent")).await;
    club.say(me, "/draw").await;
    club.say(me, "/move to:left").await;
    club.say(me, "/takeback").await;
    club.say(me, "/hint").await;
    club.press(me, "Play it").await;
    for direction in ["left", "right", "forward"].repeat(8) {
        if club.game(1)["status"] == "active" {
            club.say(me, &format!("/move to:{direction}")).await;
        }
    }
    assert_snapshot!(club.transcript());
    let game = club.game(1);
    assert_eq!(
        [&game["winner"], &game["level"], &game["rated"]],
        [&json!("900"), &json!(4), &json!(false)]
    );
    club.press(me, "Rematch").await;
    assert_eq!(club.game(2)["players"], json!(["1001", "900"]));
}

#[tokio::test]
async fn a_restart_resumes_where_the_computer_is_to_move() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge level:1 first:me").await;
    // The computer waits for the player's move to be posted, which these faults put off.
    club.discord.fail(Kind::Webhook, Fault::Error(500, 0), 1);
    club.say(ASH.in_dm(), "/move to:up").await;
    assert_eq!([&club.game(1)["moves"], &club.game(1)["deadline"]], [&json!(["e2"]), &json!(null)]);
    club.stop_for("5d").await;
    assert_eq!(club.game(1)["moves"].as_array().unwrap().len(), 2);
    assert_eq!(club.discord.state().log.last().unwrap().notified, [ASH.user]);
}

#[tokio::test]
async fn a_move_is_answered_while_the_computer_has_a_queue() {
    let mut club = Club::playing("").await;
    // The computer's moves are not stored, so it searches its games again and again.
    let endless = "CREATE TRIGGER endless BEFORE UPDATE OF moves ON games
        WHEN old.id > 1 AND new.moves != old.moves BEGIN SELECT RAISE(IGNORE); END";
    let mut sql = club.sql().await;
    sqlx::query(endless).execute(&mut sql).await.unwrap();
    for _ in 0..2 {
        let challenge = typed(&club.discord, CEDAR, "/challenge level:5 first:opponent");
        club.discord.answer(&challenge).await;
    }
    let answer = club.discord.answer(&typed(&club.discord, ASH, "/move to:up")).await;
    let moves = |club: &Club| [2, 3].map(|id| club.game(id)["moves"].as_array().unwrap().len());
    assert_eq!((answer.unwrap().notified, moves(&club)), (vec![BIRCH.user], [0, 0]));

    sqlx::query("DROP TRIGGER endless").execute(&mut sql).await.unwrap();
    club.settle().await;
    assert_eq!(moves(&club), [1, 1]);
}

#[tokio::test]
async fn people_get_no_help_until_their_game_is_over_and_a_review_is_searched_once() {
    let mut club = Club::playing("size:5").await;
    club.play(&[ASH, BIRCH], "c2 b5 c3 a5 c4 a4 c5 a3").await;
    club.say(ASH, "/hint").await;
    club.say(CEDAR, "/review game:1").await;
    club.say(ASH, "/move to:up").await;
    let searched = club.press(CEDAR, "Review").await;
    club.restart().await;
    let webhooks = club.calls(Kind::Webhook);
    let repeated = club.say(BIRCH, "/review").await;
    assert_snapshot!(club.transcript());
    assert_eq!((repeated.content, club.calls(Kind::Webhook)), (searched.content, webhooks));
}

/// Birch has opened game 1 against ash with `theirs`, and ash game 2 against the computer with `own`.
async fn copied(theirs: &str, own: &str) -> Club {
    let mut club = Club::open().await;
    club.begin(BIRCH, ASH, "").await;
    club.play(&[BIRCH], theirs).await;
    club.say(ASH.at(11), "/challenge level:1 first:me").await;
    club.say(ASH.at(11), &command_for(own)).await;
    club.tick(2).await;
    club
}

fn plies(club: &Club) -> usize {
    club.game(2)["moves"].as_array().unwrap().len()
}

fn says_it_waits(club: &Club) -> bool {
    let shown = club.discord.state().visible_in(11);
    assert_eq!(shown.len(), 1, "the game is one message: {shown:?}");
    shown[0].content.contains("The computer waits")
}

#[tokio::test]
async fn the_computer_waits_while_its_move_could_be_copied_and_then_goes_on() {
    for (own, ends) in [("a3h", false), ("h3h", true)] {
        let mut club = copied("a3h", own).await;
        assert!(plies(&club) == 1 && says_it_waits(&club), "{}", club.transcript());
        let said = club.said();
        club.restart().await;
        club.tick(15).await;
        assert_eq!((plies(&club), club.said()), (1, said), "it says so once");
        let board = club.say(ASH.in_dm(), "/board game:2").await;
        assert!(board.content.contains("The computer waits"), "{board:?}");

        if ends {
            club.say(BIRCH, "/resign").await;
            club.press(BIRCH, "Resign").await;
        } else {
            club.play(&[ASH], "e8").await;
        }
        club.tick(2).await;
        assert!(plies(&club) == 2 && !says_it_waits(&club), "{}", club.transcript());
        assert_eq!(club.told_in(ASH, said), [11]);
    }
}

#[tokio::test]
async fn the_computer_moves_in_the_opening_and_in_any_other_position() {
    for (theirs, own) in [("e2", "e2"), ("a3h", "b3h")] {
        let club = copied(theirs, own).await;
        assert!(plies(&club) == 2 && !says_it_waits(&club), "{own}");
    }
    let mut club = copied("a3h", "a3h").await;
    for (own, expected) in [("a3h", 1), ("b3h", 2)] {
        club.say(ASH.at(11), "/takeback").await;
        club.say(ASH.at(11), &command_for(own)).await;
        club.tick(2).await;
        assert_eq!((plies(&club), says_it_waits(&club)), (expected, expected == 1), "{own}");
    }
}
