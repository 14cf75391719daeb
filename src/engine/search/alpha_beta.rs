//! Alpha-beta search, which looks deepest at the moves that the network finds likely.

use std::time::Instant;

use crate::{
    board::{Board, MoveCode, OUT, PASS, as_wall, has},
    evaluation::rounded::{
        Assessment, LOG_UNIT, RankedMove, Rounded, Scratch, assess, next_move, unranked,
        weigh_moves,
    },
    score::{DECIDED, WIN},
    search::{
        corrections::{Corrections, Traits},
        race,
        table::{Bound, Entry, Table},
    },
};

/// The depth of one ply. Depth is counted in quarters, so that a move can be reduced by less than a
/// ply.
pub(crate) const PLY: i32 = 4;
const MAX_PLY: i32 = 120;
pub(crate) const INFINITY: i32 = WIN + 1;

/// The depth that a step and a wall use up while the mover has both to choose from. Steps have fewer
/// good replies, and so are followed further.
const STEP_DEPTH: i32 = PLY - 1;
const WALL_DEPTH: i32 = PLY + 1;
/// Futility pruning: a position is not searched if its score exceeds beta by the first number, plus
/// the second for each ply of depth.
const FUTILITY_MARGIN: (i32, i32) = (60, 33);
/// A move is not tried if its weight is below the best by the first number, plus the second for
/// each ply of depth.
const PRUNING_MARGIN: (i32, i32) = (2 * LOG_UNIT, LOG_UNIT * 13 / 16);
/// The root widens [`PRUNING_MARGIN`] by this much, since its choice is the one that counts.
const ROOT_TOLERANCE: i32 = 2 * LOG_UNIT;
/// A move loses a quarter of a ply for each time that its weight is this far below the best.
const WEIGHT_A_QUARTER: i32 = LOG_UNIT * 2 / 5;
/// A new position loses a quarter of a ply for each time that its score is this far above beta.
const SCORE_A_QUARTER: i32 = 25;
/// The percentage of a cutoff's lead over beta that is believed.
const CUTOFF_TRUST: i32 = 60;
/// The most that a move's recent success adds to its weight.
const HISTORY: i32 = 300;

pub(crate) struct Search<'a> {
    network: &'a Rounded,
    table: &'a mut Table,
    /// The keys of the game so far and of the line being searched.
    path: Vec<u64>,
    /// Each open node's moves with their weights, one node after another.
    moves: Vec<RankedMove>,
    /// How often each side's moves have been the best lately.
    history: [[i16; 256]; 2],
    /// The move that led to each ply of the line being searched.
    line: [MoveCode; MAX_PLY as usize + 1],
    corrections: Corrections,
    scratch: Scratch,
    pub nodes: u64,
    pub node_limit: u64,
    pub deadline: Option<Instant>,
    /// The best move at the root so far, with its score.
    pub best: Option<(MoveCode, i32)>,
}

/// The limit has been reached.
pub(crate) struct Stopped;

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
    pub fn new(network: &'a Rounded, table: &'a mut Table, earlier: Vec<u64>) -> Self {
        Self {
            network,
            table,
            path: earlier,
            moves: Vec::with_capacity(2048),
            history: [[0; 256]; 2],
            line: [PASS; MAX_PLY as usize + 1],
            corrections: Corrections::new(),
            scratch: Scratch::default(),
            nodes: 0,
            node_limit: u64::MAX,
            deadline: None,
            best: None,
        }
    }

    /// Counts work, in nodes, against the limits.
    #[inline(always)]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Stopped> {
        self.nodes += nodes;
        let late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.nodes > self.node_limit || (self.nodes % 128 < nodes && late()) {
            return Err(Stopped);
        }
        Ok(())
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
        self.spend(1)?;
        let (root, exact) = (ply == 0, beta - alpha > 1);
        let last_moves = [self.line[ply.max(1) as usize - 1], self.line[ply as usize]];
        let may_repeat = !root && as_wall(last_moves[1]).is_none();
        if may_repeat && self.path[self.path.len().saturating_sub(32)..].contains(&board.key) {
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
        let Some(assessment) = assess(self.network, board, &mut self.scratch) else {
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
        let traits = Traits::of(board, &assessment.routes, last_moves);
        let static_score = assessment.score + self.corrections.get(&traits);
        let lead = if may_prune && remembered.is_none() { static_score - beta } else { 0 };
        let is_futile = lead >= futility_margin(depth);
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
        node.depth -= (lead / SCORE_A_QUARTER).clamp(0, depth / 2);
        self.path.push(board.key);
        self.try_moves(board, &assessment, remembered, &mut node)?;
        self.path.pop();
        node.depth = depth;
        if node.score.abs() < DECIDED {
            // A bound shows an error only if the network's score is on its wrong side.
            let error = node.score - static_score;
            if (error > 0 || node.score < beta) && (error < 0 || node.score > alpha) {
                self.corrections.learn(&traits, error, depth);
            }
            if node.score > beta && beta.abs() < DECIDED {
                node.score = beta + (node.score - beta) * CUTOFF_TRUST / 100;
            }
        }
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
        weigh_moves(self.network, board, assessment, &self.history[us], &mut self.moves);
        let (mut next, mut top) = (self.next_move(board, start, RankedMove::MAX), None);
        while let Some(ranked) = next {
            next = self.next_move(board, start, ranked);
            let (weight, code) = unranked(ranked);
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
            let has_tried = top.is_some();
            if self.try_move(board, code, weight_gap / WEIGHT_A_QUARTER, node)? {
                top.get_or_insert(weight);
            }
            if node.score >= node.beta {
                let bonus = node.depth.min(32);
                let mut nudge = |code: MoveCode, toward: i32| {
                    let entry = &mut self.history[us][usize::from(code)];
                    *entry += ((toward - i32::from(*entry)) * bonus / 128) as i16;
                };
                if has_tried {
                    for &tried in self.moves[start..].iter().filter(|&&tried| tried > ranked) {
                        nudge(unranked(tried).1, -HISTORY);
                    }
                }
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

    /// The likeliest of a node's moves that rank below `last`. It is found one move ahead, so that its
    /// entry of the table arrives in time.
    fn next_move(&self, board: &Board, start: usize, last: RankedMove) -> Option<RankedMove> {
        let ranked = next_move(self.network.level, &self.moves[start..], last)?;
        self.table.prefetch(board.key_after(unranked(ranked).1));
        Some(ranked)
    }

    /// Searches one move and updates the node. Returns false if the move is illegal.
    fn try_move(
        &mut self,
        board: &Board,
        code: MoveCode,
        reduction: i32,
        node: &mut Node,
    ) -> Result<bool, Stopped> {
        let used = match as_wall(code) {
            _ if node.ply == 0 || board.stocks[board.us()] == 0 => PLY,
            Some(_) => WALL_DEPTH,
            None => STEP_DEPTH,
        };
        let (next, depth, ply) = (board.play(code), node.depth - used, node.ply + 1);
        self.line[ply as usize] = code;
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
