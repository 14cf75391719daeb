//! Damage in the database is logged once and set aside, and all else goes on.

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection};

use crate::{
    fake::{Fault, Kind, Origin, State},
    harness::{process::*, *},
    playing::moves::long_record,
};

/// Changes the database behind the bot's back, and returns how many rows that touched.
async fn tamper(club: &Club, statement: &str) -> u64 {
    let mut sql = club.sql().await;
    let done = sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut sql).await.unwrap();
    sql.close().await.unwrap();
    done.rows_affected()
}

/// Fills one leaf page of a stopped bot's table with rubbish. `pick` is given their number.
async fn ruin_page(club: &Club, table: &str, pick: fn(usize) -> usize) {
    let mut sql = club.sql().await;
    let leaves = sqlx::query_as(
        "SELECT pgoffset, pgsize FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path",
    );
    let leaves: Vec<(u32, u32)> = leaves.bind(table).fetch_all(&mut sql).await.unwrap();
    sql.close().await.unwrap();
    assert!(leaves.len() >= 5, "{table} has only {} pages", leaves.len());
    let (offset, size) = leaves[pick(leaves.len())];
    let mut file = std::fs::read(club.database()).unwrap();
    file[offset as usize..][..size as usize].fill(0xAA);
    std::fs::write(club.database(), file).unwrap();
}

/// The games that the export prints, whether or not it then fails.
fn readable(club: &Club) -> Vec<Value> {
    let printed = run(club.folder.path(), "export").out;
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Stops the process, and returns the warnings and errors that it logged.
async fn complaints(server: Server) -> Vec<String> {
    server.signal("TERM");
    let (_, log) = server.end().await;
    let complains = |line: &&str| line.contains("ERROR") || line.contains("WARN");
    log.lines().filter(complains).map(str::to_owned).collect()
}

/// Ash plays birch in game 1, cedar in game 2 and date in game 3. Game 2 is damaged.
async fn with_unreadable_moves() -> Club {
    let mut club = Club::open().await;
    for (channel, opponent) in [(10, BIRCH), (11, CEDAR), (12, DATE)] {
        club.begin(ASH.at(channel), opponent, "time:1h").await;
    }
    tamper(&club, "UPDATE games SET moves = 'e2 rubbish' WHERE id = 2").await;
    club
}

#[tokio::test]
async fn the_players_of_an_unreadable_game_can_do_everything_else() {
    let mut club = with_unreadable_moves().await;
    assert_eq!(club.say(ASH, "/move to:up").await.notified, [BIRCH.user]);
    let list = club.say(ASH, "/games").await.content;
    assert!(["**1**", "**3**", "Game 2 is damaged"].iter().all(|s| list.contains(s)), "{list}");
    for (who, line) in [(CEDAR, "/games"), (CEDAR, "/move to:down"), (ASH, "/board game:2")] {
        let answer = club.say(who, line).await.content;
        assert!(answer.contains("Game 2 is damaged"), "{line}: {answer}");
    }
    club.begin(CEDAR.at(13), ELM, "").await;
    assert_eq!(club.say(CEDAR.at(13), "/move to:up").await.notified, [ELM.user]);
    club.wait("1h").await;
    let statuses: Vec<_> = readable(&club).iter().map(|game| game["status"].clone()).collect();
    assert_eq!(statuses, ["finished", "finished", "active"]);
}

#[tokio::test]
async fn a_player_of_an_unreadable_game_can_be_erased() {
    let mut club = with_unreadable_moves().await;
    club.say(ASH, "/forget").await;
    let answer = club.press(ASH, "Erase").await.content;
    assert!(answer.contains("erased"), "{answer}");
    tamper(&club, "UPDATE games SET moves = '' WHERE id = 2").await;
    for game in export(club.folder.path()) {
        assert_eq!(game["players"][0], json!(null), "{game}");
    }
}

#[tokio::test]
async fn the_export_prints_the_other_games_and_then_fails() {
    let club = with_unreadable_moves().await;
    let ids: Vec<_> = readable(&club).iter().map(|game| game["id"].clone()).collect();
    assert_eq!(ids, [1, 3]);
    let exported = run(club.folder.path(), "export");
    assert_eq!(exported.code, Some(1));
    assert!(exported.err.to_lowercase().contains("game 2"), "{}", exported.err);
}

#[tokio::test]
async fn an_unreadable_game_is_logged_once_in_each_run() {
    let mut club = with_unreadable_moves().await;
    club.stop().await;
    for _ in 0..2 {
        let server = Server::start(club.folder.path(), &club.discord).await;
        for (who, line) in [(ASH, "/games"), (CEDAR, "/board"), (ASH, "/board game:2")] {
            club.discord.answer(&typed(&club.discord, who, line)).await;
        }
        let logged = complaints(server).await;
        assert!(logged.len() == 1 && logged[0].contains("damaged"), "{logged:#?}");
    }
}

/// A stopped bot that owes birch an unreadable notice of a turn. Cedar is to move in game 2.
async fn with_unreadable_notice() -> Club {
    let mut club = Club::playing("time:1h").await;
    club.begin(CEDAR.at(11), DATE, "").await;
    club.discord.fail(Kind::Post, Fault::Error(500, 0), 1);
    club.say(ASH.in_dm(), "/move to:up").await;
    club.stop().await;
    assert_eq!(tamper(&club, r#"UPDATE outbox SET subject = '{"kind":"rubbish"}'"#).await, 1);
    club
}

#[tokio::test]
async fn an_unreadable_notice_holds_up_no_other_and_its_turn_is_still_announced() {
    let mut club = with_unreadable_notice().await;
    let before = club.said();
    club.clock.advance(duration("1m"));
    club.start().await;
    club.say(CEDAR.in_dm(), "/move to:up").await;
    club.tick(15).await;
    assert_eq!([club.told_in(DATE, before), club.told_in(BIRCH, before)], [[11], [10]]);
    club.wait("1h").await;
    assert_eq!(club.game(1)["status"], "finished");
}

#[tokio::test]
async fn an_unreadable_notice_is_logged_once() {
    let club = with_unreadable_notice().await;
    let (discord, before) = (&club.discord, club.said());
    let server = Server::start(club.folder.path(), discord).await;
    discord.answer(&typed(discord, CEDAR.in_dm(), "/move to:up")).await;
    for waiting in [DATE, BIRCH] {
        let told =
            |state: &State| state.log[before..].iter().position(|m| m.notified == [waiting.user]);
        discord.until("a turn's notice", told).await;
    }
    let logged = complaints(server).await;
    assert_eq!(logged.len(), 1, "{logged:#?}");
}

/// A stopped bot with rated games of an hour a move, each between one of these users and the next.
async fn stopped_with_games(first_players: &[u64]) -> Club {
    let mut club = Club::open().await;
    for &user in first_players {
        let players = [user, user + 1].map(|user| Origin::new(user, "player"));
        club.begin(players[0], players[1], "time:1h").await;
        club.play(&players, "e2 e8").await;
    }
    club.wait("20m").await;
    club.stop().await;
    club
}

/// These games get back the time for which the bot was stopped, and then run out of it.
async fn assert_clocks_run(club: &mut Club, ids: &[Value]) {
    let reasons = |club: &Club| -> Vec<_> {
        let games = readable(club).into_iter().filter(|game| ids.contains(&game["id"]));
        games.map(|game| game["reason"].clone()).collect()
    };
    club.clock.advance(duration("1d"));
    club.start().await;
    club.wait("39m").await;
    assert_eq!(reasons(club), vec![Value::Null; ids.len()]);
    club.wait("1m").await;
    club.tick(5).await;
    assert_eq!(reasons(club), vec!["timeout"; ids.len()]);
}

#[tokio::test]
async fn a_bad_page_of_games_costs_only_the_games_on_it() {
    let mut club = stopped_with_games(&[10, 20, 30, 40, 50, 60, 70]).await;
    // With so many moves, each game has a page to itself.
    let moves: Vec<_> = long_record(900).moves().iter().map(ToString::to_string).collect();
    tamper(&club, &format!("UPDATE games SET moves = '{}'", moves.join(" "))).await;
    ruin_page(&club, "games", |pages| pages / 2).await;
    let ids: Vec<_> = readable(&club).iter().map(|game| game["id"].clone()).collect();
    assert_eq!(ids, [1, 2, 3, 5, 6, 7]);
    assert_eq!(run(club.folder.path(), "export").code, Some(1));
    assert_clocks_run(&mut club, &ids).await;

    club.stop().await;
    let mut server = Server::spawn(club.folder.path(), &club.discord, &[]);
    server.logs("the database is damaged").await;
    let found = crate::hosting::status::status(club.folder.path()).await;
    assert!(found["problem"].as_str().unwrap().contains("daliz restore"), "{found}");
}

/// Gives users 5000 to 6999 a row each, and ruins the last page, which has game 2's players.
async fn assert_survives_a_bad_page_of(table: &str, columns: &str, values: &str) {
    let mut club = stopped_with_games(&[10, 6998, 30]).await;
    let fill = format!(
        "WITH RECURSIVE crowd (id) AS (SELECT 5000 UNION ALL SELECT id + 1 FROM crowd WHERE id < 6999)
         INSERT INTO {table} (user_id, {columns}) SELECT id, {values} FROM crowd"
    );
    tamper(&club, &fill).await;
    ruin_page(&club, table, |pages| pages - 1).await;
    assert_clocks_run(&mut club, &[json!(1), json!(3)]).await;
}

#[tokio::test]
async fn a_bad_page_of_vacations_stops_no_other_players_clock() {
    let yesterday = clock::START.0 - 86_400_000;
    let span = format!("{yesterday}, {yesterday} + 1000");
    assert_survives_a_bad_page_of("vacations", "starts_at, ends_at", &span).await;
}

#[tokio::test]
async fn a_bad_page_of_ratings_stops_no_other_players_clock() {
    let columns = "server_id, rules, rating, deviation, volatility, games";
    assert_survives_a_bad_page_of("ratings", columns, "1, 'daliz', 1500, 90, 0.06, 30").await;
}
