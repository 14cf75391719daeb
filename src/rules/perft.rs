//! Counting the move tree, to test and time the move generator.

use crate::{moves::Move, position::Position};

/// The number of move sequences of length `depth`. Draws by history are ignored.
///
/// ```
/// use daliz_rules::{Position, Setup, perft};
///
/// assert_eq!(perft(&Position::new(Setup::default()), 2), 4311);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    if position.winner().is_some() {
        return 0;
    }
    if depth == 1 {
        let walls: u32 = position.legal_slots().iter().map(|slots| slots.count_ones()).sum();
        // A player with no other move has exactly one: the pass.
        return u64::from(position.count_pawn_moves() + walls).max(1);
    }
    let count = |legal: Move| perft(&position.play_unchecked(legal), depth - 1);
    position.legal_moves().into_iter().map(count).sum()
}
