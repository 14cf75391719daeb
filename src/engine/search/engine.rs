//! Iterative deepening within a limit.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use daliz_rules::{Move, Position};

use crate::{
    board::{Board, MoveCode, PASS, set_bits},
    evaluation::network::Network,
    score::{DECIDED, Score, WIN},
    search::{
        alpha_beta::{INFINITY, PLY, Search, Stopped},
        race,
        table::Table,
    },
};

const MAX_DEPTH: i32 = 60;
/// Half the width of the aspiration window around the last iteration's score.
const WINDOW: i32 = 45;

/// When a search stops. It always finishes its first ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The search stops after this much real time.
    Time(Duration),
    /// The search stops after this many positions, and so is the same on every machine.
    Nodes(u64),
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// A legal move.
    pub best: Move,
    /// The score for the player to move.
    pub score: Score,
    /// The plies of the last iteration that was completed.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

/// Why a position cannot be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    /// The game has four seats.
    #[error("the engine plays games of two only")]
    FourPlayers,
    /// Someone has won.
    #[error("the game is over")]
    Over,
}

impl Unplayable {
    pub(crate) fn check(position: &Position) -> Result<Board, Self> {
        match (position.setup().players(), position.winner()) {
            (2, None) => Ok(Board::new(position)),
            (2, Some(_)) => Err(Self::Over),
            _ => Err(Self::FourPlayers),
        }
    }
}

/// A searcher. It remembers what it has seen from one search to the next.
pub struct Engine {
    network: Option<Arc<Network>>,
    table: Table,
}

impl Engine {
    /// Creates an engine with a transposition table of this size, which is nearly all the memory
    /// that it uses.
    pub fn new(megabytes: usize) -> Self {
        Self { network: None, table: Table::new(megabytes.max(1) << 20) }
    }

    /// The same engine with other weights than the built-in ones.
    #[must_use]
    pub fn with_network(self, network: Arc<Network>) -> Self {
        Self { network: Some(network), ..self }
    }

    /// Forgets all earlier searches, so that the next goes as it would on a new engine.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Searches the last of a game's positions. The earlier ones tell it what would be a repetition.
    ///
    /// # Errors
    /// If there is no two-player position with a move to make.
    pub fn search(&mut self, game: &[Position], limit: Limit) -> Result<Verdict, Unplayable> {
        let started = Instant::now();
        let (position, earlier) = game.split_last().ok_or(Unplayable::Over)?;
        let board = Unplayable::check(position)?;
        let recent = earlier[earlier.len().saturating_sub(32)..].iter();
        let earlier: Vec<u64> =
            recent.filter_map(|old| Some(Unplayable::check(old).ok()?.key)).collect();
        let verdict = |(code, score): (MoveCode, i32), depth, nodes| Verdict {
            best: board.decode(code),
            score: Score(score),
            depth,
            nodes,
        };
        if let Some(winning) = set_bits(board.pawn_moves() & board.winning_moves(board.us())).next()
        {
            return Ok(verdict((winning, WIN - 1), 1, 1));
        }
        if board.stocks == [0, 0] {
            let (code, score) = race::solve(&board);
            let next = board.play(code).key;
            if score <= 0 || earlier.iter().filter(|&&key| key == next).count() < 2 {
                return Ok(verdict((code, score), 1, 1));
            }
        }

        let network = self.network.clone().unwrap_or_else(|| Network::built_in(&board));
        self.table.next_search();
        let mut search = Search::new(network.rounded(), &mut self.table, earlier);

        let (mut score, mut completed) = (0, 0);
        for depth in 1..=MAX_DEPTH {
            let Ok(found) = deepen(&mut search, &board, depth, score) else { break };
            (score, completed) = (found, depth);
            // A forced result ends the search once the depth is twice its distance, which makes up
            // for the reductions.
            if depth > 2 * (WIN - score.abs()) + 4 {
                break;
            }
            match limit {
                Limit::Time(span) => search.deadline = started.checked_add(span),
                Limit::Nodes(nodes) => search.node_limit = nodes,
            }
        }
        Ok(verdict(search.best.unwrap_or((PASS, score)), completed as u32, search.nodes))
    }
}

fn deepen(
    search: &mut Search<'_>,
    board: &Board,
    depth: i32,
    expected: i32,
) -> Result<i32, Stopped> {
    let mut window = if depth < 4 || expected.abs() > DECIDED { 2 * INFINITY } else { WINDOW };
    loop {
        let (alpha, beta) = ((expected - window).max(-INFINITY), (expected + window).min(INFINITY));
        let score = search.search(board, depth * PLY, 0, alpha, beta)?.unwrap_or_default();
        if alpha < score && score < beta {
            return Ok(score);
        }
        window = (score - expected).abs() + 2 * window;
    }
}
