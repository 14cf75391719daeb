//! The league: divisions, promotion, and who stays entered.

use insta::assert_snapshot;
use serde_json::Value;

use super::tournaments::{
    ORGANISER, channel, create, exported, open_game, play_round, player, running, started,
};
use crate::{
    fake::{Origin, items},
    harness::*,
};

fn members(count: u64) -> Vec<Origin> {
    PEOPLE
        .into_iter()
        .chain((1006..).map(|user| Origin::new(user, "player")))
        .take(count as usize)
        .collect()
}

/// The players of each division, by the last digits of their ids.
fn divisions(season: &Value) -> Vec<Vec<u64>> {
    let number = |it: &Value| it["player"].as_str().unwrap().parse::<u64>().unwrap() - 1000;
    let standings = items(season, "standings").chunk_by(|a, b| a["division"] == b["division"]);
    standings.map(|division| division.iter().map(number).collect()).collect()
}

fn texts(club: &Club) -> String {
    channel(club).iter().map(|it| transcript::write(it, daliz::Clock::now(&*club.clock))).collect()
}

#[tokio::test]
async fn a_league_starts_again_by_itself_with_promotion_and_newcomers_at_the_bottom() {
    let (mut club, people) = (Club::open().await, members(10));
    let posted =
        create(&mut club, ORGANISER, "name:Daliz League format:league", &people[1..9]).await;
    let mut shown = texts(&club);
    club.wait("7d").await;
    club.tick(5).await;
    assert_eq!(running(&club).len(), 12);
    let message = channel(&club).remove(0);
    assert_eq!((message.id, channel(&club).len()), (posted.id, 2), "with the notice of the start");
    shown += &format!("--\n{}", texts(&club));

    club.transcript();
    club.press_on(people[9], &message, "Join next season").await;
    club.press_on(ASH, &message, "Join next season").await;
    club.press_on(DATE, &message, "Leave next season").await;
    club.press_on(BIRCH, &message, "Division 2").await;
    shown += &club.transcript();
    assert_eq!(running(&club).len(), 12, "leaving the next season forfeits nothing");
    // Ash has no rating, and so is seeded above a newcomer who has lost a game.
    club.win(BIRCH, people[9], "").await;
    play_round(&mut club).await;
    assert_eq!(divisions(&exported(&club)[0]), [[2, 3, 4, 5], [6, 7, 8, 9]]);
    club.transcript();
    club.press(CEDAR, "Standings").await;
    shown += &format!("{}--\n{}", club.transcript(), texts(&club));
    assert_snapshot!(shown);

    club.wait("29d").await;
    assert!(running(&club).is_empty());
    club.stop_for("2d").await;
    club.tick(5).await;
    let seasons = exported(&club);
    let of = |key: &str| seasons.iter().map(|it| it[key].to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!([of("series"), of("season")], ["1 1 1", "1 2 3"]);
    assert_eq!(of("status"), r#""finished" "running" "open""#);
    assert_eq!(divisions(&seasons[1]), [vec![2, 3, 6, 5, 7], vec![8, 9, 1, 10]]);
    assert!(club.say(BIRCH, "/games").await.content.contains("Daliz League, season 2"));
    assert!(club.say(BIRCH, "/profile").await.content.contains("🏆 Daliz League, season 1"));
}

#[tokio::test]
async fn someone_who_stays_away_is_not_entered_again_until_they_press_join() {
    let mut club = started("format:league time:1d", &[ASH, BIRCH, CEDAR, DATE]).await;
    // Date never comes. Cedar begins her games, and then lets her time run out.
    for game in running(&club) {
        let seats = [0, 1].map(|seat| player(&game, seat).user);
        if !seats.contains(&DATE.user) {
            open_game(&mut club, &game).await;
        } else if seats[1] == DATE.user {
            club.say(player(&game, 0), &format!("/move to:up game:{}", game["id"])).await;
        }
        if seats[1] == CEDAR.user && seats[0] != DATE.user {
            club.say(player(&game, 0), &format!("/move to:left game:{}", game["id"])).await;
        }
    }
    club.tick(3).await;
    club.wait("25h").await;
    club.tick(5).await;
    assert_eq!(exported(&club)[0]["status"], "finished");
    assert_eq!(
        divisions(&exported(&club)[1]),
        [[1, 2]],
        "one loss on time in three games is allowed"
    );
    let told = channel(&club).into_iter().find(|it| it.content.contains("not entered")).unwrap();
    assert_eq!(told.notified, [CEDAR.user]);
    assert!(club.press_on(CEDAR, &told, "Join next season").await.only_for.is_some());
    assert_eq!(divisions(&exported(&club)[1]), [[1, 2, 3]]);
}

#[tokio::test]
async fn whoever_leaves_a_season_in_any_way_leaves_the_next_too() {
    let mut club = started("format:league", &members(7)).await;
    club.say(BIRCH, "/tournament withdraw tournament:Yalda").await;
    club.press(BIRCH, "Confirm").await;
    club.say(ORGANISER, "/tournament remove player:@cedar").await;
    club.press(ORGANISER, "Confirm").await;
    club.say(MANAGER, "/admin ban player:@date").await;
    club.press(MANAGER, "Confirm").await;
    club.say(ELM, "/forget").await;
    club.press(ELM, "Erase").await;
    assert_eq!(divisions(&exported(&club)[1]), [[1, 6, 7]]);
}

#[tokio::test]
async fn a_full_league_with_the_longest_names_fits_one_message_in_both_languages() {
    let people: Vec<_> =
        (2001..=2129).map(|user| Origin::new(user, "*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_")).collect();
    let mut club = Club::open().await;
    let posted = club
        .say(ORGANISER, &format!("/tournament create format:league size:5 name:{}", "*".repeat(60)))
        .await;
    for &who in &people[..128] {
        club.press_on(who, &posted, "Join").await;
    }
    assert!(club.press_on(people[128], &posted, "Join").await.content.contains("is full"));
    club.press_on(ORGANISER, &posted, "Start").await;
    for (language, who) in [("en", &people[..3]), ("fa", &people[3..4])] {
        club.say(MANAGER, &format!("/server language:{language}")).await;
        for &who in who {
            club.say(who, "/vacation days:3").await;
        }
        club.tick(2).await;
        let message = channel(&club).into_iter().find(|it| it.id == posted.id).unwrap();
        assert_eq!(message.content.matches('…').count(), 19, "{}", message.content);
        assert_eq!(items(&message.rows[0][0], "options").len(), 19);
    }
    assert_eq!(running(&club).len(), 14 * 21 + 5 * 15);
}
