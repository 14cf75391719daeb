//! Tracks when the bot was up, and so how much downtime is owed to the players.

use std::time::Duration;

use crate::time::{Clock, Timestamp};

/// A smaller difference between the wall clock and the uptime is jitter, not a jump.
const JITTER: Duration = Duration::from_secs(1);
/// How often the bot records that it is up. After an outage, players gain up to this much extra
/// time.
const RECORD_EVERY: Duration = Duration::from_secs(10);

pub struct Uptime {
    /// The last readings of the wall clock and of the uptime.
    looked: (Timestamp, Duration),
    /// The last moment at which the bot is known to have been up, as stored in the database.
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

    /// Records an outage whose start is unknown, counting from when the bot was last known to be
    /// up.
    pub fn absent_since_last_present(&mut self) {
        self.absent_from(self.present_at);
    }

    /// The downtime that has yet to be refunded, rounded up to whole seconds.
    pub fn owed(&self, now: Timestamp) -> Option<Duration> {
        let owed = now.since(self.absent_since?).as_millis().div_ceil(1000);
        Some(Duration::from_secs(owed as u64))
    }

    /// Whether no downtime is owed, and the bot has recently recorded that it is up.
    pub fn is_up_to_date(&self, now: Timestamp) -> bool {
        let recent = (self.present_at..self.present_at + RECORD_EVERY).contains(&now);
        recent && self.absent_since.is_none()
    }

    pub fn repaid(&mut self, now: Timestamp) {
        (self.present_at, self.absent_since) = (now, None);
    }
}
