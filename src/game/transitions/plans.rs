//! Adding and deleting conditional moves.

use std::collections::HashSet;

use daliz_rules::{IllegalMove, Move, Record, Seat, Stride};
use sha2::{Digest, Sha256};

use super::walk::steps_after;
use crate::{
    game::model::{
        denied::{BadPlan, Denied},
        move_request::MoveRequest,
        plans::{Plans, Step, WalkStop},
        state::Game,
    },
    ids::UserId,
};

impl Game {
    /// The seat of a user who may keep plans in this game.
    pub fn planning_seat(&self, user: UserId) -> Result<Seat, Denied> {
        let seat = self.playing_seat(user)?;
        if self.is_duel() { Ok(seat) } else { Err(Denied::NotForFour) }
    }

    /// Adds a line, and returns how many it replaced by answering differently. On the player's
    /// own turn it begins with the move that they mean to make, which is not played for them.
    pub fn plan<R: Copy + Into<Step<MoveRequest>>>(
        &mut self,
        user: UserId,
        requests: &[R],
    ) -> Result<usize, Denied> {
        let seat = self.planning_seat(user)?;
        let on_own_turn = self.mover() == Some(seat);
        let denied = |fault| Denied::Plan { fault, on_own_turn };
        if requests.len() > Plans::LONGEST_LINE {
            return Err(denied(BadPlan::TooLong));
        }
        let line = &self.trace(seat, requests.iter().map(|&request| request.into()))?.0;
        let is_answer = |index: usize| index > 0 && index.is_multiple_of(2) == on_own_turn;
        if !is_answer(line.len().saturating_sub(1)) {
            return Err(denied(BadPlan::Incomplete));
        }

        let mut lines = self.member(seat).plans.0.clone();
        let before = lines.len();
        lines.retain(|old| !old.iter().zip(line).position(|(a, b)| a != b).is_some_and(is_answer));
        let replaced = before - lines.len();
        if !lines.iter().any(|old| old.starts_with(line)) {
            lines.retain(|old| !line.starts_with(old));
            lines.push(line.to_vec());
        }
        if lines.len() > Plans::MOST_LINES {
            return Err(denied(BadPlan::TooMany));
        }
        self.members[seat.index()].plans = Plans(lines);
        Ok(replaced)
    }

    /// The game at the end of a line. For `*` the opponent takes the shortest way that fits.
    pub fn end_of_plan(&self, seat: Seat, line: &[Step]) -> Option<Record> {
        let requests = line.iter().map(|&step| match step {
            Step::AnyPawnMove => Step::AnyPawnMove,
            Step::Named(named) => Step::Named(MoveRequest::Exactly(named)),
        });
        self.trace(seat, requests).ok()?.1.into_iter().next()
    }

    /// Gives each move of a line its square, and returns the games that the line can lead to. After
    /// `*` there are several, and a later move has to be legal in at least one.
    fn trace(
        &self,
        seat: Seat,
        requests: impl Iterator<Item = Step<MoveRequest>>,
    ) -> Result<(Vec<Step>, Vec<Record>), Denied> {
        let on_own_turn = self.mover() == Some(seat);
        let denied = |fault| Denied::Plan { fault, on_own_turn };
        let (mut line, mut games) = (Vec::new(), vec![self.record.clone()]);
        for (index, request) in requests.enumerate() {
            let is_own = index.is_multiple_of(2) == on_own_turn;
            let illegal = |why| {
                denied(BadPlan::Illegal { index, request, before: games[0].clone().into(), why })
            };
            let step = match request {
                Step::AnyPawnMove if is_own => {
                    return Err(denied(BadPlan::OwnMoveUnnamed { index }));
                }
                Step::AnyPawnMove => Step::AnyPawnMove,
                Step::Named(request) => match meanings(&games, request).map_err(illegal)?[..] {
                    [only] => Step::Named(only),
                    _ => return Err(denied(BadPlan::Ambiguous { index, request })),
                },
            };
            let (mut reached, mut seen, mut refusal) = (Vec::new(), HashSet::new(), None);
            for before in &games {
                for candidate in moves_for(step, before) {
                    let mut after = before.clone();
                    let allowed = self.check_repetition(before, candidate);
                    match allowed.map(|()| after.play(candidate)) {
                        Ok(Ok(())) if seen.insert(*after.position()) => reached.push(after),
                        Ok(_) => {}
                        Err(too_early) => refusal = Some(too_early),
                    }
                }
            }
            if reached.is_empty() {
                return Err(refusal.unwrap_or_else(|| illegal(IllegalMove::GameOver)));
            }
            line.push(step);
            games = reached;
        }
        Ok((line, games))
    }

    /// The move that the player to move has prepared: a line's answer, or else a step of their walk.
    pub(super) fn prepared_move(&mut self) -> Option<Move> {
        if self.record.ending().is_some() {
            return None;
        }
        let (position, seat) = (self.record.position(), self.record.position().turn());
        let Some(answer) = self.member(seat).plans.next() else { return self.next_walk_step() };
        if position.check(answer).is_ok() && self.check_repetition(&self.record, answer).is_ok() {
            return Some(answer);
        }
        // The pawn that moved for `*` has come into the way, so the player decides.
        self.members[seat.index()].plans = Plans::default();
        self.interrupt_walk(seat, WalkStop::Line);
        None
    }

    /// A key that identifies a line. It also hashes the moves before the line, so it stays the same
    /// while the game follows the line's named moves, and never matches a different one.
    pub fn plan_key(&self, line: &[Step]) -> u64 {
        let moves =
            self.record.moves().iter().copied().map(Step::Named).chain(line.iter().copied());
        let digest = Sha256::digest(moves.map(|step| format!("{step} ")).collect::<String>());
        u64::from_be_bytes(std::array::from_fn(|index| digest[index]))
    }

    /// Where the line with this key stands among a seat's plans.
    pub fn find_plan(&self, seat: Seat, key: u64) -> Option<usize> {
        self.member(seat).plans.0.iter().position(|line| self.plan_key(line) == key)
    }

    /// Deletes the line with this key, and tells whether it was still there.
    pub fn delete_plan(&mut self, user: UserId, key: u64) -> Result<bool, Denied> {
        let seat = self.planning_seat(user)?;
        let found = self.find_plan(seat, key);
        Ok(found.map(|index| self.members[seat.index()].plans.0.remove(index)).is_some())
    }

    pub fn clear_plans(&mut self, user: UserId) -> Result<(), Denied> {
        let seat = self.planning_seat(user)?;
        self.members[seat.index()].plans = Plans::default();
        self.stop_walking(user)
    }

    pub(super) fn clear_all_plans(&mut self) {
        self.members.iter_mut().for_each(|member| member.plans = Plans::default());
    }
}

/// The different moves that a request means in these games. A direction means a jump only if it is
/// a plain step in none of them. The error is the first game's, if it is legal in none.
fn meanings(games: &[Record], request: MoveRequest) -> Result<Vec<Move>, IllegalMove> {
    let resolved = |game: &Record| {
        let (position, meant) = (game.position(), request.resolve(game.position()).ok()?);
        let jumps = position.pawn_moves().any(|way| way.to == meant && way.stride != Stride::Step);
        Some((jumps, meant))
    };
    let found: Vec<_> = games.iter().filter_map(resolved).collect();
    let has_step = found.iter().any(|&(jumps, _)| !jumps);
    let mut moves: Vec<_> =
        found.iter().filter(|&&(jumps, _)| jumps != has_step).map(|&(_, meant)| meant).collect();
    moves.sort();
    moves.dedup();
    if moves.is_empty() {
        request.resolve(games[0].position())?;
    }
    Ok(moves)
}

/// The moves that a step stands for, those along the shortest route first.
fn moves_for(step: Step, game: &Record) -> Vec<Move> {
    match step {
        Step::Named(named) => vec![named],
        Step::AnyPawnMove => {
            let mut moves: Vec<_> = game.position().pawn_moves().map(|way| way.to).collect();
            moves.sort_by_key(|&to| steps_after(game.position(), to));
            moves
        }
    }
}
