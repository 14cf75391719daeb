//! Games of the engine against itself, and the training samples taken from them.

use std::{fmt, sync::Arc};

use daliz_rules::{Move, Position, Record, Setup};
use fastrand::Rng;

use crate::{
    board::{Board, MoveCode},
    evaluation::{
        network::Network,
        rounded::{LOG_UNIT, NO_MOVE, Scratch, assess, unranked, weigh_moves},
    },
    routes::{Layers, routes},
    search::{
        engine::{Engine, Limit},
        race,
    },
};

/// How much of a position's target comes from the rest of the game instead of its own search.
const LATER_RESULT_SHARE: f32 = 0.7;
const LONGEST_GAME: usize = 160;

/// One game. It is written as a line of text.
pub struct Game {
    setup: Setup,
    /// The move played, the search's own choice, and its chance of winning.
    plies: Vec<(Move, Move, f32)>,
}

/// A position, its best move and the mover's expected result.
#[derive(Clone, Copy)]
pub struct Sample {
    pub(super) board: Board,
    pub(super) best: MoveCode,
    pub(super) result: f32,
}

impl Game {
    /// Plays until the result is forced. Some moves, most of them early, are chosen at random.
    pub fn play(setup: Setup, network: &Arc<Network>, nodes: u64, rng: &mut Rng) -> Self {
        let mut engine = Engine::new(1).with_network(network.clone());
        let (mut record, mut plies) = (Record::new(setup), Vec::new());
        let opening = rng.usize(4..16);
        while let Ok(verdict) = engine.search(record.positions(), Limit::Nodes(nodes)) {
            // In the opening the choice is broad, or the same few games would come up again and
            // again.
            let (percent, temperature) = if plies.len() < opening { (40, 3.0) } else { (6, 1.6) };
            let drawn = (rng.u8(..100) < percent)
                .then(|| sample_move(record.position(), network, temperature, rng))
                .flatten();
            let played = drawn.unwrap_or(verdict.best);
            plies.push((played, verdict.best, verdict.score.chance()));
            let decided = verdict.score.plies_to_end().is_some() && rng.u8(..3) == 0;
            if decided || plies.len() == LONGEST_GAME || record.play(played).is_err() {
                break;
            }
        }
        Self { setup, plies }
    }

    /// Reads what [`fmt::Display`] wrote.
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let setup = Setup::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?, 2).ok()?;
        let ply = |word: &str| {
            let mut parts = word.split(':');
            Some((
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
            ))
        };
        Some(Self { setup, plies: words.map(ply).collect::<Option<_>>()? })
    }

    /// Every position that the search would ask the network about.
    pub fn samples(&self) -> Vec<Sample> {
        let (mut position, mut samples) = (Position::new(self.setup), Vec::new());
        for &(played, best, result) in &self.plies {
            let board = Board::new(&position);
            samples.push(Sample { board, best: board.encode(best), result });
            position = position.play_unchecked(played);
        }
        for (index, &(played, best, _)) in self.plies.iter().enumerate().rev().skip(1) {
            if played == best {
                let later = 1.0 - samples[index + 1].result;
                samples[index].result += LATER_RESULT_SHARE * (later - samples[index].result);
            }
        }
        let mut layers = Layers::default();
        samples.retain(|Sample { board, .. }| {
            let open = routes(board, &mut layers)
                .is_some_and(|routes| race::decided_race(board, &routes).is_none());
            open && board.pawn_moves() & board.winning_moves(board.us()) == 0
        });
        samples
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.setup.rules(), self.setup.size())?;
        self.plies
            .iter()
            .try_for_each(|(played, best, chance)| write!(f, " {played}:{best}:{chance:.3}"))
    }
}

/// A move drawn from a flattened policy.
fn sample_move(
    position: &Position,
    network: &Network,
    temperature: f32,
    rng: &mut Rng,
) -> Option<Move> {
    let board =
        Some(Board::new(position)).filter(|b| b.pawn_moves() & b.winning_moves(b.us()) == 0)?;
    let mut moves = Vec::new();
    let assessment = assess(network.rounded(), &board, &mut Scratch::default())?;
    weigh_moves(network.rounded(), &board, &assessment, &[0; 256], &mut moves);
    moves.retain(|&ranked| ranked != NO_MOVE);
    let mut gumbel = || (-(-rng.f32().ln()).ln() * temperature * LOG_UNIT as f32) as i32;
    let (_, code) = moves
        .into_iter()
        .map(unranked)
        .map(|(weight, code)| (weight.saturating_add(gumbel()), code))
        .max()?;
    Some(board.decode(code)).filter(|&drawn| position.check(drawn).is_ok())
}
