//! How much time the players are owed because the bot was not there.

use std::time::Duration;

use crate::time::{Clock, Timestamp};

/// Less than this between the two clocks is jitter, not a jump.
const JITTER: Duration = Duration::from_secs(1);
/// How often the bot notes that it is present. After trouble, players gain up to this much.
const NOTE_EVERY: Duration = Duration::from_secs(10);

pub struct Uptime {
    /// The last look at the wall clock and at the uptime.
    looked: (Timestamp, Duration),
    /// The last moment at which all is known to have been well, as the database has it.
    pub present_at: Timestamp,
    absent_since: Option<Timestamp>,
}

impl Uptime {
    /// A bot that has just started has been absent since it was last known to be present.
    pub fn new(clock: &dyn Clock, present_at: Timestamp) -> Self {
        Self { looked: (clock.now(), clock.uptime()), present_at, absent_since: Some(present_at) }
    }

    /// Reads the clock. Wall time that the bot did not live through counts as absence.
    pub fn look(&mut self, clock: &dyn Clock) -> Timestamp {
        let (now, uptime) = (clock.now(), clock.uptime());
        let (then, uptime_then) = std::mem::replace(&mut self.looked, (now, uptime));
        let missed = now.since(then).saturating_sub(uptime.saturating_sub(uptime_then));
        if missed > JITTER {
            self.absent_from(now - missed);
        }
        now
    }

    pub fn absent_from(&mut self, moment: Timestamp) {
        self.absent_since = Some(self.absent_since.map_or(moment, |since| since.min(moment)));
    }

    /// This is for trouble whose beginning nobody saw.
    pub fn absent_since_last_present(&mut self) {
        self.absent_from(self.present_at);
    }

    /// What is owed, rounded up to whole seconds.
    pub fn owed(&self, now: Timestamp) -> Option<Duration> {
        let owed = now.since(self.absent_since?).as_millis().div_ceil(1000);
        Some(Duration::from_secs(owed as u64))
    }

    /// Whether nothing is owed, and the last note of presence is recent.
    pub fn is_up_to_date(&self, now: Timestamp) -> bool {
        let recent = (self.present_at..self.present_at + NOTE_EVERY).contains(&now);
        recent && self.absent_since.is_none()
    }

    pub fn repaid(&mut self, now: Timestamp) {
        (self.present_at, self.absent_since) = (now, None);
    }
}
