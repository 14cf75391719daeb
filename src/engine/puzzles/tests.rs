//! The built-in puzzles against the solver.

use std::collections::HashSet;

use daliz_rules::{Move, Position, Rules};
use fastrand::Rng;

use super::{
    Puzzle, Step,
    encoding::{FILE, entries},
    prover::{Prover, grade},
};
use crate::{Proof, board::split_mix, solve};

const MEGABYTES: usize = 256;

fn all() -> Vec<Puzzle> {
    Puzzle::read_all(FILE).expect("the file is whole")
}

/// Each step of a puzzle, with its position.
fn positions(puzzle: &Puzzle) -> impl Iterator<Item = (Position, &Step)> {
    let position = |step| *puzzle.record_after(step).position();
    (0..puzzle.steps.len()).map(position).zip(&puzzle.steps)
}

fn prove(id: u32) {
    let (puzzle, mut quiet) = (Puzzle::get(id).unwrap(), |_| {});
    let mut prover = Prover::new(puzzle.record.position().turn(), MEGABYTES, &mut quiet);
    for (position, step) in positions(&puzzle) {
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
    (0..20).for_each(|_| prove(rng.u32(..Puzzle::grades().len() as u32)));
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proved_again() {
    (0..Puzzle::grades().len() as u32).for_each(prove);
}

#[test]
fn the_public_solver_agrees_about_who_wins() {
    for puzzle in all().iter().take(3) {
        let (position, step) = positions(puzzle).last().unwrap();
        let after = position.play(step.solution).unwrap();
        assert_eq!(solve(&after, MEGABYTES, &mut |_| {}), Ok(Proof::Loss));
    }
}

#[test]
fn every_line_and_refutation_is_legal_and_survives_encoding() {
    let puzzles = all();
    assert!(puzzles.iter().flat_map(Puzzle::to_bytes).eq(FILE.iter().copied()));
    for (position, step) in puzzles.iter().flat_map(positions) {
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
    for puzzle in all() {
        let moves = puzzle.steps.iter().flat_map(|step| [Some(step.solution), step.defence]);
        let line: Vec<_> = moves.flatten().collect();
        assert_eq!(grade(puzzle.record.position(), &line), Some(puzzle.grade));
    }
}

#[test]
fn every_grade_of_every_rule_set_is_stocked_with_distinct_puzzles() {
    let puzzles = all();
    let layout = |puzzle: &Puzzle| puzzle.record.position().walls().collect::<Vec<_>>();
    assert_eq!(puzzles.iter().map(layout).collect::<HashSet<_>>().len(), puzzles.len());
    assert!(puzzles.len() >= 2000);
    for (rules, grade) in Rules::ALL.into_iter().flat_map(|r| (1..=5).map(move |g| (r, g))) {
        let kind = |puzzle: &&Puzzle| {
            (puzzle.record.position().setup().rules(), puzzle.grade) == (rules, grade)
        };
        assert!(puzzles.iter().filter(kind).count() >= 40, "{rules}, grade {grade}");
    }
    let walls = puzzles.iter().filter(|p| matches!(p.steps[0].solution, Move::Wall(_))).count();
    assert!(walls.min(puzzles.len() - walls) > puzzles.len() / 5);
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
fn a_puzzle_is_found_again_from_its_game_if_its_grade_is_wanted() {
    for puzzle in all().into_iter().rev().take(5) {
        let games = [puzzle.record.clone()];
        let others = |grade| usize::from(grade != puzzle.grade);
        assert_eq!(Puzzle::find(&games, others, MEGABYTES), None);
        assert_eq!(Puzzle::find(&games, |_| 1, MEGABYTES), Some(puzzle));
    }
}
