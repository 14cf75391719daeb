//! Turning points, Retry, and what the viewer says of each move.

use insta::assert_snapshot;

use crate::harness::*;

/// A finished game whose review is written here, so that no test depends on the engine's opinions.
/// Its turning points are at the plies 1, 5, 8 and 9.
pub async fn reviewed() -> Club {
    let mut club = Club::playing("size:5").await;
    club.play(&[ASH, BIRCH], "c2 b5 c3 b4 c4 b3 c5 a4h a2h d1h").await;
    club.say(ASH, "/move to:up").await;
    let review = r#"{
        "outlooks": [0.5, 0.5, 0.7, 0.3, 0.7, 0.3, "win", "loss", "win", 0.4, "win", "loss"],
        "mistakes": [[1, "c4", "c3 b4 c4"], [5, "c4h", "c5 b2 out"], [8, "out", "c3 out"], [9, "c3", "out"]]
    }"#;
    let store = sqlx::query("INSERT INTO reviews VALUES (1, ?)");
    store.bind(review).execute(&mut club.sql().await).await.unwrap();
    club.transcript();
    club
}

#[tokio::test]
async fn a_reader_pages_through_their_own_turning_points_first_in_one_private_message() {
    let mut club = reviewed().await;
    let summary = club.say(BIRCH, "/review").await;
    club.restart().await;
    let first = club.press(ASH, "Turning points").await;
    for label in ["▶️", "▶️", "▶️", "Summary", "Move 3"] {
        assert_eq!(club.press(ASH, label).await.id, first.id, "{label}");
    }
    let board = club.press(ASH, "Analyse").await;
    assert_ne!(board.id, first.id);
    club.say(BIRCH, "/settings language:fa").await;
    club.press_on(BIRCH, &summary, "Move 3").await;
    assert_snapshot!(club.transcript());
    assert_eq!((first.files.len(), first.only_for), (1, Some(ASH.user)));

    let mut page = club.press_on(CEDAR, &summary, "Turning points").await;
    for played in ["b5", "b3", "a2h"] {
        assert!(page.content.contains(&format!("Played: **{played}**")), "{}", page.content);
        page = club.press(CEDAR, "▶️").await;
    }
}

#[tokio::test]
async fn retry_hides_the_answer_until_it_is_found() {
    let mut club = reviewed().await;
    club.say(ASH, "/review").await;
    club.transcript();
    let asked = club.press(ASH, "Retry").await;
    for label in ["Wall", "Confirm", "⬆️", "Retry the next", "Show answer"] {
        assert_eq!(club.press(ASH, label).await.id, asked.id, "{label}");
    }
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["moves"].as_array().unwrap().len(), 11);
}

/// Neither side has a wall left, so the engine counts the race out exactly.
#[tokio::test]
async fn another_move_that_wins_counts_and_one_that_loses_does_not() {
    let mut club = Club::playing("size:5 handicap:4").await;
    club.play(&[ASH, BIRCH], "c2 b5 c3 a5 d3 b4h c3 d1h d3 b1h c3 d2h b3").await;
    club.say(ASH, "/resign").await;
    club.press(ASH, "Resign").await;
    let store = sqlx::query("INSERT INTO reviews VALUES (1, ?)");
    let review =
        format!(r#"{{"outlooks":[{}"win","win"],"mistakes":[[12,"c4",""]]}}"#, "0.5,".repeat(12));
    store.bind(review).execute(&mut club.sql().await).await.unwrap();
    club.say(ASH, "/review").await;
    club.press(ASH, "Retry").await;
    club.transcript();
    for label in ["⬅️", "⬇️", "➡️"] {
        club.press(ASH, label).await;
    }
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn the_viewer_offers_the_chances_only_once_the_game_is_over() {
    let mut club = Club::playing("size:5").await;
    club.play(&[ASH, BIRCH], "c2 b5 c3 a5 c4 a4 c5 a3").await;
    club.say(CEDAR, "/replay game:1").await;
    let viewer = club.press(CEDAR, "Step through").await;
    assert!(viewer.button("Show chances").is_none());
    for early in ["turning:1:1", "chances:1:1", "retry:1:1:board:", "lessons:1", "summary:1"] {
        let refusal = club.conclude(&club.discord.press(CEDAR, &viewer, early)).await;
        assert!(refusal.files.is_empty(), "{early}: {refusal:?}");
    }
    let result = club.say(ASH, "/move to:up").await;
    assert!(club.press_on(BIRCH, &result, "Analyse").await.content.contains("**Analysis**"));
    club.press_on(CEDAR, &viewer, "⏭️").await;
    club.transcript();
    for label in ["Show chances", "▶️"] {
        assert_eq!(club.press(CEDAR, label).await.id, viewer.id);
    }
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_hint_is_refused_near_a_game_against_a_person_once_the_opening_is_over() {
    let mut club = Club::playing("").await;
    club.say(ASH, "/challenge level:1 first:me size:9").await;
    assert!(club.say(ASH, "/hint game:2").await.content.starts_with("Try "));
    club.say(ASH, "/wall at:a1h game:2").await;
    assert!(club.say(ASH, "/hint game:2").await.content.starts_with("Try "));
    club.say(ASH, "/move to:up game:1").await;
    assert!(club.say(ASH, "/hint game:2").await.content.contains("too close"));
    club.say(BIRCH, "/resign").await;
    club.press(BIRCH, "Resign").await;
    assert!(club.say(ASH, "/hint game:2").await.content.starts_with("Try "));
}

#[tokio::test]
async fn the_viewer_numbers_moves_as_the_record_does_when_one_of_four_has_left() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge seats:4").await;
    for who in [BIRCH, CEDAR, DATE] {
        club.press(who, "Accept").await;
    }
    let players = club.game(1)["players"].clone();
    let seat = |index: usize| {
        *PEOPLE.iter().find(|person| players[index] == person.user.to_string().as_str()).unwrap()
    };
    club.say(seat(1), "/resign").await;
    club.press(seat(1), "Resign").await;
    club.play(&[seat(0), seat(2), seat(3)], "a1h c1h e1h a3h c3h e3h a5h").await;
    let replay = club.say(ELM, "/replay game:1").await;
    assert!(replay.content.contains("2. a3h - c3h e3h 3. a5h"), "{}", replay.content);
    club.press(ELM, "Step through").await;
    for number in [1, 1, 1, 2, 2, 2, 3] {
        let shown = club.press(ELM, "▶️").await.content;
        assert!(shown.contains(&format!("move {number} of 3")), "{shown}");
    }
}

#[tokio::test]
async fn a_review_holds_back_what_is_close_to_a_running_game_of_its_reader() {
    let mut club = reviewed().await;
    let whole = club.say(ASH, "/review").await;
    let elsewhere = [ASH.in_server(2), CEDAR.in_server(2)];
    club.begin(elsewhere[0], elsewhere[1], "size:5").await;
    club.play(&elsewhere, "c2 b5 c3 b4").await;
    assert_eq!(club.say(ASH, "/review").await.content, whole.content, "it is in the opening");
    club.play(&elsewhere, "c4 b3").await;

    let summary = club.say(ASH, "/review").await;
    assert!(summary.content.contains("left out"), "{summary:?}");
    assert_eq!(summary.content.matches("Chances fell").count(), 1, "{summary:?}");
    assert!(summary.button("Move 1").is_some() && summary.button("Move 3").is_none());
    assert_ne!(summary.files[0].bytes, whole.files[0].bytes);
    let first = club.press_on(ASH, &summary, "Turning points").await;
    assert!(first.content.contains("**b5**") && first.button("▶️").is_none(), "{first:?}");
    // The move at ply 6 was no mistake, which the answer must not tell either.
    let pages = [
        "turning:1:5",
        "turning:1:6",
        "punishment:1:5:1",
        "retry:1:5:board:",
        "retry:1:5:wall:c4h",
    ];
    for held in pages.into_iter().chain(["view:1:6", "chances:1:6"]) {
        let answer = club.conclude(&club.discord.press(ASH, &whole, held)).await.content;
        let tells = answer.contains('%') || answer.contains("Proved");
        assert!(answer.contains("too close") && !tells, "{held}: {answer}");
    }
    assert!(club.press_on(BIRCH, &whole, "Move 3").await.content.contains("**c4h**"));

    club.say(elsewhere[1], "/resign").await;
    club.press(elsewhere[1], "Resign").await;
    assert!(club.press_on(ASH, &whole, "Move 3").await.content.contains("**c4h**"));
    assert_eq!(club.say(ASH, "/review game:1").await.content, whole.content);
}

#[tokio::test]
async fn the_punishing_line_is_stepped_through_in_place() {
    let mut club = reviewed().await;
    club.say(BIRCH, "/review").await;
    let page = club.press(BIRCH, "Move 3").await;
    club.transcript();
    let mut pictures = vec![page.files[0].bytes.clone()];
    for label in ["Show the line", "◀️", "▶️", "▶️", "▶️", "Back"] {
        let shown = club.press(BIRCH, label).await;
        assert_eq!(shown.id, page.id, "{label}");
        assert_ne!(pictures.last(), Some(&shown.files[0].bytes), "{label}");
        pictures.push(shown.files[0].bytes.clone());
    }
    assert_snapshot!(club.transcript());
}

/// The solver proves that the first player wins from `12. h8h` on, though a search sees a close game.
#[tokio::test]
async fn a_game_that_stays_won_has_no_turning_point_there() {
    let mut club = Club::playing("rules:classic").await;
    let moves = "e2 e8 e3 e7 e4 e6 d3h a6h d5v e4v f5h c6h h5h c4h b3h a4h a1h c2v f6v d7h c7v f8h \
        h8h a2h e5 e4";
    club.play(&[ASH, BIRCH], moves).await;
    club.say(BIRCH, "/resign").await;
    club.press(BIRCH, "Resign").await;
    club.say(BIRCH, "/settings language:fa").await;
    for (who, proved) in [(ASH, "Proved: 🔵 wins"), (BIRCH, "اثبات‌شده: با بهترین بازی، 🔵 می‌برد")]
    {
        let summary = club.say(who, "/review").await;
        for played in ["h8h", "a2h", "e5", "e4"] {
            assert!(!summary.content.contains(&format!("**{played}**")), "{}", summary.content);
        }
        for plies in 24..=26 {
            let press = club.discord.press(who, &summary, &format!("view:1:{plies}"));
            let shown = club.conclude(&press).await.content;
            assert!(shown.contains(proved), "{shown}");
        }
    }
    let board = club.say(ASH, "/analyse game:1").await;
    assert!(club.press_on(ASH, &board, "Engine").await.content.contains("Proved: 🔵 wins"));
}

#[tokio::test]
async fn buttons_of_a_discarded_review_have_it_made_again() {
    let mut club = Club::playing("size:5 handicap:4").await;
    club.play(&[ASH, BIRCH], "c2 b5 c3 a5 d3 b4h c3 d1h d3 b1h c3 d2h b3").await;
    club.say(ASH, "/resign").await;
    club.press(ASH, "Resign").await;
    let summary = club.say(ASH, "/review").await;
    for (id, says) in [
        ("summary:1", "Who was winning"),
        ("lessons:1", "Better was"),
        ("retry-first:1", "Find a better move"),
        ("turning:1:3", "How it is punished"),
        ("retry:1:3:move:down", "reviewed this game again"),
        ("turning:1:0", "not a turning point"),
        ("retry:1:0:move:up", "not a turning point"),
    ] {
        sqlx::query("DELETE FROM reviews").execute(&mut club.sql().await).await.unwrap();
        let shown = club.conclude(&club.discord.press(ASH, &summary, id)).await;
        assert!(shown.content.contains(says) && !shown.files.is_empty(), "{id}: {shown:?}");
    }
}

#[tokio::test]
async fn a_hint_says_what_is_proved() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge level:1 first:me size:5 handicap:4").await;
    let hint = club.say(ASH, "/hint").await.content;
    assert!(hint.contains("Proved: "), "{hint}");
}
