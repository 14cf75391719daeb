//! The state of the board, and playing on it.

use crate::{
    bitboard::{Grid, squares},
    geometry::{Bits, Square},
    illegal::IllegalMove,
    moves::{Move, Orientation, Wall},
    setup::{Seat, Setup},
};

/// Pawns, walls, stocks and the player to move.
///
/// Equal positions are the same position in the sense of the repetition rule.
///
/// ```
/// use daliz_rules::{Position, Rules, Seat, Setup};
///
/// let mut position = Position::new(Setup::new(Rules::Daliz, 5, 2)?);
/// for text in "c2 b5 c3 a5 c4 a4 c5 a3 out".split(' ') {
///     position = position.play(text.parse()?)?;
/// }
/// assert_eq!(position.winner(), Some(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) horizontal: Bits,
    pub(crate) vertical: Bits,
    pub(crate) setup: Setup,
    pawns: [Square; 4],
    stocks: [u8; 4],
    /// A bit for each seat whose pawn is on the board.
    present: u8,
    pub(crate) turn: Seat,
    /// Whether the seat whose turn it is has won.
    won: bool,
}

impl Position {
    /// The starting position.
    pub fn new(setup: Setup) -> Self {
        Self {
            horizontal: 0,
            vertical: 0,
            setup,
            pawns: Seat::ALL.map(|seat| setup.start(seat)),
            stocks: Seat::ALL.map(|seat| setup.stock(seat)),
            present: (1 << setup.players()) - 1,
            turn: Seat::FIRST,
            won: false,
        }
    }

    /// What the game is played with.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The seat to move; once the game is won, the winner's.
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// The seat that has finished, or is the last one left.
    pub const fn winner(&self) -> Option<Seat> {
        if self.won { Some(self.turn) } else { None }
    }

    /// Where a seat's pawn stands, unless it has left the board.
    pub fn pawn(&self, seat: Seat) -> Option<Square> {
        (self.present & (1 << seat.index()) != 0).then_some(self.pawns[seat.index()])
    }

    /// Every pawn on the board, in seat order.
    pub fn pawns(&self) -> impl Iterator<Item = (Seat, Square)> {
        self.setup.seats().filter_map(|seat| Some((seat, self.pawn(seat)?)))
    }

    /// The walls that a seat has not placed yet.
    pub const fn stock(&self, seat: Seat) -> u8 {
        self.stocks[seat.index()]
    }

    /// Whether nobody who is still playing has a wall in hand.
    pub fn is_race(&self) -> bool {
        self.pawns().all(|(seat, _)| self.stock(seat) == 0)
    }

    /// The walls on the board, horizontal ones first.
    pub fn walls(&self) -> impl Iterator<Item = Wall> + use<> {
        walls_in([self.horizontal, self.vertical])
    }

    /// Every legal move: pawn moves, then walls. The list is empty only when the game is won.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.won {
            return Vec::new();
        }
        let mut moves: Vec<Move> = self.pawn_moves().map(|found| found.to).collect();
        moves.extend(self.legal_walls().map(Move::Wall));
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        moves
    }

    /// Checks one move without listing the others.
    ///
    /// # Errors
    /// The reason that the move is illegal.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        match candidate {
            _ if self.won => Err(IllegalMove::GameOver),
            Move::Pawn(square) => self.check_pawn(square),
            Move::Out => self.check_out(),
            Move::Wall(wall) => self.check_wall(wall),
            Move::Pass if self.pawn_moves().count() == 0 && self.legal_walls().count() == 0 => {
                Ok(())
            }
            Move::Pass => Err(IllegalMove::MustMove),
        }
    }

    /// The position after a move.
    ///
    /// # Errors
    /// The reason that the move is illegal.
    pub fn play(&self, candidate: Move) -> Result<Self, IllegalMove> {
        self.check(candidate)?;
        Ok(self.play_unchecked(candidate))
    }

    /// The position after a move known to be legal. Any other move gives a meaningless position,
    /// whose methods may panic.
    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> Self {
        let mut next = *self;
        let mover = self.turn;
        match legal {
            Move::Pawn(square) => {
                next.pawns[mover.index()] = square;
                if !self.setup.rules().wins_over_the_border()
                    && square.bit() & self.goal(mover) != 0
                {
                    next.won = true;
                }
            }
            Move::Out => {
                next.present &= !(1 << mover.index());
                next.won = true;
            }
            Move::Wall(wall) => {
                next = self.with_wall(wall);
                next.stocks[mover.index()] -= 1;
            }
            Move::Pass => {}
        }
        if !next.won {
            next.pass_the_turn();
        }
        next
    }

    /// The position after a player drops out: their pawn leaves, their walls stay, their turns are
    /// skipped, and the last player left wins.
    ///
    /// ```
    /// use daliz_rules::{Position, Rules, Seat, Setup};
    ///
    /// let three = Position::new(Setup::new(Rules::Classic, 9, 4)?).without(Seat::FIRST);
    /// assert_eq!((three.turn(), three.winner()), (Seat::SECOND, None));
    /// # Ok::<(), daliz_rules::SetupError>(())
    /// ```
    #[must_use]
    pub fn without(&self, seat: Seat) -> Self {
        let mut next = *self;
        if !self.won {
            next.present &= !(1 << seat.index());
            if self.turn == seat {
                next.pass_the_turn();
            }
            next.won = next.present.count_ones() == 1;
        }
        next
    }

    fn pass_the_turn(&mut self) {
        self.turn = self.setup.after(self.turn);
        while self.pawn(self.turn).is_none() {
            self.turn = self.setup.after(self.turn);
        }
    }

    pub(crate) fn with_wall(&self, wall: Wall) -> Self {
        let mut next = *self;
        match wall.orientation {
            Orientation::Horizontal => next.horizontal |= wall.square.bit(),
            Orientation::Vertical => next.vertical |= wall.square.bit(),
        }
        next
    }

    pub(crate) fn grid(&self) -> &'static Grid {
        Grid::of(self.setup.size())
    }

    /// The far row of a seat.
    pub(crate) fn goal(&self, seat: Seat) -> Bits {
        self.grid().edge(self.setup.goal(seat))
    }

    pub(crate) fn mover(&self) -> Square {
        self.pawns[self.turn.index()]
    }

    pub(crate) fn occupied(&self, square: Square) -> bool {
        self.pawns().any(|(_, pawn)| pawn == square)
    }
}

/// The walls in a horizontal and a vertical set.
pub(crate) fn walls_in([horizontal, vertical]: [Bits; 2]) -> impl Iterator<Item = Wall> {
    let named = |bits, orientation| squares(bits).map(move |square| Wall { square, orientation });
    named(horizontal, Orientation::Horizontal).chain(named(vertical, Orientation::Vertical))
}
