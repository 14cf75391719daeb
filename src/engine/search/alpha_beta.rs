//! Alpha-beta search, which looks deepest at the moves that the network finds likely.

use std::time::Instant;

use multiversion::multiversion;

use crate::{
    board::{Board, MoveCode, OUT, PASS, has},
    evaluation::{
        features::View,
        network::{Activations, Network},
        policy,
    },
    routes::{Layers, Route, routes},
    score::{DECIDED, SCALE, WIN},
    search::{
        race,
        table::{Bound, Entry, Table},
    },
};

/// The depth of one ply. Depth is counted in quarters, so that a move can be reduced by less than a
/// ply.
pub(crate) const PLY: i32 = 4;
const MAX_PLY: i32 = 120;
pub(crate) const INFINITY: i32 = WIN + 1;
/// The policy weight of a move that is e times as likely.
pub(crate) const LOG_UNIT: i32 = 256;

/// Futility pruning: a position is not searched if its score exceeds beta by the first number, plus
/// the second for each ply of depth.
const FUTILITY_MARGIN: (i32, i32) = (60, 33);
/// A move is not tried if its weight is below the best by the first number, plus the second for
/// each ply of depth.
const PRUNING_MARGIN: (i32, i32) = (2 * LOG_UNIT, LOG_UNIT);
/// The root widens [`PRUNING_MARGIN`] by this much, since its choice is the one that counts.
const ROOT_TOLERANCE: i32 = 2 * LOG_UNIT;
/// The depth that a move loses for each [`LOG_UNIT`] by which its weight is below the best.
const REDUCTION: i32 = PLY / 2;
/// The most that a move's recent success adds to its weight.
const HISTORY: i32 = 300;

pub(crate) struct Search<'a> {
    network: &'a Network,
    table: &'a mut Table,
    /// The keys of the game so far and of the line being searched.
    path: Vec<u64>,
    /// Each open node's moves with their weights, one node after another.
    moves: Vec<(i32, MoveCode)>,
    /// How often each side's moves have been the best lately.
    history: [[i32; 256]; 2],
    layers: Layers,
    pub nodes: u64,
    pub node_limit: u64,
    pub deadline: Option<Instant>,
    /// The best move at the root so far, with its score.
    pub best: Option<(MoveCode, i32)>,
}

/// The limit has been reached.
pub(crate) struct Stopped;

/// A position as the network sees it.
pub(crate) struct Assessment {
    pub routes: [Route; 2],
    pub activations: Activations,
}

impl Assessment {
    pub fn score(&self) -> i32 {
        (self.activations.log_odds.clamp(-15.0, 15.0) * SCALE) as i32
    }
}

/// Runs the network on a board. Returns `None` if a pawn is sealed in.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn assess(network: &Network, board: &Board, layers: &mut Layers) -> Option<Assessment> {
    let routes = routes(board, layers)?;
    Some(Assessment { routes, activations: network.run(board, &routes, View::of(board)) })
}

/// Appends every move with its weight.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn weigh_moves(
    network: &Network,
    board: &Board,
    assessment: &Assessment,
    moves: &mut Vec<(i32, MoveCode)>,
) {
    let (outputs, move_biases) =
        (network.policy_outputs(&assessment.activations.wide), network.parts().move_biases);
    policy::each_move(
        board,
        &assessment.routes,
        View::of(board),
        #[inline(always)]
        |terms| {
            moves.push(((terms.weigh(&outputs, move_biases) * LOG_UNIT as f32) as i32, terms.code));
        },
    );
}

fn futility_margin(depth: i32) -> i32 {
    FUTILITY_MARGIN.0 + FUTILITY_MARGIN.1 * depth.max(0) / PLY
}

/// The state of one node's loop over its moves.
struct Node {
    depth: i32,
    ply: i32,
    alpha: i32,
    beta: i32,
    score: i32,
    best: Option<MoveCode>,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, table: &'a mut Table, earlier: Vec<u64>) -> Self {
        Self {
            network,
            table,
            path: earlier,
            moves: Vec::with_capacity(2048),
            history: [[0; 256]; 2],
            layers: Layers::default(),
            nodes: 0,
            node_limit: u64::MAX,
            deadline: None,
            best: None,
        }
    }

    /// The score for the side to move, or None if the last wall has sealed a pawn in.
    pub fn search(
        &mut self,
        board: &Board,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Option<i32>, Stopped> {
        self.nodes += 1;
        let late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.nodes > self.node_limit || (self.nodes.is_multiple_of(128) && late()) {
            return Err(Stopped);
        }
        let (root, exact) = (ply == 0, beta - alpha > 1);
        if !root && self.path[self.path.len().saturating_sub(32)..].contains(&board.key) {
            return Ok(Some(0));
        }
        let known = self.table.get(board.key, ply);
        if let Some(known) =
            known.filter(|known| !root && known.depth >= depth && (!exact || depth <= 0))
        {
            let settles = match known.bound {
                Bound::Exact => true,
                Bound::Lower => known.score >= beta,
                Bound::Upper => known.score <= alpha,
            };
            if settles {
                return Ok(Some(known.score));
            }
        }
        let may_prune = !exact && beta.abs() < DECIDED;
        if let Some(known) = known.filter(|known| may_prune && known.bound != Bound::Upper)
            && known.score - futility_margin(depth) >= beta
        {
            return Ok(Some(known.score));
        }
        let remembered =
            if root { self.best.map(|(code, _)| code) } else { known.and_then(|known| known.best) };
        let remembered = remembered.filter(|&code| {
            // After a collision of keys the table's move may be illegal, or a win, which
            // `Board::play` cannot take.
            board.allows(code) && (code > OUT || !has(board.winning_moves(board.us()), code))
        });
        let mut node = Node { depth, ply, alpha, beta, score: -INFINITY, best: None };
        // The table's move is tried first, since a cutoff saves running the network.
        if depth > 0
            && ply < MAX_PLY
            && let Some(code) = remembered
        {
            self.path.push(board.key);
            self.try_move(board, code, 0, &mut node)?;
            self.path.pop();
            if node.score >= beta {
                return Ok(Some(self.remember(board, &node, alpha, remembered)));
            }
        }
        let Some(assessment) = assess(self.network, board, &mut self.layers) else {
            return Ok(None);
        };
        if board.pawn_moves() & board.winning_moves(board.us()) != 0 {
            return Ok(Some(WIN - ply - 1));
        }
        // A decided race is scored without a search, unless its end is within the depth and the
        // score must be exact. A jump may shorten it.
        let race = race::decided_race(board, &assessment.routes)
            .filter(|plies| !root && (plies.abs() * PLY > depth || !exact));
        if let Some(plies) = race {
            return Ok(Some((WIN - ply - plies.abs()) * plies.signum()));
        }
        let static_score = assessment.score();
        let is_futile =
            may_prune && remembered.is_none() && static_score - futility_margin(depth) >= beta;
        if depth <= 0 || ply >= MAX_PLY || is_futile {
            if known.is_none() {
                self.table.put(
                    board.key,
                    ply,
                    Entry { score: static_score, depth: 0, bound: Bound::Exact, best: None },
                );
            }
            return Ok(Some(static_score));
        }
        self.path.push(board.key);
        self.try_moves(board, &assessment, remembered, &mut node)?;
        self.path.pop();
        Ok(Some(self.remember(board, &node, alpha, remembered)))
    }

    /// Stores a node that was entered with this `alpha`, and returns its score.
    fn remember(&mut self, board: &Board, node: &Node, alpha: i32, first: Option<MoveCode>) -> i32 {
        let Node { depth, ply, beta, .. } = *node;
        let bound = match node.score {
            score if score >= beta => Bound::Lower,
            score if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        self.table.put(
            board.key,
            ply,
            Entry { score: node.score, depth, bound, best: node.best.or(first) },
        );
        node.score
    }

    /// Searches all moves but the `first`, which has been searched.
    fn try_moves(
        &mut self,
        board: &Board,
        assessment: &Assessment,
        first: Option<MoveCode>,
        node: &mut Node,
    ) -> Result<(), Stopped> {
        let (start, us) = (self.moves.len(), board.us());
        weigh_moves(self.network, board, assessment, &mut self.moves);
        let (end, mut top) = (self.moves.len(), None);
        for (weight, code) in &mut self.moves[start..] {
            *weight += self.history[us][usize::from(*code)];
        }
        for index in start..end {
            // One integer holds a weight and its place, so that finding the largest is vectorised.
            let ranked =
                (0..).zip(&self.moves[index..end]).map(|(place, &(weight, _))| weight << 8 | place);
            let likeliest = ranked.max().unwrap_or(0) & 255;
            self.moves.swap(index, index + likeliest as usize);
            let (weight, code) = self.moves[index];
            if Some(code) == first {
                top.get_or_insert(weight);
                continue;
            }
            let weight_gap = top.map_or(0, |top| top - weight);
            // While every move so far loses, the unlikely ones must be tried too.
            let tolerance = PRUNING_MARGIN.0
                + PRUNING_MARGIN.1 * node.depth / PLY
                + if node.ply == 0 { ROOT_TOLERANCE } else { 0 };
            if node.score > -DECIDED && weight_gap > tolerance {
                break;
            }
            if self.try_move(board, code, weight_gap * REDUCTION / LOG_UNIT, node)? {
                top.get_or_insert(weight);
            }
            if node.score >= node.beta {
                let bonus = node.depth.min(32);
                let mut nudge = |code: MoveCode, toward: i32| {
                    let entry = &mut self.history[us][usize::from(code)];
                    *entry += (toward - *entry) * bonus / 128;
                };
                self.moves[start..index].iter().for_each(|&(_, tried)| nudge(tried, -HISTORY));
                nudge(code, HISTORY);
                break;
            }
        }
        self.moves.truncate(start);
        if node.score == -INFINITY {
            self.try_move(board, PASS, 0, node)?;
        }
        Ok(())
    }

    /// Searches one move and updates the node. Returns false if the move is illegal.
    fn try_move(
        &mut self,
        board: &Board,
        code: MoveCode,
        reduction: i32,
        node: &mut Node,
    ) -> Result<bool, Stopped> {
        let (next, depth, ply) = (board.play(code), node.depth - PLY, node.ply + 1);
        let Node { alpha, beta, .. } = *node;
        let first = node.score == -INFINITY;
        let (reduced, ceiling) = if first { (depth, beta) } else { (depth - reduction, alpha + 1) };
        let Some(reply) = self.search(&next, reduced, ply, -ceiling, -alpha)? else {
            return Ok(false);
        };
        let mut score = -reply;
        if score > alpha && reduced < depth && depth > 0 {
            score = -self.search(&next, depth, ply, -ceiling, -alpha)?.unwrap_or(reply);
        }
        if score > alpha && score < beta && ceiling < beta {
            score = -self.search(&next, depth, ply, -beta, -alpha)?.unwrap_or(reply);
        }
        node.score = node.score.max(score);
        if score > alpha {
            (node.alpha, node.best) = (score, Some(code));
            if node.ply == 0 {
                self.best = Some((code, score));
            }
        }
        Ok(true)
    }
}
