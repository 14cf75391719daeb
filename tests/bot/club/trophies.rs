//! The titles on a profile.

use insta::assert_snapshot;

use super::{
    fair_ratings::execute,
    moderation::confirm,
    tournaments::{play_round, started},
};
use crate::{fake::Origin, harness::*};

/// Ash has beaten birch in game 2, the final.
async fn after_a_cup() -> Club {
    let mut club = started("format:knockout", &[ASH, BIRCH, CEDAR]).await;
    for _ in 0..2 {
        play_round(&mut club).await;
    }
    club
}

async fn titles(club: &mut Club, who: Origin) -> usize {
    club.say(who, "/profile").await.content.matches('🏆').count()
}

#[tokio::test]
async fn a_profile_has_its_servers_tournaments_and_seasons_with_their_dates() {
    let mut club = after_a_cup().await;
    club.wait("3d").await;
    club.win(ASH, BIRCH, "").await;
    confirm(&mut club, "/admin season").await;
    club.wait("2d").await;
    club.transcript();
    club.say(BIRCH, "/profile player:@ash").await;
    club.say(MANAGER, "/server language:fa").await;
    club.say(ASH, "/profile").await;
    assert_snapshot!(club.transcript());
    assert_eq!(titles(&mut club, BIRCH).await, 0);
    club.win(ASH.in_server(2), BIRCH.in_server(2), "").await;
    assert_eq!(titles(&mut club, ASH.in_server(2)).await, 0);
}

#[tokio::test]
async fn a_corrected_result_moves_the_title() {
    let mut club = after_a_cup().await;
    assert_eq!([titles(&mut club, ASH).await, titles(&mut club, BIRCH).await], [1, 0]);
    for (line, expected) in [("result game:2 winner:@birch", [0, 1]), ("annul game:2", [0, 0])] {
        confirm(&mut club, &format!("/admin {line}")).await;
        club.tick(3).await;
        assert_eq!([titles(&mut club, ASH).await, titles(&mut club, BIRCH).await], expected);
    }
}

#[tokio::test]
async fn a_hundred_titles_with_the_longest_names_fit_and_can_all_be_reached() {
    let mut club = after_a_cup().await;
    let copies = "UPDATE tournaments SET name = format('%.60c', '*');
        CREATE TEMP TABLE cup AS SELECT * FROM tournaments;
        CREATE TEMP TABLE final AS SELECT * FROM games WHERE id = 2;";
    let copy = "UPDATE cup SET id = id + 1; INSERT INTO tournaments SELECT * FROM cup;
        UPDATE final SET id = id + 1, tournament_id = tournament_id + 1;
        INSERT INTO games SELECT * FROM final;
        INSERT INTO entrants (tournament_id, place, user_id)
            SELECT cup.id, place, user_id FROM cup, entrants WHERE tournament_id = 1;";
    execute(&club, &(copies.to_owned() + &copy.repeat(99))).await;
    let profile = club.say(ASH, "/profile").await;
    assert!(profile.content.lines().last().unwrap().ends_with(":R>"), "{profile:?}");
    let mut page = club.press(BIRCH, "All 100 titles").await;
    let mut listed = page.content.matches(":D>").count();
    while page.button("▶️").is_some() {
        page = club.press_on(BIRCH, &page, "▶️").await;
        listed += page.content.matches(":D>").count();
    }
    assert_eq!((listed, page.only_for), (100, Some(BIRCH.user)));
}
