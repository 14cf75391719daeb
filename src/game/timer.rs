//! What happens to a game by itself as time passes.

use std::time::Duration;

use super::{Denied, Event, Game, Outcome, Stage, Thread};
use crate::{
    Timestamp,
    clock::DAY,
    ids::{Place, UserId},
};

pub const INVITATION_LIFE: Duration = DAY.saturating_mul(7);
const UNTIMED_REMINDER: Duration = DAY.saturating_mul(3);
const STALL: Duration = DAY.saturating_mul(30);

/// The clock of the present stage or turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// When it began, moved forward by whatever time was given back.
    pub since: Timestamp,
    /// Whether the player to move has had their notice. Until then the clock cannot run out.
    pub told: bool,
    pub reminded: bool,
    pub stall_offered: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Alarm {
    Expiry,
    Reminder,
    Timeout,
    Stall,
}

impl Timer {
    pub fn starting(since: Timestamp) -> Self {
        Self { since, told: false, reminded: false, stall_offered: false }
    }
}

impl Game {
    /// When the player to move runs out of time.
    pub fn deadline(&self) -> Option<Timestamp> {
        let notice_is_coming = !self.channel_lost && !self.timer.stall_offered;
        let runs = self.awaits_person() && (self.timer.told || notice_is_coming);
        self.terms.time.filter(|_| runs).map(|time| self.timer.since + time)
    }

    /// When a clock that is set going now starts to run: after its player's vacation.
    pub(super) fn turn_start(&self, now: Timestamp) -> Timestamp {
        let away_until = self.mover().and_then(|seat| self.members[seat.index()].away_until);
        away_until.map_or(now, |until| until.max(now))
    }

    /// The courier has brought the turn's notice, and the clock starts only now.
    pub fn tell(&mut self, now: Timestamp) {
        if !self.timer.told {
            let since = self.turn_start(now).max(self.timer.since);
            self.timer = Timer { told: true, ..Timer::starting(since) };
        }
    }

    /// How far into a turn that its player has been told of the reminder comes.
    pub fn reminder_after(&self) -> Duration {
        self.terms.time.map_or(UNTIMED_REMINDER, |time| time * 3 / 4)
    }

    /// Moves to a new channel. A turn that nobody was told of begins anew there.
    pub fn relocate(&mut self, home: Place, now: Timestamp) {
        (self.home, self.channel_lost, self.thread) = (home, false, Thread::None);
        if !self.timer.told {
            self.timer.since = self.turn_start(now).max(self.timer.since);
        }
    }

    /// When [`Game::wake`] next has something to do.
    pub fn wake_at(&self) -> Option<Timestamp> {
        self.alarms().min().map(|(at, _)| at)
    }

    fn alarms(&self) -> impl Iterator<Item = (Timestamp, Alarm)> {
        let Timer { since, told, reminded, stall_offered } = self.timer;
        let (active, time) = (self.awaits_person(), self.terms.time);
        let reminder = self.reminder_after();
        let spans = [
            (self.stage == Stage::Invited).then_some((INVITATION_LIFE, Alarm::Expiry)),
            (active && told && !reminded).then_some((reminder, Alarm::Reminder)),
            time.filter(|_| active && told).map(|time| (time, Alarm::Timeout)),
            (self.can_stall() && !stall_offered).then_some((STALL, Alarm::Stall)),
        ];
        spans.into_iter().flatten().map(move |(span, alarm)| (since + span, alarm))
    }

    /// The computer has no clock.
    fn awaits_person(&self) -> bool {
        self.stage == Stage::Active && self.computer_to_move().is_none()
    }

    fn can_stall(&self) -> bool {
        self.awaits_person() && !(self.timer.told && self.terms.time.is_some())
    }

    /// Does the latest thing that is due, which makes any earlier one pointless.
    pub fn wake(&mut self, now: Timestamp) -> Option<Event> {
        let (_, alarm) = self.alarms().filter(|&(at, _)| at <= now).max()?;
        self.timer.reminded = true;
        Some(match alarm {
            Alarm::Expiry => self.finish(Outcome::Expired, now),
            Alarm::Reminder => Event::Reminder,
            Alarm::Timeout => self.drop_out(self.mover()?, Outcome::Timeout, now),
            Alarm::Stall if self.has_computer() => self.finish(Outcome::Abort, now),
            Alarm::Stall => {
                self.timer.stall_offered = true;
                Event::Stalled
            }
        })
    }

    /// A waiting player ends a game that no clock can end.
    pub fn close(&mut self, user: UserId, now: Timestamp) -> Result<Event, Denied> {
        let seat = self.playing_seat(user)?;
        if !self.timer.stall_offered || self.mover() == Some(seat) {
            return Err(Denied::NotStalled);
        }
        Ok(self.finish(Outcome::Abort, now))
    }

    /// A player's vacation, which was to end at `planned`, now ends at `until`.
    pub fn move_vacation(&mut self, user: UserId, planned: Timestamp, until: Timestamp) {
        if self.is_to_move(user) {
            self.timer.since.0 += until.0 - planned.0;
        }
    }
}
