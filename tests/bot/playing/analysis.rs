//! The analysis board.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake::Origin, harness::*};

async fn presses(club: &mut Club, who: Origin, labels: &[&str]) {
    for label in labels {
        club.press(who, label).await;
    }
}

async fn boards(club: &Club) -> i64 {
    let count = sqlx::query_scalar("SELECT count(*) FROM analyses");
    count.fetch_one(&mut club.sql().await).await.unwrap()
}

async fn engine_on(club: &mut Club, who: Origin, line: &str) -> String {
    let board = club.say(who, line).await;
    club.press_on(who, &board, "Engine").await.content
}

#[tokio::test]
async fn both_sides_move_in_private_and_the_board_survives_a_restart() {
    let mut club = Club::playing("size:5").await;
    club.play(&[ASH, BIRCH], "c2 c4 a1h").await;
    let said = club.said();
    presses(&mut club, CEDAR, &["More", "Analyse", "◀️", "⬆️", "Wall", "Confirm", "Routes"]).await;
    club.restart().await;
    presses(&mut club, CEDAR, &["Undo", "Clear line", "⏮️", "▶️", "⏭️"]).await;
    assert_snapshot!(club.transcript());
    assert!(club.discord.state().log[said..].iter().all(|m| m.only_for == Some(CEDAR.user)));
    assert_eq!(club.game(1)["moves"], json!(["c2", "c4", "a1h"]));
}

#[tokio::test]
async fn it_opens_from_the_start_from_moves_and_from_any_game() {
    let mut club = Club::open().await;
    for options in [
        "",
        " moves:1. d2 d6 2. a1v rules:classic size:7",
        " moves:c2 b5 c3 a5 c4 a4 c5 a3 out size:5",
        " moves:e2 e8 e4",
        " moves:e2 onward",
        " moves:12",
        " game:1",
    ] {
        club.say(ASH, &format!("/analyse{options}")).await;
    }
    club.begin(ASH, BIRCH, "").await;
    club.say(ASH, "/analyse game:1 size:5").await;
    club.say(ASH, "/analyse game:1 moves:up down").await;
    club.begin(CEDAR, ASH, "").await;
    let question = club.say(ASH, "/analyse").await;
    club.press_on(ASH, &question, "cedar").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_double_tap_moves_once_and_nobody_else_can_use_the_board() {
    let mut club = Club::open().await;
    let board = club.say(ASH, "/analyse").await;
    let own = club.say(BIRCH, "/analyse").await;
    let foreign = club.discord.press(BIRCH, &own, board.button("⬆️").unwrap());
    assert!(club.conclude(&foreign).await.content.contains("is gone"));
    club.press_on(ASH, &board, "⬅️").await;
    let again = club.press_on(ASH, &board, "⬅️").await.content;
    assert!(again.contains("`1. d1`") && again.contains("out of date"), "{again}");
}

#[tokio::test]
async fn a_player_who_dropped_out_is_back_before_that() {
    let mut club = Club::open().await;
    let lobby = club.say(ASH, "/challenge seats:4").await;
    for who in [BIRCH, CEDAR, DATE] {
        club.press_on(who, &lobby, "Accept").await;
    }
    let seated = |id: &serde_json::Value| {
        *PEOPLE.iter().find(|p| id.as_str() == Some(&p.user.to_string())).unwrap()
    };
    let seats: Vec<_> = club.game(1)["players"].as_array().unwrap().iter().map(seated).collect();
    club.play(&seats, "e2").await;
    club.say(seats[1], "/resign").await;
    club.press(seats[1], "Resign").await;
    club.play(&[seats[2], seats[3], seats[0]], "e8 h5 e3").await;
    club.say(ELM, "/analyse game:1").await;
    club.transcript();
    presses(&mut club, ELM, &["Routes", "⏮️", "▶️", "⬇️", "⬅️", "⬆️"]).await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_line_becomes_a_plan_from_wherever_the_game_stands() {
    let mut club = Club::playing("").await;
    let board = club.say(BIRCH, "/analyse game:1 moves:e2 e8 e3").await;
    club.press_on(BIRCH, &board, "Save plan").await;
    let board = club.press_on(BIRCH, &board, "⬇️").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.press_on(BIRCH, &board, "Save plan").await;
    club.play(&[ASH], "e3 d3").await;
    club.press_on(BIRCH, &board, "Save plan").await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["e2", "e8", "e3", "e7", "d3"]));
}

#[tokio::test]
async fn the_engine_gives_its_line_in_place() {
    let mut club = Club::open().await;
    let board = club.say(ASH, "/analyse moves:c2 b5 c3 a5 c4 a4 c5 a3 size:5").await;
    assert_eq!(club.press_on(ASH, &board, "Engine").await.id, board.id);
    presses(&mut club, ASH, &["Play it", "Undo"]).await;
    assert_snapshot!(club.transcript());
    let advice = engine_on(&mut club, ASH, "/analyse moves:e2").await;
    let six_plies = regex::Regex::new(r"`1… \w+ 2\. \w+ \w+ 3\. \w+ \w+ 4\. \w+`").unwrap();
    assert!(six_plies.is_match(&advice), "{advice}");
}

#[tokio::test]
async fn the_engine_helps_nobody_against_a_person() {
    let mut club = Club::playing("").await;
    let moves = "d1 e8 c1 a2h b1 a3h a4h a5h a6h c2h c3h";
    club.play(&[ASH, BIRCH], moves).await;
    for who in [ASH, CEDAR] {
        assert!(
            engine_on(&mut club, who, "/analyse game:1").await.contains("until game 1 is over")
        );
    }
    let typed = format!("/analyse moves:{moves} e7 rules:classic");
    for who in [ASH, BIRCH.in_dm(), Origin { server: Some(2), channel: 20, ..ASH }] {
        assert!(engine_on(&mut club, who, &typed).await.contains("too close"));
    }
    assert!(engine_on(&mut club, ASH, "/analyse moves:e2").await.contains("Best line"));
    club.say(CEDAR, "/challenge level:1 first:me").await;
    assert!(engine_on(&mut club, CEDAR, "/analyse").await.contains("Best line"));

    let board = club.say(ASH, "/analyse game:1").await;
    club.say(BIRCH, "/resign").await;
    club.press(BIRCH, "Resign").await;
    assert!(club.press_on(ASH, &board, "Engine").await.content.contains("Best line"));
}

#[tokio::test]
async fn the_engine_advises_on_an_opening_unless_the_board_comes_from_a_running_game() {
    let mut club = Club::playing("").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    for (line, says) in [
        ("/analyse moves:e2 e8 size:9", "Best line"),
        ("/analyse moves:e2 e8 e3h size:9", "too close"),
        ("/analyse game:1", "until game 1 is over"),
    ] {
        assert!(engine_on(&mut club, ASH, line).await.contains(says), "{line}");
    }
}

#[tokio::test]
async fn boards_go_when_too_many_too_old_or_forgotten() {
    let mut club = Club::open().await;
    let (used, unused) = (club.say(ASH, "/analyse").await, club.say(ASH, "/analyse").await);
    club.wait("1m").await;
    let used = club.press_on(ASH, &used, "Routes").await;
    for _ in 0..19 {
        club.say(ASH, "/analyse size:5").await;
    }
    assert!(club.press_on(ASH, &unused, "Routes").await.content.contains("is gone"));
    club.wait("59d").await;
    club.press_on(ASH, &used, "Routes").await;
    assert_eq!(boards(&club).await, 20);
    club.wait("2d").await;
    assert_eq!(boards(&club).await, 1);
    club.say(BIRCH, "/analyse").await;
    club.say(ASH, "/forget").await;
    club.press(ASH, "Erase").await;
    assert_eq!(boards(&club).await, 1);
}

#[tokio::test]
async fn boards_go_with_their_server() {
    let mut club = Club::playing("").await;
    club.say(ASH, "/analyse size:5").await;
    club.say(ASH.in_dm(), "/analyse game:1").await;
    club.say(ASH.in_dm(), "/analyse size:5").await;
    club.event(1, "GUILD_DELETE", json!({"id": "1"})).await;
    club.wait("31d").await;
    assert_eq!(boards(&club).await, 1);
}

#[tokio::test]
async fn it_speaks_persian() {
    let mut club = Club::playing("size:5").await;
    club.say(BIRCH, "/settings language:fa").await;
    club.transcript();
    club.say(BIRCH, "/analyse").await;
    presses(&mut club, BIRCH, &["⬆️", "⬇️", "مسیرها", "ذخیرهٔ حرکت شرطی", "نظر رایانه"]).await;
    club.play(&[ASH], "b1").await;
    club.say(BIRCH, "/analyse").await;
    presses(&mut club, BIRCH, &["⬅️", "شاخه‌ها", "۱", "انجام در بازی"]).await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn the_move_that_was_found_is_played_after_confirm() {
    let mut club = Club::playing("size:5").await;
    for who in [BIRCH, CEDAR] {
        let board = club.say(who, "/analyse game:1 moves:c2 c4").await;
        assert_eq!(board.button("Play this move"), None, "the move is not {}'s", who.name);
    }
    club.transcript();
    presses(&mut club, ASH, &["More", "Analyse", "⬅️", "⬇️", "Play this move", "Back"]).await;
    let question = club.press(ASH, "Play this move").await;
    assert_eq!(club.game(1)["moves"], json!([]));
    let said = club.said();
    club.press_on(ASH, &question, "Confirm").await;
    assert_eq!(club.told_in(BIRCH, said), [ASH.channel]);
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["b1"]));
}

#[tokio::test]
async fn no_move_is_played_in_a_game_that_has_moved_on() {
    let mut club = Club::playing("").await;
    let board = club.say(ASH, "/analyse game:1 moves:a1h e8 c1h").await;
    let question = club.press_on(ASH, &board, "Play this move").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    let refused = club.press_on(ASH, &question, "Confirm").await;
    assert!(refused.content.contains("Game 1 has moved on"), "{}", refused.content);
    assert_eq!(club.game(1)["moves"], json!(["e2", "e8"]));

    let board = club.press_on(ASH, &refused, "⬆️").await;
    club.say(BIRCH, "/resign").await;
    club.press(BIRCH, "Resign").await;
    let refused = club.press_on(ASH, &board, "Play this move").await;
    assert!(refused.content.contains("wins game 1"), "{}", refused.content);
}

#[tokio::test]
async fn a_board_keeps_its_lines_and_is_found_again_as_its_game_goes_on() {
    let mut club = Club::playing("size:5").await;
    let tries = ["⬆️", "⬇️", "⬅️", "Undo", "➡️", "Clear line", "⬅️", "Back to game"];
    presses(&mut club, ASH, &["More", "Analyse"]).await;
    presses(&mut club, ASH, &tries).await;
    club.transcript();
    club.restart().await;
    presses(&mut club, ASH, &["More", "Analyse", "Lines", "3"]).await;
    club.play(&[ASH, BIRCH], "c2 c4").await;
    club.say(ASH, "/analyse").await;
    presses(&mut club, ASH, &["Lines", "2", "Play this move", "Confirm"]).await;
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"], json!(["c2", "c4", "d2"]));
    assert_eq!(boards(&club).await, 1);
}

#[tokio::test]
async fn the_most_and_longest_lines_fit_a_message_in_both_languages() {
    let mut club = Club::playing("rules:classic").await;
    let rest = "a8v h8v a6v h6v a4v h4v b8v g8v b6v g6v b4v g4v";
    for column in 'a'..='h' {
        for row in 1..=2 {
            club.say(ASH, &format!("/analyse moves:{column}{row}h {rest} game:1")).await;
        }
    }
    let board = club.say(ASH, "/analyse").await;
    for language in ["en", "fa"] {
        club.say(ASH, &format!("/settings language:{language}")).await;
        let list = club.press_on(ASH, &board, "Lines").await.content;
        assert_eq!(list.lines().count(), 1 + 15, "{list}");
        assert!(list.contains("1. h2h a8v 2. h8v … 4. h4v b8v"), "{list}");
    }
}
