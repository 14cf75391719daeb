//! Games in which one player starts with fewer walls.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake::Origin, harness::*, pictures::check_file};

fn walls_of(club: &Club, id: usize, who: Origin) -> u64 {
    let game = club.game(id);
    game["walls"][seat_in(&game, who).unwrap()].as_u64().unwrap()
}

#[tokio::test]
async fn it_is_named_wherever_the_terms_are_and_refused_with_a_cause() {
    let mut club = Club::open().await;
    for options in [
        "handicap:11",
        "handicap:-5 size:5",
        "handicap:-9007199254740991",
        "handicap:2 rated:true",
        "handicap:2 seats:4",
        "handicap:2 anywhere:true",
        "handicap:0 rated:true opponent:@elm",
        "handicap:3 first:opponent",
    ] {
        club.say(ASH, &format!("/challenge {options}")).await;
    }
    club.say(BIRCH, "/lobby").await;
    club.press(BIRCH, "Accept 2").await;
    club.say(CEDAR, "/challenge handicap:-10 level:1 first:me").await;
    club.say(DATE, "/challenge opponent:@elm handicap:-9 language:fa").await;
    assert_snapshot!(club.transcript());
    assert_eq!([&club.game(2)["walls"], &club.game(2)["rated"]], [&json!([10, 7]), &json!(false)]);
    assert_eq!(club.game(1)["walls"], json!([10, 10]));
    let board = club.say(ASH, "/board game:2").await.files.remove(0);
    check_file("tests/bot/pictures/handicap.png", board.bytes.to_vec());
}

#[tokio::test]
async fn it_follows_the_person_through_the_lot_and_rematches() {
    let mut club = Club::open().await;
    let (mut id, mut seats) = (0, [false; 2]);
    while seats != [true; 2] {
        id += 1;
        club.say(ASH, "/challenge opponent:@birch handicap:3").await;
        club.press(BIRCH, "Accept").await;
        seats[seat_in(&club.game(id), ASH).unwrap()] = true;
        assert_eq!([ASH, BIRCH].map(|who| walls_of(&club, id, who)), [7, 10]);
    }
    // Each of them asks for a rematch from each seat.
    for [asks, agrees] in [[ASH, BIRCH], [ASH, BIRCH], [BIRCH, ASH], [BIRCH, ASH]] {
        club.say(ASH, &format!("/resign game:{id}")).await;
        club.press(ASH, "Resign").await;
        club.press(asks, "Rematch").await;
        club.press(agrees, "Accept").await;
        id += 1;
        assert_ne!(seat_in(&club.game(id), ASH), seat_in(&club.game(id - 1), ASH));
        assert_eq!([ASH, BIRCH].map(|who| walls_of(&club, id, who)), [7, 10]);
    }
}

#[tokio::test]
async fn an_open_one_is_never_paired() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge handicap:2").await;
    club.say(BIRCH, "/challenge rated:false").await;
    club.say(CEDAR, "/challenge handicap:-2").await;
    club.say(DATE, "/challenge rated:false").await;
    let statuses = [1, 2, 3].map(|id| club.game(id)["status"].clone());
    assert_eq!(statuses, ["invited", "active", "invited"]);
}

#[tokio::test]
async fn plans_takebacks_analysis_and_records_start_from_the_right_stocks() {
    let mut club = Club::playing("size:5 handicap:-3").await;
    club.play(&[ASH, BIRCH], "c2 a1h").await;
    club.say(BIRCH, "/takeback").await;
    club.press(ASH, "Accept").await;
    club.play(&[BIRCH, ASH], "a3h b2").await;
    club.say(ASH, "/analyse").await;
    club.restart().await;
    for line in ["/wall at:a1h", "/plan line:c4 c2 a1h", "/analyse game:1 moves:a1h"] {
        let refusal = club.say(BIRCH, line).await.content;
        assert!(refusal.contains("no walls left"), "{line}: {refusal}");
    }
    let stored = club.press(ASH, "Routes").await;
    assert!(stored.button("⬇️").is_some() && stored.button("Wall").is_none(), "{stored:?}");
    let record = club.say(ASH, "/replay game:1").await.files.remove(1).bytes;
    assert_snapshot!(str::from_utf8(&record).unwrap(), @r#"
    # Game 1: daliz 5x5
    [Walls "4 1"]
    1. c2 a3h
    2. b2
    "#);
}

#[tokio::test]
async fn the_computer_plays_without_the_walls_that_it_gave_up() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge level:2 size:5 handicap:-4 first:opponent").await;
    for wall in ["a4h", "d4h"] {
        club.say(ASH, &command_for(wall)).await;
    }
    let game = club.game(1);
    assert_eq!(game["walls"], json!([0, 4]));
    let moves = crate::fake::items(&game, "moves");
    assert_eq!(moves.len(), 5);
    assert!(moves.iter().step_by(2).all(|played| played.as_str().unwrap().len() == 2), "{game}");
}

#[tokio::test]
async fn friends_can_use_it_in_their_own_chat() {
    let mut club = Club::installed_by(&[ASH]).await;
    club.begin(ASH.in_dm_with(BIRCH), BIRCH.in_dm_with(ASH), "handicap:4").await;
    assert_eq!(
        [&club.game(1)["walls"], &club.game(1)["status"]],
        [&json!([6, 10]), &json!("active")]
    );
}
