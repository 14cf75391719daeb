//! The guided search against the tables, which share none of its shortcuts.

use daliz_rules::{Rules, Seat, Setup};
use fastrand::Rng;

use super::*;
use crate::{Engine, Limit};

/// The positions with at most this many walls in hand, from a game with many random moves.
fn late_positions(setup: Setup, walls: u8, rng: &mut Rng) -> Vec<Position> {
    let mut engine = Engine::new(1);
    let next = |position: &Position| {
        let searched = engine.search(&[*position], Limit::Nodes(100)).ok()?.best;
        let played = if rng.u8(..3) == 0 { rng.choice(position.legal_moves())? } else { searched };
        Some(position.play_unchecked(played)).filter(|next| next.winner().is_none())
    };
    let is_late = |position: &Position| {
        (1..=walls).contains(&(position.stock(Seat::FIRST) + position.stock(Seat::SECOND)))
    };
    std::iter::successors(Some(Position::new(setup)), next).take(60).filter(is_late).collect()
}

/// Returns how many wins the tables found, and how many of those the guided search found.
fn compare<W: SquareSet>(setup: Setup, games: usize, walls: u8, rng: &mut Rng) -> [usize; 2] {
    let mut found = [0; 2];
    for position in (0..games).flat_map(|_| late_positions(setup, walls, rng)) {
        let board = Board::new(&position);
        let truth = winner::<W>(&board, 256, &mut |_| {}).ok().unwrap();
        found[0] += usize::from(truth.is_some());
        for side in 0..2 {
            let (network, (mut table, bytes)) = (Network::built_in(&board), guided_memory(1));
            let mut guided = Guided::new(side, network.rounded(), &mut table, bytes).unwrap();
            guided.limit(10_000, None);
            if guided.wins(&board) {
                assert_eq!(truth, Some(side), "{position:?}");
                found[1] += 1;
            }
        }
    }
    found
}

/// `SOLVER_GAMES=100` runs a longer comparison.
#[test]
fn the_guided_search_proves_most_wins_and_nothing_false() {
    let games = std::env::var("SOLVER_GAMES").map_or(4, |games| games.parse().unwrap());
    let (mut rng, mut total) = (Rng::with_seed(1), [0; 2]);
    for rules in Rules::ALL {
        let setup = |size, walls| Setup::new(rules, size, 2).unwrap().with_walls(walls).unwrap();
        let walls = if rules.has_vertical_walls() { 2 } else { 3 };
        for found in [
            compare::<u32>(setup(5, 4), 4 * games, walls + 1, &mut rng),
            compare::<u64>(setup(7, 6), games, walls, &mut rng),
            compare::<u128>(setup(9, 10), games, walls - 1, &mut rng),
        ] {
            total = [total[0] + found[0], total[1] + found[1]];
        }
    }
    println!("the guided search proved {} of {} wins", total[1], total[0]);
    assert!(total[0] > 100 && 4 * total[1] > 3 * total[0], "{total:?}");
}

#[test]
fn a_late_position_of_a_real_game_is_proved_in_little_memory() {
    let moves =
        "e2 e8 e3 e7 e4 e6 d3h a6h d5v e4v f5h c6h h5h c4h b3h a4h a1h c2v f6v d7h c7v f8h h8h";
    let start = Position::new(Setup::new(Rules::Classic, 9, 2).unwrap());
    let position = moves
        .split(' ')
        .fold(start, |position, word| position.play(word.parse().unwrap()).unwrap());
    assert_eq!(solve(&position, 1, &mut |_| {}), Ok(Proof::Loss));
}
