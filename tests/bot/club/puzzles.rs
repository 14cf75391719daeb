//! Puzzles, with their ratings and streaks.

use daliz_engine::Puzzle;
use daliz_rules::{Move, Rules};
use insta::assert_snapshot;

use crate::{fake::Posted, harness::*};

/// The first puzzle of a grade.
fn of_grade(grade: u8) -> (u32, Puzzle) {
    let id = Puzzle::catalogue().find(|listing| listing.grade == grade).unwrap().id;
    (id, Puzzle::get(id).unwrap())
}

/// The id of the puzzle that a message asks, and the step.
pub fn asked(posted: &Posted) -> (u32, usize) {
    let parts: Vec<_> = posted.button("Show answer").unwrap().split(':').collect();
    (parts[1].parse().unwrap(), parts[2].parse().unwrap())
}

pub fn button(id: u32, step: usize, played: Move) -> String {
    let verb = if matches!(played, Move::Wall(_)) { "wall" } else { "move" };
    format!("puzzle:{id}:{step}:{verb}:{played}")
}

fn wrong_move(puzzle: &Puzzle, step: usize) -> Move {
    let moves = puzzle.record_after(step).position().legal_moves();
    moves.into_iter().find(|&tried| tried != puzzle.steps[step].solution).unwrap()
}

async fn press(club: &mut Club, on: &Posted, custom_id: &str) -> Posted {
    club.conclude(&club.discord.press(ASH, on, custom_id)).await
}

async fn give_up(club: &mut Club) -> Posted {
    club.press(ASH, "Show answer").await;
    club.press(ASH, "Show answer").await
}

/// Plays the rest of the line that a message asks for.
async fn solve(club: &mut Club, mut posted: Posted) -> Posted {
    let (id, from) = asked(&posted);
    for (index, step) in Puzzle::get(id).unwrap().steps.iter().enumerate().skip(from) {
        assert_eq!(asked(&posted), (id, index));
        posted = press(club, &posted, &button(id, index, step.solution)).await;
    }
    assert!(posted.content.contains('🏆'), "{posted:?}");
    posted
}

/// The rating and the number of rated attempts.
async fn rating(club: &Club) -> Option<(f64, u32)> {
    let query = sqlx::query_as("SELECT rating, attempts FROM puzzle_ratings");
    query.fetch_optional(&mut club.sql().await).await.unwrap()
}

/// Opens a puzzle that need not be today's.
async fn open(club: &mut Club, id: u32) -> Posted {
    let daily = club.say(ASH, "/puzzle").await;
    club.transcript();
    press(club, &daily, &format!("puzzle:{id}:0:board:")).await
}

#[tokio::test]
async fn a_line_is_played_out_and_a_wrong_move_is_refuted() {
    let mut script = String::new();
    for language in ["en", "fa"] {
        let mut club = Club::open().await;
        club.say(ASH, &format!("/settings language:{language}")).await;
        let ((id, puzzle), (other, missed)) = (of_grade(4), of_grade(3));
        let posted = open(&mut club, id).await;
        for (index, step) in puzzle.steps.iter().enumerate() {
            press(&mut club, &posted, &button(id, index, step.solution)).await;
        }
        press(&mut club, &posted, &button(other, 0, wrong_move(&missed, 0))).await;
        press(&mut club, &posted, &format!("puzzle:{other}:0:hint:")).await;
        club.say(ASH, "/profile").await;
        script += &club.transcript();
    }
    assert_snapshot!(script);
}

#[tokio::test]
async fn only_the_first_attempt_counts() {
    let (mut club, (id, puzzle)) = (Club::open().await, of_grade(3));
    let posted = open(&mut club, id).await;
    let wrong = club.discord.press(ASH, &posted, &button(id, 0, wrong_move(&puzzle, 0)));
    club.conclude(&wrong).await;
    let failed = rating(&club).await.unwrap();
    assert!(failed.0 < 1500.0);
    club.discord.replay(&wrong);
    press(&mut club, &posted, &button(id, 0, wrong_move(&puzzle, 0))).await;
    club.press(ASH, "Show answer").await;
    let again = club.press(ASH, "Try again").await;
    assert!(again.content.contains("practice"));
    assert!(solve(&mut club, again).await.content.contains("0 days"));
    assert_eq!(rating(&club).await, Some(failed));
}

#[tokio::test]
async fn a_step_cannot_be_skipped_or_played_twice_and_outlives_a_restart() {
    let (mut club, (id, puzzle)) = (Club::open().await, of_grade(4));
    let posted = open(&mut club, id).await;
    let [first, last] = [0, 2].map(|step| button(id, step, puzzle.steps[step].solution));
    for ahead in [&last, &format!("puzzle:{id}:1:board:"), &format!("puzzle:{id}:2:hint:")] {
        assert_eq!(asked(&press(&mut club, &posted, ahead).await), (id, 0));
    }
    for stale in [&first, &first, &button(id, 0, wrong_move(&puzzle, 0)), &last] {
        assert_eq!(asked(&press(&mut club, &posted, stale).await), (id, 1));
    }
    assert_eq!(rating(&club).await, None);
    club.restart().await;
    let resumed = press(&mut club, &posted, "another-puzzle").await;
    assert_eq!(asked(&resumed), (id, 1));
    solve(&mut club, resumed).await;
    let solved = rating(&club).await.unwrap();
    press(&mut club, &posted, &last).await;
    assert!(solved.0 > 1500.0 && rating(&club).await == Some((solved.0, 1)));
}

#[tokio::test]
async fn each_day_has_its_puzzle_and_adds_to_the_streak() {
    let (mut club, mut seen) = (Club::open().await, Vec::new());
    for (pause, streak) in [("1s", "1 day"), ("1d", "2 days"), ("2d", "1 day")] {
        club.wait(pause).await;
        let daily = club.say(ASH, "/puzzle").await;
        assert!(daily.only_for.is_some() && !seen.contains(&asked(&daily)));
        assert_eq!(asked(&club.say(BIRCH, "/puzzle").await), asked(&daily));
        seen.push(asked(&daily));
        assert!(solve(&mut club, daily).await.content.contains(streak));
    }
    club.win(ASH, BIRCH, "").await;
    assert!(club.say(ASH, "/profile").await.content.contains("Streak: 1 day"));
    assert!(!club.say(BIRCH, "/profile player:@ash").await.content.contains("Streak"));
}

#[tokio::test]
async fn another_follows_the_rating_until_all_are_seen() {
    let mut club = Club::open().await;
    club.say(ASH, "/puzzle").await;
    let mut grades = Vec::new();
    for _ in 0..6 {
        let given_up = give_up(&mut club).await;
        let next = asked(&press(&mut club, &given_up, "another-puzzle").await);
        assert_eq!(asked(&press(&mut club, &given_up, "another-puzzle").await), next);
        grades.push(Puzzle::get(next.0).unwrap().grade);
    }
    assert_eq!((rating(&club).await.unwrap().1, grades[5]), (6, 1));

    let left = Puzzle::catalogue().find(|listing| listing.rules == Rules::Daliz).unwrap().id;
    let all_but_one =
        "WITH RECURSIVE ids (id) AS (SELECT 0 UNION SELECT id + 1 FROM ids WHERE id + 1 < ?)
        INSERT OR REPLACE INTO puzzle_attempts SELECT 1001, id, 1, 1 FROM ids WHERE id != ?";
    let insert = sqlx::query(all_but_one).bind(Puzzle::catalogue().len() as u32).bind(left);
    insert.execute(&mut club.sql().await).await.unwrap();
    let posted = club.say(ASH, "/puzzle").await;
    assert_eq!(asked(&press(&mut club, &posted, "another-puzzle").await), (left, 0));
    give_up(&mut club).await;
    let practice = club.press(ASH, "Another").await;
    assert!(practice.content.contains("tried all") && asked(&practice) == (left, 0));
}

#[tokio::test]
async fn a_searched_puzzle_claims_no_proof_and_is_explained() {
    let mut script = String::new();
    for language in ["en", "fa"] {
        let mut club = Club::open().await;
        club.say(ASH, &format!("/settings language:{language}")).await;
        for (index, listing) in Puzzle::catalogue().filter(|it| !it.is_proved).take(3).enumerate() {
            let (id, puzzle) = (listing.id, Puzzle::get(listing.id).unwrap());
            let posted = open(&mut club, id).await;
            let presses = [
                vec![button(id, 0, puzzle.steps[0].solution)],
                vec![button(id, 0, wrong_move(&puzzle, 0)), format!("puzzle:{id}:0:hint:")],
                vec![format!("puzzle:{id}:0:resign:"), format!("puzzle:{id}:0:hint:")],
            ];
            for custom_id in &presses[index] {
                press(&mut club, &posted, custom_id).await;
            }
            script += &club.transcript();
        }
    }
    assert!(!script.contains("win") && !script.contains("برنده"), "{script}");
    assert_snapshot!(script);
}

#[tokio::test]
async fn show_answer_names_its_cost_first_unless_it_is_practice() {
    let mut club = Club::open().await;
    let daily = club.say(ASH, "/puzzle").await;
    let question = club.press(ASH, "Show answer").await;
    assert_eq!(asked(&club.press(ASH, "Back").await), asked(&daily));
    assert_eq!(rating(&club).await, None);
    assert!(give_up(&mut club).await.content.contains('💡'));
    let cost = 1500.0 - rating(&club).await.unwrap().0.round();
    assert!(question.content.contains(&format!("costs {cost} points")), "{question:?}");
    club.press(ASH, "Try again").await;
    assert!(club.press(ASH, "Show answer").await.content.contains('💡'));
}

#[tokio::test]
async fn puzzles_are_in_the_servers_rule_set_and_of_both_kinds() {
    for rules in Rules::ALL {
        let (mut club, mut served) = (Club::open().await, Vec::new());
        club.say(MANAGER, &format!("/server rules:{rules}")).await;
        let mut posted = club.say(ASH, "/puzzle").await;
        for _ in 0..3 {
            served.push(Puzzle::get(asked(&posted).0).unwrap());
            give_up(&mut club).await;
            posted = club.press(ASH, "Another").await;
        }
        assert!(served.iter().all(|puzzle| puzzle.record.position().setup().rules() == rules));
        assert_ne!(served[1].is_proved(), served[2].is_proved());
    }
}
