//! A position laid out for search: two players, moves of one byte, and a running hash.
//!
//! Smaller boards lie in the middle of the 9×9 grid, so that one network serves them all. Walls
//! are placed unchecked; whether one seals a pawn in shows when the routes are computed.

use daliz_rules::{Move, Orientation, Position, Seat, Square, Wall};

/// Bit `row * ROW + column` is a square, or the wall named after it.
pub(crate) type Bits = u128;
pub(crate) const ROW: u8 = 10;

/// A move in one byte: the square that a pawn goes to, or one of the codes below.
pub(crate) type MoveCode = u8;
pub(crate) const OUT: MoveCode = 90;
pub(crate) const PASS: MoveCode = 91;
/// A wall's code is its square plus one of these, for horizontal and for vertical walls.
pub(crate) const WALLS: [MoveCode; 2] = [96, 176];

/// What a step up, down, right or left adds to a square's index.
pub(crate) const STEPS: [i8; 4] = [10, -10, 1, -1];

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// The horizontal walls, then the vertical ones.
    pub walls: [Bits; 2],
    /// The squares from which a step up, or to the right, is open.
    pub up: Bits,
    pub right: Bits,
    /// The squares that a wall can be named after.
    pub slots: Bits,
    pub goals: [Bits; 2],
    pub key: u64,
    pub pawns: [u8; 2],
    pub stocks: [u8; 2],
    turn: u8,
    /// The unused squares on each side.
    pub margin: u8,
    pub vertical_walls: bool,
    pub wins_outside: bool,
}

/// The Zobrist keys: a random number for each wall, pawn square, stock and setup.
static KEYS: [[u64; 256]; 6] = {
    let (mut keys, mut index) = ([[0; 256]; 6], 0);
    while index < 6 * 256 {
        keys[index / 256][index % 256] = split_mix(index as u64);
        index += 1;
    }
    keys
};
const WALL_KEYS: usize = 0;
const PAWN_KEYS: usize = 1;
const STOCK_KEYS: usize = 3;
const SETUP_KEYS: usize = 5;
const TURN_KEY: u64 = split_mix(u64::MAX);

/// SplitMix64's output function.
pub(crate) const fn split_mix(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

#[inline(always)]
pub(crate) fn has(bits: Bits, index: u8) -> bool {
    (bits >> (index & 127)) & 1 != 0
}

#[inline(always)]
pub(crate) fn set_bits(mut bits: Bits) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The orientation and the square of a wall's code.
#[inline(always)]
pub(crate) fn as_wall(code: MoveCode) -> Option<(usize, u8)> {
    let orientation = usize::from(code >= WALLS[1]);
    code.checked_sub(WALLS[orientation]).map(|slot| (orientation, slot))
}

impl Board {
    /// Converts a position, which must have two players and no winner.
    pub fn new(position: &Position) -> Self {
        let setup = position.setup();
        let (size, margin) = (setup.size(), (9 - setup.size()) / 2);
        let block = |columns: u8, rows: u8| {
            (0..rows).fold(0, |bits: Bits, row| bits | ((1 << columns) - 1) << (row * ROW))
                << (margin * (ROW + 1))
        };
        let mut board = Self {
            walls: [0; 2],
            up: block(size, size - 1),
            right: block(size - 1, size),
            slots: block(size - 1, size - 1),
            goals: [block(size, 1) << (ROW * (size - 1)), block(size, 1)],
            key: KEYS[SETUP_KEYS][usize::from(size) * 4 + setup.rules() as usize],
            pawns: [0; 2],
            stocks: [Seat::FIRST, Seat::SECOND].map(|seat| position.stock(seat)),
            turn: position.turn().index() as u8,
            margin,
            vertical_walls: setup.rules().has_vertical_walls(),
            wins_outside: setup.rules().wins_over_the_border(),
        };
        for wall in position.walls() {
            board.place(board.encode(Move::Wall(wall)));
        }
        for (seat, square) in position.pawns() {
            let side = seat.index();
            board.pawns[side] = board.encode(Move::Pawn(square));
            board.key ^= board.side_key(side);
        }
        board.key ^= TURN_KEY * u64::from(board.turn);
        board
    }

    #[inline(always)]
    fn side_key(&self, side: usize) -> u64 {
        KEYS[PAWN_KEYS + side][usize::from(self.pawns[side])]
            ^ KEYS[STOCK_KEYS + side][usize::from(self.stocks[side])]
    }

    pub fn encode(&self, played: Move) -> MoveCode {
        let index =
            |square: Square| (square.row() + self.margin) * ROW + square.column() + self.margin;
        match played {
            Move::Pawn(square) => index(square),
            Move::Out => OUT,
            Move::Pass => PASS,
            Move::Wall(wall) => WALLS[wall.orientation as usize] + index(wall.square),
        }
    }

    pub fn decode(&self, code: MoveCode) -> Move {
        let square = |index: u8| {
            Square::new(index % ROW - self.margin, index / ROW - self.margin)
                .expect("codes name squares of this board")
        };
        match (code, as_wall(code)) {
            (OUT, _) => Move::Out,
            (PASS, _) => Move::Pass,
            (_, None) => Move::Pawn(square(code)),
            (_, Some((orientation, slot))) => Move::Wall(Wall {
                square: square(slot),
                orientation: Orientation::ALL[orientation],
            }),
        }
    }

    /// The side to move.
    #[inline(always)]
    pub fn us(&self) -> usize {
        usize::from(self.turn & 1)
    }

    #[inline(always)]
    pub fn them(&self) -> usize {
        self.us() ^ 1
    }

    #[inline(always)]
    pub fn spread(&self, from: Bits) -> Bits {
        (from & self.up) << ROW
            | (from >> ROW) & self.up
            | (from & self.right) << 1
            | (from >> 1) & self.right
    }

    /// A bit for each of [`STEPS`] that is open from a square.
    #[inline(always)]
    pub fn exits(&self, square: u8) -> u8 {
        let open = [self.up, self.up << ROW, self.right, self.right << 1];
        (0..4).fold(0, |exits, way| exits | u8::from(has(open[way], square)) << way)
    }

    /// Where a wall would neither overlap nor cross another, by orientation.
    #[inline(always)]
    pub fn free_slots(&self) -> [Bits; 2] {
        let [h, v] = self.walls;
        let vertical_slots = if self.vertical_walls { self.slots } else { 0 };
        [self.slots & !(h | h << 1 | h >> 1 | v), vertical_slots & !(v | v << ROW | v >> ROW | h)]
    }

    /// The squares that a side's pawn could reach with the pawns as given. Bit [`OUT`] is `out`.
    #[inline(always)]
    pub fn pawn_targets(&self, side: usize, from: u8, other: u8) -> Bits {
        let neighbours = self.spread(1 << from);
        let leaves = |square| Bits::from(self.wins_outside && has(self.goals[side], square)) << OUT;
        let mut targets = neighbours & !(1 << other) | leaves(from);
        if has(neighbours, other) {
            let beyond = self.spread(1 << other) & !(1 << from);
            let straight =
                (2 * other).checked_sub(from).map_or(0, |landing| beyond & (1 << landing));
            let heads_out = other.wrapping_sub(from) as i8 == STEPS[side] && leaves(other) != 0;
            targets |= match straight {
                _ if heads_out => 1 << OUT,
                0 => beyond,
                _ => straight,
            };
        }
        targets
    }

    #[inline(always)]
    pub fn pawn_moves(&self) -> Bits {
        self.pawn_targets(self.us(), self.pawns[self.us()], self.pawns[self.them()])
    }

    /// Tells whether a move can be played, without testing for a sealed pawn. A move from the
    /// transposition table needs this check, since keys can collide.
    pub fn allows(&self, code: MoveCode) -> bool {
        match as_wall(code) {
            Some((orientation, slot)) => {
                self.stocks[self.us()] > 0 && has(self.free_slots()[orientation], slot)
            }
            None => has(self.pawn_moves(), code),
        }
    }

    /// The pawn moves with which a side wins.
    #[inline(always)]
    pub fn winning_moves(&self, side: usize) -> Bits {
        if self.wins_outside { 1 << OUT } else { self.goals[side] }
    }

    #[inline(always)]
    pub fn place(&mut self, code: MoveCode) {
        let Some((orientation, slot)) = as_wall(code) else { return };
        self.walls[orientation] |= 1 << slot;
        if orientation == 0 {
            self.up &= !(0b11 << slot);
        } else {
            self.right &= !((1 << ROW | 1) << slot);
        }
        self.key ^= KEYS[WALL_KEYS][usize::from(code)];
    }

    /// Returns the board with a side's pawn on another square.
    pub fn with_pawn(&self, side: usize, square: u8) -> Self {
        let mut moved = *self;
        moved.pawns[side] = square;
        moved.key ^= self.side_key(side) ^ moved.side_key(side);
        moved
    }

    /// Returns the board after the mover has used up a wall without placing it.
    pub fn waste_wall(&self) -> Self {
        let (mut next, us) = (self.play(PASS), self.us());
        next.stocks[us] -= 1;
        next.key ^= self.side_key(us) ^ next.side_key(us);
        next
    }

    /// The key of the board after a move, which must not be a winning one.
    #[inline(always)]
    pub fn key_after(&self, code: MoveCode) -> u64 {
        let us = self.us();
        let (pawn, stock) = (usize::from(self.pawns[us]), usize::from(self.stocks[us]));
        let change = match code {
            ..OUT => KEYS[PAWN_KEYS + us][pawn] ^ KEYS[PAWN_KEYS + us][usize::from(code)],
            OUT | PASS => 0,
            _ => {
                KEYS[WALL_KEYS][usize::from(code)]
                    ^ KEYS[STOCK_KEYS + us][stock]
                    ^ KEYS[STOCK_KEYS + us][stock - 1]
            }
        };
        self.key ^ change ^ TURN_KEY
    }

    /// Returns the board after a move, which must not be a winning one.
    #[inline(always)]
    pub fn play(&self, code: MoveCode) -> Self {
        let (mut next, us) = (*self, self.us());
        if code < OUT {
            next.pawns[us] = code;
        } else if code != PASS {
            next.place(code);
            next.stocks[us] -= 1;
        }
        next.key = self.key_after(code);
        next.turn ^= 1;
        next
    }
}
