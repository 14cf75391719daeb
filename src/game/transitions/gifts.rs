//! Giving an opponent more time.

use std::time::Duration;

use daliz_rules::Seat;

use crate::{
    game::model::{denied::Denied, event::Event, stage::TurnState, state::Game},
    ids::UserId,
    time::{DAY, Timestamp},
};

/// Twice the longest clock that a game can have.
const MOST_DAYS_ON_A_CLOCK: u32 = 60;

impl Game {
    /// How much one gift adds: a day, or the clock's own span if that is shorter.
    pub fn gift_of_time(&self) -> Duration {
        self.time_control().span().unwrap_or_default().min(DAY)
    }

    /// The seat that a user's gift of time would go to: their opponent's, or among four the one
    /// to move.
    pub fn recipient_of_time(&self, user: UserId) -> Result<Seat, Denied> {
        let giver = self.playing_seat(user)?;
        let receives = |&seat: &Seat| {
            seat != giver
                && (self.is_duel() || self.mover() == Some(seat))
                && self.player(seat).person().is_some()
        };
        let seat = self.seats().find(receives).ok_or(Denied::NoClockToGive)?;
        let has = self.time_for_turn(seat).ok_or(Denied::NoClockToGive)?;
        match self.terms.contest.rules().most_gifts_of_time {
            Some(most) if self.gifts_of_time >= most => Err(Denied::GiftsUsedUp(most)),
            _ if has + self.gift_of_time() > DAY * MOST_DAYS_ON_A_CLOCK => {
                Err(Denied::ClockFull(MOST_DAYS_ON_A_CLOCK))
            }
            _ => Ok(seat),
        }
    }

    /// Adds to the opponent's present turn, or else to their next.
    pub fn give_time(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        let seat = self.recipient_of_time(user)?;
        self.members[seat.index()].bank =
            self.time_for_turn(seat).map(|has| has + self.gift_of_time());
        self.gifts_of_time += 1;
        // The new deadline gets a reminder of its own.
        if self.mover() == Some(seat)
            && self.turn_is(TurnState::Running { reminded: true })
            && self.time_used(now) < self.reminder_after()
        {
            self.set_turn_state(TurnState::Running { reminded: false });
        }
        self.emit(Event::TimeGiven { seat: seat.index() }, self.seat_of(user));
        Ok(())
    }
}
