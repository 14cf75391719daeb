//! The strongest play: the search's move, checked by the solver.

use std::time::{Duration, Instant};

use daliz_rules::{Move, Position};

use crate::{
    board::Board,
    search::engine::{Engine, Limit, Unplayable},
    solver::{MOST_WALLS_AGAINST, PROOF_MEGABYTES, WinFinder},
};

/// With less time than this, all of it goes to the search.
const TIME_TO_PROVE: Duration = Duration::from_millis(150);
/// The guided search follows the engine, so it is not asked where the engine's chance is below this.
const LEAST_CHANCE: f32 = 0.2;
/// A player who gets no nearer to the goal in this many moves without a wall is stalling.
const PATIENCE: usize = 4;

/// The best move that `time` finds in the last of a game's positions. Once few walls are left, the
/// solver checks it, since games then turn on waiting moves that the search prunes away.
pub(crate) fn choose(
    engine: &mut Engine,
    game: &[Position],
    time: Duration,
) -> Result<Move, Unplayable> {
    let started = Instant::now();
    let board = Unplayable::check(game.last().ok_or(Unplayable::Over)?)?;
    // The search is exact in a race.
    let is_provable = board.stocks != [0, 0] && board.stocks[board.them()] <= MOST_WALLS_AGAINST;
    if time < TIME_TO_PROVE || !is_provable {
        return Ok(engine.search(game, Limit::Time(time))?.best);
    }
    let verdict = engine.search(game, Limit::Time(time / 3))?;
    let earlier = since_last_wall(game);
    let finder = finder(game, &earlier, verdict.best);
    let until = |tenths: u32| started.checked_add(time / 10 * tenths);
    let guided =
        if verdict.score.chance() >= LEAST_CHANCE { finder.guided(until(6)) } else { None };
    if let Some(code) = guided.or_else(|| finder.exhaustive(until(9))) {
        return Ok(board.decode(code));
    }
    let longer = engine.search(game, Limit::Time(time.saturating_sub(started.elapsed())))?;
    Ok(if longer.depth >= verdict.depth { longer.best } else { verdict.best })
}

/// The positions since the last wall, ending with the current one.
fn since_last_wall(game: &[Position]) -> Vec<Board> {
    let mut boards: Vec<Board> =
        game.iter().filter_map(|old| Unplayable::check(old).ok()).collect();
    let stocks = boards.last().map(|board| board.stocks);
    boards.retain(|board| Some(board.stocks) == stocks);
    boards
}

/// Prepares the solver. A move can keep a win and get no nearer to it, so once the player stalls or
/// repeats a position, the solver chooses alone until the next wall.
fn finder<'a>(game: &[Position], earlier: &'a [Board], chosen: Move) -> WinFinder<'a> {
    let (position, board) = (&game[game.len() - 1], earlier[earlier.len() - 1]);
    let recent = &game[game.len() - earlier.len()..];
    let repeats = recent.contains(&position.play_unchecked(chosen))
        || (1..recent.len()).any(|ply| recent[..ply].contains(&recent[ply]));
    let steps: Vec<usize> =
        recent.iter().rev().step_by(2).map(|old| old.steps_to_win(position.turn())).collect();
    let stalls = steps.windows(PATIENCE + 1).any(|span| span[0] >= span[PATIENCE]);
    let first = (!repeats && !stalls).then(|| board.encode(chosen));
    WinFinder { board, earlier, first, megabytes: PROOF_MEGABYTES }
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Ending, Record, Rules, Seat, Setup};

    use super::*;
    use crate::{Proof, solve};

    type Prover = fn(&WinFinder<'_>) -> Option<u8>;
    const PROVERS: [Prover; 2] = [|finder| finder.guided(None), |finder| finder.exhaustive(None)];

    fn checked(prover: Prover, game: &[Position], chosen: Move) -> Move {
        let earlier = since_last_wall(game);
        let finder = finder(game, &earlier, chosen);
        finder.board.decode(prover(&finder).unwrap())
    }

    /// A game that the second player wins, after the first player's first step.
    fn won_game(rules: Rules, size: u8) -> Record {
        let mut game = Record::new(Setup::new(rules, size, 2).unwrap().with_walls(1).unwrap());
        let step = game
            .position()
            .pawn_moves()
            .map(|way| way.to)
            .min_by_key(|&to| game.position().play_unchecked(to).steps_to_win(Seat::FIRST));
        game.play(step.unwrap()).unwrap();
        game
    }

    #[test]
    fn whatever_the_search_chose_a_won_position_stays_won() {
        for game in [won_game(Rules::Classic, 5), won_game(Rules::Daliz, 7)] {
            let won = game.position();
            let keeps =
                |played| solve(&won.play_unchecked(played), 16, &mut |_| {}) == Ok(Proof::Loss);
            assert!(!won.legal_moves().into_iter().all(keeps));
            for chosen in won.legal_moves() {
                for prover in PROVERS {
                    let played = checked(prover, game.positions(), chosen);
                    assert!(keeps(played), "{chosen}: {played}");
                }
            }
        }
    }

    #[test]
    fn a_winner_whose_search_only_retreats_still_arrives() {
        for prover in PROVERS {
            for mut game in
                [won_game(Rules::Classic, 5), won_game(Rules::Daliz, 7), won_game(Rules::Daliz, 9)]
            {
                while game.ending().is_none() {
                    let position = game.position();
                    let steps =
                        |&to: &Move| position.play_unchecked(to).steps_to_win(position.turn());
                    let retreat =
                        position.pawn_moves().map(|way| way.to).max_by_key(steps).unwrap();
                    let is_winner = position.turn() == Seat::SECOND;
                    let played = if is_winner {
                        checked(prover, game.positions(), retreat)
                    } else {
                        retreat
                    };
                    game.play(played).unwrap();
                }
                assert_eq!(game.ending(), Some(Ending::Won(Seat::SECOND)));
            }
        }
    }
}
