//! Why one move was worse than another, in facts that can be counted on the board.

use daliz_engine::Judgement;
use daliz_rules::{Ending, Move, Position, Record, Seat, Stride};

/// A move of a game of two, beside a better one.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub before: Position,
    pub played: Move,
    pub better: Move,
    pub after_played: Position,
    pub after_better: Position,
    /// The strongest answer to the move played, if the game went on.
    reply: Option<Move>,
    /// Whether the move played ended the game in a draw.
    draws: bool,
}

/// Steps are those of the shortest route, as [`Position::steps_to_win`] counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better move wins at once.
    MissedWin,
    /// The move played ends the game in a draw.
    Draws,
    /// The wall played adds no step to the opponent's route.
    WastedWall,
    /// The move played adds steps to the mover's own route.
    LongerRoute { steps: usize },
    /// The wall played was the mover's last, and the opponent still has some.
    LastWall { theirs: u8 },
    /// The better move adds steps to the opponent's route, and more than the move played.
    MissedWall { steps: usize },
    /// The better move takes steps off the mover's route, and more than the move played.
    MissedSteps { steps: usize },
    /// The better move keeps the wall that was played.
    KeepsWall,
    /// The opponent wins with the reply.
    ReplyWins(Move),
    /// The reply adds steps to the mover's route. After the better move it is `prevented` if it
    /// is illegal or adds none.
    ReplyWall { reply: Move, steps: usize, prevented: bool },
    /// The reply jumps the mover's pawn, and takes more than one step off the opponent's route.
    ReplyJumps { reply: Move, steps: usize },
    /// By steps alone, the better move leaves the mover no further ahead.
    Deeper,
}

impl Lesson {
    /// There is none if the review does not fit the record at that ply.
    pub fn new(record: &Record, judgements: &[Judgement], ply: usize) -> Option<Self> {
        let (&played, better) = (record.moves().get(ply)?, judgements.get(ply)?.best);
        let (before, after_played) = (record.positions()[ply], record.positions()[ply + 1]);
        let reply = judgements.get(ply + 1).map(|next| next.best);
        Some(Self {
            before,
            played,
            better,
            after_played,
            after_better: before.play(better).ok()?,
            reply: reply.filter(|&reply| after_played.check(reply).is_ok()),
            draws: ply + 1 == record.moves().len()
                && matches!(record.ending(), Some(Ending::Repetition | Ending::Limit)),
        })
    }

    pub fn mover(&self) -> Seat {
        self.before.turn()
    }

    pub fn opponent(&self) -> Seat {
        if self.mover() == Seat::FIRST { Seat::SECOND } else { Seat::FIRST }
    }

    /// What was wrong with the move, how it is punished, and what the better one does.
    /// There is always at least one.
    pub fn reasons(&self) -> Vec<Reason> {
        if self.after_better.winner().is_some() {
            return vec![Reason::MissedWin];
        }
        let mut reasons = self.faults();
        reasons.extend(self.punishment());
        reasons.extend(self.gains());
        if reasons.iter().all(|&reason| reason == Reason::KeepsWall) {
            reasons.push(Reason::Deeper);
        }
        reasons
    }

    fn faults(&self) -> Vec<Reason> {
        let (before, after) = (&self.before, &self.after_played);
        let (us, them) = (self.mover(), self.opponent());
        let is_wall = matches!(self.played, Move::Wall(_));
        let mut faults = Vec::new();
        if self.draws {
            faults.push(Reason::Draws);
        }
        if is_wall && added(before, after, them) == 0 {
            faults.push(Reason::WastedWall);
        }
        let steps = added(before, after, us);
        if steps > added(before, &self.after_better, us) {
            faults.push(Reason::LongerRoute { steps });
        }
        if self.after_better.stock(us) > 0 && after.stock(us) == 0 && after.stock(them) > 0 {
            faults.push(Reason::LastWall { theirs: after.stock(them) });
        }
        faults
    }

    fn gains(&self) -> Option<Reason> {
        let (before, played, better) = (&self.before, &self.after_played, &self.after_better);
        let (us, them) = (self.mover(), self.opponent());
        let (delay, advance) = (added(before, better, them), added(better, before, us));
        if delay > added(before, played, them) {
            Some(Reason::MissedWall { steps: delay })
        } else if advance > added(played, before, us) {
            Some(Reason::MissedSteps { steps: advance })
        } else {
            (better.stock(us) > played.stock(us)).then_some(Reason::KeepsWall)
        }
    }

    fn punishment(&self) -> Option<Reason> {
        let (reply, asked) = (self.reply?, &self.after_played);
        let answered = asked.play_unchecked(reply);
        if answered.winner().is_some() {
            return Some(Reason::ReplyWins(reply));
        }
        if let Move::Wall(_) = reply {
            let (us, better) = (self.mover(), &self.after_better);
            let steps = added(asked, &answered, us);
            let prevented = !better.play(reply).is_ok_and(|then| added(better, &then, us) > 0);
            return (steps > 0).then_some(Reason::ReplyWall { reply, steps, prevented });
        }
        let jumps = asked.pawn_moves().any(|way| way.to == reply && way.stride == Stride::Jump);
        let steps = added(&answered, asked, self.opponent());
        (jumps && steps > 1).then_some(Reason::ReplyJumps { reply, steps })
    }
}

/// How many more steps a seat needs in `to` than in `from`, or 0.
fn added(from: &Position, to: &Position, seat: Seat) -> usize {
    to.steps_to_win(seat).saturating_sub(from.steps_to_win(seat))
}

#[cfg(test)]
mod tests {
    //! Every reason is checked against the board, for arbitrary pairs of moves in seeded games.

    use std::{collections::HashSet, mem::discriminant};

    use daliz_engine::Judgement;
    use daliz_rules::{Move, Position, Record, Rules, Seat, Setup};
    use fastrand::Rng;

    use super::{Lesson, Reason};

    /// Mostly a step toward the goal, so that pawns meet and games end.
    fn some_move(position: &Position, rng: &mut Rng) -> Move {
        let steps = position.pawn_moves().map(|way| way.to);
        let nearest =
            steps.min_by_key(|&to| position.play_unchecked(to).steps_to_win(position.turn()));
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
            Reason::Draws => {
                ply + 1 == record.moves().len() && record.position().winner().is_none()
            }
            Reason::WastedWall => is_wall(played) && need(them, &[played]) == need(them, &[]),
            Reason::LongerRoute { steps } => {
                steps > 0 && need(us, &[played]) == need(us, &[]) + steps
            }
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
            let (rules, size) =
                (rng.choice(Rules::ALL).unwrap(), rng.choice(Setup::SIZES).unwrap());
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
}
