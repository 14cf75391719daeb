//! What moves do to a race of two, counted in steps as a person would.

use daliz_rules::{Move, Position, Seat};

/// How many steps shorter the mover's route is than the opponent's after a move.
pub(crate) fn lead_after(position: &Position, played: Move) -> isize {
    let (next, us) = (position.play_unchecked(played), position.turn());
    if next.winner().is_some() {
        return isize::MAX;
    }
    next.steps_to_win(next.turn()).cast_signed() - next.steps_to_win(us).cast_signed()
}

/// The pawn moves that gain most, which anyone would try first.
pub(crate) fn onward(position: &Position) -> Vec<Move> {
    gaining_most(position, position.pawn_moves().map(|way| way.to).collect())
}

/// Those of the moves that leave the mover furthest ahead.
pub(crate) fn gaining_most(position: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let most = moves.iter().map(|&played| lead_after(position, played)).max();
    moves.retain(|&played| Some(lead_after(position, played)) == most);
    moves
}

/// The seat that is not to move.
pub(crate) fn waiting(position: &Position) -> Seat {
    position.turn().opponent()
}

/// The steps that a move adds to the opponent's route.
pub(crate) fn added_steps(position: &Position, played: Move) -> usize {
    let them = waiting(position);
    position.play_unchecked(played).steps_to_win(them) - position.steps_to_win(them)
}

/// The most steps that one wall of the mover can add to the opponent's route.
pub(crate) fn threat(position: &Position) -> usize {
    position.legal_walls().map(|wall| added_steps(position, Move::Wall(wall))).max().unwrap_or(0)
}
