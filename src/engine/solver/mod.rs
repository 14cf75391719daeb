//! Proving results. Nothing here depends on the network or on any estimate.

mod short;
mod square_set;
pub(crate) mod tables;

use daliz_rules::Position;

use crate::{board::Board, search::engine::Unplayable};
use square_set::SquareSet;
use tables::{OutOfMemory, Tables};

/// The result with best play, for the player to move. Endless play is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Proof {
    Win,
    Loss,
    Draw,
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// There is nothing to solve.
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    /// No proof fits in this many megabytes: the cap, or fewer if the system refused more.
    #[error("gave up: no proof fits in {0} MB")]
    GaveUp(usize),
}

/// Solves a position within `megabytes`. `progress` is called with the megabytes in use.
///
/// # Errors
/// If the position is not one of two players with a move to make, or the memory runs out.
///
/// ```
/// use daliz_engine::{Proof, solve};
/// use daliz_rules::{Position, Rules, Setup};
///
/// let start = Position::new(Setup::new(Rules::Classic, 5, 2)?.with_walls(1)?);
/// assert_eq!(solve(&start, 64, &mut |_| {})?, Proof::Loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(
    position: &Position,
    megabytes: usize,
    progress: &mut dyn FnMut(usize),
) -> Result<Proof, Unsolved> {
    let board = Unplayable::check(position)?;
    let winner = match (short::winner(&board), position.setup().size()) {
        (Some(side), _) => Ok(Some(side)),
        (None, 5) => winner::<u32>(&board, megabytes, progress),
        (None, 7) => winner::<u64>(&board, megabytes, progress),
        (None, _) => winner::<u128>(&board, megabytes, progress),
    };
    Ok(match winner.map_err(|OutOfMemory(used)| Unsolved::GaveUp(used))? {
        Some(side) if side == board.us() => Proof::Win,
        Some(_) => Proof::Loss,
        None => Proof::Draw,
    })
}

/// The side that can force a win, if any. Each side is first tried with fewer walls than it has,
/// since a win with some is a win with all, and has a far smaller proof.
fn winner<W: SquareSet>(
    board: &Board,
    megabytes: usize,
    progress: &mut dyn FnMut(usize),
) -> Result<Option<usize>, OutOfMemory> {
    let mut attempts: Vec<(usize, u8)> =
        (0..2).flat_map(|side| (0..=board.stocks[side]).map(move |walls| (side, walls))).collect();
    attempts.sort_by_key(|&(side, walls)| walls + board.stocks[side ^ 1]);
    for (side, walls) in attempts {
        let mut handicapped = *board;
        handicapped.stocks[side] = walls;
        if Tables::<W>::new(side, walls < board.stocks[side], megabytes, progress)
            .wins(&handicapped)?
        {
            return Ok(Some(side));
        }
    }
    Ok(None)
}
