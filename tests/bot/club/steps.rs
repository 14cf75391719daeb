//! The button that plays the computer again, a step harder or easier.

use serde_json::json;

use crate::{fake::Posted, harness::*};

fn result(club: &Club) -> Posted {
    club.discord.state().log.iter().rfind(|it| it.button("Rematch").is_some()).unwrap().clone()
}

fn offer(result: &Posted) -> &str {
    result.rows[0][0]["label"].as_str().unwrap()
}

/// Moves once, so that the game counts, and resigns.
async fn lose(club: &mut Club) -> Posted {
    club.say(ASH, "/move to:left").await;
    club.say(ASH, "/resign").await;
    club.press(ASH, "Resign").await;
    result(club)
}

#[tokio::test]
async fn each_loss_offers_an_easier_game_until_there_is_none() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge level:2 handicap:-5 first:me").await;
    let offers = [
        "Easier: level 2 with 3 walls",
        "Easier: level 1",
        "Easier: level 1 with 2 walls",
        "Easier: level 1 with 0 walls",
    ];
    for expected in offers {
        let ended = lose(&mut club).await;
        assert_eq!(offer(&ended), expected);
        club.press_on(ASH, &ended, expected).await;
    }
    assert_eq!([&club.game(2)["level"], &club.game(5)["level"]], [&json!(2), &json!(1)]);
    assert_eq!(
        [&club.game(2)["players"], &club.game(3)["players"]],
        [&json!(["900", "1001"]), &json!(["1001", "900"])]
    );
    assert_eq!(offer(&lose(&mut club).await), "Rematch");
}

#[tokio::test]
async fn a_win_offers_one_harder_game_to_its_player_alone() {
    let mut club = Club::open().await;
    // Without walls, the second player wins a straight race by the jump.
    club.say(ASH, "/challenge level:1 handicap:-4 size:5 first:opponent").await;
    while club.game(1)["status"] == "active" {
        club.say(ASH, "/move to:forward").await;
    }
    let (ended, harder) = (result(&club), "Harder: level 1 with 1 wall");
    assert_eq!(offer(&ended), harder);
    assert!(club.press_on(BIRCH, &ended, harder).await.only_for.is_some());
    club.press_on(ASH, &ended, harder).await;
    assert!(club.press_on(ASH, &ended, harder).await.only_for.is_some());
    let games: u32 = sqlx::query_scalar("SELECT count(*) FROM games")
        .fetch_one(&mut club.sql().await)
        .await
        .unwrap();
    assert_eq!(games, 2);
    insta::assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_players_own_handicap_shrinks_first_and_an_abort_offers_nothing() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge level:3 handicap:2 first:me").await;
    let ended = lose(&mut club).await;
    club.press_on(ASH, &ended, "Easier: level 3, you have 9 walls").await;
    club.say(ASH, "/resign").await;
    club.press(ASH, "Resign").await;
    assert_eq!((&club.game(2)["reason"], offer(&result(&club))), (&json!("abort"), "Rematch"));
}
