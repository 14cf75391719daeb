//! Where one side, the attacker, can force a win.
//!
//! Walls are never taken off, so play can only go round in circles within one layout of walls.
//! Each layout is solved for every placing of the pawns at once, after the layouts that follow it,
//! by growing the sets of won placings until they stop growing.

use std::{
    collections::HashMap,
    ops::{BitAnd, BitOr, Not, Shl, Shr},
    rc::Rc,
};

use crate::board::{Bits, Board, OUT, ROW, WALLS, members};

/// A set of squares with no gaps between the rows, in the smallest integer that holds a board.
pub(crate) trait Word:
    Copy
    + Eq
    + Default
    + std::hash::Hash
    + From<u16>
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const SIZE: usize;
    const MARGIN: usize = (9 - Self::SIZE) / 2;

    fn pack(bits: Bits) -> Self {
        let row = |row: usize| {
            (bits >> ((row + Self::MARGIN) * usize::from(ROW) + Self::MARGIN)) as u16
                & ((1 << Self::SIZE) - 1)
        };
        (0..Self::SIZE).fold(Self::default(), |word, index| {
            word | Self::from(row(index)) << (index * Self::SIZE)
        })
    }

    /// The search board's name for a square of ours.
    fn unpacked(square: usize) -> u8 {
        ((square / Self::SIZE + Self::MARGIN) * usize::from(ROW)
            + square % Self::SIZE
            + Self::MARGIN) as u8
    }

    fn only(square: usize) -> Self {
        Self::from(1) << square
    }

    fn holds(self, square: usize) -> bool {
        self & Self::only(square) != Self::default()
    }

    fn squares(self) -> impl Iterator<Item = usize> {
        members(self.into()).map(usize::from)
    }
}

impl Word for u32 {
    const SIZE: usize = 5;
}

impl Word for u64 {
    const SIZE: usize = 7;
}

impl Word for u128 {
    const SIZE: usize = 9;
}

/// The memory cap has been reached.
pub(crate) struct Full;

const ATTACKER: usize = 0;
const DEFENDER: usize = 1;
/// A generous guess at what the map and the allocator add to each table, in bytes.
const OVERHEAD: usize = 160;

/// For each square of the defender, the attacker's winning squares by who is to move. The last
/// entry instead holds the squares from which each has a route.
type Table<W> = Rc<[[W; 2]]>;

pub(crate) struct Tables<'a, W> {
    /// By role.
    sides: [usize; 2],
    /// Whether the attacker has more walls than it is given here, and so may never count on a pass.
    handicapped: bool,
    solved: HashMap<([W; 2], [u8; 2]), Table<W>>,
    megabytes: usize,
    progress: &'a mut dyn FnMut(usize),
}

/// What placing a wall offers, for one square of the defender, as sets of the attacker's squares.
#[derive(Clone, Copy, Default)]
struct WallOptions<W> {
    /// By role: where some wall is legal.
    possible: [W; 2],
    /// By role: where some wall wins for the attacker, or saves the defender.
    decisive: [W; 2],
}

/// Two pawns side by side, where jumps make exceptions of the moves.
struct Meeting<W> {
    attacker: usize,
    /// By role. None if the mover can win at once.
    targets: [Option<W>; 2],
}

impl<'a, W: Word> Tables<'a, W> {
    pub fn new(
        attacker: usize,
        handicapped: bool,
        megabytes: usize,
        progress: &'a mut dyn FnMut(usize),
    ) -> Self {
        Self {
            sides: [attacker, attacker ^ 1],
            handicapped,
            solved: HashMap::new(),
            megabytes,
            progress,
        }
    }

    pub fn wins(&mut self, board: &Board) -> Result<bool, Full> {
        let [attacker, defender] = self.sides.map(|side| W::pack(1 << board.pawns[side]));
        let (table, role) = (self.table(board)?, usize::from(board.us() != self.sides[ATTACKER]));
        Ok(defender.squares().any(|square| table[square][role] & attacker != W::default()))
    }

    fn table(&mut self, board: &Board) -> Result<Table<W>, Full> {
        let key = (board.walls.map(W::pack), board.stocks);
        if let Some(known) = self.solved.get(&key) {
            return Ok(known.clone());
        }
        let options = self.wall_options(board)?;
        let table: Table<W> = self.solve_layout(board, &options).into();
        let used = (self.solved.len() * (size_of_val(&*table) + OVERHEAD)) >> 20;
        if used >= self.megabytes {
            return Err(Full);
        }
        if self.solved.len().is_multiple_of(1024) {
            (self.progress)(used);
        }
        self.solved.insert(key, table.clone());
        Ok(table)
    }

    fn wall_options(&mut self, board: &Board) -> Result<Vec<WallOptions<W>>, Full> {
        let mut options = vec![WallOptions::<W>::default(); W::SIZE * W::SIZE];
        for (role, side) in
            self.sides.into_iter().enumerate().filter(|&(_, side)| board.stocks[side] > 0)
        {
            for (upright, free) in board.free_slots().into_iter().enumerate() {
                for slot in members(free) {
                    let mut walled = *board;
                    walled.place(WALLS[upright] + slot);
                    walled.stocks[side] -= 1;
                    let next = self.table(&walled)?;
                    let routed = next[options.len()];
                    for square in routed[DEFENDER].squares() {
                        let (won, option) = (next[square][role ^ 1], &mut options[square]);
                        let decisive = if role == ATTACKER { won } else { routed[ATTACKER] & !won };
                        option.possible[role] = option.possible[role] | routed[ATTACKER];
                        option.decisive[role] = option.decisive[role] | decisive;
                    }
                }
            }
        }
        Ok(options)
    }

    fn solve_layout(&self, board: &Board, options: &[WallOptions<W>]) -> Vec<[W; 2]> {
        let (none, up, right) = (W::default(), W::pack(board.up), W::pack(board.right));
        let spread = |from: W| {
            (from & up) << W::SIZE
                | (from >> W::SIZE) & up
                | (from & right) << 1
                | (from >> 1) & right
        };
        let goals = self.sides.map(|side| W::pack(board.goals[side]));
        let routed = goals.map(|goal| {
            let grow =
                |&reached: &W| Some(reached | spread(reached)).filter(|&wider| wider != reached);
            std::iter::successors(Some(goal), grow).last().unwrap_or(goal)
        });
        // In classic, a pawn on its far row has already won.
        let arrived = if board.wins_outside { [none; 2] } else { goals };
        let leaving = if board.wins_outside { goals } else { [none; 2] };
        let defenders: Vec<usize> = (routed[DEFENDER] & !arrived[DEFENDER]).squares().collect();
        let mut meetings = Vec::with_capacity(4 * defenders.len());
        for &defender in &defenders {
            meetings.extend(
                spread(W::only(defender))
                    .squares()
                    .map(|attacker| self.meeting(board, attacker, defender)),
            );
        }

        let mut won = vec![[none; 2]; options.len()];
        let mut grew = true;
        while std::mem::take(&mut grew) {
            let mut meetings = meetings.iter();
            for &defender in &defenders {
                let (here, option, before) = (W::only(defender), &options[defender], won[defender]);
                let (beside, valid) = (spread(here), routed[ATTACKER] & !arrived[ATTACKER] & !here);
                let mut attack = option.decisive[ATTACKER]
                    | leaving[ATTACKER]
                    | spread((before[DEFENDER] | arrived[ATTACKER]) & !here);
                let free = if leaving[DEFENDER].holds(defender) { none } else { !beside };
                let mut defence =
                    beside.squares().fold(free, |lost, step| lost & won[step][ATTACKER]);
                for &Meeting { attacker, targets } in
                    meetings.by_ref().take(beside.into().count_ones() as usize)
                {
                    let passes = |role: usize| {
                        targets[role] == Some(none) && !option.possible[role].holds(attacker)
                    };
                    let attacks = targets[ATTACKER].is_none_or(|to| to & before[DEFENDER] != none)
                        || (passes(ATTACKER)
                            && !self.handicapped
                            && before[DEFENDER].holds(attacker));
                    let falls = targets[DEFENDER]
                        .is_some_and(|to| to.squares().all(|to| won[to][ATTACKER].holds(attacker)))
                        && (!passes(DEFENDER) || before[ATTACKER].holds(attacker));
                    attack = attack | W::from(attacks.into()) << attacker;
                    defence = defence | W::from(falls.into()) << attacker;
                }
                won[defender] = [attack & valid, defence & valid & !option.decisive[DEFENDER]];
                grew |= won[defender] != before;
            }
        }
        won.push(routed);
        won
    }

    fn meeting(&self, board: &Board, attacker: usize, defender: usize) -> Meeting<W> {
        let squares = [attacker, defender].map(W::unpacked);
        let targets = [ATTACKER, DEFENDER].map(|role| {
            let targets = board.pawn_targets(self.sides[role], squares[role], squares[role ^ 1]);
            (targets & board.finish(self.sides[role]) == 0).then(|| W::pack(targets & !(1 << OUT)))
        });
        Meeting { attacker, targets }
    }
}
