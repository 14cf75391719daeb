//! Playing a match.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_whole_match_with_a_restart_in_the_middle() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge opponent:@birch size:5 first:me").await;
    club.press(BIRCH, "Accept").await;
    club.say(ASH, "/move to:up").await;
    club.say(BIRCH, "/move to:forward").await;
    club.say(ASH, "/move to:⬆️").await;
    club.restart().await;
    let board = club.say(BIRCH, "/board").await;
    club.say(BIRCH, "/wall at:`A۱`").await;
    club.say(ASH, "/move to:بالا").await;
    club.say(BIRCH, "/move to:c3").await;
    club.say(ASH, "/move to:up").await;
    club.say(BIRCH, "/move to:down").await;
    assert_snapshot!(club.transcript());

    let game = club.game(1);
    assert_eq!(game["moves"], json!(["c2", "c4", "c3", "a1h", "c5", "c3", "out"]));
    assert_eq!([&game["status"], &game["winner"], &game["reason"]], ["finished", "1001", "goal"]);
    assert_snapshot!(board.files[0].description, @"Daliz board, 5 by 5. Blue is on c3, heading up, with 4 walls left. Orange is on c4, heading down, with 4 walls left. No walls are placed. It is Orange's turn.");
    process::run(club.folder.path(), "draw -o same.png --size 5 c2 c4 c3");
    assert!(board.files[0].bytes == std::fs::read(club.folder.path().join("same.png")).unwrap());
}

#[tokio::test]
async fn refusals_name_the_cause_and_cost_no_turn() {
    let mut club = Club::playing("").await;
    club.say(BIRCH, "/move to:down").await;
    club.say(CEDAR, "/move to:up game:1").await;
    for typed in ["sideways @everyone `x`", "up down", "e3h", "e5", "e1", "up-left", "out"] {
        club.say(ASH, &format!("/move to:{typed}")).await;
    }
    club.play(&[ASH], "e1h").await;
    club.say(BIRCH, "/move to:up").await;
    for typed in ["f1", "e3v", "i3", "he3v", "there"] {
        club.say(BIRCH, &format!("/wall at:{typed}")).await;
    }
    club.play(&[BIRCH], "e8").await;
    club.say(ASH, "/move to:up").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["e1h", "e8"]));
}

#[tokio::test]
async fn a_blocked_jump_offers_the_sidesteps() {
    let mut club = Club::playing("size:5").await;
    club.play(&[ASH, BIRCH], "c2 c4 c3 c4h").await;
    club.say(ASH, "/move to:up").await;
    club.say(ASH, "/move to:up left").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn walls_may_not_cross_seal_or_outnumber_the_stock() {
    let mut club = Club::playing("size:5 rules:classic").await;
    club.play(&[ASH, BIRCH], "b1v c4 c1v c5").await;
    for typed in ["b1h", "c2", "a7"] {
        club.say(ASH, &format!("/wall at:{typed}")).await;
    }
    club.play(&[ASH, BIRCH], "a4h d5 a3h e5").await;
    club.say(ASH, "/wall at:d3").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn the_third_repetition_is_a_draw() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "e2 e8 e1 e9 e2 e8 e1").await;
    club.say(BIRCH, "/move to:back").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["reason"], "repetition");
}

#[tokio::test]
async fn the_thousandth_ply_is_a_draw() {
    let record = long_record(1000);
    let moves: Vec<String> = record.moves().iter().map(ToString::to_string).collect();
    let mut club = Club::playing("").await;
    let store = sqlx::query("UPDATE games SET moves = ?").bind(moves[..999].join(" "));
    store.execute(&mut club.sql().await).await.unwrap();
    let last = club.say(BIRCH, &command_for(&moves[999])).await;
    assert!(last.content.contains("it reached 1,000 moves"), "{}", last.content);
    assert_eq!(club.game(1)["reason"], "limit");
}

/// A game of pawn moves that does not end before its last ply.
pub fn long_record(plies: usize) -> daliz_rules::Record {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut record = daliz_rules::Record::new(Default::default());
    while record.moves().len() < plies {
        let ways: Vec<_> = record.position().pawn_moves().collect();
        let mut longer = record.clone();
        longer.play(rng.choice(ways).unwrap().to).unwrap();
        if longer.ending().is_none_or(|ending| ending == daliz_rules::Ending::Limit) {
            record = longer;
        }
    }
    record
}

#[tokio::test]
async fn resigning_asks_first() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    let question = club.say(BIRCH, "/resign").await;
    assert_eq!(club.game(1)["status"], "active");
    club.press(BIRCH, "Resign").await;
    club.press_on(BIRCH, &question, "Resign").await;
    assert_snapshot!(club.transcript());
    assert_eq!([&club.game(1)["winner"], &club.game(1)["reason"]], ["1001", "resign"]);
}

#[tokio::test]
async fn twenty_copies_at_once_make_one_move() {
    let mut club = Club::playing("").await;
    let copies: Vec<_> = (0..20).map(|_| typed(&club.discord, ASH, "/move to:up")).collect();
    let mut public = 0;
    for copy in &copies {
        public += usize::from(club.conclude(copy).await.only_for.is_none());
    }
    assert_eq!((public, &club.game(1)["moves"]), (1, &json!(["e2"])));
}

#[tokio::test]
async fn a_replayed_interaction_makes_one_move_even_after_a_restart() {
    let mut club = Club::playing("").await;
    let first = typed(&club.discord, ASH, "/move to:up");
    club.conclude(&first).await;
    club.play(&[BIRCH], "e8").await;
    for _ in 0..2 {
        club.discord.replay(&first);
        club.say(ASH, "/board").await;
        assert_eq!(club.game(1)["moves"], json!(["e2", "e8"]));
        club.restart().await;
    }
}

#[tokio::test]
async fn an_internal_error_is_answered() {
    let mut club = Club::playing("").await;
    sqlx::query("DROP TABLE interactions").execute(&mut club.sql().await).await.unwrap();
    club.say(ASH, "/move to:up").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn two_squares_name_the_wall_along_them() {
    let mut club = Club::playing("rules:classic").await;
    for line in ["/move to:e1 e2", "/wall at:e3 g3", "/wall at:e3 f4", "/wall at:e3 f3"] {
        club.say(ASH, line).await;
    }
    club.say(ASH, "/plan line:c4-c3 a1-b1").await;
    club.say(BIRCH, "/wall at:c4 c3").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["e3h", "c3v", "a1h"]));

    let played = process::finish(process::daliz(club.folder.path(), "play"), "e1 f1\ng5 f5\n");
    assert!(played.out.contains("or give only the square"), "{}", played.out);
    assert!(played.out.contains("f5h"), "{}", played.out);
}
