//! Conditional moves.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn lines_form_a_tree_and_fire_with_the_opponents_move() {
    let mut club = Club::playing("").await;
    club.play(&[ASH], "e2").await;
    for line in ["e8 e3", "E8, e۳ e7 e4", "d9 d2", "e8 e3 e3h f3", "d9 e3"] {
        club.say(ASH, &format!("/plan line:{line}")).await;
    }
    club.say(BIRCH, "/plan").await;
    club.say(CEDAR, "/plan game:1").await;
    club.restart().await;
    club.say(BIRCH, "/move to:down").await;
    club.say(ASH, "/plan").await;
    club.say(BIRCH, "/move to:left").await;
    club.say(ASH, "/plan").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["e2", "e8", "e3", "d8"]));
}

#[tokio::test]
async fn plans_play_against_plans_to_the_end_in_one_message() {
    let mut club = Club::playing("size:5").await;
    club.say(BIRCH, "/plan line:c2 b5 c3 a5 c4 a4 c5 a3").await;
    club.say(ASH, "/plan line:c2 b5 c3 a5 c4 a4 c5 a3 out").await;
    club.say(ASH, "/move to:up").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["winner"], "1001");
}

#[tokio::test]
async fn bad_lines_are_refused_and_plans_can_be_cleared() {
    let mut club = Club::playing("").await;
    let long = "e2 ".repeat(31);
    for line in ["e2", "e2 e8 e4 e7", "e2 onward", &long] {
        club.say(BIRCH, &format!("/plan line:{line}")).await;
    }
    club.say(ASH, "/plan line:e8 e2").await;
    club.say(BIRCH, "/plan line:e2 e8").await;
    club.press(BIRCH, "Clear").await;
    club.say(ASH, "/move to:up").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_line_that_runs_past_the_end_is_told_how_the_game_ends() {
    let mut club = Club::playing("").await;
    let reply = club.say(BIRCH, "/plan line:e2 e8 e1 e9 e2 e8 e1 e9 e2 e8").await.content;
    assert!(reply.contains("Move 9 of the line"), "{reply}");
    assert!(reply.contains("at move 4, when `e9` brought the same position"), "{reply}");
}

#[tokio::test]
async fn the_eleventh_line_is_refused() {
    let mut club = Club::playing("").await;
    for wall in "a1h a2h a3h a4h a5h a6h a7h a8h b1h b2h".split(' ') {
        club.say(BIRCH, &format!("/plan line:{wall} e8")).await;
    }
    assert!(club.say(BIRCH, "/plan line:e2 e8").await.content.contains("10 lines"));
}

#[tokio::test]
async fn a_line_can_be_numbered_and_use_directions() {
    let mut club = Club::playing("").await;
    club.say(BIRCH, "/plan line:1. up forward 2. بالا e3h").await;
    club.play(&[ASH], "e2 e3").await;
    assert_eq!(club.game(1)["moves"], serde_json::json!(["e2", "e8", "e3", "e3h"]));
}

#[tokio::test]
async fn lines_are_shown_and_deleted_one_at_a_time() {
    let mut club = Club::playing("").await;
    for line in ["d1 d9", "e2 e8 e3 e7", "e2 e8 d2 d8"] {
        club.say(BIRCH, &format!("/plan line:{line}")).await;
    }
    club.transcript();
    let first = club.say(BIRCH, "/plan").await;
    let second = club.press_on(BIRCH, &first, "2").await;
    assert!(second.files[0].bytes != first.files[0].bytes);
    // The first line lapses, so the others move up, and lose their first two moves.
    club.play(&[ASH], "e2").await;
    club.press_on(BIRCH, &first, "Delete").await;
    club.press_on(BIRCH, &second, "Delete").await;
    club.press_on(BIRCH, &second, "Delete").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_star_is_any_pawn_move_and_never_a_wall() {
    let mut club = Club::playing("").await;
    let listed = club.say(BIRCH, "/plan line:* down *down ٭ **e6** * down").await;
    assert!(listed.content.contains("`*` **e8** `*` **e7** `*` **e6** `*` **e5**"), "{listed:?}");
    assert_eq!(listed.files.len(), 1);
    club.restart().await;
    club.play(&[ASH], "d1 d2").await;
    assert_eq!(club.say(ASH, "/wall at:a1").await.notified, [BIRCH.user]);
    assert_eq!(club.game(1)["moves"], json!(["d1", "e8", "d2", "e7", "a1h"]));
    assert!(club.say(BIRCH, "/plan").await.content.contains("no plans"));
}

#[tokio::test]
async fn a_named_move_wins_over_a_star_whichever_came_first() {
    for lines in [["* e8 * e7", "e2 d9"], ["e2 d9", "* e8 * e7"]] {
        for (played, answer) in [("e2", "d9"), ("d1", "e8")] {
            let mut club = Club::playing("").await;
            for line in lines {
                club.say(BIRCH, &format!("/plan line:{line}")).await;
            }
            club.play(&[ASH], played).await;
            assert_eq!(club.game(1)["moves"], json!([played, answer]));
        }
    }
}

#[tokio::test]
async fn an_answer_to_a_star_is_a_square_and_lapses_if_the_pawn_stands_there() {
    let mut club = Club::playing("size:5").await;
    club.say(BIRCH, "/plan line:* down * down * down").await;
    club.play(&[ASH], "c2").await;
    assert_eq!(club.say(ASH, "/move to:up").await.notified, [BIRCH.user]);
    assert_eq!(club.game(1)["moves"], json!(["c2", "c4", "c3"]));
    assert!(club.say(BIRCH, "/plan").await.content.contains("no plans"));
}

#[tokio::test]
async fn lines_with_stars_are_checked() {
    let mut club = Club::playing("").await;
    for line in ["e2 *", "*", "* e7", "* e8 up e7", "e2 ** e8", "* e8 e3 e7"] {
        club.say(BIRCH, &format!("/plan line:{line}")).await;
    }
    club.press(BIRCH, "Back").await;
    assert_snapshot!(club.transcript());
}
