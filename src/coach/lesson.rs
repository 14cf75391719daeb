//! Why one move was worse than another, in facts that can be counted on the board.

use daliz_engine::Mistake;
use daliz_rules::{Ending, Move, Position, Record, Seat, Stride};

/// A move of a game of two, beside a better one.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    pub better: Move,
    pub after_played: Position,
    pub after_better: Position,
    /// The game up to the move played, and then the line that punishes it.
    pub punished: Record,
    /// Whether the move played ended the game in a draw, which the better one does not.
    draws: bool,
}

/// A fact that would be false if the two moves changed places. Steps are those of the shortest
/// route, as [`Position::steps_to_win`] counts them.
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
    /// The reply adds more steps to the mover's route than any wall could after the better move.
    /// It is `prevented` if it would then be illegal or add none.
    ReplyWall { reply: Move, steps: usize, prevented: bool },
    /// The reply jumps the mover's pawn, and takes more than one step off the opponent's route.
    ReplyJumps { reply: Move, steps: usize },
    /// By steps alone, the better move leaves the mover no further ahead.
    Deeper,
}

impl Lesson {
    /// There is none if the mistake does not fit the record.
    pub fn new(record: &Record, mistake: &Mistake) -> Option<Self> {
        let (ply, better) = (mistake.ply, mistake.better);
        let played = *record.moves().get(ply)?;
        let with = |candidate| {
            let mut game = record.until(ply);
            game.play(candidate).ok().map(|()| game)
        };
        let is_drawn =
            |game: &Record| matches!(game.ending(), Some(Ending::Repetition | Ending::Limit));
        let (mut punished, corrected) = (with(played)?, with(better)?);
        let (after_played, draws) =
            (*punished.position(), is_drawn(&punished) && !is_drawn(&corrected));
        mistake.punishment.iter().try_for_each(|&next| punished.play(next)).ok()?;
        let (before, after_better) = (record.positions()[ply], *corrected.position());
        Some(Self { ply, before, played, better, after_played, after_better, punished, draws })
    }

    /// The line that punishes the move played, from the opponent's reply on.
    pub fn line(&self) -> &[Move] {
        &self.punished.moves()[self.ply + 1..]
    }

    pub fn mover(&self) -> Seat {
        self.before.turn()
    }

    pub fn opponent(&self) -> Seat {
        self.mover().opponent()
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
        let wastes = |candidate, after| {
            matches!(candidate, Move::Wall(_)) && added(before, after, them) == 0
        };
        let mut faults = Vec::new();
        if self.draws {
            faults.push(Reason::Draws);
        }
        if wastes(self.played, after) && !wastes(self.better, &self.after_better) {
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

    /// What the reply does, unless some move would do as much after the better one.
    fn punishment(&self) -> Option<Reason> {
        let (reply, asked, better) =
            (*self.line().first()?, &self.after_played, &self.after_better);
        let (us, them, answered) = (self.mover(), self.opponent(), asked.play_unchecked(reply));
        let mut otherwise = better.legal_moves().into_iter().map(|it| better.play_unchecked(it));
        if answered.winner().is_some() {
            return otherwise
                .all(|then| then.winner().is_none())
                .then_some(Reason::ReplyWins(reply));
        }
        if let Move::Wall(_) = reply {
            let steps = added(asked, &answered, us);
            let prevented = !better.play(reply).is_ok_and(|then| added(better, &then, us) > 0);
            return (steps > 0 && otherwise.all(|then| added(better, &then, us) < steps))
                .then_some(Reason::ReplyWall { reply, steps, prevented });
        }
        let jumps = asked.pawn_moves().any(|way| way.to == reply && way.stride == Stride::Jump);
        let steps = added(&answered, asked, them);
        (jumps && steps > 1 && otherwise.all(|then| added(&then, better, them) < steps))
            .then_some(Reason::ReplyJumps { reply, steps })
    }
}

/// How many more steps a seat needs in `to` than in `from`, or 0.
fn added(from: &Position, to: &Position, seat: Seat) -> usize {
    to.steps_to_win(seat).saturating_sub(from.steps_to_win(seat))
}

#[cfg(test)]
mod tests {
    //! Every reason is checked against the board and against the other move, for arbitrary pairs of moves in seeded games.

    use std::{collections::HashSet, mem::discriminant};

    use daliz_engine::Mistake;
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

    /// Whether what a reason says holds, with `played` as the move that it blames.
    fn is_true(reason: Reason, record: &Record, ply: usize, [played, better]: [Move; 2]) -> bool {
        let before = record.positions()[ply];
        let (us, them) = (Seat::ALL[ply % 2], Seat::ALL[1 - ply % 2]);
        let after = |line: &[Move]| line.iter().try_fold(before, |at, &next| at.play(next)).ok();
        let need = |seat, line: &[Move]| after(line).unwrap().steps_to_win(seat);
        let stock = |seat, line: &[Move]| after(line).unwrap().stock(seat);
        let is_wall = |candidate| matches!(candidate, Move::Wall(_));
        match reason {
            Reason::MissedWin => after(&[better]).unwrap().winner() == Some(us),
            Reason::Draws => {
                let mut game = record.until(ply);
                game.play(played).unwrap();
                game.ending().is_some() && game.position().winner().is_none()
            }
            Reason::WastedWall => is_wall(played) && need(them, &[played]) == need(them, &[]),
            Reason::LongerRoute { steps } => {
                steps > 0 && need(us, &[played]) >= need(us, &[]) + steps
            }
            Reason::LastWall { theirs } => {
                is_wall(played) && stock(us, &[]) == 1 && theirs > 0 && stock(them, &[]) == theirs
            }
            Reason::MissedWall { steps } => {
                steps > 0 && need(them, &[better]) >= need(them, &[]) + steps
            }
            Reason::MissedSteps { steps } => {
                steps > 0 && need(us, &[better]) + steps <= need(us, &[])
            }
            Reason::KeepsWall => is_wall(played) && !is_wall(better),
            Reason::ReplyWins(reply) => {
                after(&[played, reply]).is_some_and(|then| then.winner() == Some(them))
            }
            Reason::ReplyWall { reply, steps, .. } => {
                after(&[played, reply]).is_some()
                    && steps > 0
                    && need(us, &[played, reply]) >= need(us, &[played]) + steps
            }
            Reason::ReplyJumps { reply, steps } => {
                let (from, over) = (before.pawn(them).unwrap(), after(&[played]).unwrap().pawn(us));
                let (Move::Pawn(to), Some(over)) = (reply, over) else { return false };
                after(&[played, reply]).is_some()
                    && from.column() + to.column() == 2 * over.column()
                    && from.row() + to.row() == 2 * over.row()
                    && need(them, &[played, reply]) + steps <= need(them, &[played])
            }
            Reason::Deeper => {
                need(them, &[better]) + need(us, &[played])
                    <= need(them, &[played]) + need(us, &[better])
            }
        }
    }

    /// The same reason with another reply.
    fn with_reply(reason: Reason, reply: Move) -> Reason {
        match reason {
            Reason::ReplyWins(_) => Reason::ReplyWins(reply),
            Reason::ReplyWall { steps, prevented, .. } => {
                Reason::ReplyWall { reply, steps, prevented }
            }
            Reason::ReplyJumps { steps, .. } => Reason::ReplyJumps { reply, steps },
            other => other,
        }
    }

    /// The same reason with one more step, if it counts any.
    fn overstated(mut reason: Reason) -> Option<Reason> {
        let (Reason::LongerRoute { steps }
        | Reason::MissedWall { steps }
        | Reason::MissedSteps { steps }
        | Reason::ReplyWall { steps, .. }
        | Reason::ReplyJumps { steps, .. }) = &mut reason
        else {
            return None;
        };
        *steps += 1;
        Some(reason)
    }

    fn check(reason: Reason, record: &Record, lesson: &Lesson) {
        let (played, better) = (lesson.played, lesson.better);
        let holds = |reason, moves| is_true(reason, record, lesson.ply, moves);
        let case = || format!("{reason:?} at ply {} of {:?}", lesson.ply, record.moves());
        assert!(holds(reason, [played, better]), "false: {}", case());
        let is_exact = overstated(reason).is_none_or(|more| !holds(more, [played, better]));
        assert!(is_exact, "too few steps: {}", case());
        if let Reason::ReplyWall { reply, prevented, .. } = reason {
            let harm = Reason::ReplyWall { reply, steps: 1, prevented };
            assert_eq!(prevented, !holds(harm, [better, played]), "{}", case());
        }
        // This one only admits that no fact was found.
        if reason != Reason::Deeper {
            let replies = lesson.after_better.legal_moves().into_iter();
            let alike: Vec<_> = replies.map(|reply| with_reply(reason, reply)).collect();
            let mut alike = alike.into_iter().filter(|&it| it != reason).chain([reason]);
            assert!(!alike.any(|it| holds(it, [better, played])), "true of both: {}", case());
        }
    }

    #[test]
    fn every_reason_is_true_of_its_move_and_false_of_the_other() {
        let mut kinds = HashSet::new();
        for seed in 0..600 {
            let mut rng = Rng::with_seed(seed);
            let (rules, size) =
                (rng.choice(Rules::ALL).unwrap(), rng.choice(Setup::SIZES).unwrap());
            let setup = Setup::new(rules, size, 2).unwrap();
            let mut record = Record::new(setup.with_handicap(Seat::FIRST, rng.u8(..=4)).unwrap());
            while record.ending().is_none() {
                let [better, played] = [(); 2].map(|()| some_move(record.position(), &mut rng));
                let ply = record.moves().len();
                record.play(played).unwrap();
                if better == played || record.position().winner().is_some() {
                    continue;
                }
                let reply =
                    record.ending().is_none().then(|| some_move(record.position(), &mut rng));
                let mistake = Mistake { ply, better, punishment: reply.into_iter().collect() };
                let lesson = Lesson::new(&record, &mistake).unwrap();
                assert!(!lesson.reasons().is_empty(), "seed {seed}, ply {ply}");
                for reason in lesson.reasons() {
                    check(reason, &record, &lesson);
                    kinds.insert(discriminant(&reason));
                }
            }
        }
        kinds.remove(&discriminant(&Reason::Draws));
        assert_eq!(kinds.len(), 11, "every other kind of reason occurs");
    }

    #[test]
    fn only_the_move_that_repeats_for_the_third_time_draws() {
        let mut record = Record::new(Setup::default());
        for played in "e2 e8 e1 e9 e2 e8 e1 e9".split(' ') {
            record.play(played.parse().unwrap()).unwrap();
        }
        let mistake = |ply| Mistake { ply, better: "a1h".parse().unwrap(), punishment: Vec::new() };
        let reasons = |ply| Lesson::new(&record, &mistake(ply)).unwrap().reasons();
        assert_eq!([6, 7].map(|ply| reasons(ply).contains(&Reason::Draws)), [false, true]);
    }
}
