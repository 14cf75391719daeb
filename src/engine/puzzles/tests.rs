//! The built-in puzzles against the solver, the search and the rules.

use std::collections::{BTreeMap, HashSet};

use daliz_rules::{Move, Position, Rules, Square, Stride, Wall};
use fastrand::Rng;

use super::{
    Evidence, Puzzle, Step,
    encoding::{FILE, entries},
    likeness::Likeness,
    prover::{Prover, grade},
    searcher::{GAP, GOOD, compare},
    themes::Theme,
};
use crate::{
    Engine, Proof,
    board::split_mix,
    counting::{onward, waiting},
    solve,
};

const MEGABYTES: usize = 256;

fn all() -> Vec<Puzzle> {
    Puzzle::read_all(FILE).expect("the file is whole")
}

fn proved() -> Vec<Puzzle> {
    all().into_iter().filter(Puzzle::is_proved).collect()
}

fn searched() -> Vec<Puzzle> {
    all().into_iter().filter(|puzzle| !puzzle.is_proved()).collect()
}

fn proved_ids() -> Vec<u32> {
    Puzzle::catalogue().filter(|listing| listing.is_proved).map(|listing| listing.id).collect()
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
    rng.choose_multiple(proved_ids(), 20).into_iter().for_each(prove);
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proved_again() {
    proved_ids().into_iter().for_each(prove);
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
    for puzzle in proved() {
        let moves = puzzle.steps.iter().flat_map(|step| [Some(step.solution), step.defence]);
        let line: Vec<_> = moves.flatten().collect();
        assert_eq!(grade(puzzle.record.position(), &line), Some(puzzle.grade));
    }
}

#[test]
fn every_grade_of_every_rule_set_is_stocked_with_distinct_puzzles() {
    let puzzles = proved();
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
    for puzzle in proved().into_iter().rev().take(5) {
        let games = [puzzle.record.clone()];
        let others = |grade| usize::from(grade != puzzle.grade);
        assert_eq!(Puzzle::find(&games, others, MEGABYTES), None);
        assert_eq!(Puzzle::find(&games, |_| 1, MEGABYTES), Some(puzzle));
    }
}

#[test]
fn the_searched_puzzles_are_distinct_middle_games_with_one_move_far_ahead() {
    let puzzles = searched();
    for puzzle in &puzzles {
        let (position, solution) = (puzzle.record.position(), puzzle.steps[0].solution);
        let Evidence::Search(found) = &puzzle.evidence else { unreachable!() };
        assert!(position.stock(position.turn()) >= 4 && !onward(position).contains(&solution));
        let [best, next] = [found.chance, found.runner_up_chance].map(|it| f32::from(it) / 100.0);
        assert!(best >= GOOD - 0.01 && best - next >= GAP - 0.011);
        let mut record = puzzle.record_after(1);
        found.sequel.iter().for_each(|&played| record.play(played).unwrap());
    }
    let likenesses: Vec<_> = all().iter().map(Puzzle::likeness).collect();
    for listing in Puzzle::catalogue().filter(|listing| !listing.is_proved) {
        let (earlier, rest) = likenesses.split_at(listing.id as usize);
        assert!(!earlier.iter().any(|other| rest[0].resembles(other)), "{}", listing.id);
    }
    for rules in Rules::ALL {
        let of_rules = |puzzle: &&Puzzle| puzzle.record.position().setup().rules() == rules;
        assert!(puzzles.iter().filter(of_rules).count() >= 100, "{rules}");
    }
}

#[test]
fn a_mirror_image_resembles_its_puzzle() {
    for puzzle in searched().into_iter().take(20) {
        let mirrored = |played| match played {
            Move::Pawn(to) => Move::Pawn(Square::new(8 - to.column(), to.row()).unwrap()),
            Move::Wall(Wall { square, orientation }) => {
                let square = Square::new(7 - square.column(), square.row()).unwrap();
                Move::Wall(Wall { square, orientation })
            }
            other => other,
        };
        let start = puzzle.record.positions()[0];
        let image =
            puzzle.record.moves().iter().fold(start, |now, &it| now.play(mirrored(it)).unwrap());
        assert!(Likeness::new(&image, None).resembles(&puzzle.likeness()));
    }
}

/// Prints how many of a sample stand when their rivals get 150,000 nodes.
#[test]
#[ignore = "takes a minute in a release build"]
fn a_much_longer_search_agrees_with_the_searched_puzzles() {
    let (sample, mut engine) = (Rng::with_seed(1).choose_multiple(searched(), 50), Engine::new(16));
    let mut holds = |puzzle: &Puzzle| {
        let (best, rivals) =
            compare(&puzzle.record, puzzle.steps[0].solution, 150_000, GAP, &mut engine)?;
        Some(best.chance - rivals.first()?.chance)
    };
    let gaps: Vec<_> = sample.iter().filter_map(&mut holds).collect();
    let ahead_by = |gap| gaps.iter().filter(|&&it| it >= gap).count();
    println!(
        "of 50, {} are best, {} by 20 points and {} by 30",
        gaps.len(),
        ahead_by(0.2),
        ahead_by(0.3)
    );
    assert!(gaps.len() >= 47);
}

/// The most steps that a wall of the mover adds, found by playing every legal move.
fn worst_wall(position: &Position) -> usize {
    let them = waiting(position);
    let after =
        position.legal_moves().into_iter().map(|it| position.play(it).unwrap().steps_to_win(them));
    after.max().unwrap() - position.steps_to_win(them)
}

/// Whether the mover has a jump or a sidestep that shortens their route by two.
fn gains_by_jumping(position: &Position) -> bool {
    let left = |now: &Position| now.steps_to_win(position.turn());
    let mut jumps = position.pawn_moves().filter(|way| way.stride != Stride::Step);
    jumps.any(|way| left(&position.play(way.to).unwrap()) + 2 <= left(position))
}

fn is_true(theme: Theme, position: &Position, key: Move) -> bool {
    let (us, them, after) = (position.turn(), waiting(position), position.play(key).unwrap());
    let others = onward(position).into_iter().filter(|&walk| walk != key);
    let walks: Vec<_> = others.map(|walk| position.play(walk).unwrap()).collect();
    let lead = |now: &Position| now.steps_to_win(them) as i32 - now.steps_to_win(us) as i32;
    match theme {
        Theme::Jump => position.pawn_moves().any(|way| way.to == key && way.stride != Stride::Step),
        Theme::DeniesJump => walks.iter().all(gains_by_jumping) && !gains_by_jumping(&after),
        Theme::InvitesJump => {
            onward(&after).into_iter().all(|it| gains_by_jumping(&after.play(it).unwrap()))
        }
        Theme::OpenRoute { otherwise, at_most } => {
            walks.iter().all(|walked| worst_wall(walked) >= otherwise)
                && worst_wall(&after) == at_most
                && at_most < otherwise
        }
        Theme::LongWay { before, after: longer } => {
            [position.steps_to_win(them), after.steps_to_win(them)] == [before, longer]
                && lead(&after) > lead(position)
        }
        Theme::Trap { steps } => {
            worst_wall(&after.play_unchecked(Move::Pass)) == steps && steps > worst_wall(position)
        }
        Theme::LastWall => [position.stock(us), after.stock(us)] == [1, 0],
        Theme::KeepsLastWall => after.stock(us) == 1 && worst_wall(position) > 0,
        Theme::Fork => walks.iter().any(|walked| lead(walked) == lead(&after)),
        Theme::Patience => walks.iter().all(|walked| lead(walked) > lead(&after)),
    }
}

#[test]
fn every_step_of_every_puzzle_has_a_theme_that_is_true_of_it() {
    let mut counts = BTreeMap::new();
    for (id, puzzle) in all().iter().enumerate() {
        for from in 0..puzzle.steps.len() {
            let themes = puzzle.themes(from);
            assert!(!themes.is_empty() && puzzle.tempting(from).is_some(), "{id}, step {from}");
            for (key, theme) in themes {
                let mut steps =
                    positions(puzzle).skip(from).filter(|(_, step)| step.solution == key);
                assert!(
                    steps.any(|(position, _)| is_true(theme, &position, key)),
                    "{id}: {theme:?}"
                );
                let name: String =
                    format!("{theme:?}").chars().take_while(char::is_ascii_alphabetic).collect();
                counts.entry(name).or_insert([0; 2])[usize::from(!puzzle.is_proved())] +=
                    usize::from(from == 0);
            }
        }
    }
    println!("proved and searched: {counts:?}");
    assert_eq!(counts.len(), 10, "a theme has no puzzle: {counts:?}");
}
