//! A server's daily puzzle. The clock begins at midnight UTC.

use daliz::{Clock, SystemClock};
use daliz_engine::Puzzle;
use insta::assert_snapshot;
use serde_json::json;
use sqlx::{Connection, SqliteConnection};
use tokio_util::sync::CancellationToken;

use super::{
    fair_ratings::execute,
    moderation::{assert_refused, confirm},
    puzzles::{asked, button},
};
use crate::{
    fake::{Fault, Kind, Origin, Posted},
    harness::{process::Server, *},
    hosting::binary::surroundings,
};

async fn set(club: &mut Club, by: Origin, options: &[(&str, &str)]) -> Posted {
    club.conclude(&club.discord.command(by, "server", options)).await
}

/// A club whose first puzzle has just been posted, at 09:00.
async fn at_nine() -> Club {
    let mut club = Club::open().await;
    set(&mut club, MANAGER, &[("puzzle", "09:00")]).await;
    club.wait("9h").await;
    club
}

fn channel(club: &Club) -> Vec<Posted> {
    club.discord.state().visible_in(ASH.channel)
}

fn newest(club: &Club) -> Posted {
    channel(club).pop().unwrap()
}

/// How many puzzles have ever been posted.
fn posts(club: &Club) -> usize {
    let state = club.discord.state();
    state.messages.iter().filter(|it| it.only_for.is_none() && it.content.contains('🧩')).count()
}

async fn open(club: &mut Club, who: Origin) -> Posted {
    let posted = newest(club);
    let id = posted.rows[0][0]["custom_id"].as_str().unwrap();
    club.conclude(&club.discord.press(who, &posted, id)).await
}

async fn finish(club: &mut Club, who: Origin, board: &Posted, id: u32) {
    for (index, step) in Puzzle::get(id).unwrap().steps.iter().enumerate() {
        club.conclude(&club.discord.press(who, board, &button(id, index, step.solution))).await;
    }
}

fn puzzle_of(posted: &Posted) -> u32 {
    posted.rows[0][0]["custom_id"].as_str().unwrap().rsplit(':').next().unwrap().parse().unwrap()
}

async fn solve(club: &mut Club, who: Origin) {
    let (board, id) = (open(club, who).await, puzzle_of(&newest(club)));
    assert_eq!(board.only_for, Some(who.user));
    finish(club, who, &board, id).await;
}

async fn forget(club: &mut Club, who: Origin) {
    club.say(who, "/forget").await;
    club.press(who, "Erase").await;
}

async fn count(club: &Club, query: &'static str) -> u32 {
    sqlx::query_scalar(query).fetch_one(&mut club.sql().await).await.unwrap()
}

#[tokio::test]
async fn two_days_as_the_channel_sees_them() {
    let mut script = String::new();
    for (language, labels) in
        [("en", ["Daily puzzle", "09:00", "Turn off"]), ("fa", ["معمای روزانه", "۰۹:۰۰", "خاموش"])]
    {
        let mut club = Club::open().await;
        club.say(MANAGER, &format!("/server language:{language} rules:classic")).await;
        club.press(MANAGER, labels[0]).await;
        club.press(MANAGER, labels[1]).await;
        club.wait("9h").await;
        assert!(newest(&club).silent);
        solve(&mut club, BIRCH).await;
        club.wait("1d").await;
        club.press(MANAGER, labels[0]).await;
        club.press(MANAGER, labels[2]).await;
        club.wait("2d").await;
        assert_eq!((posts(&club), channel(&club).len()), (2, 1));
        script += &club.transcript();
    }
    assert_snapshot!(script);
}

#[tokio::test]
async fn a_month_leaves_one_puzzle_and_one_line_and_notifies_nobody() {
    let mut club = at_nine().await;
    for _ in 0..30 {
        solve(&mut club, BIRCH).await;
        club.wait("1d").await;
    }
    let [line, today] = &channel(&club)[..] else { panic!("{:?}", channel(&club)) };
    assert!(line.content.ends_with("Solved by birch.") && line.content.lines().count() == 1);
    assert!(line.files.is_empty() && line.rows.is_empty());
    assert!(today.content.contains("streak: 30 days") && today.files.len() == 1);
    let state = club.discord.state();
    let public = state.messages.iter().filter(|it| it.only_for.is_none());
    assert!(public.clone().all(|it| it.silent && it.notified.is_empty()));
    assert_eq!(public.count(), 31);
}

#[tokio::test]
async fn only_a_first_attempt_after_solve_is_named_and_edits_are_a_minute_apart() {
    let mut club = at_nine().await;
    let id = puzzle_of(&newest(&club));
    let board = open(&mut club, ASH).await;
    let question = club.press_on(ASH, &board, "Show answer").await;
    club.press_on(ASH, &question, "Show answer").await;
    solve(&mut club, ASH).await;
    let public = club.say(ELM, "/puzzle").await;
    assert_ne!(asked(&public).0, id);
    finish(&mut club, ELM, &public, id).await;
    assert_eq!(club.calls(Kind::Edit), 0);

    for who in [BIRCH, CEDAR, DATE, BIRCH] {
        solve(&mut club, who).await;
        club.tick(5).await;
    }
    club.restart().await;
    club.tick(39).await;
    assert!(newest(&club).content.contains("Solved by birch."));
    club.tick(1).await;
    assert!(newest(&club).content.contains("Solved by birch, cedar, date."));
    club.wait("5m").await;
    assert_eq!(club.calls(Kind::Edit), 2);
    assert!(newest(&club).content.contains("streak: 1 day"));

    confirm(&mut club, "/admin ban player:@elm").await;
    let posted = channel(&club).remove(0);
    club.press_on(ELM, &posted, "Solve").await;
    assert_eq!(channel(&club)[0].content, posted.content);
    club.say(MANAGER, "/admin unban player:@elm").await;
    club.press_on(ELM, &posted, "Solve").await;
    assert!(channel(&club)[0].content.contains("date, elm."));
}

#[tokio::test]
async fn a_crowd_with_the_longest_names_fits_and_stays_text() {
    let mut club = at_nine().await;
    for user in 0..23 {
        solve(&mut club, Origin::new(2000 + user, "@everyone_**__**__**__**__**__**")).await;
    }
    club.wait("1m").await;
    let content = newest(&club).content;
    assert!(content.contains("and 3 more.") && content.ends_with("1 day."), "{content}");
    assert!(!content.contains("@everyone"));
}

#[tokio::test]
async fn an_unsolved_day_breaks_the_streak_and_an_outage_does_not() {
    let mut club = at_nine().await;
    solve(&mut club, BIRCH).await;
    club.wait("1d").await;
    club.stop_for("71h").await;
    assert_eq!(posts(&club), 2, "the day before is over, and this one's hour has not come");
    club.stop_for("3h").await;
    assert_eq!(posts(&club), 3);
    solve(&mut club, BIRCH).await;
    club.wait("22h").await;
    assert!(newest(&club).content.contains("streak: 2 days"));

    let (late, id) = (open(&mut club, CEDAR).await, puzzle_of(&newest(&club)));
    club.wait("1d").await;
    finish(&mut club, CEDAR, &late, id).await;
    club.wait("1m").await;
    assert!(channel(&club)[0].content.ends_with("no solvers."));
    assert!(!newest(&club).content.contains("streak"));
}

#[tokio::test]
async fn it_stops_after_fourteen_days_with_no_attempt() {
    let mut club = at_nine().await;
    for day in 1..=20 {
        if day == 3 {
            open(&mut club, BIRCH).await;
        }
        club.wait("1d").await;
    }
    assert_eq!((posts(&club), channel(&club).len()), (3 + 14, 1));
    assert!(club.say(MANAGER, "/server").await.content.contains("nobody tried it for 14 days"));
    set(&mut club, MANAGER, &[("puzzle", "10")]).await;
    club.wait("1h").await;
    club.wait("1d").await;
    assert_eq!((posts(&club), channel(&club).len()), (19, 2));
}

#[tokio::test]
async fn it_stops_when_its_channel_is_gone_but_not_when_its_message_is() {
    let mut club = at_nine().await;
    let board = open(&mut club, BIRCH).await;
    let posted = newest(&club);
    club.discord.state().messages.iter_mut().find(|it| it.id == posted.id).unwrap().deleted = true;
    finish(&mut club, BIRCH, &board, puzzle_of(&posted)).await;
    assert_eq!(posts(&club), 1);
    club.wait("1d").await;
    assert_eq!(posts(&club), 2);

    club.discord.state().closed_channels.insert(ASH.channel, (404, 10003));
    club.wait("1d").await;
    let tried = club.calls(Kind::Post);
    club.wait("1d").await;
    assert_eq!(club.calls(Kind::Post), tried);
    assert!(club.say(MANAGER.at(11), "/server").await.content.contains("<#10> is gone"));
    set(&mut club, MANAGER.at(11), &[("puzzle", "09:00")]).await;
    club.wait("1d").await;
    assert_eq!(club.discord.state().visible_in(11).len(), 1);
}

#[tokio::test]
async fn it_follows_the_time_zone_and_no_change_gives_a_date_two_puzzles() {
    let mut club = at_nine().await;
    for options in [[("puzzle", "off")], [("puzzle", "10:00")], [("timezone", "America/New_York")]]
    {
        set(&mut club, MANAGER, &options).await;
        club.wait("2h").await;
    }
    assert_eq!(posts(&club), 1);
    club.wait("1439m").await;
    assert_eq!(posts(&club), 1);
    club.wait("1m").await;
    assert_eq!(posts(&club), 2, "10:00 in New York is 15:00 UTC");
}

#[tokio::test]
async fn setting_it_needs_a_manager_a_time_and_a_channel_that_takes_pictures() {
    let mut club = Club::open().await;
    let mute = Origin { bot_permissions: MANAGER.bot_permissions & !(1 << 15), ..MANAGER };
    assert_refused(&set(&mut club, BIRCH, &[("puzzle", "9")]).await, "Manage Server");
    assert_refused(&set(&mut club, mute, &[("puzzle", "9")]).await, "Attach Files");
    assert_refused(&set(&mut club, MANAGER, &[("puzzle", "25:00")]).await, "25:00");
    assert_refused(&set(&mut club, mute, &[("puzzle", "off")]).await, "puzzle: **off**");
    assert_eq!(count(&club, "SELECT count(*) FROM daily_puzzles").await, 0);
}

#[tokio::test]
async fn a_forgotten_solver_leaves_both_messages_and_the_streak_stays() {
    let mut club = at_nine().await;
    solve(&mut club, BIRCH).await;
    club.wait("1d").await;
    for who in [BIRCH, CEDAR] {
        solve(&mut club, who).await;
    }
    club.wait("1m").await;
    assert!(channel(&club).iter().all(|it| it.content.contains("birch")));
    forget(&mut club, BIRCH).await;
    club.wait("1m").await;
    assert!(channel(&club).iter().all(|it| !it.content.contains("birch")));
    let today = newest(&club).content;
    assert!(today.contains("by cedar.") && today.contains("2 days"), "{today}");
    assert_eq!(count(&club, "SELECT count(*) FROM puzzle_solvers").await, 1);
}

#[tokio::test]
async fn a_server_that_removes_the_bot_gets_none_and_is_deleted_with_its_solvers() {
    let mut club = at_nine().await;
    solve(&mut club, BIRCH).await;
    club.event(1, "GUILD_DELETE", json!({ "id": "1" })).await;
    for span in ["1d", "30d", "1d"] {
        club.wait(span).await;
    }
    let left = "SELECT (SELECT count(*) FROM daily_puzzles) + (SELECT count(*) FROM timers)
        + (SELECT count(*) FROM puzzle_solvers)";
    assert_eq!((club.calls(Kind::Post), count(&club, left).await), (1, 0));
}

#[tokio::test]
async fn a_restore_repeats_no_puzzle_and_solve_finds_the_message_that_it_lost() {
    // The restore reads the machine's clock, so the test's must have caught up with it by then.
    let (mut club, first) =
        (Club::without_bot().await, SystemClock::default().now() - duration("25h"));
    club.clock.jump(first.seconds() - 3600 - club.clock.now().seconds());
    club.start().await;
    set(&mut club, MANAGER, &[("puzzle", &first.rfc3339()[11..16])]).await;
    club.wait("1h").await;
    solve(&mut club, BIRCH).await;
    assert_eq!(process::run(club.folder.path(), "backup copy.db").code, Some(0));
    club.wait("25h").await;
    forget(&mut club, BIRCH).await;
    club.stop().await;
    assert_eq!(process::run(club.folder.path(), "restore copy.db").code, Some(0));
    club.start().await;
    club.wait("1m").await;
    assert_eq!(posts(&club), 2);
    let line = channel(&club).remove(0);
    assert!(line.rows.is_empty() && !line.content.contains("birch"), "{line:?}");
    solve(&mut club, CEDAR).await;
    assert!(newest(&club).content.contains("by cedar."), "{:?}", newest(&club));
    club.wait("23h").await;
    assert_eq!((posts(&club), channel(&club).len()), (3, 2));
    assert!(newest(&club).content.contains("streak: 2 days"));
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_made_once_and_still_names_its_solvers() {
    let mut club = Club::open().await;
    set(&mut club, MANAGER, &[("puzzle", "09:00")]).await;
    club.discord.fail(Kind::Post, Fault::LostAnswer, 2);
    club.wait("9h").await;
    club.restart().await;
    club.tick(1).await;
    solve(&mut club, BIRCH).await;
    club.tick(15).await;
    assert_eq!(posts(&club), 1);
    assert!(newest(&club).content.contains("by birch."));
}

#[tokio::test]
async fn a_kill_while_it_is_being_posted_neither_loses_nor_repeats_it() {
    let (folder, discord) = surroundings().await;
    let server = Server::start(folder.path(), &discord).await;
    discord.answer(&typed(&discord, MANAGER, "/server puzzle:9")).await;
    discord.fail(Kind::Post, Fault::Held(CancellationToken::new()), 1);
    let database = folder.path().join("daliz.db").display().to_string();
    let mut sql = SqliteConnection::connect(&database).await.unwrap();
    let due_now = sqlx::query("UPDATE daily_puzzles SET time = ?; UPDATE timers SET due_at = 0");
    let minute = SystemClock::default().now().seconds() % 86_400 / 60;
    due_now.bind(minute).execute(&mut sql).await.unwrap();
    discord.until("the post", |it| it.calls.iter().position(|call| call.kind == Kind::Post)).await;
    server.signal("KILL");
    server.end().await;

    let server = Server::start(folder.path(), &discord).await;
    discord.until("the puzzle", |state| state.visible_in(ASH.channel).pop()).await;
    server.signal("TERM");
    server.end().await;
    let jobs = sqlx::query_scalar("SELECT count(*) FROM outbox").fetch_one(&mut sql).await;
    assert_eq!((jobs.ok(), discord.state().visible_in(ASH.channel).len()), (Some(0), 1));
}

#[tokio::test]
async fn a_turn_is_announced_at_once_while_many_servers_wait_for_their_puzzles() {
    let mut club = Club::playing("").await;
    let schedules =
        "WITH RECURSIVE ids (id) AS (SELECT 5001 UNION SELECT id + 1 FROM ids WHERE id < 5100)
        INSERT INTO daily_puzzles (server_id, channel_id, time) SELECT id, id, 540 FROM ids;
        INSERT INTO timers SELECT 3, server_id, 1798794000000 FROM daily_puzzles;
        UPDATE daily_puzzles SET status = 'damaged' WHERE server_id = 5001";
    execute(&club, schedules).await;
    club.wait("9h").await;
    // The clock stands still, so the bot gets no new requests to spend.
    let before = club.said();
    club.say(ASH.in_dm(), "/move to:up").await;
    assert_eq!(club.told_in(BIRCH, before), [ASH.channel]);
    assert!((1..30).contains(&posts(&club)), "{}", posts(&club));
    club.tick(20).await;
    assert_eq!(posts(&club), 99);
}

#[tokio::test]
async fn only_a_proved_puzzle_promises_a_win() {
    let (mut club, mut kinds) = (at_nine().await, Vec::new());
    while !(kinds.contains(&true) && kinds.contains(&false)) {
        let posted = newest(&club);
        let is_proved = Puzzle::get(puzzle_of(&posted)).unwrap().is_proved();
        assert_eq!(posted.content.contains("Exactly one move wins"), is_proved);
        assert_eq!(posted.content.contains("far better"), !is_proved);
        assert_ne!(asked(&club.say(ASH, "/puzzle").await).0, puzzle_of(&posted));
        kinds.push(is_proved);
        assert!(kinds.len() < 14);
        club.wait("1d").await;
    }
}
