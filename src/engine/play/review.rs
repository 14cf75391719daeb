//! Judging every move of a game.
//!
//! A short search of each position finds the suspects. The solver then decides every position that
//! it can. Each suspect is checked by far deeper searches, and only then named as a mistake.

use daliz_rules::{Move, Record};

use super::{
    judge::{Judge, after, result, stocks},
    outlook::Outlook,
};
use crate::{
    search::engine::{Unplayable, Verdict},
    solver::Proof,
};

/// The nodes of the first search of each position. A long game gets fewer.
const NODES_A_MOVE: u64 = 30_000;
/// The work that each stage may do, in nodes of search, so that any review takes a few seconds.
const FIRST_LOOK: u64 = 1_600_000;
const PROOFS: u64 = 2_400_000;
const CHECKS: u64 = 7_000_000;
const LINES: u64 = 600_000;
/// The least and the most nodes for each search of a check. Many suspects get fewer each.
const NODES_A_CHECK: (u64, u64) = (150_000, 300_000);
/// A mistake that has passed its check is checked once more, by searches so many times as deep.
const SECOND_OPINION: u64 = 3;
/// A move that seems to lose this much chance is checked.
const SUSPECT: f32 = 0.08;
/// A move that was cleared is checked again if it comes to seem this much worse.
const NEW_EVIDENCE: f32 = 0.04;
/// A move that still seems to lose this much after deep searches has its alternative searched too.
const LIKELY: f32 = 0.12;
/// Near the solver's reach the truth is a win or a loss, and a fall from 40% is most often no fall
/// at all. There an estimate counts only if it is at least this sure of its result.
const SURE: f32 = 0.7;
const TURNING_POINTS_A_SEAT: usize = 3;
const PUNISHING_PLIES: usize = 6;

/// Who stood better throughout a game, and the moves that changed it.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The prospects of the player to move in each position, from the start to after the last move.
    pub outlooks: Vec<Outlook>,
    /// In the order of the game.
    pub mistakes: Vec<Mistake>,
}

/// A move that lost at least [`Review::MISTAKE`], by a proof or by deep searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// The move that keeps the mover's prospects.
    pub better: Move,
    /// Best play after the move that was played, from the opponent's reply on. Only
    /// [turning points](Review::turning_points) have it.
    pub punishment: Vec<Move>,
}

impl Review {
    /// The loss of chance from which a move counts as a mistake.
    pub const MISTAKE: f32 = 0.15;

    /// The mover's prospects before and after the move at `ply`, which must be one of the game's.
    pub fn change(&self, ply: usize) -> (Outlook, Outlook) {
        (self.outlooks[ply], self.outlooks[ply + 1].reversed())
    }

    /// The chance that the move at `ply` gave away.
    pub fn loss(&self, ply: usize) -> f32 {
        let (before, after) = self.change(ply);
        (before.chance() - after.chance()).max(0.0)
    }

    /// Each player's three worst mistakes, the first player's first.
    pub fn turning_points(&self) -> impl Iterator<Item = &Mistake> {
        (0..2).flat_map(|seat| {
            let mut own: Vec<_> = self.mistakes.iter().filter(|it| it.ply % 2 == seat).collect();
            own.sort_by(|a, b| self.loss(b.ply).total_cmp(&self.loss(a.ply)));
            own.into_iter().take(TURNING_POINTS_A_SEAT)
        })
    }

    /// The mistake at `ply`, if that move was one.
    pub fn mistake(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }
}

/// Reviews a game, with the same result on every machine. It uses 2 MB for searching, and at other
/// times up to `megabytes` for a proof. `progress` is called with the share of the work that is
/// done, which is 1 at the end.
///
/// # Errors
/// If the game has four players.
pub fn review(
    record: &Record,
    megabytes: usize,
    progress: &mut dyn FnMut(f32),
) -> Result<Review, Unplayable> {
    Unplayable::check(&record.positions()[0])?;
    let mut report = |judge: &Judge| {
        progress((judge.work() as f32 / (FIRST_LOOK + PROOFS + CHECKS + LINES) as f32).min(0.99));
    };
    let mut reviewer = Reviewer::after_first_look(record, megabytes)?;
    report(&reviewer.judge);
    reviewer.prove();
    report(&reviewer.judge);

    reviewer.judge.allow(CHECKS);
    // A suspect takes up to three searches, and the rest look for mistakes that were overlooked.
    let searches = 4 * reviewer.suspects().len().max(1) as u64;
    let nodes = (CHECKS / searches).clamp(NODES_A_CHECK.0, NODES_A_CHECK.1);
    while !reviewer.judge.is_spent() {
        // Each step changes the outlooks before it, and so may raise new suspects.
        match (reviewer.suspects().first(), reviewer.least_certain()) {
            (Some(&ply), _) => reviewer.check(ply, nodes)?,
            (None, Some(ply)) => reviewer.deepen(ply, nodes)?,
            (None, None) => break,
        }
        report(&reviewer.judge);
    }
    let review = reviewer.finish();
    progress(1.0);
    Ok(review)
}

/// What is known of a position in which the game had not ended.
struct Study {
    /// The deepest search of the position.
    verdict: Verdict,
    is_deep: bool,
    proof: Option<Proof>,
    /// The best move other than the one played, with the mover's outlook after it.
    other: Option<(Move, Outlook)>,
    standing: Standing,
}

/// How far the move played has been examined.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// It is checked once its suspicion reaches this.
    Open(f32),
    Confirmed,
}

struct Reviewer<'a> {
    record: &'a Record,
    judge: Judge,
    studies: Vec<Study>,
}

impl<'a> Reviewer<'a> {
    fn after_first_look(record: &'a Record, megabytes: usize) -> Result<Self, Unplayable> {
        let count = record.moves().len() + usize::from(record.ending().is_none());
        let nodes = NODES_A_MOVE.min(FIRST_LOOK / count.max(1) as u64);
        let (mut judge, mut studies) = (Judge::new(megabytes, FIRST_LOOK), Vec::new());
        // The game is searched backwards, so that each search finds the later positions in the table.
        for ply in (0..count).rev() {
            let verdict = judge.search(&record.positions()[..=ply], nodes)?;
            let differs = record.moves().get(ply) != Some(&verdict.best);
            let other = differs.then(|| (verdict.best, verdict.score.into()));
            let standing = Standing::Open(SUSPECT);
            studies.push(Study { verdict, is_deep: false, proof: None, other, standing });
        }
        studies.reverse();
        Ok(Self { record, judge, studies })
    }

    /// Goes backwards, since proofs grow with the walls in hand.
    fn prove(&mut self) {
        self.judge.allow(PROOFS);
        let mut later = result(self.record);
        for ply in (0..self.studies.len()).rev() {
            let by_move = later.and_then(|proof| Outlook::Proved(proof).reversed().proof());
            let is_forced = || self.record.positions()[ply].legal_moves().len() == 1;
            later = match by_move {
                Some(proof) if proof == Proof::Win || is_forced() => by_move,
                _ => self.judge.prove(&self.record.until(ply), self.studies[ply].verdict),
            };
            self.studies[ply].proof = later;
        }
    }

    /// Each position is worth the better of the move played and the other move. The move played is
    /// worth what the next position is, so the outlooks cannot contradict each other.
    fn outlooks(&self) -> Vec<Outlook> {
        let won = Outlook::Proved(Proof::Win);
        let mut outlooks: Vec<_> = result(self.record).map(Outlook::Proved).into_iter().collect();
        for study in self.studies.iter().rev() {
            let played = outlooks.last().map(|next| next.reversed());
            let moves = || played.into_iter().chain(study.other.map(|(_, outlook)| outlook));
            outlooks.push(match study.proof {
                _ if moves().any(|outlook| outlook == won) => won,
                Some(proof) => Outlook::Proved(proof),
                None => Outlook::estimate(moves().map(Outlook::chance).fold(0.0, f32::max)),
            });
        }
        outlooks.reverse();
        // No move does better than the result that is proved for its position.
        for ply in 1..outlooks.len() {
            let least = outlooks[ply - 1].reversed();
            if least.proof().is_some() && outlooks[ply].chance() < least.chance() {
                outlooks[ply] = if least == won { won } else { Outlook::estimate(least.chance()) };
            }
        }
        outlooks
    }

    /// How much the move at `ply` may have lost. A search that chose that very move, and expected
    /// more of it than it brought, has said nothing of the other moves.
    fn suspicion(&self, outlooks: &[Outlook], ply: usize) -> f32 {
        let (before, study) = (outlooks[ply], &self.studies[ply]);
        let expected = if before.proof().is_some() { 0.0 } else { study.verdict.score.chance() };
        before.chance().max(expected) - outlooks[ply + 1].reversed().chance()
    }

    /// The plies that are yet to be checked, the worst first.
    fn suspects(&self) -> Vec<usize> {
        let outlooks = self.outlooks();
        let suspicion = |ply| self.suspicion(&outlooks, ply);
        let mut plies: Vec<_> = (0..self.record.moves().len())
            .filter(|&ply| matches!(self.studies[ply].standing, Standing::Open(bar) if suspicion(ply) >= bar))
            .collect();
        plies.sort_by(|&a, &b| suspicion(b).total_cmp(&suspicion(a)));
        plies
    }

    /// The position where a deep search is likeliest to reveal a mistake, of those that have had
    /// none: the game is open there, and the moves into and out of it already seem to lose something.
    fn least_certain(&self) -> Option<usize> {
        let outlooks = self.outlooks();
        let doubt = |ply: usize| {
            let chance = outlooks[ply].chance();
            let moves = ply.saturating_sub(1)..self.record.moves().len().min(ply + 1);
            chance * (1.0 - chance) + moves.map(|ply| self.suspicion(&outlooks, ply)).sum::<f32>()
        };
        (0..self.studies.len())
            .filter(|&ply| !self.studies[ply].is_deep && outlooks[ply].proof().is_none())
            .max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))
    }

    /// Searches a position deeply, unless it is decided or that has been done.
    fn deepen(&mut self, ply: usize, nodes: u64) -> Result<(), Unplayable> {
        let open = self.studies.get_mut(ply).filter(|it| !it.is_deep && it.proof.is_none());
        let Some(study) = open else { return Ok(()) };
        let verdict = self.judge.search(&self.record.positions()[..=ply], nodes)?;
        (study.verdict, study.is_deep) = (verdict, true);
        let differs = self.record.moves().get(ply) != Some(&verdict.best);
        study.other = differs.then(|| (verdict.best, verdict.score.into()));
        Ok(())
    }

    fn check(&mut self, ply: usize, nodes: u64) -> Result<(), Unplayable> {
        self.studies[ply].standing = if self.confirm(ply, nodes)? && self.holds(ply, nodes)? {
            Standing::Confirmed
        } else {
            Standing::Open(SUSPECT.max(self.suspicion(&self.outlooks(), ply) + NEW_EVIDENCE))
        };
        Ok(())
    }

    /// Whether a better move than the one at `ply` holds up against proofs and deep searches.
    fn confirm(&mut self, ply: usize, nodes: u64) -> Result<bool, Unplayable> {
        self.deepen(ply + 1, nodes)?;
        if self.suspicion(&self.outlooks(), ply) < SUSPECT {
            return Ok(false);
        }
        self.deepen(ply, nodes)?;
        let outlooks = self.outlooks();
        if self.suspicion(&outlooks, ply) < LIKELY {
            return Ok(false);
        }
        let (game, played) = (self.record.until(ply), self.record.moves()[ply]);
        let first = self.studies[ply].verdict.best;
        let other = match outlooks[ply].proof() {
            Some(proof) => self.judge.keep(&game, proof, first).map(|kept| (kept, outlooks[ply])),
            None => self.judge.choose(&game, first, Some(played), nodes)?,
        };
        if other.is_some_and(|(other, _)| other == played) {
            // The move played has turned out to keep the proved result.
            if let Some(next) = self.studies.get_mut(ply + 1) {
                next.proof = outlooks[ply].reversed().proof();
            }
            return Ok(false);
        }
        self.studies[ply].other = other;
        let Some((better, with_better)) = other else { return Ok(false) };
        let with_played = match (outlooks[ply + 1], self.studies.get(ply + 1)) {
            (Outlook::Estimated(_), Some(next)) => Outlook::from(next.verdict.score).reversed(),
            (outlook, _) => outlook.reversed(),
        };
        // The two deep searches must differ enough themselves, whatever later moves suggest.
        if with_better.chance() - with_played.chance() < Review::MISTAKE {
            return Ok(false);
        }
        let is_proved = with_played.proof().is_some() || with_better.proof().is_some();
        let [one, another] = stocks(game.position());
        let is_near_proof = match one.min(another) {
            0 => true,
            1 | 2 => is_proved || one + another <= 4,
            _ => false,
        };
        if !is_near_proof {
            return Ok(true);
        }
        if let Outlook::Estimated(chance) = with_better {
            let played_out = self.judge.play_out(&game, better)?;
            if played_out < chance.min(1.0 - SURE) {
                self.studies[ply].other = Some((better, Outlook::estimate(played_out)));
            }
            if chance.min(played_out) < SURE {
                return Ok(false);
            }
        }
        Ok(match with_played {
            Outlook::Estimated(chance) => {
                chance <= 1.0 - SURE && self.judge.play_out(&game, played)? <= 1.0 - SURE
            }
            Outlook::Proved(_) => true,
        })
    }

    /// Tries to clear a confirmed mistake, first by a proof and then by deeper searches of both
    /// moves. What they find replaces the earlier estimates.
    fn holds(&mut self, ply: usize, nodes: u64) -> Result<bool, Unplayable> {
        let (game, played) = (self.record.until(ply), self.record.moves()[ply]);
        let Some((better, mut with_better)) = self.studies[ply].other else { return Ok(false) };
        let (mover, mut with_played) =
            (game.position().turn(), self.outlooks()[ply + 1].reversed());
        if with_better.proof().is_none() {
            with_better = if self.judge.is_won_by(mover.opponent(), &game, better) {
                Outlook::Proved(Proof::Loss)
            } else {
                self.judge.weigh(&game, better, SECOND_OPINION * nodes)?
            };
            self.studies[ply].other = Some((better, with_better));
        }
        if with_played.proof().is_none() && with_better.chance() >= Review::MISTAKE {
            if self.judge.is_won_by(mover, &game, played) {
                self.studies[ply + 1].proof = Some(Proof::Loss);
                return Ok(false);
            }
            self.studies[ply + 1].is_deep = false;
            self.deepen(ply + 1, SECOND_OPINION * nodes)?;
            with_played = Outlook::from(self.studies[ply + 1].verdict.score).reversed();
            // A search scores any repetition as a draw, even where a longer line would still win.
            if with_played == Outlook::Estimated(0.5) {
                return Ok(false);
            }
        }
        Ok(with_better.chance() - with_played.chance() >= Review::MISTAKE)
    }

    fn finish(mut self) -> Review {
        let mut review = Review { outlooks: self.outlooks(), mistakes: Vec::new() };
        self.judge.allow(LINES);
        for ply in 0..self.record.moves().len() {
            let study = &self.studies[ply];
            if let Some((better, _)) = study.other
                && study.standing == Standing::Confirmed
                && review.loss(ply) >= Review::MISTAKE
            {
                review.mistakes.push(Mistake { ply, better, punishment: Vec::new() });
            }
        }
        let points: Vec<_> = review.turning_points().map(|point| point.ply).collect();
        for index in 0..review.mistakes.len() {
            let ply = review.mistakes[index].ply;
            if points.contains(&ply) {
                review.mistakes[index].punishment = self.best_play(&review, ply + 1);
            }
        }
        review
    }

    /// Best play from a position of the game. Without a proof, it begins with the move on which the
    /// position's outlook rests.
    fn best_play(&mut self, review: &Review, ply: usize) -> Vec<Move> {
        let (game, outlook) = (self.record.until(ply), review.outlooks[ply]);
        if outlook.proof().is_some() {
            return self.judge.line(&game, outlook, PUNISHING_PLIES);
        }
        let played = self.record.moves().get(ply).copied();
        let other = self.studies[ply].other.map(|(other, _)| other);
        let first = if played.is_some() && review.loss(ply) < 0.001 { played } else { other };
        let Some(next) = first.and_then(|first| after(&game, first)) else { return Vec::new() };
        let rest = self.judge.line(&next, outlook.reversed(), PUNISHING_PLIES - 1);
        first.into_iter().chain(rest).collect()
    }
}
