//! A move as a player asks for it, such as "up", before the position gives it a square.

use std::{fmt, str::FromStr};

use daliz_rules::{Direction, IllegalMove, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRequest {
    /// A pawn move in a direction of the pictured board, whichever seat moves.
    Toward(Direction),
    Forward,
    Back,
    Exactly(Move),
}

impl MoveRequest {
    /// The pictured direction, unless a square or a wall was named.
    pub fn direction(self, position: &Position) -> Option<Direction> {
        let goal = position.setup().goal(position.turn());
        match self {
            Self::Toward(direction) => Some(direction),
            Self::Forward => Some(goal.direction()),
            Self::Back => Some(goal.opposite().direction()),
            Self::Exactly(_) => None,
        }
    }

    pub fn resolve(self, position: &Position) -> Result<Move, IllegalMove> {
        match (self, self.direction(position)) {
            (Self::Exactly(named), _) => position.check(named).map(|()| named),
            (_, direction) => Ok(position.toward(direction.ok_or(IllegalMove::NoSidestep)?)?.to),
        }
    }
}

impl fmt::Display for MoveRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Toward(direction) => f.write_str(direction.name()),
            Self::Forward => f.write_str("forward"),
            Self::Back => f.write_str("back"),
            Self::Exactly(named) => named.fmt(f),
        }
    }
}

/// Parses only what `Display` writes. What people type is parsed in `text`.
impl FromStr for MoveRequest {
    type Err = <Move as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words =
            Direction::ALL.map(Self::Toward).into_iter().chain([Self::Forward, Self::Back]);
        words
            .find(|word| word.to_string() == text)
            .map_or_else(|| text.parse().map(Self::Exactly), Ok)
    }
}
