//! Bank clocks.

use std::time::Duration;

use daliz_rules::Seat;

use crate::{
    game::model::{state::Game, terms::TimeControl},
    time::Timestamp,
};

impl Game {
    /// What a seat has in its bank, if the game has banks.
    pub fn bank_left(&self, seat: Seat, now: Timestamp) -> Option<Duration> {
        let TimeControl::Bank { size, .. } = self.time_control() else { return None };
        let bank = self.member(seat).bank.unwrap_or(size);
        Some(if self.mover() == Some(seat) {
            bank.saturating_sub(self.time_used(now))
        } else {
            bank
        })
    }

    /// Gives a seat its increment for a move.
    pub(super) fn add_increment(&mut self, seat: Seat) {
        if let TimeControl::Bank { size, increment } = self.time_control() {
            let bank = &mut self.members[seat.index()].bank;
            *bank = Some(size.min(bank.unwrap_or(size) + increment));
        }
    }

    /// Takes the present turn's time from its player's bank. The turn must end right after this.
    pub(super) fn charge_turn(&mut self, now: Timestamp) {
        if let Some(seat) = self.mover() {
            self.members[seat.index()].bank = self.bank_left(seat, now);
        }
    }
}
