//! Ratings, the leaderboard and profiles.

use insta::assert_snapshot;

use super::fair_ratings::{execute, listed};
use crate::{fake::Origin, harness::*};

#[tokio::test]
async fn results_change_ratings_once_and_only_where_they_should() {
    let mut club = Club::open().await;
    club.say(ASH, "/leaderboard").await;
    club.win(ASH, BIRCH, "").await;
    club.win(ASH, BIRCH, "rated:false").await;
    club.win(BIRCH, ASH, "rules:daliz-cross").await;
    club.win(BIRCH.in_server(2), ASH.in_server(2), "").await;
    let mut script = club.transcript();
    club.begin(ASH, BIRCH, "time:1h").await;
    club.begin(ASH.at(11), CEDAR, "time:1h").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    club.transcript();
    club.wait("1h").await;
    club.restart().await;
    club.wait("1d").await;
    club.say(CEDAR, "/leaderboard").await;
    club.press(CEDAR, "daliz-cross").await;
    club.say(BIRCH, "/profile player:@ash").await;
    club.say(DATE, "/profile").await;
    club.say(ASH.in_dm(), "/profile").await;
    script += &club.transcript();
    assert_snapshot!(script);
}

#[tokio::test]
async fn the_leaderboard_is_paged() {
    let mut club = Club::open().await;
    for user in 1..=10 {
        club.win(ASH, Origin::new(user, "guest"), "").await;
    }
    sqlx::query("UPDATE ratings SET deviation = 100 WHERE user_id = 1001")
        .execute(&mut club.sql().await)
        .await
        .unwrap();
    club.transcript();
    club.say(BIRCH, "/leaderboard").await;
    club.press(BIRCH, "▶️").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn a_long_leaderboard_is_in_order_on_every_page() {
    let mut club = Club::open().await;
    // Every third player is settled, and ratings are shared in fours.
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 45)
        INSERT INTO ratings SELECT 1, 'daliz', i, 2000 - i / 4, iif(i % 3, 200, 60), 0.06, 9, NULL FROM n;
        INSERT INTO names SELECT user_id, 'p' || user_id FROM ratings";
    execute(&club, fill).await;
    let (settled, provisional): (Vec<_>, Vec<_>) = (1..=45).partition(|user| user % 3 == 0);
    let order: Vec<_> = settled.iter().chain(&provisional).map(|user| format!("p{user}")).collect();
    assert_eq!(listed(&mut club, "/leaderboard").await, order[..10]);
    for page in order.chunks(10).skip(1) {
        let shown = club.press(ELM, "▶️").await.content;
        let names: Vec<_> =
            shown.split_whitespace().filter(|it| order.iter().any(|name| name == it)).collect();
        assert_eq!(names, page);
    }
}
