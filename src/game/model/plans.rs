//! The moves that a player has prepared: conditional lines, and a walk along the shortest route.

use std::{fmt, str::FromStr};

use daliz_rules::Move;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

/// One turn of a conditional line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<M = Move> {
    /// Any move of the opponent's pawn, which is written `*`.
    AnyPawnMove,
    Named(M),
}

impl Step {
    fn fits(self, played: Move) -> bool {
        match self {
            Self::AnyPawnMove => matches!(played, Move::Pawn(_) | Move::Out),
            Self::Named(named) => named == played,
        }
    }
}

impl<M> From<M> for Step<M> {
    fn from(named: M) -> Self {
        Self::Named(named)
    }
}

impl<M: fmt::Display> fmt::Display for Step<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnyPawnMove => f.write_str("*"),
            Self::Named(named) => named.fmt(f),
        }
    }
}

impl<M: FromStr> FromStr for Step<M> {
    type Err = M::Err;

    fn from_str(text: &str) -> Result<Self, M::Err> {
        if text == "*" { Ok(Self::AnyPawnMove) } else { text.parse().map(Self::Named) }
    }
}

/// One player's conditional moves. Each line starts at the present position and ends with that
/// player's move. Where two lines that fit the game answer differently, the first counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plans(pub Vec<Vec<Step>>);

impl Plans {
    pub const MOST_LINES: usize = 10;
    pub const LONGEST_LINE: usize = 30;

    /// Advances the lines that fit the move that was played, and drops the others. Those that named
    /// the move come first, so that they win over `*`.
    pub(in crate::game) fn follow(&mut self, played: Move) {
        self.0.retain(|line| line.len() > 1 && line[0].fits(played));
        self.0.sort_by_key(|line| line[0] == Step::AnyPawnMove);
        for line in &mut self.0 {
            line.remove(0);
        }
    }

    pub(in crate::game) fn next(&self) -> Option<Move> {
        match self.0.first()?.first()? {
            Step::AnyPawnMove => None,
            Step::Named(answer) => Some(*answer),
        }
    }
}

/// A walk along the shortest route. It is stored as JSON, so the names here are part of the
/// database format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pub until: WalkUntil,
    /// Whether the walk has answered a move at once, which showed the others that it exists.
    pub has_answered: bool,
    /// A walk that has stopped is kept until its player moves, so that they can be told why.
    pub stopped_by: Option<WalkStop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WalkStop {
    Wall,
    /// Another pawn is in the way, or one of the two could gain by jumping the other.
    Jump,
    /// The next step would draw the game.
    Repetition,
    Takeback,
    /// One of the player's own lines has an answer that cannot be played.
    Line,
}

/// How far a walk goes, if no wall is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WalkUntil {
    /// It stops where the pawns come close enough to jump.
    Jump,
    /// It takes and gives jumps as they come.
    End,
}
