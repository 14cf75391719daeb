//! Squares, sides and directions, as pictured: `a1` is bottom left.

use std::fmt;

/// Bit `row * ROW + column` stands for a square.
pub(crate) type Bits = u128;

/// The bits in a row. The spare tenth column keeps a sideways shift from wrapping into the next
/// row.
pub(crate) const ROW: u8 = 10;

/// A square of the largest board. [`Setup::contains`](crate::Setup::contains) tells whether a
/// smaller board has it.
///
/// ```
/// let square: daliz_rules::Square = "e3".parse()?;
/// assert_eq!((square.column(), square.row()), (4, 2));
/// # Ok::<(), daliz_rules::UnreadableMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a column and row counted from 0, if both are below 9.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 9 && row < 9 { Some(Self::at(column, row)) } else { None }
    }

    /// The column, counted from 0 on the left.
    pub const fn column(self) -> u8 {
        self.0 % ROW
    }

    /// The row, counted from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.0 / ROW
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(row * ROW + column)
    }

    pub(crate) const fn lowest(bits: Bits) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    pub(crate) const fn bit(self) -> Bits {
        1 << self.0
    }

    /// Returns the adjacent square. The caller has checked that the border is not in the way.
    pub(crate) const fn neighbour(self, side: Side) -> Self {
        Self(match side {
            Side::Top => self.0 + ROW,
            Side::Bottom => self.0 - ROW,
            Side::Left => self.0 - 1,
            Side::Right => self.0 + 1,
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A side of the board or of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side nearest row 1.
    Bottom,
    /// The side nearest column `a`.
    Left,
    /// The side farthest from row 1.
    Top,
    /// The side farthest from column `a`.
    Right,
}

impl Side {
    /// The four sides, clockwise from the bottom.
    pub const ALL: [Self; 4] = [Self::Bottom, Self::Left, Self::Top, Self::Right];

    /// The side across from this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction that leads to this side.
    pub const fn direction(self) -> Direction {
        match self {
            Self::Bottom => Direction::Down,
            Self::Left => Direction::Left,
            Self::Top => Direction::Up,
            Self::Right => Direction::Right,
        }
    }

    pub(crate) const fn flanks(self) -> [Self; 2] {
        match self {
            Self::Bottom | Self::Top => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Top, Self::Bottom],
        }
    }
}

/// Where a pawn goes, as pictured. The diagonals are sidesteps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    /// The eight directions, in reading order around a pawn.
    pub const ALL: [Self; 8] = [
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Left,
        Self::Right,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
    ];

    /// The change of column and of row, each -1, 0 or 1.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::UpLeft => (-1, 1),
            Self::Up => (0, 1),
            Self::UpRight => (1, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::DownLeft => (-1, -1),
            Self::Down => (0, -1),
            Self::DownRight => (1, -1),
        }
    }

    /// The inverse of [`Direction::offset`].
    ///
    /// ```
    /// use daliz_rules::Direction;
    ///
    /// assert_eq!(Direction::from_offset((-1, 1)), Some(Direction::UpLeft));
    /// assert_eq!(Direction::from_offset((0, 0)), None);
    /// ```
    pub fn from_offset(offset: (i8, i8)) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.offset() == offset)
    }

    /// The name that is typed, such as `up-left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UpLeft => "up-left",
            Self::Up => "up",
            Self::UpRight => "up-right",
            Self::Left => "left",
            Self::Right => "right",
            Self::DownLeft => "down-left",
            Self::Down => "down",
            Self::DownRight => "down-right",
        }
    }

    /// The side that a straight direction leads to.
    pub(crate) fn side(self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.direction() == self)
    }

    pub(crate) const fn sidestep(ahead: Side, flank: Side) -> Self {
        match (ahead, flank) {
            (Side::Top, Side::Left) | (Side::Left, Side::Top) => Self::UpLeft,
            (Side::Top, _) | (_, Side::Top) => Self::UpRight,
            (Side::Left, _) | (_, Side::Left) => Self::DownLeft,
            _ => Self::DownRight,
        }
    }
}
