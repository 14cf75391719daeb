//! On the smallest board, level 5 has the solver check its move.
//!
//! Games there often turn on who runs out of waiting moves, which the search prunes away.

use daliz_rules::{Move, Position};

use crate::solver::{Proof, solve};

/// A proof that needs more would take over a fifth of a second.
const MEGABYTES: usize = 2;

/// The move, unless it is proved to give up a win that another move is proved to keep.
pub(super) fn keep_win(position: &Position, chosen: Move) -> Move {
    let proof = |position: &Position| solve(position, MEGABYTES, &mut |_| {}).ok();
    let after = |played| proof(&position.play_unchecked(played));
    if !matches!(after(chosen), Some(Proof::Win | Proof::Draw))
        || proof(position) != Some(Proof::Win)
    {
        return chosen;
    }
    // Of several winning moves, one that gains ground cannot go round in circles.
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&played| position.play_unchecked(played).steps_to_win(position.turn()));
    moves.into_iter().find(|&played| after(played) == Some(Proof::Loss)).unwrap_or(chosen)
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Rules, Setup};

    use super::*;

    #[test]
    fn whatever_the_search_chose_a_won_position_stays_won() {
        let setup = Setup::new(Rules::Classic, 5, 2).unwrap().with_walls(1).unwrap();
        let won = Position::new(setup).play("c2".parse().unwrap()).unwrap();
        let keeps = |played| solve(&won.play_unchecked(played), 16, &mut |_| {}) == Ok(Proof::Loss);
        assert!(!won.legal_moves().into_iter().all(keeps));
        for chosen in won.legal_moves() {
            let played = keep_win(&won, chosen);
            assert!(keeps(played) && (played == chosen) == keeps(chosen), "{chosen}: {played}");
        }
    }
}
