//! The engine against the rules crate, a plain reference solver, and published results.

mod four;
mod reviews;

use std::{collections::HashMap, time::Duration};

use daliz_rules::{Position, Record, Rules, Seat, Setup};
use fastrand::Rng;

use crate::{
    board::{Board, PASS, WALLS, set_bits},
    evaluation::{
        exact::each_move,
        features::View,
        rounded::{LOG_UNIT, NO_MOVE, Scratch, assess, unranked, weigh_moves},
    },
    routes::{Layers, routes},
    score::SCALE,
    search::{
        alpha_beta::{INFINITY, PLY, Search},
        table::Table,
    },
    *,
};

fn setup(rules: Rules, size: u8, walls: u8) -> Setup {
    Setup::new(rules, size, 2).unwrap().with_walls(walls).unwrap()
}

fn record(setup: Setup, moves: &str) -> Record {
    let mut record = Record::new(setup);
    moves.split_whitespace().for_each(|word| record.play(word.parse().unwrap()).unwrap());
    record
}

/// The unfinished positions of a game with as many pawn moves as walls.
fn random_game(setup: Setup, plies: usize, rng: &mut Rng) -> Vec<Position> {
    let mut next = |position: &Position| {
        let mut moves = position.legal_moves();
        if rng.bool() {
            moves.truncate(position.pawn_moves().count().max(1));
        }
        Some(position.play_unchecked(rng.choice(moves)?)).filter(|next| next.winner().is_none())
    };
    std::iter::successors(Some(Position::new(setup)), &mut next).take(plies).collect()
}

fn every_setup() -> impl Iterator<Item = Setup> {
    Rules::ALL.into_iter().flat_map(|rules| Setup::SIZES.map(|size| setup(rules, size, 12)))
}

/// Plies to the end for every position that can follow: positive if the mover wins, absent if drawn.
fn reference(start: Position) -> HashMap<Position, i32> {
    let (mut graph, mut unseen) = (HashMap::new(), vec![start]);
    while let Some(position) = unseen.pop() {
        if position.winner().is_none() && !graph.contains_key(&position) {
            let next: Vec<_> =
                position.legal_moves().into_iter().map(|m| position.play_unchecked(m)).collect();
            unseen.extend(&next);
            graph.insert(position, next);
        }
    }
    let mut known = HashMap::new();
    for plies in 1.. {
        let decided = |next: &Vec<Position>| match plies % 2 {
            1 => next
                .iter()
                .any(|n| n.winner().is_some() || known.get(n) < Some(&0) && known.contains_key(n)),
            _ => next.iter().all(|n| known.get(n) > Some(&0)),
        };
        let found: Vec<_> = graph.extract_if(|_, next| decided(next)).collect();
        if found.is_empty() {
            break;
        }
        known.extend(
            found
                .into_iter()
                .map(|(position, _)| (position, if plies % 2 == 1 { plies } else { -plies })),
        );
    }
    known
}

#[test]
fn the_search_board_agrees_with_the_rules() {
    let (mut rng, mut layers) = (Rng::with_seed(1), Layers::default());
    for position in every_setup()
        .flat_map(|setup| [setup; 40])
        .flat_map(|setup| random_game(setup, 80, &mut rng))
    {
        let board = Board::new(&position);
        let walls = WALLS.into_iter().flat_map(|first| first..first + 78);
        let walls = walls
            .filter(|&code| board.allows(code) && routes(&board.play(code), &mut layers).is_some());
        let mut codes: Vec<_> = set_bits(board.pawn_moves()).chain(walls).collect();
        codes.extend(codes.is_empty().then_some(PASS));
        let mut legal: Vec<_> =
            position.legal_moves().into_iter().map(|m| board.encode(m)).collect();
        legal.sort();
        assert_eq!(codes, legal, "{position:?}");
        let steps = routes(&board, &mut layers).unwrap().map(|route| route.steps as usize);
        assert_eq!(steps, [Seat::FIRST, Seat::SECOND].map(|seat| position.steps_to_win(seat)));
        let next = position.play(board.decode(codes[codes.len() - 1])).unwrap();
        assert!(
            next.winner().is_some()
                || board.play(codes[codes.len() - 1]).key == Board::new(&next).key
        );
    }
}

#[test]
fn the_integer_network_agrees_with_the_exact_one() {
    let mut rng = Rng::with_seed(4);
    for setup in
        every_setup().flat_map(|setup| [setup, setup.with_walls(Setup::MAX_WALLS).unwrap()])
    {
        let mut scratch = Scratch::default();
        for board in random_game(setup, 100, &mut rng).iter().map(Board::new) {
            let (network, view) = (Network::built_in(&board), View::of(&board));
            let rounded = assess(network.rounded(), &board, &mut scratch).unwrap();
            let exact = network.run_exactly(&board, &rounded.routes, view);
            assert!(
                (rounded.score as f32 / SCALE - exact.log_odds.clamp(-15.0, 15.0)).abs() < 0.08
            );
            if board.pawn_moves() & board.winning_moves(board.us()) != 0 {
                continue;
            }
            let (outputs, mut moves) = (network.policy_outputs(&exact.wide), Vec::new());
            weigh_moves(network.rounded(), &board, &rounded, &[0; 256], &mut moves);
            let mut moves = moves.into_iter().filter(|&ranked| ranked != NO_MOVE).map(unranked);
            each_move(&board, &rounded.routes, view, |code, terms| {
                let (weight, listed) = moves.next().unwrap();
                let expected = terms.weigh(&outputs, network.parts().move_biases);
                assert!(listed == code && (weight as f32 / LOG_UNIT as f32 - expected).abs() < 0.2);
            });
            assert_eq!(moves.next(), None);
        }
    }
}

#[test]
fn the_search_is_the_same_without_the_wider_vector_instructions() {
    for rules in Rules::ALL {
        let board = Board::new(record(setup(rules, 9, 10), "e2 e8 e3 e7 d3h c6h").position());
        let mut network = Network::built_in(&board).rounded().clone();
        let [widest, plain] = [network.level, fearless_simd::Level::baseline()].map(|level| {
            network.level = level;
            let mut table = Table::new(1 << 20);
            let mut search = Search::new(&network, &mut table, Vec::new());
            assert!(search.search(&board, 8 * PLY, 0, -INFINITY, INFINITY).is_ok());
            (search.best, search.nodes)
        });
        assert_eq!(widest, plain);
    }
}

#[test]
fn every_level_plays_legal_moves_everywhere() {
    let (mut rng, mut engine) = (Rng::with_seed(2), Engine::new(1));
    for setup in
        every_setup().flat_map(|setup| [setup, setup.with_walls(Setup::MAX_WALLS).unwrap()])
    {
        let game = random_game(setup, 100, &mut rng);
        for (ply, level) in (0..game.len()).zip(Level::ALL.into_iter().cycle()) {
            let chosen =
                level.choose(&mut engine, &game[..=ply], Duration::ZERO, &mut rng).unwrap();
            assert_eq!(game[ply].check(chosen), Ok(()), "{:?}", game[ply]);
        }
    }
}

#[test]
fn the_solver_and_the_search_agree_with_the_reference() {
    let mut rng = Rng::with_seed(3);
    for rules in Rules::ALL.into_iter().flat_map(|rules| [rules; 6]) {
        let game = random_game(setup(rules, 5, 4), 60, &mut rng);
        let late = game.iter().find(|p| p.stock(Seat::FIRST) + p.stock(Seat::SECOND) <= 1);
        let Some(&start) = late else { continue };
        let truth = reference(start);
        let onward = |position: &Position| {
            Some(position.play_unchecked(rng.choice(position.legal_moves())?))
        };
        for position in
            std::iter::successors(Some(start), onward).take(12).filter(|p| p.winner().is_none())
        {
            let plies = truth.get(&position).copied();
            let board = Board::new(&position);
            let wins = |side| {
                solver::tables::Tables::<u32>::new(side, false, 64, &mut |_| {})
                    .wins(&board)
                    .ok()
                    .unwrap()
            };
            assert_eq!(
                [wins(board.us()), wins(board.them())],
                [plies > Some(0), plies.is_some_and(|n| n < 0)]
            );
            let proof =
                plies.map_or(Proof::Draw, |plies| if plies > 0 { Proof::Win } else { Proof::Loss });
            assert_eq!(solve(&position, 64, &mut |_| {}), Ok(proof), "{position:?}");

            // The shortest win and the longest loss: exact in a race, and near the end otherwise.
            if let Some(plies) = plies.filter(|plies| board.stocks == [0, 0] || plies.abs() <= 6) {
                let best = Engine::new(1).search(&[position], Limit::Nodes(200_000)).unwrap().best;
                let left = truth.get(&position.play(best).unwrap()).copied().unwrap_or(0);
                assert_eq!(left, plies.signum() - plies, "{best} in {position:?}");
            }
        }
    }
}

#[test]
fn classic_five_by_five_is_a_second_player_win_with_few_walls() {
    for walls in 0..=2 {
        let start = Position::new(setup(Rules::Classic, 5, walls));
        assert_eq!(solve(&start, 256, &mut |_| {}), Ok(Proof::Loss));
    }
}

#[test]
fn the_solver_gives_up_at_its_cap_but_sees_a_short_win_on_any_board() {
    assert_eq!(solve(&Position::new(Setup::default()), 1, &mut |_| {}), Err(Unsolved::GaveUp(1)));
    let arrived = record(Setup::default(), "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9");
    assert_eq!(solve(arrived.position(), 1, &mut |_| {}), Ok(Proof::Loss));
}

#[test]
fn a_winner_avoids_repeating_the_position() {
    // Blue has no quicker way than up, but that would be the third time.
    let game = record(setup(Rules::Daliz, 9, 0), "e2 d9 e3 c9 e4 b9 e3 c9 e4 d9 e3 c9");
    let fresh = Engine::new(1).search(&[*game.position()], Limit::Nodes(5000)).unwrap();
    let aware = Engine::new(1).search(game.positions(), Limit::Nodes(5000)).unwrap();
    assert_eq!(fresh.best.to_string(), "e4");
    assert_ne!(aware.best, fresh.best);
    assert!(aware.score.chance() > 0.99);
}

/// A change that is meant to leave the search as it is must leave this number as it is.
#[test]
fn the_bench_signature() {
    assert_eq!(bench().signature, 421_058_452);
}
