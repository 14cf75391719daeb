//! What happens to a game as time passes, and what stops its clock.

use std::time::Duration;

use super::play::Departure;
use crate::{
    game::model::{
        denied::Denied,
        event::Event,
        outcome::Outcome,
        stage::{Stage, Turn, TurnState},
        state::{Game, SavedGame},
        terms::{Contest, TimeControl},
        venue::{Access, Scope, Whereabouts},
    },
    ids::UserId,
    time::{DAY, Timestamp},
};

const INVITATION_LIFE: Duration = DAY.saturating_mul(7);
const UNTIMED_REMINDER: Duration = DAY.saturating_mul(3);
const STALL: Duration = DAY.saturating_mul(30);

/// All the time during which a game's players could not reach the bot.
///
/// It is kept as a running total, so that an outage costs one write however many games there are.
/// Each game makes up for the difference when it is next loaded.
#[derive(Clone, Copy, Debug)]
pub struct Downtime {
    pub total: Duration,
    /// When the latest outage ended.
    pub until: Timestamp,
}

/// Of two that fall due together, the later variant wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Alarm {
    Expiry,
    Reminder,
    Timeout,
    Stall,
}

impl Game {
    /// Checks a stored game, and gives back the downtime since it was saved.
    ///
    /// # Errors
    /// If a move is illegal or the seats do not fit the terms.
    pub fn restore(saved: SavedGame, downtime: Downtime) -> anyhow::Result<Self> {
        let mut game = Self::checked(saved)?;
        game.give_back(downtime);
        Ok(game)
    }

    /// A clock never gains more than it had used.
    pub(in crate::game) fn give_back(&mut self, downtime: Downtime) {
        let owed = downtime.total.saturating_sub(self.downtime_counted);
        self.downtime_counted = downtime.total;
        // A vacation has moved `since` forward by its whole length, even the part yet to come.
        let end =
            if self.turn().is_some() { self.clock_start(downtime.until) } else { downtime.until };
        if let Stage::Invited { since } | Stage::Active(Turn { since, .. }) = &mut self.stage {
            *since = *since + owed.min(end.since(*since));
        }
    }

    /// When the player to move runs out of time, if their clock runs or is about to.
    pub fn deadline(&self) -> Option<Timestamp> {
        let (turn, seat) = (self.persons_turn()?, self.mover()?);
        let about_to_run = turn.state == TurnState::Queued
            && !turn.stalled
            && self.venue.access == Access::Open
            && (self.member(seat).whereabouts != Whereabouts::Unknown
                || self.member(seat).wants_dm);
        let left = self.allowance()?.saturating_sub(turn.spent);
        (turn.state.is_running() || about_to_run).then_some(turn.since + left)
    }

    pub fn is_timed(&self) -> bool {
        self.time_control() != TimeControl::Untimed
    }

    /// When the invitation lapses.
    pub fn expiry(&self) -> Option<Timestamp> {
        self.is_invitation().then(|| self.stage.since() + INVITATION_LIFE)
    }

    /// The time that the player to move has for this turn.
    fn allowance(&self) -> Option<Duration> {
        match self.time_control() {
            TimeControl::Untimed => None,
            TimeControl::PerMove(time) => Some(time),
            TimeControl::Bank { size, .. } => Some(self.member(self.mover()?).bank.unwrap_or(size)),
        }
    }

    /// How much of this turn's time has gone.
    pub(super) fn time_used(&self, now: Timestamp) -> Duration {
        match self.persons_turn() {
            Some(turn) if turn.state.is_running() => {
                turn.spent + self.clock_start(now).since(turn.since)
            }
            waiting => waiting.map_or(Duration::ZERO, |turn| turn.spent),
        }
    }

    /// The present turn, unless it is the computer's, which has no clock.
    fn persons_turn(&self) -> Option<Turn> {
        if self.computer_to_move().is_some() { None } else { self.turn() }
    }

    /// When a clock that is set going now starts to run, which is after its player's vacation.
    pub(super) fn clock_start(&self, now: Timestamp) -> Timestamp {
        let away_until = self.member(self.record.position().turn()).away_until;
        away_until.map_or(now, |until| until.max(now))
    }

    pub(super) fn set_turn_state(&mut self, state: TurnState) {
        if let Stage::Active(turn) = &mut self.stage {
            turn.state = state;
        }
    }

    /// The player to move learnt of their turn at this moment.
    pub(super) fn start_clock(&mut self, at: Timestamp) {
        let Some(turn) = self.turn() else { return };
        if !turn.state.is_running() && self.venue.access != Access::Removed {
            self.stage = Stage::Active(Turn {
                since: self.clock_start(at).max(turn.since),
                spent: turn.spent,
                state: TurnState::Running { reminded: turn.spent >= self.reminder_after() },
                stalled: false,
            });
        }
    }

    /// The clock keeps what was left of it at this moment, until the turn is announced again.
    pub(super) fn stop_clock(&mut self, at: Timestamp) {
        let Some(turn) = self.turn() else { return };
        let (since, spent) = (self.clock_start(at), self.time_used(at));
        self.stage = Stage::Active(Turn { since, spent, state: TurnState::Undeliverable, ..turn });
    }

    /// This is in whole milliseconds, as moments are, or the time spent could stay just short of it.
    fn reminder_after(&self) -> Duration {
        let three_quarters =
            |time: Duration| Duration::from_millis(time.as_millis() as u64 * 3 / 4);
        self.allowance().map_or(UNTIMED_REMINDER, three_quarters)
    }

    /// A mention in a chat may not have notified, so the last quarter waits for the reminder's DM.
    fn reminder_holds_clock(&self) -> bool {
        self.scope == Scope::Chat && self.is_timed()
    }

    /// When [`Game::wake`] next has something to do.
    pub fn wake_at(&self) -> Option<Timestamp> {
        self.alarms().into_iter().min().map(|(at, _)| at)
    }

    fn alarms(&self) -> Vec<(Timestamp, Alarm)> {
        if let Some(expiry) = self.expiry() {
            return vec![(expiry, Alarm::Expiry)];
        }
        let mut alarms = Vec::new();
        let (Some(turn), Access::Open | Access::Lost) = (self.persons_turn(), self.venue.access)
        else {
            return alarms;
        };
        if turn.state == (TurnState::Running { reminded: false }) {
            let left = self.reminder_after().saturating_sub(turn.spent);
            alarms.push((turn.since + left, Alarm::Reminder));
            if self.reminder_holds_clock() {
                return alarms;
            }
        }
        match self.deadline() {
            Some(deadline) if turn.state.is_running() => alarms.push((deadline, Alarm::Timeout)),
            _ if !turn.stalled => alarms.push((turn.since + STALL, Alarm::Stall)),
            _ => {}
        }
        alarms
    }

    /// Does the latest thing that is due, which makes any earlier one pointless.
    pub fn wake(&mut self, now: Timestamp) {
        let due = self.alarms().into_iter().filter(|&(at, _)| at <= now).max();
        let Some((at, alarm)) = due else { return };
        if let Stage::Active(turn) = &mut self.stage {
            turn.stalled |= alarm == Alarm::Stall;
            if turn.state.is_running() {
                turn.state = TurnState::Running { reminded: true };
            }
        }
        match alarm {
            Alarm::Expiry => self.end(Outcome::Expired, None, now),
            Alarm::Reminder => {
                if self.reminder_holds_clock() {
                    self.stop_clock(at);
                    self.set_turn_state(TurnState::Retrying);
                }
                self.announce(Event::Reminder, None)
            }
            Alarm::Timeout => {
                self.drop_out(self.record.position().turn(), Departure::TimedOut, now)
            }
            // Others wait for a contest's result, and the player may never have heard of the turn.
            Alarm::Stall if self.terms.contest != Contest::Casual => {
                self.end(Outcome::Adjudicated(None), None, now)
            }
            Alarm::Stall if self.is_solo() => self.end(Outcome::Abort, None, now),
            Alarm::Stall => self.announce(Event::Stalled, None),
        }
    }

    /// A waiting player ends a game that no clock can end.
    pub fn close(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        if !self.turn().is_some_and(|turn| turn.stalled) || self.mover() == Some(seat) {
            return Err(Denied::NotStalled);
        }
        self.end(Outcome::Abort, Some(seat), now);
        Ok(())
    }

    /// A player's vacation, which was to end at `planned`, now ends at `until`.
    pub fn move_vacation(&mut self, user: UserId, planned: Timestamp, until: Timestamp) {
        if let Some(seat) = self.seat_of(user) {
            self.members[seat.index()].away_until = Some(until);
        }
        if let (true, Stage::Active(turn)) = (self.is_to_move(user), &mut self.stage) {
            turn.since.0 += until.0 - planned.0;
        }
    }
}
