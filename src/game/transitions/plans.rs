//! Adding and deleting conditional moves.

use daliz_rules::{Move, Seat};
use sha2::{Digest, Sha256};

use crate::{
    game::model::{
        denied::{BadPlan, Denied},
        member::Plans,
        move_request::MoveRequest,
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
    pub fn plan(&mut self, user: UserId, requests: &[MoveRequest]) -> Result<usize, Denied> {
        let seat = self.planning_seat(user)?;
        let on_own_turn = self.mover() == Some(seat);
        let denied = |fault| Denied::Plan { fault, on_own_turn };
        if requests.len() > Plans::LONGEST_LINE {
            return Err(denied(BadPlan::TooLong));
        }
        let mut trial = self.record.clone();
        for (index, &request) in requests.iter().enumerate() {
            let step = request.resolve(trial.position());
            if let Ok(step) = step {
                self.check_repetition(&trial, step)?;
            }
            if let Err(why) = step.and_then(|step| trial.play(step)) {
                return Err(denied(BadPlan::Illegal { index, request, before: trial.into(), why }));
            }
        }
        let line = &trial.moves()[self.record.moves().len()..];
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

    /// A key that identifies a line. It also hashes the moves before the line, so it stays the same
    /// while the game follows the line, and never matches a different one.
    pub fn plan_key(&self, line: &[Move]) -> u64 {
        let moves = self.record.moves().iter().chain(line);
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
        Ok(())
    }

    pub(super) fn clear_all_plans(&mut self) {
        self.members.iter_mut().for_each(|member| member.plans = Plans::default());
    }
}
