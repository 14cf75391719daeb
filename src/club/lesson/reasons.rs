//! Comparing the routes and the stocks after two moves.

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
