//! Every reason is checked against the board, for arbitrary pairs of moves in seeded games.

use std::{collections::HashSet, mem::discriminant};

use daliz_engine::Judgement;
use daliz_rules::{Move, Position, Record, Rules, Seat, Setup};
use fastrand::Rng;

use super::reasons::{Lesson, Reason};

/// Mostly a step toward the goal, so that pawns meet and games end.
fn some_move(position: &Position, rng: &mut Rng) -> Move {
    let steps = position.pawn_moves().map(|way| way.to);
    let nearest = steps.min_by_key(|&to| position.play_unchecked(to).steps_to_win(position.turn()));
    match nearest {
        Some(step) if rng.u8(..5) < 3 => step,
        _ => rng.choice(position.legal_moves()).unwrap(),
    }
}

fn is_true(
    reason: Reason,
    record: &Record,
    ply: usize,
    better: Move,
    answer: Option<Move>,
) -> bool {
    let (before, played) = (record.positions()[ply], record.moves()[ply]);
    let (us, them) = (Seat::ALL[ply % 2], Seat::ALL[1 - ply % 2]);
    let after = |line: &[Move]| line.iter().try_fold(before, |at, &next| at.play(next)).ok();
    let need = |seat, line: &[Move]| after(line).unwrap().steps_to_win(seat);
    let stock = |seat, line: &[Move]| after(line).unwrap().stock(seat);
    let is_wall = |candidate| matches!(candidate, Move::Wall(_));
    match reason {
        Reason::MissedWin => after(&[better]).unwrap().winner() == Some(us),
        Reason::Draws => ply + 1 == record.moves().len() && record.position().winner().is_none(),
        Reason::WastedWall => is_wall(played) && need(them, &[played]) == need(them, &[]),
        Reason::LongerRoute { steps } => steps > 0 && need(us, &[played]) == need(us, &[]) + steps,
        Reason::LastWall { theirs } => {
            is_wall(played) && stock(us, &[]) == 1 && theirs > 0 && stock(them, &[]) == theirs
        }
        Reason::MissedWall { steps } => {
            need(them, &[better]) == need(them, &[]) + steps
                && need(them, &[better]) > need(them, &[played])
        }
        Reason::MissedSteps { steps } => {
            steps > 0
                && need(us, &[better]) + steps == need(us, &[])
                && need(us, &[better]) < need(us, &[played])
        }
        Reason::KeepsWall => is_wall(played) && !is_wall(better),
        Reason::ReplyWins(reply) => {
            answer == Some(reply) && after(&[played, reply]).unwrap().winner() == Some(them)
        }
        Reason::ReplyWall { reply, steps, prevented } => {
            let is_harmless = after(&[better, reply]).is_none()
                || need(us, &[better, reply]) == need(us, &[better]);
            answer == Some(reply)
                && steps > 0
                && need(us, &[played, reply]) == need(us, &[played]) + steps
                && prevented == is_harmless
        }
        Reason::ReplyJumps { reply, steps } => {
            let (from, over) = (before.pawn(them).unwrap(), after(&[played]).unwrap().pawn(us));
            let (Move::Pawn(to), Some(over)) = (reply, over) else { return false };
            answer == Some(reply)
                && from.column() + to.column() == 2 * over.column()
                && from.row() + to.row() == 2 * over.row()
                && need(them, &[played, reply]) + steps == need(them, &[played])
        }
        Reason::Deeper => {
            need(them, &[better]) + need(us, &[played])
                <= need(them, &[played]) + need(us, &[better])
        }
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut kinds = HashSet::new();
    for seed in 0..600 {
        let mut rng = Rng::with_seed(seed);
        let (rules, size) = (rng.choice(Rules::ALL).unwrap(), rng.choice(Setup::SIZES).unwrap());
        let setup = Setup::new(rules, size, 2).unwrap();
        let mut record = Record::new(setup.with_handicap(Seat::FIRST, rng.u8(..=4)).unwrap());
        let mut judgements = Vec::new();
        while record.ending().is_none() {
            let [best, played] = [(); 2].map(|()| some_move(record.position(), &mut rng));
            judgements.push(Judgement { best, before: 1.0, after: 0.0 });
            record.play(played).unwrap();
        }
        for (ply, judged) in judgements.iter().enumerate() {
            let reasons = Lesson::new(&record, &judgements, ply).unwrap().reasons();
            let answer = judgements.get(ply + 1).map(|next| next.best);
            assert!(!reasons.is_empty(), "seed {seed}, ply {ply}");
            for reason in reasons {
                let holds = is_true(reason, &record, ply, judged.best, answer);
                assert!(holds, "seed {seed}, ply {ply}: {reason:?}");
                kinds.insert(discriminant(&reason));
            }
        }
    }
    kinds.remove(&discriminant(&Reason::Draws));
    assert_eq!(kinds.len(), 11, "every other kind of reason occurs");
}

#[test]
fn only_the_move_that_repeats_for_the_third_time_draws() {
    let (mut record, mut judgements) = (Record::new(Setup::default()), Vec::new());
    for played in "e2 e8 e1 e9 e2 e8 e1 e9".split(' ') {
        record.play(played.parse().unwrap()).unwrap();
        judgements.push(Judgement { best: "a1h".parse().unwrap(), before: 1.0, after: 0.5 });
    }
    let reasons = |ply| Lesson::new(&record, &judgements, ply).unwrap().reasons();
    assert_eq!([6, 7].map(|ply| reasons(ply).contains(&Reason::Draws)), [false, true]);
}
