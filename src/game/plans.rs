//! Conditional moves.

use daliz_rules::{IllegalMove, Move, Position, Seat};

use super::{Aim, Game};

/// One player's lines. Each runs on from the present position and ends with that player's move,
/// and no two give different answers to the same moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plans(pub Vec<Vec<Move>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPlan {
    TooLong,
    TooMany,
    /// It has no move of the opponent's, or no answer to the last one.
    Incomplete,
    Illegal {
        index: usize,
        position: Position,
        why: IllegalMove,
    },
}

impl Plans {
    pub const MOST_LINES: usize = 10;
    pub const LONGEST_LINE: usize = 30;

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps what is left of the lines that foresaw a move.
    pub(super) fn follow(&mut self, played: Move) {
        self.0.retain_mut(|line| line.remove(0) == played && !line.is_empty());
    }

    pub(super) fn next(&self) -> Option<Move> {
        self.0.first()?.first().copied()
    }
}

impl Game {
    /// Adds a line, and returns how many it replaced by answering differently. On the player's
    /// own turn it begins with the move that they mean to make, which is not played for them.
    pub fn plan(&mut self, seat: Seat, aims: &[Aim]) -> Result<usize, BadPlan> {
        if aims.len() > Plans::LONGEST_LINE {
            return Err(BadPlan::TooLong);
        }
        let mut trial = self.record.clone();
        for (index, aim) in aims.iter().enumerate() {
            let position = *trial.position();
            let played = aim.resolve(&position).and_then(|step| trial.play(step));
            played.map_err(|why| BadPlan::Illegal { index, position, why })?;
        }
        let line = &trial.moves()[self.record.moves().len()..];
        let own_turn = self.mover() == Some(seat);
        let is_answer = |index: usize| index > 0 && index.is_multiple_of(2) == own_turn;
        if !is_answer(line.len().saturating_sub(1)) {
            return Err(BadPlan::Incomplete);
        }

        let mut lines = self.members[seat.index()].plans.0.clone();
        let before = lines.len();
        lines.retain(|old| !old.iter().zip(line).position(|(a, b)| a != b).is_some_and(is_answer));
        let replaced = before - lines.len();
        if !lines.iter().any(|old| old.starts_with(line)) {
            lines.retain(|old| !line.starts_with(old));
            lines.push(line.to_vec());
        }
        if lines.len() > Plans::MOST_LINES {
            return Err(BadPlan::TooMany);
        }
        self.members[seat.index()].plans = Plans(lines);
        Ok(replaced)
    }
}
