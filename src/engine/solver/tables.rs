//! Where one side, the attacker, can force a win.
//!
//! Walls are never taken off, so play can only go round in circles within one layout of walls.
//! Each layout is solved for every placing of the pawns at once, after the layouts that follow it,
//! by growing the sets of won placings until they stop growing. A layout and its mirror image share
//! one table.

use std::{
    collections::{HashMap, TryReserveError},
    hint::black_box,
    rc::Rc,
    time::Instant,
};

use super::{short::moves, square_set::SquareSet};
use crate::{
    board::{Board, MoveCode, OUT, WALLS, as_wall, set_bits},
    routes::{Layers, routes},
};

/// The cap or the deadline is reached, or the system has no more memory. Holds the megabytes that were not enough.
pub(crate) struct OutOfMemory(pub usize);

// The two roles are indices into arrays of two.
const ATTACKER: usize = 0;
const DEFENDER: usize = 1;
/// A generous guess at what the map and the allocator add to each table, in bytes.
const OVERHEAD: usize = 160;
/// After each `TABLES_A_CHECK` tables, the system must have `HEADROOM` bytes free, which is several
/// times what they take.
const TABLES_A_CHECK: usize = 256;
const HEADROOM: usize = 4 << 20;

/// A table holds, for each square of the defender, the attacker's winning squares by who is to
/// move. The last entry instead holds the squares from which each side has a route.
type Table<W> = Rc<[[W; 2]]>;

/// The walls on the board by orientation, and those in hand by side.
type Layout<W> = ([W; 2], [u8; 2]);

pub(crate) struct Tables<'a, W> {
    /// The side that plays each role.
    sides: [usize; 2],
    /// Whether the attacker has more walls than it is given here, and so may never count on a pass.
    handicapped: bool,
    /// The solved tables, keyed by the lesser of a layout and its mirror image. The flag is true if
    /// the table was computed for the greater.
    solved: HashMap<Layout<W>, (Table<W>, bool)>,
    megabytes: usize,
    pub deadline: Option<Instant>,
    progress: &'a mut dyn FnMut(usize),
}

/// What placing a wall offers, for one square of the defender, as sets of the attacker's squares.
#[derive(Clone, Copy, Default)]
struct WallOptions<W> {
    /// For each role, the squares where some wall is legal.
    possible: [W; 2],
    /// For each role, the squares where some wall wins for the attacker, or saves the defender.
    decisive: [W; 2],
}

/// Two pawns side by side, where jumps make exceptions of the moves.
struct AdjacentPawns<W> {
    attacker: usize,
    /// The squares that each role's pawn can move to, or `None` if it can win at once.
    targets: [Option<W>; 2],
}

impl<'a, W: SquareSet> Tables<'a, W> {
    const TABLE_BYTES: usize = (W::SIZE * W::SIZE + 1) * size_of::<[W; 2]>() + OVERHEAD;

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
            deadline: None,
            megabytes,
            progress,
        }
    }

    pub fn wins(&mut self, board: &Board) -> Result<bool, OutOfMemory> {
        if self.solved.is_empty()
            && fewest_layouts(board) * Self::TABLE_BYTES as f64
                > self.megabytes as f64 * f64::from(1 << 20)
        {
            return Err(OutOfMemory(self.megabytes));
        }
        let (table, mirrored) = self.table(board)?;
        let pawns = self.sides.map(|side| W::pack(1 << board.pawns[side]));
        let [attacker, defender] = if mirrored { pawns.map(W::mirrored) } else { pawns };
        let role = usize::from(board.us() != self.sides[ATTACKER]);
        Ok(defender.squares().any(|square| table[square][role] & attacker != W::default()))
    }

    /// A move that keeps the win of the attacker, who is to move and cannot win at once. It is `first`
    /// if that does, and otherwise one that leads toward the end.
    pub fn winning_move(
        &mut self,
        board: &Board,
        first: Option<MoveCode>,
    ) -> Result<Option<MoveCode>, OutOfMemory> {
        let mut layers = Layers::default();
        let first = first.filter(|&code| board.allows(code));
        for code in first.into_iter().chain(moves(board).filter(|&code| as_wall(code).is_some())) {
            let next = board.play(code);
            if routes(&next, &mut layers).is_some() && self.wins(&next)? {
                return Ok(Some(code));
            }
        }
        // Each placing is found won after those that its win goes through, so the step to the one that is
        // found first never goes round in a circle.
        let (steps, defender) =
            (W::pack(board.pawn_moves()), W::pack(1 << board.pawns[board.them()]));
        let (options, mut step) = (self.wall_options(board)?, None);
        self.solve_layout(board, &options, |square, won| {
            if step.is_none() && defender.holds(square) {
                step = (won[DEFENDER] & steps).squares().next().map(W::unpacked);
            }
        });
        Ok(step)
    }

    /// Returns the table for a board's layout, and whether that table is for its mirror image.
    fn table(&mut self, board: &Board) -> Result<(Table<W>, bool), OutOfMemory> {
        let walls = board.walls.map(W::pack);
        // A wall is named after its left half, which the mirror makes its right.
        let image = walls.map(|walls| walls.mirrored() >> 1);
        let (key, greater) = ((walls.min(image), board.stocks), walls > image);
        if let Some((known, for_greater)) = self.solved.get(&key) {
            return Ok((known.clone(), *for_greater != greater));
        }
        let options = self.wall_options(board)?;
        let table: Table<W> = self.solve_layout(board, &options, |_, _| {}).into();
        let used = (self.solved.len() * Self::TABLE_BYTES) >> 20;
        if used >= self.megabytes
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(OutOfMemory(self.megabytes));
        }
        if self.solved.len().is_multiple_of(TABLES_A_CHECK) {
            self.make_room().map_err(|_| OutOfMemory(used))?;
            (self.progress)(used);
        }
        self.solved.insert(key, (table.clone(), greater));
        Ok((table, false))
    }

    /// Checks that memory is left for the next tables, since an ordinary allocation that fails
    /// aborts the process.
    fn make_room(&mut self) -> Result<(), TryReserveError> {
        self.solved.try_reserve(TABLES_A_CHECK)?;
        let mut spare = Vec::<u8>::new();
        spare.try_reserve_exact(HEADROOM)?;
        // The compiler may otherwise remove an allocation that is never used.
        black_box(spare);
        Ok(())
    }

    fn wall_options(&mut self, board: &Board) -> Result<Vec<WallOptions<W>>, OutOfMemory> {
        // Options from mirrored tables are gathered separately, and mirrored back once at the end.
        let mut gathered = [(); 2].map(|()| vec![WallOptions::<W>::default(); W::SIZE * W::SIZE]);
        for (role, side) in
            self.sides.into_iter().enumerate().filter(|&(_, side)| board.stocks[side] > 0)
        {
            for (orientation, free) in board.free_slots().into_iter().enumerate() {
                for slot in set_bits(free) {
                    let mut walled = *board;
                    walled.place(WALLS[orientation] + slot);
                    walled.stocks[side] -= 1;
                    let (next, mirrored) = self.table(&walled)?;
                    let options = &mut gathered[usize::from(mirrored)];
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
        let [mut options, mut images] = gathered;
        images.chunks_mut(W::SIZE).for_each(<[_]>::reverse);
        for (option, image) in options.iter_mut().zip(images) {
            for role in [ATTACKER, DEFENDER] {
                option.possible[role] = option.possible[role] | image.possible[role].mirrored();
                option.decisive[role] = option.decisive[role] | image.decisive[role].mirrored();
            }
        }
        Ok(options)
    }

    /// Computes a table. `grew` is called with a square of the defender and its entry whenever that grows.
    fn solve_layout(
        &self,
        board: &Board,
        options: &[WallOptions<W>],
        mut grew: impl FnMut(usize, [W; 2]),
    ) -> Vec<[W; 2]> {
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
        let defenders = routed[DEFENDER] & !arrived[DEFENDER];
        let (mut adjacent, mut starts) = (Vec::new(), vec![0; options.len()]);
        for defender in defenders.squares() {
            starts[defender] = adjacent.len();
            let beside = spread(W::only(defender)).squares();
            adjacent.extend(beside.map(|attacker| self.adjacent_pawns(board, attacker, defender)));
        }

        let (mut won, mut stale) = (vec![[none; 2]; options.len()], defenders);
        while stale != none {
            for defender in stale.squares() {
                let (here, option, before) = (W::only(defender), &options[defender], won[defender]);
                let (beside, valid) = (spread(here), routed[ATTACKER] & !arrived[ATTACKER] & !here);
                let mut attack = option.decisive[ATTACKER]
                    | leaving[ATTACKER]
                    | spread((before[DEFENDER] | arrived[ATTACKER]) & !here);
                let free = if leaving[DEFENDER].holds(defender) { none } else { !beside };
                let mut defence =
                    beside.squares().fold(free, |lost, step| lost & won[step][ATTACKER]);
                for &AdjacentPawns { attacker, targets } in
                    &adjacent[starts[defender]..][..beside.into().count_ones() as usize]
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
                stale = stale & !here;
                if won[defender] != before {
                    grew(defender, won[defender]);
                    // A move, with its jump, is at most two steps long.
                    stale = stale | (here | beside | spread(beside)) & defenders;
                }
            }
        }
        won.push(routed);
        won
    }

    fn adjacent_pawns(&self, board: &Board, attacker: usize, defender: usize) -> AdjacentPawns<W> {
        let squares = [attacker, defender].map(W::unpacked);
        let targets = [ATTACKER, DEFENDER].map(|role| {
            let targets = board.pawn_targets(self.sides[role], squares[role], squares[role ^ 1]);
            (targets & board.winning_moves(self.sides[role]) == 0)
                .then(|| W::pack(targets & !(1 << OUT)))
        });
        AdjacentPawns { attacker, targets }
    }
}

/// A lower bound on the tables that a board needs. Each wall rules out at most four places, or three
/// without vertical walls, and two layouts may share a table.
fn fewest_layouts(board: &Board) -> f64 {
    let free = f64::from(board.free_slots().iter().map(|free| free.count_ones()).sum::<u32>());
    let taken = if board.vertical_walls { 4.0 } else { 3.0 };
    let (mut layouts, mut total) = (1.0, 1.0);
    for placed in (0..board.stocks[0] + board.stocks[1]).map(f64::from) {
        layouts *= (free - taken * placed).max(0.0) / (placed + 1.0);
        total += layouts;
    }
    total / 2.0
}
