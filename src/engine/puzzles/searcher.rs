//! Turns positions with too many walls in hand for a proof into puzzles, by searching every move.

use daliz_rules::{Move, Record};

use super::{Estimate, Evidence, Puzzle, Step, prover::is_usable};
use crate::{
    counting::{gaining_most, onward},
    search::engine::{Engine, Limit},
};

/// The solution gives at least this chance to win, and every other move at least `GAP` less.
pub(super) const GOOD: f32 = 0.55;
pub(super) const GAP: f32 = 0.3;
/// The nodes for each of the closest rivals in a quick screening, in the deep search, and in the
/// longer one that confirms it. The solution gets twice as many.
const SCREENING: u64 = 640;
const DEEP: u64 = 5_120;
const CONFIRMING: u64 = 32_000;
/// The screening forgives this much of the gap, since its chances are rough.
const LENIENCE: f32 = 0.05;
/// The rounds of a comparison: the part of the nodes that a rival gets, and how many of the best
/// rivals are searched. A rival that looks too good gets more nodes at once.
const ROUNDS: [(u64, usize); 3] = [(64, usize::MAX), (8, 16), (1, 4)];
/// The plies of the sequel, and the nodes for each after the first.
const SEQUEL: usize = 3;
const SEQUEL_NODES: Limit = Limit::Nodes(4_000);

/// A move, the best answer to it, and its player's chance to win.
#[derive(Clone, Copy)]
pub(super) struct Rated {
    played: Move,
    answer: Move,
    pub chance: f32,
    /// The limit of the search that found them.
    nodes: u64,
}

impl Puzzle {
    /// Makes a puzzle of a game's last position if `candidate` is far better than every other move,
    /// is not simply a step forward, and gives a grade that is `wanted`.
    pub fn search(
        game: &Record,
        candidate: Move,
        wanted: impl Fn(u8) -> bool,
        engine: &mut Engine,
    ) -> Option<Self> {
        let position = game.position();
        if position.check(candidate).is_err()
            || onward(position).contains(&candidate)
            || !is_usable(game)
        {
            return None;
        }
        let grade = grade(game, candidate);
        if !wanted(grade) {
            return None;
        }
        compare(game, candidate, SCREENING, LENIENCE, engine)?;
        compare(game, candidate, DEEP, 0.0, engine)?;
        // The second search must not lean on what the first one has stored.
        engine.clear();
        let (solution, rivals) = compare(game, candidate, CONFIRMING, 0.0, engine)?;
        let percent = |rated: &Rated| (100.0 * rated.chance).round() as u8;
        let runner_up = rivals.first()?;
        let evidence = Evidence::Search(Estimate {
            chance: percent(&solution),
            runner_up: runner_up.played,
            runner_up_chance: percent(runner_up),
            sequel: sequel(game, solution, engine)?,
        });
        let refutations = rivals.iter().map(|rival| (rival.played, rival.answer)).collect();
        let steps = vec![Step::new(candidate, None, refutations)?];
        Some(Self { record: game.clone(), grade, steps, evidence })
    }
}

/// The grade follows from how far one must look to choose the solution.
fn grade(game: &Record, solution: Move) -> u8 {
    let greedy = gaining_most(game.position(), game.position().legal_moves());
    let found_in = |nodes| {
        let verdict = Engine::new(1).search(game.positions(), Limit::Nodes(nodes));
        verdict.is_ok_and(|verdict| verdict.best == solution)
    };
    if greedy.contains(&solution) {
        if greedy.len() == 1 { 1 } else { 2 }
    } else if found_in(0) {
        3
    } else if found_in(200) {
        4
    } else {
        5
    }
}

/// Rates a move by a search of the position after it. A move that ends the game has no rating.
fn rate(game: &Record, played: Move, nodes: u64, engine: &mut Engine) -> Option<Rated> {
    let next = [*game.position(), game.position().play_unchecked(played)];
    let verdict = engine.search(&next, Limit::Nodes(nodes)).ok()?;
    Some(Rated { played, answer: verdict.best, chance: 1.0 - verdict.score.chance(), nodes })
}

/// Rates the solution and all its rivals, the best first, unless one of them comes too close.
pub(super) fn compare(
    game: &Record,
    solution: Move,
    nodes: u64,
    lenience: f32,
    engine: &mut Engine,
) -> Option<(Rated, Vec<Rated>)> {
    let best = rate(game, solution, 2 * nodes, engine)?;
    if best.chance < GOOD - lenience {
        return None;
    }
    let ceiling = best.chance - GAP + lenience;
    let others = game.position().legal_moves().into_iter().filter(|&other| other != solution);
    let unrated = |played| Rated { played, answer: Move::Pass, chance: 1.0, nodes: 0 };
    let mut rivals: Vec<_> = others.map(unrated).collect();
    for (part, searched) in ROUNDS {
        for rival in rivals.iter_mut().take(searched) {
            if rival.nodes < nodes / part {
                *rival = rate(game, rival.played, nodes / part, engine)?;
            }
            while rival.chance > ceiling {
                if rival.nodes == nodes {
                    return None;
                }
                *rival = rate(game, rival.played, nodes.min(8 * rival.nodes), engine)?;
            }
        }
        rivals.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    }
    Some((best, rivals))
}

fn sequel(game: &Record, solution: Rated, engine: &mut Engine) -> Option<Vec<Move>> {
    let (mut record, first) = (game.clone(), game.moves().len() + 1);
    record.play(solution.played).ok()?;
    record.play(solution.answer).ok()?;
    while record.moves().len() < first + SEQUEL && record.ending().is_none() {
        record.play(engine.search(record.positions(), SEQUEL_NODES).ok()?.best).ok()?;
    }
    Some(record.moves()[first..].to_vec())
}
