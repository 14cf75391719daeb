//! One DM a day in place of a notification for each turn.

use insta::assert_snapshot;

use crate::{
    fake::{Origin, Posted},
    harness::*,
};

const DIGEST: &str = "/settings timezone:UTC quiet:23-8 digest:09:00";

/// What makes ash's phone ring: a mention, or any DM, unless it is silent.
fn heard(club: &Club, skipped: usize) -> Vec<Posted> {
    let rings = |posted: &&Posted| {
        let is_dm = posted.channel == ASH.in_dm().channel && posted.only_for.is_none();
        !posted.silent && !posted.is_edit && (is_dm || posted.notified.contains(&ASH.user))
    };
    club.discord.state().log[skipped..].iter().filter(rings).cloned().collect()
}

/// Ash has a digest, and the third move of game 1 since noon.
async fn waiting_since_noon(options: &str) -> Club {
    let mut club = Club::playing(options).await;
    club.say(ASH, DIGEST).await;
    club.play(&[ASH], "e2").await;
    club.wait("12h").await;
    club.play(&[BIRCH], "e8").await;
    club
}

#[tokio::test]
async fn ten_games_cost_one_notification_a_day_and_none_at_night() {
    let mut club = Club::open().await;
    club.say(ASH, DIGEST).await;
    let opponents: Vec<_> = (0..10).map(|index| Origin::new(2000 + index, "player")).collect();
    for &opponent in &opponents {
        club.begin(ASH, opponent, "").await;
    }
    let mut rang = Vec::new();
    for hour in 1..=72 {
        let before = club.said();
        club.wait("1h").await;
        for (game, &opponent) in (1..).zip(&opponents) {
            // Ash moves after each digest, and the opponents answer at all hours.
            if hour % 24 == 9 {
                club.say(ASH, &format!("/move to:up game:{game}")).await;
            } else if hour > 9 && hour % 24 == (9 + 2 * game) % 24 {
                assert_eq!(club.say(opponent, "/move to:down").await.only_for, None);
            }
        }
        rang.extend(heard(&club, before).into_iter().map(|posted| (hour, posted.content)));
    }
    assert_eq!(rang.iter().map(|(hour, _)| *hour).collect::<Vec<_>>(), [9, 33, 57]);
    assert!(rang.iter().all(|(_, text)| text.starts_with("10 games") && text.ends_with("2 more.")));
}

#[tokio::test]
async fn a_digest_lists_the_most_urgent_game_first_and_none_comes_when_nothing_waits() {
    let mut club = waiting_since_noon("time:7d").await;
    club.begin(ASH, CEDAR, "time:2d").await;
    club.begin(DATE, ASH, "").await;
    club.transcript();
    club.stop_for("1h").await;
    club.wait("20h").await;
    club.press(ASH.in_dm(), "Next game").await;
    assert_snapshot!(club.transcript());

    club.say(ASH, "/move to:up game:1").await;
    club.say(ASH, "/move to:up game:2").await;
    let before = club.said();
    club.wait("1d").await;
    assert_eq!(club.said(), before);
}

#[tokio::test]
async fn a_turn_that_ends_before_the_digest_and_any_reminder_still_notify() {
    let club = waiting_since_noon("time:20h").await;
    assert!(heard(&club, club.said() - 1).len() == 1);

    let mut club = waiting_since_noon("time:2d").await;
    let before = club.said() - 1;
    for span in ["21h", "13h"] {
        club.wait(span).await;
    }
    let texts: Vec<_> = heard(&club, before).into_iter().map(|posted| posted.content).collect();
    assert!(
        matches!(&texts[..], [digest, reminder] if digest.starts_with("One game") && reminder.starts_with('⏰')),
        "{texts:?}"
    );
}

#[tokio::test]
async fn turns_notify_from_a_refused_digest_until_one_arrives() {
    let mut club = waiting_since_noon("time:7d").await;
    club.close_dms(ASH, 50007);
    let before = club.said();
    club.wait("21h").await;
    assert_eq!(
        (club.notified_in(ASH, before), club.time_left(1)),
        (vec![10], (7 * 24 - 21) * 3600)
    );
    assert!(club.say(ASH, "/settings").await.content.contains("could not send you a DM"));
    club.play(&[ASH, BIRCH], "e3 e7").await;
    club.wait("1d").await;
    assert_eq!(club.notified_in(ASH, before).len(), 2);

    club.open_dms(ASH);
    club.wait("1d").await;
    club.play(&[ASH, BIRCH], "e4 e6").await;
    assert_eq!((club.notified_in(ASH, before).len(), heard(&club, before).len()), (2, 3));
}

#[tokio::test]
async fn no_digest_comes_after_it_is_turned_off_or_its_player_is_forgotten() {
    let mut club = waiting_since_noon("time:7d").await;
    club.say(ASH, "/settings digest:off").await;
    club.say(BIRCH, DIGEST).await;
    let before = club.said();
    club.wait("2d").await;
    assert_eq!(club.said(), before);
    club.say(BIRCH, "/forget").await;
    club.press(BIRCH, "Erase").await;
    let timers = sqlx::query_scalar("SELECT count(*) FROM timers");
    assert_eq!(timers.fetch_one(&mut club.sql().await).await.ok(), Some(0));
}
