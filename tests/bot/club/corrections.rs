//! `/admin annul` and `/admin result`, and all that follows them.

use insta::assert_snapshot;
use serde_json::json;

use super::{
    fair_ratings::{execute, stored},
    ladder::{assert_order, challenge, club_of, resign},
    moderation::{ADMIN, assert_refused, confirm},
    tournaments::{MANAGE_EVENTS, channel, create, play_round, running, started, table},
};
use crate::{
    fake::{BOT, MANAGE_ROLES, Origin, Role},
    harness::*,
};

const ROLE: u64 = 70;
const GIVER: Origin = Origin { permissions: MANAGE_EVENTS | MANAGE_ROLES, ..ELM };

/// Confirms a command, and returns its question.
async fn admin(club: &mut Club, line: &str) -> String {
    let question = confirm(club, &format!("/admin {line}")).await;
    club.tick(3).await;
    question.content
}

async fn assert_rating(club: &Club, who: Origin, expected: (f64, f64, u32)) {
    let found = stored(club, who).await.unwrap();
    let distance = (found.0 - expected.0).abs() + (found.1 - expected.1).abs();
    assert!(distance < 1e-9 && found.2 == expected.2, "{found:?} is not {expected:?}");
}

#[tokio::test]
async fn corrections_and_annulments_give_a_rating_back_once_with_its_deviation() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    club.wait("20d").await;
    club.win(BIRCH, ASH, "").await;
    let before = [stored(&club, ASH).await.unwrap(), stored(&club, BIRCH).await.unwrap()];
    club.wait("20d").await;
    club.win(ASH, BIRCH, "").await;
    club.transcript();
    for line in [
        "result game:3 winner:@birch",
        "annul game:3",
        "result game:3 winner:@ash",
        "result game:3",
    ] {
        admin(&mut club, line).await;
        assert_rating(&club, ASH, before[0]).await;
        assert_rating(&club, BIRCH, before[1]).await;
    }
    club.say(ASH, "/board game:3").await;
    club.say(ASH, "/profile").await;
    assert_snapshot!(club.transcript());
    let game = club.game(3);
    assert_eq!(
        json!([game["reason"], game["winner"], game["annulled"]]),
        json!(["adjudicated_draw", null, false])
    );
}

#[tokio::test]
async fn undoing_an_earlier_game_says_that_later_ones_are_not_rated_again() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    let first = stored(&club, ASH).await.unwrap();
    club.win(ASH, CEDAR, "").await;
    club.win(DATE, ASH, "").await;
    let last = stored(&club, ASH).await.unwrap();
    assert!(admin(&mut club, "annul game:2").await.contains("later games are not rated again"));
    let between = stored(&club, ASH).await.unwrap();
    assert!(last.1 < between.1 && between.1 < first.1, "{between:?}");
    admin(&mut club, "result game:3 winner:@ash").await;
    assert_rating(&club, ASH, first).await;
}

#[tokio::test]
async fn a_stale_or_second_confirm_changes_nothing() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    let stale = club.say(ADMIN, "/admin result game:1 winner:@birch").await;
    club.win(ASH, CEDAR, "").await;
    let again = club.press_on(ADMIN, &stale, "Confirm").await;
    assert_refused(&again, "Something has changed");
    assert_eq!(club.game(1)["winner"], "1001");
    club.press_on(ADMIN, &again, "Confirm").await;
    assert_refused(&club.press_on(ADMIN, &again, "Confirm").await, "that result already");

    let draw = confirm(&mut club, "/admin result game:1").await;
    admin(&mut club, "result game:1 winner:@birch").await;
    assert_refused(&club.press_on(ADMIN, &draw, "Confirm").await, "Something has changed");
    assert_eq!(club.game(1)["winner"], "1002");

    club.begin(ASH, BIRCH, "").await;
    assert_refused(&club.say(ADMIN, "/admin result game:3").await, "no result to correct");
    assert_refused(&club.say(ADMIN, "/admin result game:1 winner:@date").await, "did not play");
}

#[tokio::test]
async fn ladder_places_follow_each_verdict() {
    let start = [ASH, BIRCH, CEDAR, DATE];
    let mut club = club_of(&start).await;
    challenge(&mut club, DATE, BIRCH).await;
    resign(&mut club, BIRCH, 1).await;
    let question = admin(&mut club, "annul game:1").await;
    assert!(
        question.contains("<@1004> from place 2 to 4") && !question.contains('⚠'),
        "{question}"
    );
    assert_order(&club, &start);
    for other in ["winner:@birch", ""] {
        admin(&mut club, "result game:1 winner:@date").await;
        assert_order(&club, &[ASH, DATE, BIRCH, CEDAR]);
        admin(&mut club, format!("result game:1 {other}").trim()).await;
        assert_order(&club, &start);
    }
}

#[tokio::test]
async fn a_later_win_holds_its_place_until_it_is_annulled_too() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR, DATE]).await;
    for (game, defender) in [(1, BIRCH), (2, ASH)] {
        challenge(&mut club, DATE, defender).await;
        resign(&mut club, defender, game).await;
    }
    assert!(admin(&mut club, "annul game:1").await.contains("The ladder has moved since"));
    assert_order(&club, &[DATE, ASH, BIRCH, CEDAR]);
    admin(&mut club, "annul game:2").await;
    assert_order(&club, &[ASH, BIRCH, CEDAR, DATE]);
}

#[tokio::test]
async fn annulling_a_timeout_puts_its_loser_back_unless_they_have_left_since() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR]).await;
    challenge(&mut club, CEDAR, ASH).await;
    club.wait("3d").await;
    assert_order(&club, &[CEDAR, BIRCH]);
    assert!(admin(&mut club, "annul game:1").await.contains("back on it, in place 1"));
    assert_order(&club, &[ASH, BIRCH, CEDAR]);

    challenge(&mut club, BIRCH, ASH).await;
    club.wait("3d").await;
    admin(&mut club, "ban player:@ash").await;
    assert!(admin(&mut club, "annul game:2").await.contains("has left the ladder"));
    assert_order(&club, &[BIRCH, CEDAR]);
}

#[tokio::test]
async fn a_climb_under_an_earlier_release_is_undone_as_far_as_it_is_known() {
    let mut club = club_of(&[ASH, BIRCH, CEDAR]).await;
    challenge(&mut club, CEDAR, ASH).await;
    resign(&mut club, ASH, 1).await;
    let migration = include_str!("../../../migrations/0017_corrections.sql");
    execute(&club, "DELETE FROM ladder_climbs").await;
    execute(&club, &migration[migration.find("INSERT").unwrap()..]).await;
    assert!(admin(&mut club, "annul game:1").await.contains("just below the defender"));
    assert_order(&club, &[ASH, CEDAR, BIRCH]);
}

async fn club_with_role() -> Club {
    let club = Club::open().await;
    for (id, position, permissions) in [(ROLE, 1, 0), (71, 2, MANAGE_ROLES)] {
        club.discord.state().roles.all.insert(id, Role { position, permissions });
    }
    club.discord.state().roles.held.extend([(ELM.user, 71), (BOT, 71)]);
    club
}

/// A knockout of two games, whose final the first player wins against the second.
async fn hold_cup(club: &mut Club, players: [Origin; 3]) {
    let posted =
        create(club, GIVER, &format!("name:Cup format:knockout role:{ROLE}"), &players).await;
    club.press_on(GIVER, &posted, "Start").await;
    for _ in 0..2 {
        club.tick(2).await;
        play_round(club).await;
    }
}

fn holders(club: &Club) -> Vec<u64> {
    club.discord.state().roles.held.iter().filter(|it| it.1 == ROLE).map(|it| it.0).collect()
}

#[tokio::test]
async fn the_title_and_the_role_follow_the_final() {
    let mut club = club_with_role().await;
    hold_cup(&mut club, [ASH, BIRCH, CEDAR]).await;
    assert_eq!(holders(&club), [ASH.user]);
    let mut said = Vec::new();
    for (line, expected) in [
        ("result game:2 winner:@birch", vec![BIRCH.user]),
        ("annul game:2", vec![]),
        ("result game:2 winner:@ash", vec![ASH.user]),
    ] {
        let known = channel(&club).len();
        said.push(admin(&mut club, line).await);
        said.extend(channel(&club).into_iter().skip(known).map(|it| it.content));
        assert_eq!((holders(&club), running(&club).len()), (expected, 0));
    }
    assert_snapshot!(said.join("\n--\n"));
}

#[tokio::test]
async fn the_role_is_with_the_latest_champion_who_still_is_one() {
    let mut club = club_with_role().await;
    hold_cup(&mut club, [ASH, BIRCH, CEDAR]).await;
    hold_cup(&mut club, [CEDAR, DATE, ELM]).await;
    let question = admin(&mut club, "result game:2 winner:@birch").await;
    assert!(question.contains("stays with the champion of a later tournament"), "{question}");
    assert_eq!(holders(&club), [CEDAR.user]);
    assert!(admin(&mut club, "annul game:4").await.contains("Holder of <@&70>: <@1002>"));
    assert_eq!(holders(&club), [BIRCH.user]);
}

#[tokio::test]
async fn a_knockout_replays_an_annulled_match_unless_the_next_round_has_begun() {
    let mut club = started("format:knockout", &[ASH, BIRCH, CEDAR, DATE]).await;
    resign(&mut club, DATE, 1).await;
    assert!(admin(&mut club, "annul game:1").await.contains("it is replayed"));
    assert_eq!(running(&club).len(), 2);
    play_round(&mut club).await;
    let (last, standings) = (running(&club), table(&club));
    assert!(admin(&mut club, "result game:2 winner:@cedar").await.contains("stay as they are"));
    assert_eq!((running(&club), &table(&club)[1][0]), (last, &standings[1][0]));
}
