//! Following and setting up a tournament by buttons.

use insta::assert_snapshot;

use super::tournaments::{ORGANISER, channel, exported, play_round, started};
use crate::harness::*;

#[tokio::test]
async fn a_rounds_notice_and_the_standings_lead_to_every_game() {
    let mut club = started("format:swiss rounds:3", &PEOPLE).await;
    play_round(&mut club).await;
    let [standings, notice] = &channel(&club)[..] else { panic!("{:?}", channel(&club)) };
    assert!(
        !standings.content.contains("Buchholz") && !standings.content.contains('#'),
        "{standings:?}"
    );
    club.transcript();
    for who in [ASH, DATE, crate::fake::Origin::new(1006, "fig")] {
        club.press_on(who, notice, "My game").await;
    }
    club.press_on(BIRCH, standings, "Games").await;
    club.press(BIRCH, "1 · ").await;
    club.press_on(CEDAR, standings, "Tie-breaks").await;
    club.press(CEDAR, "Back").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn my_game_lists_several_games_and_works_in_a_dm() {
    let mut club = started("format:round-robin", &[ASH, BIRCH, CEDAR]).await;
    let notice = channel(&club).pop().unwrap();
    let button = notice.button("My game").unwrap();
    club.transcript();
    for who in [ASH.in_dm(), DATE.in_dm()] {
        let pressed = club.say(who, "/help").await;
        club.transcript();
        let answer = club.conclude(&club.discord.press(who, &pressed, button)).await;
        assert_eq!(answer.content.contains("Yalda"), who.user == ASH.user, "{answer:?}");
        if who.user == ASH.user {
            club.press(who, "Standings").await;
            assert_snapshot!(club.transcript());
        }
    }
}

#[tokio::test]
async fn an_organiser_opens_a_league_with_one_tap_and_a_second_makes_no_other() {
    let mut club = Club::open().await;
    assert!(club.say(ASH, "/tournament show").await.rows.is_empty());
    let offer = club.say(ORGANISER, "/tournament show").await;
    club.press_on(ORGANISER, &offer, "League").await;
    assert_snapshot!(club.transcript());
    club.press_on(ORGANISER, &offer, "League").await;
    assert_eq!((exported(&club).len(), channel(&club).len()), (1, 1));
}

#[tokio::test]
async fn a_date_is_read_in_the_organisers_zone_or_else_the_servers() {
    // The clock shows Friday 1 January 2027, 00:00 UTC.
    let midnight = 1_798_761_600;
    let mut club = Club::open().await;
    for (setting, starts, hours) in [
        ("/settings confirm:true", "saturday 20:00", 44.0),
        ("/server timezone:Europe/Berlin", "2027-01-02 20:00", 43.0),
        ("/settings timezone:Asia/Tehran", "2 jan 20:00", 40.5),
        ("/settings confirm:false", "<t:1798848000:F>", 24.0),
    ] {
        club.say(MANAGER, setting).await;
        let posted = club
            .say(MANAGER, &format!("/tournament create name:Cup format:swiss starts:{starts}"))
            .await;
        let expected = format!("<t:{}:", midnight + (hours * 3600.0) as i64);
        assert!(posted.content.contains(&expected), "{starts}: {}", posted.content);
    }
}

#[tokio::test]
async fn an_ambiguous_date_is_asked_about() {
    let mut club = Club::open().await;
    club.say(ORGANISER, "/tournament create name:Cup format:swiss starts:2/3 20:00").await;
    club.press(ORGANISER, "3 February").await;
    club.tick(2).await;
    assert_snapshot!(club.transcript());
    club.wait("34d").await;
    assert_eq!(exported(&club)[0]["status"], "cancelled");
}
