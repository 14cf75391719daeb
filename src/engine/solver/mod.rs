//! Proving results. The network only suggests which moves to try, so no result depends on an estimate.

mod guided;
mod run;
mod short;
mod square_set;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod zone;

use std::time::Instant;

use daliz_rules::{Position, Seat};

use crate::{
    board::{Board, MoveCode, set_bits},
    evaluation::network::Network,
    search::{engine::Unplayable, table::Table},
};
use guided::Guided;
use square_set::SquareSet;
use tables::{OutOfMemory, Tables};

/// The memory for a proof that a player waits for: the computer's move, a hint or a review.
pub const PROOF_MEGABYTES: usize = 4;
/// A proof must answer each of the loser's walls. Above 5×5, one is rarely found in that memory against
/// more than these.
pub(crate) const MOST_WALLS_AGAINST: u8 = 4;

/// The guided search starts afresh with each of these sizes in megabytes that the cap allows, so that
/// a small proof takes little memory.
const GUIDED_MEGABYTES: [usize; 3] = [4, 32, 256];
/// The work, in nodes of search, that the guided search may do for each megabyte.
const WORK_A_MEGABYTE: u64 = 60_000;
/// The most memory for the engine's table within the guided search.
const LARGEST_TABLE: usize = 1 << 20;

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
    let gave_up = |OutOfMemory(used)| Unsolved::GaveUp(used);
    let guided = guided_winner(&board, megabytes, progress).map_err(gave_up)?;
    let winner = match guided.or_else(|| short::winner(&board)) {
        Some(side) => Some(side),
        None => match position.setup().size() {
            5 => winner::<u32>(&board, megabytes, progress),
            7 => winner::<u64>(&board, megabytes, progress),
            _ => winner::<u128>(&board, megabytes, progress),
        }
        .map_err(gave_up)?,
    };
    Ok(match winner {
        Some(side) if side == board.us() => Proof::Win,
        Some(_) => Proof::Loss,
        None => Proof::Draw,
    })
}

/// Splits the guided search's memory into the engine's table and the bytes for proofs.
fn guided_memory(megabytes: usize) -> (Table, usize) {
    let bytes = megabytes.max(1) << 20;
    let table = (bytes / 4).min(LARGEST_TABLE);
    (Table::new(table), bytes - table)
}

/// The side whose win the guided search proves. The engine's favourite is tried first.
fn guided_winner(
    board: &Board,
    megabytes: usize,
    progress: &mut dyn FnMut(usize),
) -> Result<Option<usize>, OutOfMemory> {
    if board.pawn_moves() & board.winning_moves(board.us()) != 0 {
        return Ok(Some(board.us()));
    }
    let (network, mut granted) = (Network::built_in(board), 0);
    for size in GUIDED_MEGABYTES.map(|size| size.min(megabytes)) {
        let ((mut table, bytes), work) = (guided_memory(size), size as u64 * WORK_A_MEGABYTE);
        let (favourite, mut spent, mut winner) =
            (guided::favourite(board, network.rounded(), &mut table), 0, None);
        for side in [favourite, favourite ^ 1] {
            if winner.is_none() && spent < work {
                let mut guided = Guided::new(side, network.rounded(), &mut table, bytes)
                    .map_err(|_| OutOfMemory(granted))?;
                guided.limit(work - spent, None);
                winner = guided.wins(board).then_some(side);
                spent += guided.work();
            }
        }
        granted = size;
        progress((spent.min(work.saturating_sub(1)) / WORK_A_MEGABYTE) as usize);
        // A search that fails with work to spare would fail again with more.
        if winner.is_some() || size == megabytes || spent < work {
            return Ok(winner);
        }
    }
    Ok(None)
}

/// Whether the guided search proves that `winner` wins, and the work that it took, which is at most
/// about `work`. Unlike [`solve`], it may do far more work than its memory can keep.
pub(crate) fn proves_win(
    position: &Position,
    winner: Seat,
    megabytes: usize,
    work: u64,
) -> (bool, u64) {
    let Ok(board) = Unplayable::check(position) else { return (false, 0) };
    let side = if position.turn() == winner { board.us() } else { board.them() };
    let (network, (mut table, bytes)) = (Network::built_in(&board), guided_memory(megabytes));
    let Ok(mut guided) = Guided::new(side, network.rounded(), &mut table, bytes) else {
        return (false, 0);
    };
    guided.limit(work, None);
    (guided.wins(&board), guided.work())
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

/// A search for a move that is proved to win.
pub(crate) struct WinFinder<'a> {
    pub board: Board,
    /// The game's positions since the last wall, which the proof avoids where it can.
    pub earlier: &'a [Board],
    /// The move to keep if it is proved to win.
    pub first: Option<MoveCode>,
    pub megabytes: usize,
}

impl WinFinder<'_> {
    /// Asks the guided search, which must stop at the deadline.
    pub fn guided(&self, deadline: Option<Instant>) -> Option<MoveCode> {
        let (network, (mut table, bytes)) =
            (Network::built_in(&self.board), guided_memory(self.megabytes));
        let mut guided = Guided::new(self.board.us(), network.rounded(), &mut table, bytes).ok()?;
        guided.limit(u64::MAX, deadline);
        guided.ban(&self.board, self.earlier);
        // Any win is secured before `first` is tried, which could use up the time.
        let any = guided.winning_move(&self.board, None);
        if self.first.is_none() || any == self.first {
            return any;
        }
        guided.winning_move(&self.board, self.first).or(any)
    }

    /// Asks the provers that try every move. The tables must stop at the deadline.
    pub fn exhaustive(&self, deadline: Option<Instant>) -> Option<MoveCode> {
        let board = &self.board;
        let at_once = set_bits(board.pawn_moves() & board.winning_moves(board.us())).next();
        at_once.or_else(|| short::winning_move(board)).or_else(|| match board.margin {
            2 => self.by_tables::<u32>(deadline),
            1 => self.by_tables::<u64>(deadline),
            _ => self.by_tables::<u128>(deadline),
        })
    }

    fn by_tables<W: SquareSet>(&self, deadline: Option<Instant>) -> Option<MoveCode> {
        let (us, mut unheard) = (self.board.us(), |_| {});
        for walls in 0..=self.board.stocks[us] {
            let mut handicapped = self.board;
            handicapped.stocks[us] = walls;
            let mut tables =
                Tables::<W>::new(us, walls < self.board.stocks[us], self.megabytes, &mut unheard);
            tables.deadline = deadline;
            if tables.wins(&handicapped).ok()? {
                return tables.winning_move(&handicapped, self.first).ok()?;
            }
        }
        None
    }
}
