//! Reviews and advice against the solver.

use std::time::Duration;

use daliz_rules::{Move, Record, Rules, Setup};
use fastrand::Rng;

use super::{record, setup};
use crate::{Engine, Level, Outlook, Proof, advise, review, solve, weigh_last_move};

/// The mover's result after a move.
fn truth(game: &Record, tried: Move) -> Outlook {
    let next = game.position().play(tried).unwrap();
    let proof =
        next.winner().map_or_else(|| solve(&next, 64, &mut |_| {}).unwrap(), |_| Proof::Loss);
    Outlook::Proved(proof).reversed()
}

fn until(game: &Record, ply: usize) -> Record {
    let mut earlier = game.clone();
    earlier.truncate(ply);
    earlier
}

fn careless_game(setup: Setup, seed: u64) -> Record {
    let (mut game, mut engine, mut rng) =
        (Record::new(setup), Engine::new(1), Rng::with_seed(seed));
    while game.ending().is_none() {
        let chosen = Level::ALL[0].choose(&mut engine, game.positions(), Duration::ZERO, &mut rng);
        let any = rng.choice(game.position().legal_moves()).unwrap();
        game.play(if rng.u8(..4) == 0 { any } else { chosen.unwrap() }).unwrap();
    }
    game
}

#[test]
fn a_review_finds_the_move_that_threw_the_game_away() {
    let game = record(setup(Rules::Daliz, 5, 0), "c2 b5 c3 b4 c4 b3 c3 b2 c4 b1 c5 out");
    let review = review(&game, 4, &mut |_| {}).unwrap();
    let last = review.mistakes.last().unwrap();
    assert_eq!((last.ply, last.better.to_string()), (6, "c5".to_owned()));
    assert_eq!(review.change(6), (Outlook::Proved(Proof::Win), Outlook::Proved(Proof::Loss)));
}

#[test]
fn on_a_small_board_the_mistakes_are_the_solvers_and_their_punishment_wins() {
    let mut count = 0;
    for seed in 0..12 {
        let game = careless_game(setup(Rules::ALL[seed as usize % 3], 5, 1), seed);
        let review = review(&game, 4, &mut |_| {}).unwrap();
        for (ply, &played) in game.moves().iter().enumerate() {
            let (mut line, (before, after)) = (until(&game, ply), review.change(ply));
            assert_eq!(after, truth(&line, played), "seed {seed}, ply {ply}");
            assert_eq!(review.mistake(ply).is_some(), before != after, "seed {seed}, ply {ply}");
            let Some(mistake) = review.mistake(ply) else { continue };
            assert_eq!(truth(&line, mistake.better), before);
            line.play(played).unwrap();
            assert_eq!(
                review.turning_points().any(|it| it == mistake),
                !mistake.punishment.is_empty()
            );
            for (index, &next) in mistake.punishment.iter().enumerate() {
                let expected = if index % 2 == 0 { after.reversed() } else { after };
                assert_eq!(truth(&line, next), expected, "seed {seed}, ply {ply}");
                line.play(next).unwrap();
            }
            count += 1;
        }
    }
    assert!(count >= 4, "{count}");
}

#[test]
fn a_review_is_repeatable_and_no_move_gains_on_best_play() {
    let game = until(&careless_game(Setup::new(Rules::Classic, 7, 2).unwrap(), 1), 8);
    let first = review(&game, 4, &mut |_| {}).unwrap();
    for ply in 0..game.moves().len() {
        let (before, after) = first.change(ply);
        assert!(after.chance() <= before.chance() + 1e-6, "{ply}: {before:?} to {after:?}");
    }
    assert_eq!(review(&game, 4, &mut |_| {}).unwrap(), first);
}

#[test]
fn advice_keeps_the_proved_result() {
    for seed in 0..3 {
        let game = careless_game(setup(Rules::ALL[seed as usize], 5, 1), seed);
        for ply in (0..game.moves().len()).step_by(3) {
            let (before, played) = (until(&game, ply), game.moves()[ply]);
            let advice = advise(&before).unwrap();
            assert_eq!(advice.outlook.proof(), solve(before.position(), 64, &mut |_| {}).ok());
            assert_eq!(advice.outlook, truth(&before, advice.best));
            assert_eq!(weigh_last_move(&until(&game, ply + 1)), Ok(truth(&before, played)));
        }
    }
}

#[test]
fn a_winner_who_allows_a_repetition_has_made_a_mistake() {
    let game = record(setup(Rules::Daliz, 5, 0), "c2 b5 c3 a5 c4 b5 c3 a5 c4 b5 c3");
    let review = review(&game, 4, &mut |_| {}).unwrap();
    assert_eq!(review.mistakes.last().map(|mistake| mistake.ply), Some(10));
    assert_eq!(review.change(10), (Outlook::Proved(Proof::Win), Outlook::Proved(Proof::Draw)));
}

#[test]
fn a_larger_proof_reaches_further_back() {
    let moves = "e2 e8 e3 e7 e4 e6 d3h a6h d5v e4v f5h c6h h5h c4h b3h a4h a1h c2v f6v d7h c7v f8h \
        h8h a2h e5 e4";
    let review = review(&record(setup(Rules::Classic, 9, 10), moves), 8, &mut |_| {}).unwrap();
    assert_eq!(review.change(22), (Outlook::Proved(Proof::Win), Outlook::Proved(Proof::Win)));
    assert!(review.mistakes.iter().all(|mistake| mistake.ply < 22), "{:?}", review.mistakes);
}
