//! No way out of a tournament or a rating is cheaper than losing, and no slip ends a tournament.

use super::{
    fair_ratings::{last_result, stored},
    tournaments::{ORGANISER, exported, player, running},
};
use crate::{fake::Origin, harness::*};

/// A knockout of three, and the players of its first game in seat order.
async fn first_round() -> (Club, [Origin; 2]) {
    let mut club = Club::open().await;
    let posted = club.say(ORGANISER, "/tournament create name:Cup format:knockout").await;
    for who in [BIRCH, CEDAR, DATE] {
        club.press_on(who, &posted, "Join").await;
    }
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(2).await;
    let thread = *club.discord.state().threads.keys().next().unwrap();
    let players = [0, 1].map(|seat| player(&running(&club)[0], seat).at(thread));
    (club, players)
}

#[tokio::test]
async fn leaving_a_tournament_by_choice_is_rated_after_three_moves_each() {
    let (early, late) = ("e2 e8 e3 e7 e4", "e2 e8 e3 e7 e4 e6");
    for (moves, command, button, reason) in [
        (early, "/tournament withdraw", "Confirm", "forfeit"),
        (late, "/tournament withdraw", "Confirm", "resign"),
        (late, "/forget", "Erase", "resign"),
        (late, "/tournament remove player:", "Confirm", "forfeit"),
        (late, "/admin ban player:", "Confirm", "forfeit"),
    ] {
        let (mut club, players @ [leaver, winner]) = first_round().await;
        club.play(&players, moves).await;
        let (who, line) = if command.ends_with(':') {
            (MANAGER.at(11), format!("{command}{}", leaver.user))
        } else {
            (leaver, command.to_owned())
        };
        club.say(who, &line).await;
        assert_eq!(club.game(1)["status"], "active", "{command} asks first");
        club.press(who, button).await;
        assert_eq!(club.game(1)["reason"], reason, "{command}");
        assert_eq!(stored(&club, winner).await.is_some(), reason == "resign", "{command}");
        assert_eq!(running(&club)[0]["round"], 2);
        if command.contains("remove") {
            assert!(
                club.discord
                    .state()
                    .log
                    .iter()
                    .any(|it| it.content.contains("removed") && it.notified == [leaver.user])
            );
        }
    }
}

#[tokio::test]
async fn a_tournament_game_is_not_drawn_by_repetition_before_ten_moves_each() {
    let (mut club, players @ [first, second]) = first_round().await;
    club.play(&players, "e2 e8 e1 e9 e2 e8").await;
    assert!(club.say(second, "/plan line:e1 e9").await.content.contains("third time"));
    club.play(&[first], "e1").await;
    assert!(club.say(second, "/move to:e9").await.content.contains("third time"));
    club.play(&[second, first], "d8 d1 c8 c1 b8 b1 a8 a1 a7 a2 a6 a3 a7 a2 a6 a3 a7 a2").await;
    assert_eq!(club.game(1)["reason"], "repetition");
}

#[tokio::test]
async fn the_days_cap_outlives_forget_and_goes_after_a_day() {
    let mut club = Club::open().await;
    for games in 1..=5 {
        if games == 5 {
            club.wait("25h").await;
        }
        club.begin(ASH, BIRCH, "").await;
        club.play(&[ASH, BIRCH], "e2 e8 e3 e7 e4 e6").await;
        club.say(BIRCH, "/forget").await;
        club.press(BIRCH, "Erase").await;
        assert_eq!(stored(&club, ASH).await.unwrap().2, [1, 2, 3, 3, 4][games - 1]);
    }
    let kept = sqlx::query("SELECT 1 FROM erased_pairs").fetch_all(&mut club.sql().await).await;
    assert_eq!(kept.unwrap().len(), 1);
}

#[tokio::test]
async fn only_a_real_absence_excuses_a_timeout() {
    for (first_game, overlaps, is_rated) in [
        ("time:1d", true, false),
        ("time:30s", true, true),
        ("time:1d rules:classic", true, true),
        ("time:1d", false, true),
    ] {
        let mut club = Club::open().await;
        let real = [ASH.at(11), CEDAR.at(11)];
        club.begin(real[0], real[1], "time:2d").await;
        club.play(&real, if overlaps { "e2 e8" } else { "e2" }).await;
        club.begin(ASH, BIRCH, first_game).await;
        club.play(&[ASH, BIRCH], "e2 e8").await;
        club.wait("1d").await;
        assert!(last_result(&club).contains("Ratings:"));
        if !overlaps {
            club.play(&real[1..], "e8").await;
        }
        club.wait("2d").await;
        assert_eq!(club.game(1)["reason"], "timeout");
        assert_eq!(stored(&club, CEDAR).await.is_some(), is_rated, "{first_game}");
    }
}

#[tokio::test]
async fn an_exact_name_wins_an_ambiguous_one_is_asked_about_and_confirm_names_its_target() {
    let mut club = Club::open().await;
    for name in ["Cup", "1 — Beginners", "Cup", "2"] {
        club.say(ORGANISER, &format!("/tournament create format:swiss name:{name}")).await;
    }
    club.transcript();
    for name in ["2", "cup"] {
        club.say(ORGANISER, &format!("/tournament cancel tournament:{name}")).await;
    }
    club.press(ORGANISER, "3 · Cup").await;
    club.say(ORGANISER, "/tournament cancel tournament:1 — Beginners").await;
    assert!(exported(&club).iter().all(|it| it["status"] == "open"));
    club.press(ORGANISER, "Confirm").await;
    let statuses: Vec<_> = exported(&club).iter().map(|it| it["status"].clone()).collect();
    assert_eq!(statuses, ["open", "cancelled", "open", "open"]);
    insta::assert_snapshot!(club.transcript());
    for blank in ["\u{3164}", "\u{2800}\u{fe0f}", "\u{301}\u{e0020}"] {
        let refusal =
            club.say(ORGANISER, &format!("/tournament create format:swiss name:{blank}")).await;
        assert!(refusal.content.contains("1 to 60 characters"), "{refusal:?}");
    }
}
