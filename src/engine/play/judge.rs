//! The search and the solver together, with a count of their work. No limit here is one of time, so
//! the same questions get the same answers on every machine.

use daliz_rules::{Ending, Move, Position, Record, Seat};

use super::outlook::Outlook;
use crate::{
    search::engine::{Engine, Limit, Unplayable, Verdict},
    solver::{MOST_WALLS_AGAINST, Proof, proves_win, solve},
};

/// The search's table. It is freed whenever the solver runs, and is small because the allocator
/// cannot always give it the space that a proof has left.
const TABLE_MEGABYTES: usize = 2;
/// Work is counted in nodes of search. These take about as long as starting the solver, as each
/// megabyte of a proof, and as solving a race.
const WORK_A_SOLVE: u64 = 50_000;
const WORK_A_MEGABYTE: u64 = 80_000;
const WORK_A_RACE: u64 = 3_000;
/// The work for [`Judge::is_won_by`], which is four times what the solver gives its guided search.
const WORK_TO_DISPROVE: u64 = 1_000_000;
/// The solver finds a win within this many plies, however many walls are in hand.
const SHORT_WIN: i32 = 7;
/// How many of the likeliest moves stay in each round of [`Judge::rank`], and the nodes for each.
const RANKING: [(usize, u64); 3] = [(usize::MAX, 60), (10, 1_000), (3, 6_000)];
/// How many moves the solver may refute before [`Judge::choose`] settles for the last of them.
const MOST_REFUTED: usize = 3;
const NODES_IN_A_LINE: u64 = 20_000;
const NODES_IN_A_PLAYOUT: u64 = 10_000;
const LONGEST_PLAYOUT: usize = 40;
/// How far back a repetition is looked for.
const RECENT_PLIES: usize = 64;

pub(super) struct Judge {
    engine: Option<Engine>,
    /// The solver's failures: who seemed to be winning, and the walls that each side had in hand.
    unsolved: Vec<(Seat, [u8; 2])>,
    /// The memory for a proof.
    megabytes: usize,
    work: u64,
    /// The solver is not started once the work has reached this.
    budget: u64,
}

impl Judge {
    pub fn new(megabytes: usize, budget: u64) -> Self {
        Self { engine: None, unsolved: Vec::new(), megabytes, work: 0, budget }
    }

    /// Allows this much more work from now on.
    pub fn allow(&mut self, work: u64) {
        self.budget = self.work + work;
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn is_spent(&self) -> bool {
        self.work >= self.budget
    }

    pub fn search(&mut self, game: &[Position], nodes: u64) -> Result<Verdict, Unplayable> {
        let engine = self.engine.get_or_insert_with(|| Engine::new(TABLE_MEGABYTES));
        let position = game.last().ok_or(Unplayable::Over)?;
        let verdict = engine.search(&drawing_history(game), Limit::Nodes(nodes))?;
        self.work += verdict.nodes + if position.is_race() { WORK_A_RACE } else { 0 };
        Ok(Verdict { score: verdict.score.calibrated(position.setup().rules()), ..verdict })
    }

    /// The result for the player to move, if a proof seems within reach and is then found. `hunch`
    /// is the search's verdict on the position.
    pub fn prove(&mut self, game: &Record, hunch: Verdict) -> Option<Proof> {
        let position = game.position();
        let (mover, stocks) = (position.turn(), stocks(position));
        let favourite = if hunch.score.chance() >= 0.5 { mover } else { mover.opponent() };
        let is_short = hunch.score.plies_to_end().is_some_and(|plies| plies.abs() <= SHORT_WIN);
        // A proof must answer every wall that the loser could place, so it grows with their stock.
        let most_walls = if position.setup().size() == 5 { u8::MAX } else { MOST_WALLS_AGAINST };
        let was_too_large = |&(seat, failed): &(Seat, [u8; 2])| {
            seat == favourite && failed[0] <= stocks[0] && failed[1] <= stocks[1]
        };
        let is_too_large = stocks[favourite.opponent().index()] > most_walls
            || self.unsolved.iter().any(was_too_large);
        if !position.is_race() && (self.is_spent() || (is_too_large && !is_short)) {
            return None;
        }
        let proof = self.solve(game);
        if proof.is_none() {
            self.unsolved.push((favourite, stocks));
        }
        proof
    }

    fn solve(&mut self, game: &Record) -> Option<Proof> {
        if let Some(result) = result(game) {
            return Some(result);
        }
        let position = game.position();
        let proof = if position.is_race() {
            match self.search(&[*position], 0).ok()?.score.plies_to_end() {
                Some(1..) => Proof::Win,
                Some(_) => Proof::Loss,
                None => Proof::Draw,
            }
        } else {
            self.engine = None;
            // The solver's memory starts from nothing with each of its attempts.
            let (mut megabytes, mut last) = (0, 0);
            let proof = solve(position, self.megabytes, &mut |used| {
                megabytes += used.saturating_sub(last) as u64;
                last = used;
            });
            self.work += WORK_A_SOLVE + WORK_A_MEGABYTE * (megabytes + u64::from(proof.is_err()));
            proof.ok()?
        };
        // The solver knows nothing of the game so far, in which a repetition may be one move away.
        let draws = |to| after(game, to).is_some_and(|next| result(&next) == Some(Proof::Draw));
        let escapes = proof == Proof::Loss && position.pawn_moves().any(|way| draws(way.to));
        Some(if escapes { Proof::Draw } else { proof })
    }

    /// Tries harder than [`Self::prove`] to show that `winner` wins after a move.
    pub fn is_won_by(&mut self, winner: Seat, game: &Record, tried: Move) -> bool {
        let position = game.position().play_unchecked(tried);
        if position.stock(winner.opponent()) > MOST_WALLS_AGAINST {
            return false;
        }
        self.engine = None;
        let (is_won, work) = proves_win(&position, winner, self.megabytes, WORK_TO_DISPROVE);
        self.work += work;
        is_won
    }

    /// The mover's outlook after a legal move.
    pub fn weigh(&mut self, game: &Record, tried: Move, nodes: u64) -> Result<Outlook, Unplayable> {
        let next = after(game, tried).ok_or(Unplayable::Over)?;
        if let Some(result) = result(&next) {
            return Ok(Outlook::Proved(result).reversed());
        }
        let verdict = self.search(next.positions(), nodes)?;
        Ok(self.prove(&next, verdict).map_or(verdict.score.into(), Outlook::Proved).reversed())
    }

    /// The legal moves but for the `excluded`, the most promising first.
    fn rank(&mut self, game: &Record, excluded: &[Move]) -> Vec<Move> {
        let mut moves = game.position().legal_moves();
        moves.retain(|candidate| !excluded.contains(candidate));
        for (count, nodes) in RANKING {
            let count = count.min(moves.len());
            // The key is how the opponent stands, in which a finished game counts as their worst.
            moves[..count].sort_by_cached_key(|&candidate| {
                let next = after(game, candidate).filter(|next| next.ending().is_none())?;
                Some(self.search(next.positions(), nodes).ok()?.score)
            });
        }
        moves
    }

    /// A move that is proved to keep a proved win or draw. `first` is tried before the others.
    pub fn keep(&mut self, game: &Record, proof: Proof, first: Move) -> Option<Move> {
        let kept = Outlook::Proved(proof).reversed().proof();
        let keeps = |judge: &mut Self, candidate| {
            after(game, candidate).is_some_and(|next| judge.solve(&next) == kept)
        };
        // A move back to an earlier position keeps a win too, but gets no nearer to it.
        let repeats = |candidate| {
            proof == Proof::Win
                && game.positions().contains(&game.position().play_unchecked(candidate))
        };
        if !repeats(first) && keeps(self, first) {
            return Some(first);
        }
        let mut moves = self.rank(game, &[]);
        moves.retain(|&candidate| candidate != first || repeats(first));
        moves.sort_by_key(|&candidate| repeats(candidate));
        let is_free = game.position().is_race();
        moves.into_iter().find(|&candidate| (is_free || !self.is_spent()) && keeps(self, candidate))
    }

    /// The best move other than `excluded` in a position without a proof, and the mover's outlook
    /// after it. It is `first`, unless that is excluded or the solver refutes it.
    pub fn choose(
        &mut self,
        game: &Record,
        first: Move,
        excluded: Option<Move>,
        nodes: u64,
    ) -> Result<Option<(Move, Outlook)>, Unplayable> {
        let is_refuted = |outlook: Outlook| outlook.proof() == Some(Proof::Loss);
        let mut chosen = None;
        if Some(first) != excluded {
            chosen = Some((first, self.weigh(game, first, nodes)?));
        }
        if chosen.is_none_or(|(_, outlook)| is_refuted(outlook)) {
            let excluded: Vec<_> = excluded.into_iter().chain([first]).collect();
            for candidate in self.rank(game, &excluded).into_iter().take(MOST_REFUTED) {
                let outlook = self.weigh(game, candidate, nodes)?;
                chosen = Some((candidate, outlook));
                if !is_refuted(outlook) || self.is_spent() {
                    break;
                }
            }
        }
        Ok(chosen)
    }

    /// Up to `plies` of best play. If the outlook of the player to move is a proved win or draw,
    /// each of their moves is proved to keep it, and so is each of a proved winner's replies. The
    /// line stops early where that fails.
    pub fn line(&mut self, game: &Record, outlook: Outlook, plies: usize) -> Vec<Move> {
        let (mut game, mut outlook, mut line) = (game.clone(), outlook, Vec::new());
        while line.len() < plies && game.ending().is_none() {
            let Ok(verdict) = self.search(game.positions(), NODES_IN_A_LINE) else { break };
            let next = match outlook.proof() {
                Some(Proof::Loss) | None => Some(verdict.best),
                Some(proof) => self.keep(&game, proof, verdict.best),
            };
            let Some(next) = next.filter(|&next| game.play(next).is_ok()) else { break };
            line.push(next);
            outlook = outlook.reversed();
        }
        line
    }

    /// The mover's chance once the engine has played on for both sides after a move, until it sees
    /// the end. With few walls left, this sees further than any search of the position itself.
    pub fn play_out(&mut self, game: &Record, tried: Move) -> Result<f32, Unplayable> {
        let (mover, mut chance) = (game.position().turn(), 0.5);
        let mut game = after(game, tried).ok_or(Unplayable::Over)?;
        for _ in 0..LONGEST_PLAYOUT {
            let for_mover =
                |chance| if game.position().turn() == mover { chance } else { 1.0 - chance };
            match game.ending() {
                Some(Ending::Won(winner)) => return Ok(f32::from(winner == mover)),
                Some(Ending::Repetition | Ending::Limit) => return Ok(0.5),
                None => {}
            }
            let verdict = self.search(game.positions(), NODES_IN_A_PLAYOUT)?;
            chance = for_mover(verdict.score.chance());
            if verdict.score.plies_to_end().is_some() || game.play(verdict.best).is_err() {
                break;
            }
        }
        Ok(chance)
    }
}

/// The last of a game's positions, after those recent ones that have stood twice. The search counts
/// any return to an earlier position as a draw, but only a return to one of these is.
pub fn drawing_history(game: &[Position]) -> Vec<Position> {
    let Some((last, earlier)) = game.split_last() else { return Vec::new() };
    let recent = || earlier[earlier.len().saturating_sub(RECENT_PLIES)..].iter();
    let stood_twice = |old: &&Position| recent().filter(|other| other == old).count() >= 2;
    recent().filter(stood_twice).chain([last]).copied().collect()
}

/// The result of a game that has ended, for the player who did not make its last move.
pub(super) fn result(game: &Record) -> Option<Proof> {
    Some(match game.ending()? {
        Ending::Won(_) => Proof::Loss,
        Ending::Repetition | Ending::Limit => Proof::Draw,
    })
}

pub(super) fn after(game: &Record, played: Move) -> Option<Record> {
    let mut next = game.clone();
    next.play(played).ok().map(|()| next)
}

pub(super) fn stocks(position: &Position) -> [u8; 2] {
    [Seat::FIRST, Seat::SECOND].map(|seat| position.stock(seat))
}
