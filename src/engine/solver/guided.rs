//! A proof search in which one side, the attacker, tries only the moves that the engine suggests,
//! and the defender tries everything. A bad suggestion can lose a proof, but never make a false one.
//!
//! Two things keep it small. A node holds a whole set of the defender's squares, since most of them
//! lose to the same moves. And before placing any wall the defender wastes one: the proof against
//! that also refutes every wall outside its [`Zone`].

use std::{collections::TryReserveError, time::Instant};

use super::{
    run::outrun,
    zone::{Replies, Zone, lowest},
};
use crate::{
    board::{Bits, Board, MoveCode, OUT, PASS, WALLS, as_wall, has, set_bits},
    evaluation::rounded::Rounded,
    routes::Layers,
    search::{
        alpha_beta::{INFINITY, PLY, Search, Stopped},
        table::Table,
    },
};

/// The depths in plies at which the engine is asked for a move, each after the last one's has failed.
/// The first round stops after two of them, and each later round goes one further.
const DEPTHS: [i32; 8] = [1, 3, 5, 7, 10, 13, 16, 20];
/// A move is not tried if its search scores less than this.
const HOPELESS: i32 = -100;
/// A line is given up after this many moves of the attacker, to bound the stack.
const LONGEST_LINE: usize = 60;
/// Work is counted in nodes of the engine's search. A run takes about as long as this many.
const WORK_A_RUN: u64 = 4;
const NODES_FOR_THE_FAVOURITE: u64 = 8_000;

/// The defender's squares that are proved to lose, and the zone of that proof.
#[derive(Clone, Copy, Default)]
struct Won {
    squares: Bits,
    zone: Zone,
}

/// The defender's squares in a node.
#[derive(Clone, Copy)]
struct Defenders {
    /// The node fails unless all of these lose.
    needed: Bits,
    /// These include the needed ones. The others are tried with the same moves, which costs little.
    all: Bits,
}

impl Defenders {
    fn within(self, squares: Bits) -> Self {
        Self { needed: self.needed & squares, all: self.all & squares }
    }
}

/// What is known of a board with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    won: Won,
    /// The defender's square on which the attack last failed, and in which round.
    failed: Bits,
    round: u8,
    /// The work that went into the entry, by which it keeps its place.
    work: u32,
}

/// On the boards that it is given and passes around, the defender's pawn stays where it was at the
/// root, and means nothing.
pub(super) struct Guided<'a> {
    attacker: usize,
    search: Search<'a>,
    entries: Vec<[Entry; 2]>,
    layers: Layers,
    /// The key and the defender's square of each attack that is being tried.
    line: Vec<(u64, Bits)>,
    /// The same for positions that the proof must not pass through.
    banned: Vec<(u64, Bits)>,
    /// How many of the [`DEPTHS`] are in use.
    round: usize,
}

impl<'a> Guided<'a> {
    pub fn new(
        attacker: usize,
        network: &'a Rounded,
        table: &'a mut Table,
        bytes: usize,
    ) -> Result<Self, TryReserveError> {
        let (mut entries, count) = (Vec::new(), bytes.div_ceil(size_of::<[Entry; 2]>()));
        entries.try_reserve_exact(count)?;
        entries.resize(count, [Entry::default(); 2]);
        Ok(Self {
            attacker,
            search: Search::new(network, table, Vec::new()),
            entries,
            layers: Layers::default(),
            line: Vec::new(),
            banned: Vec::new(),
            round: 0,
        })
    }

    /// Limits all work from the start, and the time.
    pub fn limit(&mut self, work: u64, deadline: Option<Instant>) {
        (self.search.node_limit, self.search.deadline) = (work, deadline);
    }

    pub fn work(&self) -> u64 {
        self.search.nodes
    }

    /// Keeps the proof from `root` out of these earlier positions, so that following it repeats none.
    pub fn ban(&mut self, root: &Board, earlier: &[Board]) {
        let defender = self.attacker ^ 1;
        let split = |old: &Board| {
            (old.with_pawn(defender, root.pawns[defender]).key, 1 << old.pawns[defender])
        };
        self.banned = earlier.iter().filter(|old| old.key != root.key).map(split).collect();
    }

    /// Tells whether a win for the attacker was found.
    pub fn wins(&mut self, board: &Board) -> bool {
        let square = 1 << board.pawns[self.attacker ^ 1];
        let defenders = Defenders { needed: square, all: square };
        self.in_rounds(|this| {
            let won = if board.us() == this.attacker {
                this.attack(board, defenders)?
            } else {
                this.defend(board, defenders)?
            };
            Ok(won.map(|_| ()))
        })
        .is_some()
    }

    /// A move that is proved to win for the attacker, who is to move. `first` is tried first.
    pub fn winning_move(&mut self, board: &Board, first: Option<MoveCode>) -> Option<MoveCode> {
        let square = 1 << board.pawns[self.attacker ^ 1];
        let defenders = Defenders { needed: square, all: square };
        self.in_rounds(|this| {
            this.line.push((board.key, square));
            Ok(this.find_move(board, defenders, first)?.map(|(code, _)| code))
        })
    }

    fn in_rounds<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Result<Option<T>, Stopped>,
    ) -> Option<T> {
        for round in 2..=DEPTHS.len() {
            self.round = round;
            self.line.clear();
            if let Some(found) = attempt(self).ok()? {
                return Some(found);
            }
        }
        None
    }

    fn slot(&mut self, key: u64) -> &mut [Entry; 2] {
        let index = ((key >> 32) * self.entries.len() as u64) >> 32;
        &mut self.entries[index as usize]
    }

    fn remember(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        let known = slot.iter().position(|old| old.key == entry.key);
        slot[known.unwrap_or(usize::from(slot[1].work < slot[0].work))] = entry;
    }

    /// The attacker is to move. Returns `None` unless all needed squares lose.
    fn attack(&mut self, board: &Board, defenders: Defenders) -> Result<Option<Won>, Stopped> {
        let (key, started) = (board.key, self.search.nodes);
        let banned = squares_of(&self.banned, key);
        if defenders.needed & banned != 0 {
            return Ok(None);
        }
        let defenders = defenders.within(!banned);
        let mut entry = Entry { key, ..Entry::default() };
        if board.stocks[board.them()] == 0 {
            self.search.spend(WORK_A_RUN)?;
            self.layers.update(board);
            let (squares, zone) = outrun(board, &self.layers, defenders.all);
            entry.won = Won { squares, zone };
            if defenders.needed & !squares == 0 {
                return Ok(Some(entry.won));
            }
        }
        self.search.spend(1)?;
        if let Some(&known) = self.slot(key).iter().find(|known| known.key == key) {
            let run = std::mem::replace(&mut entry, known).won;
            entry.won.add(run);
        }
        if usize::from(entry.round) != self.round {
            (entry.failed, entry.round) = (0, self.round as u8);
        }
        let open = defenders.needed & !entry.won.squares;
        if open & (entry.failed | squares_of(&self.line, key)) != 0
            || self.line.len() > LONGEST_LINE
        {
            return Ok(None);
        }
        loop {
            let mut open = defenders.needed & !entry.won.squares;
            if open == 0 {
                // A defender in the way needs a move of its own, without which all squares that lead there fail.
                let beside = board.spread(1 << board.pawns[board.us()]);
                open = defenders.all
                    & beside
                    & !(entry.won.squares | entry.failed | squares_of(&self.line, key));
            }
            // The defender's most advanced square is likely the hardest, so its answer serves the rest.
            self.layers.update(board);
            let Some((_, hardest)) = self.layers.nearest(board.them(), open) else { break };
            let needed = lowest(hardest);
            self.line.push((key, needed));
            let found = self.find_move(
                board,
                Defenders { needed, all: defenders.all & !entry.won.squares },
                None,
            )?;
            self.line.pop();
            let Some((_, won)) = found else {
                entry.failed |= needed;
                break;
            };
            entry.won.add(won);
        }
        entry.work = entry.work.saturating_add((self.search.nodes - started) as u32);
        self.remember(entry);
        Ok((defenders.needed & !entry.won.squares == 0).then_some(entry.won))
    }

    /// Looks for a move that wins against the one needed square.
    fn find_move(
        &mut self,
        board: &Board,
        defenders: Defenders,
        first: Option<MoveCode>,
    ) -> Result<Option<(MoveCode, Won)>, Stopped> {
        let real = board.with_pawn(board.them(), defenders.needed.trailing_zeros() as u8);
        let at_once = set_bits(real.pawn_moves() & real.winning_moves(real.us())).next();
        let mut tried = Vec::new();
        let mut attempt = |this: &mut Self, code: MoveCode| {
            if code == PASS || tried.contains(&code) {
                return Ok(None);
            }
            tried.push(code);
            Ok(this.try_move(board, code, defenders)?.map(|won| (code, won)))
        };
        if let Some(code) = at_once.or(first)
            && let Some(found) = attempt(self, code)?
        {
            return Ok(Some(found));
        }
        if let Some(step) = self.step_of_the_leader(&real)
            && let Some(found) = attempt(self, step)?
        {
            return Ok(Some(found));
        }
        let mut best = None;
        for depth in &DEPTHS[..self.round] {
            self.search.best = best;
            self.search.search(&real, depth * PLY, 0, -INFINITY, INFINITY)?;
            best = self.search.best;
            if let Some((code, HOPELESS..)) = best
                && let Some(found) = attempt(self, code)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The attacker's step toward the goal, if it leads the race. Running has the smallest proofs, so it
    /// is tried before the engine is asked. Against no walls, it has been tried already.
    fn step_of_the_leader(&mut self, board: &Board) -> Option<MoveCode> {
        self.layers.update(board);
        let (us, them) = (board.us(), board.them());
        let distance = |side: usize| Some(self.layers.nearest(side, 1 << board.pawns[side])?.0);
        let (after, steps) = self.layers.nearest(us, board.pawn_moves())?;
        let runs =
            board.stocks[them] > 0 && after < distance(us)? && distance(us)? <= distance(them)?;
        runs.then_some(steps.trailing_zeros() as MoveCode)
    }

    /// Plays a move that fits the one needed square, against every square that allows it.
    fn try_move(
        &mut self,
        board: &Board,
        code: MoveCode,
        defenders: Defenders,
    ) -> Result<Option<Won>, Stopped> {
        let (us, from) = (board.us(), 1 << board.pawns[board.us()]);
        if as_wall(code).is_some() {
            let next = board.play(code);
            self.layers.update(&next);
            let routed = self.layers.routed(us ^ 1);
            if self.layers.routed(us) & from == 0 || defenders.needed & routed == 0 {
                return Ok(None);
            }
            let Some(mut won) = self.defend(&next, defenders.within(routed))? else {
                return Ok(None);
            };
            self.layers.update(&next);
            let pawns = if us == 0 { [from, won.squares] } else { [won.squares, from] };
            won.zone |= Zone::of_wall(code, &next, &self.layers, pawns);
            return Ok(Some(won));
        }
        let is_jump =
            if code == OUT { from & board.goals[us] == 0 } else { !has(board.spread(from), code) };
        let (path, squares) = if is_jump {
            (from | defenders.needed, defenders.needed)
        } else {
            (from, !(1 << code))
        };
        let (defenders, zone) =
            (defenders.within(squares), Zone::of_steps(board, path | 1 << code));
        if has(board.winning_moves(us), code) {
            return Ok(Some(Won { squares: defenders.all, zone }));
        }
        let won = self.defend(&board.play(code), defenders)?;
        Ok(won.map(|mut won| {
            won.zone |= zone;
            won
        }))
    }

    /// The defender is to move. Returns `None` unless all needed squares lose.
    fn defend(&mut self, board: &Board, defenders: Defenders) -> Result<Option<Won>, Stopped> {
        let (us, attacker_square) = (board.us(), board.pawns[self.attacker]);
        let replies = Replies { board, defender: us, attacker_square };
        let open = defenders.all & !squares_of(&self.banned, board.key);
        let open = replies.forced_into(open, !board.winning_moves(us), &mut Zone::default());
        if defenders.needed & !open != 0 {
            return Ok(None);
        }
        let moved =
            Defenders { needed: replies.targets(defenders.needed), all: replies.targets(open) };
        let Some(Won { squares, mut zone }) = self.attack(&board.play(PASS), moved)? else {
            return Ok(None);
        };
        let mut squares = replies.forced_into(open, squares, &mut zone);
        let free = board.free_slots();
        if board.stocks[us] > 0 && free != [0; 2] {
            let Some(wasted) = self.attack(&board.waste_wall(), defenders.within(squares))? else {
                return Ok(None);
            };
            squares &= wasted.squares;
            zone |= wasted.zone;
            for orientation in 0..2 {
                for slot in set_bits(free[orientation] & wasted.zone.0[orientation]) {
                    let next = board.play(WALLS[orientation] + slot);
                    self.layers.update(&next);
                    // The wall is legal only from the squares that it leaves a route.
                    let legal = squares & self.layers.routed(us);
                    if legal == 0 || !has(self.layers.routed(self.attacker), attacker_square) {
                        continue;
                    }
                    let Some(won) = self.attack(&next, defenders.within(legal))? else {
                        return Ok(None);
                    };
                    squares &= won.squares | !legal;
                    zone |= won.zone;
                }
            }
        }
        Ok((defenders.needed & !squares == 0).then_some(Won { squares, zone }))
    }
}

/// The side that a short search favours.
pub(super) fn favourite(board: &Board, network: &Rounded, table: &mut Table) -> usize {
    let mut search = Search::new(network, table, Vec::new());
    search.node_limit = NODES_FOR_THE_FAVOURITE;
    let scores = (1..=16)
        .map_while(|depth| search.search(board, depth * PLY, 0, -INFINITY, INFINITY).ok()?);
    if scores.last() >= Some(0) { board.us() } else { board.them() }
}

impl Won {
    fn add(&mut self, other: Self) {
        if other.squares & !self.squares != 0 {
            self.squares |= other.squares;
            self.zone |= other.zone;
        }
    }
}

fn squares_of(positions: &[(u64, Bits)], key: u64) -> Bits {
    positions.iter().filter(|&&(other, _)| other == key).fold(0, |all, &(_, square)| all | square)
}
