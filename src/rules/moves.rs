//! Moves, and their notation.

use std::{fmt, str::FromStr};

use crate::geometry::Square;

/// The way a wall runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// The wall runs left to right, between two rows.
    Horizontal,
    /// The wall runs bottom to top, between two columns.
    Vertical,
}

impl Orientation {
    /// Both orientations.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The other orientation.
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }
}

/// A wall, two squares long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wall {
    /// Of the four squares that the wall touches, the one nearest `a1`.
    pub square: Square,
    /// The way the wall runs.
    pub orientation: Orientation,
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.orientation {
            Orientation::Horizontal => 'h',
            Orientation::Vertical => 'v',
        };
        write!(f, "{}{letter}", self.square)
    }
}

/// One turn. Parsing says nothing about legality: [`Position::play`](crate::Position::play) does.
///
/// ```
/// use daliz_rules::Move;
///
/// for text in ["e2", "e3h", "e3v", "out", "pass"] {
///     assert_eq!(text.parse::<Move>()?.to_string(), text);
/// }
/// # Ok::<(), daliz_rules::UnreadableMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A step, jump or sidestep to this square.
    Pawn(Square),
    /// The winning step or jump over the border.
    Out,
    /// The placing of this wall.
    Wall(Wall),
    /// A pass, which is legal only when nothing else is.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Out => f.write_str("out"),
            Self::Wall(wall) => wall.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Text that is not a move in the stored notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is a square (e2), a wall (e3h, e3v), out or pass")]
pub struct UnreadableMove;

impl FromStr for Square {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, UnreadableMove> {
        let &[column, row] = text.as_bytes() else { return Err(UnreadableMove) };
        Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            .ok_or(UnreadableMove)
    }
}

impl FromStr for Wall {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, UnreadableMove> {
        let (square, letter) = text.split_at_checked(2).ok_or(UnreadableMove)?;
        let orientation = match letter {
            "h" | "H" => Orientation::Horizontal,
            "v" | "V" => Orientation::Vertical,
            _ => return Err(UnreadableMove),
        };
        Ok(Self { square: square.parse()?, orientation })
    }
}

impl FromStr for Move {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, UnreadableMove> {
        if text.eq_ignore_ascii_case("out") {
            Ok(Self::Out)
        } else if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Pawn).or_else(|_| text.parse().map(Self::Wall))
        }
    }
}
