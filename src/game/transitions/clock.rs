//! A turn's clock: what starts and stops it, and what happens as time passes.

use std::time::Duration;

use daliz_rules::Seat;

use super::play::Departure;
use crate::{
    game::model::{
        denied::Denied,
        event::Event,
        outcome::Outcome,
        stage::{Stage, Timing, Turn, TurnState},
        state::{Game, SavedGame},
        terms::TimeControl,
    },
    ids::UserId,
    time::{DAY, HOUR, Timestamp},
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

/// Something that happens at a set time. If two are due at the same moment, the later variant wins.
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

    /// Refunds the downtime that this game has not yet counted. A clock never gains more time than
    /// it had used.
    pub fn give_back(&mut self, downtime: Downtime) {
        let owed = downtime.total.saturating_sub(self.downtime_counted);
        self.downtime_counted = downtime.total;
        if owed.is_zero() {
            return;
        }
        self.keep_extension();
        // A vacation has moved `since` forward by its whole length, even the part yet to come.
        let end =
            if self.turn().is_some() { self.clock_start(downtime.until) } else { downtime.until };
        if let Stage::Invited { since } | Stage::Active(Turn { since, .. }) = &mut self.stage {
            *since = *since + owed.min(end.since(*since));
        }
    }

    /// When the player to move runs out of time, if their clock runs or is about to.
    pub fn deadline(&self) -> Option<Timestamp> {
        let turn = self.persons_turn()?;
        let about_to_run = turn.state == TurnState::Queued && !turn.stalled && !self.is_paused;
        let end = self.end_of_time()?;
        (turn.state.is_running() || about_to_run).then(|| self.out_of_night(end))
    }

    /// When the present turn's time is used up, at whatever hour that is.
    fn end_of_time(&self) -> Option<Timestamp> {
        let turn = self.turn()?;
        Some(turn.since + (self.allowance()? + turn.extension).saturating_sub(turn.spent))
    }

    /// Only a clock that gives a day or more waits for its player's night to end.
    fn out_of_night(&self, end: Timestamp) -> Timestamp {
        match (self.turn().and_then(|turn| turn.night), self.time_control().span()) {
            (Some(night), Some(span)) if span >= DAY => night.postpone(end),
            _ => end,
        }
    }

    /// Makes the time that the night adds part of the turn, before its clock is stopped or moved.
    /// Otherwise an outage or a vacation in that time would not be made up for.
    fn keep_extension(&mut self) {
        let Some((deadline, end)) = self.deadline().zip(self.end_of_time()) else { return };
        if let Stage::Active(turn) = &mut self.stage {
            turn.extension += deadline.since(end);
        }
    }

    pub fn is_timed(&self) -> bool {
        self.time_control() != TimeControl::Untimed
    }

    /// When the invitation lapses.
    pub fn expiry(&self) -> Option<Timestamp> {
        self.is_invitation().then(|| self.stage.since() + INVITATION_LIFE)
    }

    /// The time that the player to move has for this turn.
    pub fn allowance(&self) -> Option<Duration> {
        self.time_for_turn(self.mover()?)
    }

    /// The time that a seat has for its present or next turn.
    pub(super) fn time_for_turn(&self, seat: Seat) -> Option<Duration> {
        self.time_control().span().map(|span| self.member(seat).bank.unwrap_or(span))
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

    /// Starts the clock, because the player to move learnt of their turn at this moment.
    pub fn turn_told(&mut self, at: Timestamp) {
        let Some(turn) = self.turn() else { return };
        if !self.is_untold() {
            return;
        }
        if self.is_paused {
            return self.turn_undeliverable();
        }
        // Where a reminder holds the clock, nothing else stops it.
        let was_held = self.reminder_holds_clock() && !turn.spent.is_zero();
        self.stage = Stage::Active(Turn {
            since: self.clock_start(at).max(turn.since),
            state: TurnState::Running { reminded: was_held || turn.spent >= self.reminder_after() },
            stalled: false,
            ..turn
        });
    }

    /// Records that the player to move will be told later, at a time that nobody can foresee.
    pub fn turn_delayed(&mut self) {
        if self.is_untold() {
            self.set_turn_state(TurnState::Delayed);
        }
    }

    /// Records that the player to move could not be told.
    pub fn turn_undeliverable(&mut self) {
        if self.is_untold() {
            self.set_turn_state(TurnState::Undeliverable);
        }
    }

    pub fn set_timing(&mut self, timing: Timing) {
        self.timing = timing;
    }

    /// Gives the player to move their whole time from this moment.
    pub fn restart_clock(&mut self, at: Timestamp) {
        let since = self.clock_start(at);
        if let Stage::Active(turn) = &mut self.stage {
            (turn.since, turn.spent, turn.extension) = (since, Duration::ZERO, Duration::ZERO);
            if let TurnState::Running { reminded } = &mut turn.state {
                *reminded = false;
            }
        }
    }

    /// Stops the clock as of `since`, when the players became unable to reach the game.
    pub fn pause(&mut self, since: Timestamp) {
        if !self.is_paused {
            self.is_paused = true;
            self.stop_clock(since);
        }
    }

    /// Ends a pause. The clock runs again once the player has been told of the turn, and the wait
    /// for a stall starts over.
    pub fn resume(&mut self, now: Timestamp) {
        self.is_paused = false;
        self.stop_clock(now);
    }

    /// Prepares a game that was restored from a backup made `at` this moment. Its player may have
    /// moved since, so they get the whole turn again once they are told of it. The revision skips
    /// `gap`, so that a request made before the restore cannot match a later position.
    pub fn roll_back(&mut self, gap: u32, at: Timestamp) {
        self.revision.0 += u64::from(gap);
        self.stop_clock(at);
        if let Stage::Active(turn) = &mut self.stage {
            (turn.spent, turn.extension) = Default::default();
        }
    }

    /// Stops the clock with the time that it had left at this moment, until the player is told
    /// again.
    pub(super) fn stop_clock(&mut self, at: Timestamp) {
        self.keep_extension();
        let Some(turn) = self.turn() else { return };
        let (since, spent) = (self.clock_start(at), self.time_used(at));
        self.stage = Stage::Active(Turn { since, spent, state: TurnState::Undeliverable, ..turn });
    }

    /// How much of a turn passes before its reminder. This is rounded to whole milliseconds like a
    /// timestamp, because the time spent could otherwise stay just short of it forever.
    pub(super) fn reminder_after(&self) -> Duration {
        let three_quarters =
            |time: Duration| Duration::from_millis(time.as_millis() as u64 * 3 / 4);
        self.allowance().map_or(UNTIMED_REMINDER, three_quarters)
    }

    /// When the reminder of a running turn is due. One that would fall in its player's night comes
    /// up to an hour before. In a turn that began in that night, it waits for the morning if the
    /// deadline does.
    fn reminder_at(&self, turn: Turn) -> Timestamp {
        let usual = turn.since + self.reminder_after().saturating_sub(turn.spent);
        let routine = self.member(self.record.position().turn()).routine;
        match routine.and_then(|routine| routine.night()?.around(usual)) {
            Some(night) if turn.since < night.start => {
                night.start - HOUR.min(night.start.since(turn.since) / 2)
            }
            Some(night) if self.deadline().is_none_or(|deadline| deadline > night.end) => night.end,
            _ => usual,
        }
    }

    fn reminder_holds_clock(&self) -> bool {
        self.timing == Timing::WaitsForReminder && self.is_timed()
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
        let (Some(turn), false) = (self.persons_turn(), self.is_paused) else {
            return alarms;
        };
        if turn.state == (TurnState::Running { reminded: false }) {
            alarms.push((self.reminder_at(turn), Alarm::Reminder));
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

    /// Handles the latest alarm that is due, which supersedes any earlier one.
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
                    self.set_turn_state(TurnState::Delayed);
                }
                self.emit(Event::Reminder, None)
            }
            Alarm::Timeout => {
                self.drop_out(self.record.position().turn(), Departure::TimedOut, now)
            }
            // Nobody loses, because the player may never have heard of the turn.
            Alarm::Stall if self.terms.contest.rules().ends_when_stalled => {
                self.end(Outcome::Adjudicated(None), None, now)
            }
            Alarm::Stall if self.is_solo() => self.end(Outcome::Abort, None, now),
            Alarm::Stall => self.emit(Event::Stalled, None),
        }
    }

    /// Lets a waiting player abort a stalled game.
    pub fn close(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        if !self.turn().is_some_and(|turn| turn.stalled) || self.mover() == Some(seat) {
            return Err(Denied::NotStalled);
        }
        self.end(Outcome::Abort, Some(seat), now);
        Ok(())
    }

    /// Moves the end of a player's vacation from `planned` to `until`, and their clock with it.
    pub fn move_vacation(&mut self, user: UserId, planned: Timestamp, until: Timestamp) {
        if let Some(seat) = self.seat_of(user) {
            self.members[seat.index()].away_until = Some(until);
        }
        if !self.is_to_move(user) {
            return;
        }
        self.keep_extension();
        if let Stage::Active(turn) = &mut self.stage {
            turn.since.0 += until.0 - planned.0;
        }
    }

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

    /// Gives a seat its increment for a move. Only time that was given takes a bank past its size.
    pub(super) fn add_increment(&mut self, seat: Seat) {
        if let TimeControl::Bank { size, increment } = self.time_control() {
            let bank = &mut self.members[seat.index()].bank;
            let before = bank.unwrap_or(size);
            *bank = Some(size.min(before + increment).max(before));
        }
    }

    /// Takes the present turn's time from its player's bank. The turn must end right after this.
    pub(super) fn charge_turn(&mut self, now: Timestamp) {
        if let Some(seat) = self.mover() {
            self.members[seat.index()].bank = self.bank_left(seat, now);
        }
    }
}
