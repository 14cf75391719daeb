//! The strongest play: the search's move, checked by the solver.

use std::time::Duration;

use daliz_rules::{Move, Position};

use crate::{
    search::engine::{Engine, Limit, Unplayable},
    solver::{Proof, solve},
};

/// With this much time on 5×5, half of it is left to the solver.
const TIME_TO_PROVE: Duration = Duration::from_millis(500);

/// The best move that `time` finds in the last of a game's positions.
pub(crate) fn choose(
    engine: &mut Engine,
    game: &[Position],
    time: Duration,
) -> Result<Move, Unplayable> {
    if time >= TIME_TO_PROVE
        && let Some(position) = game.last()
        && position.setup().size() == 5
    {
        return Ok(keep_win(position, engine.search(game, Limit::Time(time / 2))?.best));
    }
    Ok(engine.search(game, Limit::Time(time))?.best)
}

/// The solver's memory when it checks a move. A larger proof would take over a fifth of a second.
const MEGABYTES: usize = 2;

/// Returns `chosen`, unless the solver proves that it gives up a win that another move keeps. Level
/// 5 does this on 5×5, where games often turn on waiting moves that the search prunes away.
fn keep_win(position: &Position, chosen: Move) -> Move {
    let proof = |position: &Position| solve(position, MEGABYTES, &mut |_| {}).ok();
    let after = |played| proof(&position.play_unchecked(played));
    if !matches!(after(chosen), Some(Proof::Win | Proof::Draw))
        || proof(position) != Some(Proof::Win)
    {
        return chosen;
    }
    // Moves that gain ground are tried first, so that the winner does not go round in circles.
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
