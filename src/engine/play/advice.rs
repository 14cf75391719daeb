//! Judging one position, or one move in it.

use daliz_rules::{Move, Record};

use super::{
    judge::{Judge, after},
    outlook::Outlook,
};
use crate::{
    search::engine::Unplayable,
    solver::{PROOF_MEGABYTES, Proof},
};

const NODES: u64 = 400_000;
/// The work after which the solver is not started again, in nodes of search.
const BUDGET: u64 = 3_000_000;
const PLIES_AFTER_BEST: usize = 5;

/// What to play in a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// A legal move. It keeps a win or a draw that is proved.
    pub best: Move,
    /// The mover's prospects.
    pub outlook: Outlook,
    /// Best play after that move, for a few plies.
    pub continuation: Vec<Move>,
}

/// The best move at the end of a game so far. The solver decides where it can, and the search
/// elsewhere. The answer is the same on every machine.
///
/// # Errors
/// If there is no two-player position with a move to make.
pub fn advise(game: &Record) -> Result<Advice, Unplayable> {
    check(game)?;
    let mut judge = Judge::new(PROOF_MEGABYTES, BUDGET);
    let verdict = judge.search(game.positions(), NODES)?;
    let proved = match judge.prove(game, verdict) {
        Some(Proof::Loss) => Some((verdict.best, Proof::Loss)),
        Some(proof) => judge.keep(game, proof, verdict.best).map(|best| (best, proof)),
        None => None,
    };
    let (best, outlook) = match proved {
        Some((best, proof)) => (best, Outlook::Proved(proof)),
        None => match judge.choose(game, verdict.best, None, NODES / 2)? {
            Some((best, won @ Outlook::Proved(Proof::Win))) => (best, won),
            // A proof for one move says nothing of the others.
            Some((best, outlook)) => (best, Outlook::estimate(outlook.chance())),
            None => (verdict.best, verdict.score.into()),
        },
    };
    let next = after(game, best).ok_or(Unplayable::Over)?;
    let continuation = judge.line(&next, outlook.reversed(), PLIES_AFTER_BEST);
    Ok(Advice { best, outlook, continuation })
}

/// The prospects of whoever made the last move of a game so far.
///
/// # Errors
/// If the game has four players, or no move.
pub fn weigh_last_move(game: &Record) -> Result<Outlook, Unplayable> {
    let (&last, earlier) = game.moves().split_last().ok_or(Unplayable::Over)?;
    let before = game.until(earlier.len());
    check(&before)?;
    Judge::new(PROOF_MEGABYTES, BUDGET).weigh(&before, last, NODES)
}

fn check(game: &Record) -> Result<(), Unplayable> {
    Unplayable::check(game.position())?;
    game.ending().map_or(Ok(()), |_| Err(Unplayable::Over))
}
