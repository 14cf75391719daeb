//! Which results are rated, and how ratings are ranked.

use sqlx::AssertSqlSafe;

use crate::{fake::Origin, harness::*};

/// The last thing that was said in public about a game's end.
pub fn last_result(club: &Club) -> String {
    let log = club.discord.state().log.clone();
    log.into_iter().rfind(|posted| posted.button("Rematch").is_some()).unwrap().content
}

/// The names on the leaderboard, from the top.
pub async fn listed(club: &mut Club, line: &str) -> Vec<String> {
    let board = club.say(ELM, line).await.content;
    let name = |line: &str| Some(line.split_once(" · ")?.1.split(' ').next()?.to_owned());
    board.lines().filter_map(name).collect()
}

pub async fn execute(club: &Club, statement: &str) {
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut club.sql().await).await.unwrap();
}

/// A player's stored rating, deviation and number of games.
pub async fn stored(club: &Club, who: Origin) -> Option<(f64, f64, u32)> {
    let query = sqlx::query_as("SELECT rating, deviation, games FROM ratings WHERE user_id = ?");
    query.bind(who.user as i64).fetch_optional(&mut club.sql().await).await.unwrap()
}

#[tokio::test]
async fn a_resignation_or_an_agreement_is_rated_from_three_moves_each() {
    let mut club = Club::open().await;
    for (moves, is_rated) in [("e2 e8 e3 e7 e4", false), ("e2 e8 e3 e7 e4 e6", true)] {
        for by_agreement in [false, true] {
            club.begin(ASH, BIRCH, "").await;
            club.play(&[ASH, BIRCH], moves).await;
            if by_agreement {
                club.say(ASH, "/draw").await;
                club.say(BIRCH, "/draw").await;
            } else {
                club.say(BIRCH, "/resign").await;
                club.press(BIRCH, "Resign").await;
            }
            let result = last_result(&club);
            assert_eq!(result.contains("Ratings:"), is_rated, "{result}");
            assert_eq!(result.contains("before each player had made 3 moves"), !is_rated);
        }
    }
    assert_eq!(stored(&club, ASH).await.unwrap().2, 2);
}

#[tokio::test]
async fn three_games_a_day_between_the_same_two_are_rated() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "rated:false").await;
    for (winner, loser) in [(ASH, BIRCH), (BIRCH, ASH), (ASH, BIRCH)] {
        club.win(winner, loser, "").await;
        assert!(last_result(&club).contains("Ratings:"));
    }
    club.wait("23h").await;
    club.win(BIRCH, ASH, "rules:daliz-cross").await;
    club.restart().await;
    let shown = club.say(ASH, "/board game:5").await.content;
    assert!(shown.contains("3 rated games in the last 24 hours"), "{shown}");
    club.win(ASH, CEDAR, "").await;
    assert!(last_result(&club).contains("Ratings:"));
    club.wait("1h").await;
    club.win(ASH, BIRCH, "").await;
    assert_eq!(stored(&club, BIRCH).await.unwrap().2, 4);
}

#[tokio::test]
async fn one_absence_costs_one_rated_game() {
    let mut club = Club::open().await;
    for (opponent, channel, time) in [(BIRCH, 11, "1d"), (CEDAR, 12, "2d"), (DATE, 13, "3d")] {
        let players = [ASH.at(channel), opponent.at(channel)];
        club.begin(players[0], players[1], &format!("time:{time}")).await;
        club.play(&players, "e2 e8").await;
    }
    club.wait("1d").await;
    assert!(last_result(&club).contains("Ratings:"));
    club.restart().await;
    club.wait("1d").await;
    assert!(last_result(&club).contains("has not moved since"), "{}", last_result(&club));
    assert_eq!(stored(&club, CEDAR).await, None);

    club.play(&[ASH.at(13), DATE.at(13)], "e3 e7").await;
    club.wait("3d").await;
    assert!(last_result(&club).contains("Ratings:"));
    assert_eq!(stored(&club, ASH).await.unwrap().2, 2);
}

#[tokio::test]
async fn settled_ratings_come_first_until_idle_time_unsettles_them() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    execute(&club, "UPDATE ratings SET deviation = 100 WHERE user_id = 1002").await;
    let before = stored(&club, BIRCH).await.unwrap();
    club.wait("70d").await;
    assert_eq!(listed(&mut club, "/leaderboard").await, ["birch", "ash"]);
    club.wait("10d").await;
    assert_eq!(listed(&mut club, "/leaderboard").await, ["ash", "birch"]);
    assert!(club.say(BIRCH, "/profile").await.content.contains("1338?"));
    assert_eq!(stored(&club, BIRCH).await.unwrap(), before);

    // One game against a newcomer narrows a deviation only a little, so the idle time still shows.
    club.win(BIRCH, CEDAR, "").await;
    assert!(stored(&club, BIRCH).await.unwrap().1 > 108.0);
}

#[tokio::test]
async fn someone_found_to_have_left_is_off_the_leaderboard_until_they_return() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    for by_rematch in [true, false] {
        club.discord.state().non_members.extend([(1, BIRCH.user), (1, DATE.user)]);
        if by_rematch {
            club.press(ASH, "Rematch").await;
        } else {
            club.say(ASH, "/challenge opponent:@birch").await;
        }
        club.say(ASH, "/challenge opponent:@date").await;
        assert_eq!(listed(&mut club, "/leaderboard").await, ["ash"]);
        club.discord.state().non_members.clear();
        club.say(BIRCH, "/profile").await;
        assert_eq!(listed(&mut club, "/leaderboard").await, ["ash", "birch"]);
    }
    let noted = sqlx::query("SELECT 1 FROM departures").fetch_all(&mut club.sql().await).await;
    assert!(noted.unwrap().is_empty(), "nothing is kept of someone who never played");
}
