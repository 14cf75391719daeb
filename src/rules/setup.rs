//! What is agreed before the first move.

use std::{fmt, str::FromStr};

use crate::geometry::{Side, Square};

/// Which walls exist and how a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Horizontal walls only; win by stepping over the far border.
    #[default]
    Daliz,
    /// Walls both ways; win by stepping over the far border.
    DalizCross,
    /// Quoridor: walls both ways; win by reaching the far row.
    Classic,
}

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: [Self; 3] = [Self::Daliz, Self::DalizCross, Self::Classic];

    /// The name that is typed and stored.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Daliz => "daliz",
            Self::DalizCross => "daliz-cross",
            Self::Classic => "classic",
        }
    }

    /// Whether walls may also run bottom to top.
    pub const fn has_vertical_walls(self) -> bool {
        !matches!(self, Self::Daliz)
    }

    /// Whether a pawn must leave the board to win, rather than reach the far row.
    pub const fn wins_over_the_border(self) -> bool {
        !matches!(self, Self::Classic)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let known = Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name));
        known.ok_or(SetupError::UnknownRules)
    }
}

/// A place in the order of play. The first seat starts at the bottom, and seats go clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat that moves first.
    pub const FIRST: Self = Self(0);
    /// The seat that moves second.
    pub const SECOND: Self = Self(1);
    /// The seats of the largest game.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat with this index, counted from 0, if it is below 4.
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The seat's index, counted from 0.
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on per-seat arrays.
        (self.0 & 3) as usize
    }

    /// The other seat in a game of two.
    pub const fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why there is no such [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The name is none of [`Rules::ALL`].
    #[error("the rule sets are daliz, daliz-cross and classic")]
    UnknownRules,
    /// The size is none of [`Setup::SIZES`].
    #[error("the board's size is 5, 7 or 9")]
    Size,
    /// The number of players is neither two nor four.
    #[error("a game has 2 or 4 players")]
    Players,
    /// Horizontal walls alone could not hinder the two side seats.
    #[error("four players need vertical walls: choose the rule set daliz-cross or classic")]
    FourNeedVerticalWalls,
    /// The number of walls exceeds [`Setup::MAX_WALLS`], or a handicap would take it below 0.
    #[error("a player has from 0 to {} walls", Setup::MAX_WALLS)]
    Walls,
}

/// A valid combination of rule set, board size, seats and walls.
///
/// ```
/// use daliz_rules::{Rules, Setup, SetupError};
///
/// assert_eq!(Setup::new(Rules::Classic, 7, 4)?.walls(), 4);
/// assert_eq!(Setup::new(Rules::Daliz, 9, 4), Err(SetupError::FourNeedVerticalWalls));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    rules: Rules,
    size: u8,
    players: u8,
    walls: u8,
    /// How many fewer walls the first seat starts with, or if negative the second. One byte keeps
    /// a position small.
    handicap: i8,
}

impl Default for Setup {
    /// Daliz for two on 9×9.
    fn default() -> Self {
        Self { rules: Rules::Daliz, size: 9, players: 2, walls: 10, handicap: 0 }
    }
}

impl Setup {
    /// The board sizes.
    pub const SIZES: [u8; 3] = [5, 7, 9];
    /// The largest stock that [`Setup::with_walls`] allows.
    pub const MAX_WALLS: u8 = 20;

    /// A setup with the usual number of walls.
    ///
    /// # Errors
    /// If the size or the number of players is not played, or four would play [`Rules::Daliz`].
    pub fn new(rules: Rules, size: u8, players: u8) -> Result<Self, SetupError> {
        let walls_in_the_box = match size {
            5 => 8,
            7 => 16,
            9 => 20,
            _ => return Err(SetupError::Size),
        };
        match players {
            4 if !rules.has_vertical_walls() => Err(SetupError::FourNeedVerticalWalls),
            2 | 4 => {
                Ok(Self { rules, size, players, walls: walls_in_the_box / players, handicap: 0 })
            }
            _ => Err(SetupError::Players),
        }
    }

    /// The same setup with another stock for each player, and no handicap.
    ///
    /// # Errors
    /// If `walls` exceeds [`Setup::MAX_WALLS`].
    pub fn with_walls(self, walls: u8) -> Result<Self, SetupError> {
        if walls > Self::MAX_WALLS {
            Err(SetupError::Walls)
        } else {
            Ok(Self { walls, handicap: 0, ..self })
        }
    }

    /// The same setup for two, in which a seat starts with that many `fewer` walls.
    ///
    /// ```
    /// use daliz_rules::{Position, Seat, Setup, SetupError};
    ///
    /// let start = Position::new(Setup::default().with_handicap(Seat::FIRST, 3)?);
    /// assert_eq!([start.stock(Seat::FIRST), start.stock(Seat::SECOND)], [7, 10]);
    /// assert_eq!(Setup::default().with_handicap(Seat::FIRST, 11), Err(SetupError::Walls));
    /// assert_eq!(Setup::default().with_handicap(Seat::ALL[2], 1), Err(SetupError::Players));
    /// # Ok::<(), SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If `fewer` exceeds the seat's stock, or is not 0 and the seat is not one of two.
    pub fn with_handicap(self, seat: Seat, fewer: u8) -> Result<Self, SetupError> {
        if fewer == 0 {
            return Ok(self);
        }
        if self.players != 2 {
            return Err(SetupError::Players);
        }
        let mut stocks = [self.stock(Seat::FIRST), self.stock(Seat::SECOND)];
        let stock = stocks.get_mut(seat.index()).ok_or(SetupError::Players)?;
        *stock = stock.checked_sub(fewer).ok_or(SetupError::Walls)?;
        let [first, second] = stocks;
        Ok(Self { walls: first.max(second), handicap: second as i8 - first as i8, ..self })
    }

    /// The rule set.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The number of squares along one edge.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many seats there are.
    pub const fn players(self) -> u8 {
        self.players
    }

    /// The walls that each player starts with. With a handicap, it is the larger stock.
    pub const fn walls(self) -> u8 {
        self.walls
    }

    /// The walls that a seat starts with. A seat that the game lacks has none.
    pub const fn stock(self, seat: Seat) -> u8 {
        match (seat.0, self.handicap) {
            _ if seat.0 >= self.players => 0,
            (0, 1..) | (1, ..0) => self.walls - self.handicap.unsigned_abs(),
            _ => self.walls,
        }
    }

    /// The seats, in order of play.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.players).map(Seat)
    }

    /// The side that a seat starts on.
    pub const fn home(self, seat: Seat) -> Side {
        match (seat.0, self.players) {
            (0, _) => Side::Bottom,
            (1, 4) => Side::Left,
            (1 | 2, _) => Side::Top,
            _ => Side::Right,
        }
    }

    /// The side that a seat heads for.
    pub const fn goal(self, seat: Seat) -> Side {
        self.home(seat).opposite()
    }

    /// Whether the square is on this board.
    pub const fn contains(self, square: Square) -> bool {
        square.column() < self.size && square.row() < self.size
    }

    pub(crate) const fn start(self, seat: Seat) -> Square {
        let (middle, last) = (self.size / 2, self.size - 1);
        match self.home(seat) {
            Side::Bottom => Square::at(middle, 0),
            Side::Left => Square::at(0, middle),
            Side::Top => Square::at(middle, last),
            Side::Right => Square::at(last, middle),
        }
    }

    pub(crate) const fn after(self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) & (self.players - 1))
    }
}
