//! The built-in problems against the solver.

use std::collections::HashSet;

use daliz_rules::{Move, Position, Rules};
use fastrand::Rng;

use super::{
    collection::FILE,
    encoding::entries,
    problem::{Problem, Step},
    prover::{Prover, grade},
};
use crate::{Proof, board::split_mix, solve};

const MEGABYTES: usize = 256;

fn all() -> Vec<Problem> {
    Problem::read_all(FILE).expect("the file is whole")
}

/// Each step of a problem, with its position.
fn positions(problem: &Problem) -> impl Iterator<Item = (Position, &Step)> {
    let position = |step| *problem.record_after(step).position();
    (0..problem.steps.len()).map(position).zip(&problem.steps)
}

fn prove(id: u32) {
    let (problem, mut quiet) = (Problem::get(id).unwrap(), |_| {});
    let mut prover = Prover::new(problem.record.position().turn(), MEGABYTES, &mut quiet);
    for (position, step) in positions(&problem) {
        for tried in position.legal_moves() {
            let wins = prover.wins_after(&position, tried).ok();
            assert_eq!(wins, Some(tried == step.solution), "{id}: {tried}");
            if let Some(answer) = step.refutation(tried) {
                let still_wins = prover.wins_after(&position.play_unchecked(tried), answer).ok();
                assert_eq!(still_wins, Some(false), "{id}: {tried} {answer}");
            }
        }
    }
}

#[test]
fn a_sample_is_proved_again() {
    let mut rng = Rng::with_seed(1);
    (0..20).for_each(|_| prove(rng.u32(..Problem::grades().len() as u32)));
}

#[test]
#[ignore = "takes minutes"]
fn every_problem_is_proved_again() {
    (0..Problem::grades().len() as u32).for_each(prove);
}

#[test]
fn the_public_solver_agrees_about_who_wins() {
    for problem in all().iter().take(3) {
        let (position, step) = positions(problem).last().unwrap();
        let after = position.play(step.solution).unwrap();
        assert_eq!(solve(&after, MEGABYTES, &mut |_| {}), Ok(Proof::Loss));
    }
}

#[test]
fn every_line_and_refutation_is_legal_and_survives_encoding() {
    let problems = all();
    assert!(problems.iter().flat_map(Problem::to_bytes).eq(FILE.iter().copied()));
    for (position, step) in problems.iter().flat_map(positions) {
        assert_eq!(position.play(step.solution).unwrap().winner(), None);
        for tried in position.legal_moves() {
            if let Some(answer) = step.refutation(tried) {
                position.play_unchecked(tried).check(answer).unwrap();
            }
        }
    }
}

#[test]
fn every_grade_follows_from_its_line() {
    for problem in all() {
        let moves = problem.steps.iter().flat_map(|step| [Some(step.solution), step.defence]);
        let line: Vec<_> = moves.flatten().collect();
        assert_eq!(grade(problem.record.position(), &line), Some(problem.grade));
    }
}

#[test]
fn every_grade_of_every_rule_set_is_stocked_with_distinct_problems() {
    let problems = all();
    let layout = |problem: &Problem| problem.record.position().walls().collect::<Vec<_>>();
    assert_eq!(problems.iter().map(layout).collect::<HashSet<_>>().len(), problems.len());
    assert!(problems.len() >= 2000);
    for (rules, grade) in Rules::ALL.into_iter().flat_map(|r| (1..=5).map(move |g| (r, g))) {
        let kind = |problem: &&Problem| {
            (problem.record.position().setup().rules(), problem.grade) == (rules, grade)
        };
        assert!(problems.iter().filter(kind).count() >= 40, "{rules}, grade {grade}");
    }
    let walls = problems.iter().filter(|p| matches!(p.steps[0].solution, Move::Wall(_))).count();
    assert!(walls.min(problems.len() - walls) > problems.len() / 5);
}

/// Buttons and the database hold ids, so the file may only grow at its end.
#[test]
fn released_ids_never_change() {
    let released = entries(FILE).take(2385).flatten();
    assert_eq!(
        released.fold(0, |hash, &byte| split_mix(hash ^ u64::from(byte))),
        0x32a0_acda_abe2_7025
    );
}

#[test]
fn a_problem_is_found_again_from_its_game_if_its_grade_is_wanted() {
    for problem in all().into_iter().rev().take(5) {
        let games = [problem.record.clone()];
        let others = |grade| usize::from(grade != problem.grade);
        assert_eq!(Problem::find(&games, others, MEGABYTES), None);
        assert_eq!(Problem::find(&games, |_| 1, MEGABYTES), Some(problem));
    }
}
