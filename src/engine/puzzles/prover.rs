//! Turns positions into puzzles, using only the exact solver.

use std::collections::{BTreeMap, HashMap};

use daliz_rules::{Move, Position, Record, Seat, Setup};

use super::{Evidence, Puzzle, Step};
use crate::{
    board::Board,
    counting::{lead_after, onward},
    solver::tables::{OutOfMemory, Tables},
};

/// A line that needs more moves than this is too long to be fun.
const LONGEST: usize = 6;
/// A position with fewer steps to the goal than this is too easy for a puzzle.
const NEAREST: usize = 3;
/// How many obvious steps (see [`walks_on`]) may begin a line, and how many may come in a row
/// later.
const FIRST_WALKS: u8 = 2;
const LATER_WALKS: u8 = 3;

impl Puzzle {
    /// Finds the puzzle whose grade `want` rates highest, among two-player games on 9×9. `want`
    /// returns 0 for a grade that is of no use, and the first game wins a tie.
    ///
    /// Only the games with the same seat to move as the first are tried. Those with the same walls
    /// share one proof. Nothing is found if the proofs do not fit in `megabytes`.
    pub fn find(games: &[Record], want: impl Fn(u8) -> usize, megabytes: usize) -> Option<Self> {
        let (first, mut quiet) = (games.first()?.position(), |_| {});
        let mut prover = Prover::new(first.turn(), megabytes, &mut quiet);
        let most = (1..=Self::GRADES).map(&want).max()?;
        let (mut best, mut wanted) = (None, 0);
        for game in games {
            let position = game.position();
            if wanted == most {
                break;
            }
            if (position.setup(), position.turn()) != (first.setup(), first.turn())
                || !is_usable(game)
            {
                continue;
            }
            let line = prover.line(position, FIRST_WALKS).ok()?;
            if let Some(grade) = grade(position, &line).filter(|&grade| want(grade) > wanted)
                && let Some(steps) = prover.steps(*position, &line).ok()?
            {
                let puzzle = Self { record: game.clone(), grade, steps, evidence: Evidence::Proof };
                (best, wanted) = (Some(puzzle), want(grade));
            }
        }
        best
    }
}

/// Whether a game can become a puzzle. The solver knows no history, so its proof holds only if no
/// position has stood twice.
pub(super) fn is_usable(record: &Record) -> bool {
    let (positions, now) = (record.positions(), record.position());
    let repeats = (1..positions.len()).any(|ply| positions[..ply].contains(&positions[ply]));
    let fits_encoding = u8::try_from(record.moves().len()).is_ok()
        && Setup::new(now.setup().rules(), 9, 2) == Ok(now.setup());
    fits_encoding && !repeats && now.winner().is_none() && now.steps_to_win(now.turn()) >= NEAREST
}

/// Tells whether a move is the one pawn move that gains most.
fn walks_on(position: &Position, played: Move) -> bool {
    onward(position) == [played]
}

/// A line's grade, or `None` if it is too long or does not end with a clear lead in the race.
pub(super) fn grade(position: &Position, line: &[Move]) -> Option<u8> {
    let (&last, earlier) = line.split_last()?;
    let before_last = earlier.iter().fold(*position, |now, &played| now.play_unchecked(played));
    let (lead, turns) = (lead_after(&before_last, last), line.len().div_ceil(2));
    if lead <= 0 || turns > LONGEST || before_last.play_unchecked(last).winner().is_some() {
        return None;
    }
    let gains_most =
        || position.legal_moves().into_iter().all(|other| lead_after(position, other) <= lead);
    Some(match line {
        [Move::Wall(_)] if gains_most() => 1,
        [_] => 2,
        [_, _, _] => 3,
        &[first, answer, second, _, _]
            if walks_on(position, first)
                && walks_on(&position.play_unchecked(first).play_unchecked(answer), second) =>
        {
            4
        }
        _ => 5,
    })
}

pub(super) struct Prover<'a> {
    attacker: Seat,
    tables: Tables<'a, u128>,
    lines: HashMap<(Position, u8), Vec<Move>>,
}

impl<'a> Prover<'a> {
    pub fn new(attacker: Seat, megabytes: usize, progress: &'a mut dyn FnMut(usize)) -> Self {
        let tables = Tables::new(attacker.index(), false, megabytes, progress);
        Self { attacker, tables, lines: HashMap::new() }
    }

    /// Tells whether the attacker can force a win after a legal move by either side.
    pub fn wins_after(&mut self, position: &Position, played: Move) -> Result<bool, OutOfMemory> {
        let next = position.play_unchecked(played);
        match next.winner() {
            Some(winner) => Ok(winner == self.attacker),
            None => self.tables.wins(&Board::new(&next)),
        }
    }

    fn steps(
        &mut self,
        mut position: Position,
        line: &[Move],
    ) -> Result<Option<Vec<Step>>, OutOfMemory> {
        let mut steps = Vec::new();
        for pair in line.chunks(2) {
            steps.push(self.step(&position, pair[0], pair.get(1).copied())?);
            position = pair.iter().fold(position, |now, &played| now.play_unchecked(played));
        }
        Ok(steps.into_iter().collect())
    }

    fn only_move(&mut self, position: &Position) -> Result<Option<Move>, OutOfMemory> {
        let (moves, mut winning) = (position.legal_moves(), None);
        for &candidate in &moves {
            if self.wins_after(position, candidate)? && winning.replace(candidate).is_some() {
                return Ok(None);
            }
        }
        Ok(if moves.len() > 1 { winning } else { None })
    }

    /// The longest run of only moves, with the defender's answers between them. It begins with at
    /// most `walks` moves that walk on, and never ends with one.
    fn line(&mut self, position: &Position, walks: u8) -> Result<Vec<Move>, OutOfMemory> {
        if let Some(known) = self.lines.get(&(*position, walks)) {
            return Ok(known.clone());
        }
        let line = match self.only_move(position)? {
            Some(solution) if !walks_on(position, solution) => {
                [vec![solution], self.most_stubborn(position, solution, LATER_WALKS)?].concat()
            }
            Some(solution) if walks > 0 => {
                let rest = self.most_stubborn(position, solution, walks - 1)?;
                if rest.is_empty() { rest } else { [vec![solution], rest].concat() }
            }
            _ => Vec::new(),
        };
        self.lines.insert((*position, walks), line.clone());
        Ok(line)
    }

    /// The defence that asks for the longest line, and that line. An only move always makes
    /// progress, so the recursion ends.
    fn most_stubborn(
        &mut self,
        position: &Position,
        solution: Move,
        walks: u8,
    ) -> Result<Vec<Move>, OutOfMemory> {
        let (next, mut longest) = (position.play_unchecked(solution), Vec::new());
        for defence in strongest_first(&next) {
            let rest = self.line(&next.play_unchecked(defence), walks)?;
            if !rest.is_empty() && rest.len() >= longest.len() {
                longest = [vec![defence], rest].concat();
            }
        }
        Ok(longest)
    }

    /// Builds a step, in which each wrong move is answered by the refutation that gains most.
    /// Returns `None` if there is no wrong move.
    fn step(
        &mut self,
        position: &Position,
        solution: Move,
        defence: Option<Move>,
    ) -> Result<Option<Step>, OutOfMemory> {
        let mut refutations = BTreeMap::new();
        for tried in position.legal_moves().into_iter().filter(|&tried| tried != solution) {
            let next = position.play_unchecked(tried);
            for answer in strongest_first(&next) {
                if !self.wins_after(&next, answer)? {
                    refutations.insert(tried, answer);
                    break;
                }
            }
        }
        Ok(Step::new(solution, defence, refutations))
    }
}

/// The legal moves by what they gain in the race, with pawn moves before equal walls.
fn strongest_first(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&played| std::cmp::Reverse(lead_after(position, played)));
    moves
}
