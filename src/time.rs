//! Time, behind a trait so that tests can move it.

use std::{
    ops::{Add, Sub},
    pin::Pin,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use parking_lot::Mutex;

pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = HOUR.saturating_mul(24);
pub const YEAR: Duration = DAY.saturating_mul(365);
/// The most that the uptime grows between two readings. A running bot reads it twice a second, so a
/// longer gap means that the process was frozen.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Milliseconds since 1970, UTC.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// Whole seconds, rounded down: a deadline is never shown as later than it is.
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// Formats the moment as in `2027-01-04T18:30:00Z`.
    pub fn rfc3339(self) -> String {
        format!("{:.0}", jiff::Timestamp::from(self))
    }

    /// The time from `earlier` to this moment; zero if it is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis((self.0 - earlier.0).max(0).unsigned_abs())
    }
}

impl From<Timestamp> for jiff::Timestamp {
    /// A moment outside the years that jiff knows can only be damaged data, and reads as 1970.
    fn from(moment: Timestamp) -> Self {
        Self::from_millisecond(moment.0).unwrap_or_default()
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0 + span.as_millis() as i64)
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0 - span.as_millis() as i64)
    }
}

/// The bot's only source of time.
pub trait Clock: Send + Sync {
    /// The wall clock, which may jump.
    fn now(&self) -> Timestamp;

    /// How long the bot has been running. It ignores jumps of the wall clock, and stands still
    /// while the process is suspended.
    fn uptime(&self) -> Duration;

    /// Resolves once `span` has passed.
    fn sleep(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>>;

    /// Resolves once a network peer has had `span` to answer. This is real time by default, since
    /// a peer answers no sooner when a test moves the clock.
    fn network_timeout(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        Box::pin(tokio::time::sleep(span))
    }
}

/// The machine's clock.
#[derive(Default)]
pub struct SystemClock {
    /// The last reading of the uptime, and when it was taken.
    reading: Mutex<Option<(Duration, Instant)>>,
}

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn uptime(&self) -> Duration {
        let mut reading = self.reading.lock();
        let uptime = reading.map(|(uptime, taken)| uptime + taken.elapsed().min(LONGEST_GAP));
        reading.insert((uptime.unwrap_or_default(), Instant::now())).0
    }

    fn sleep(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        Box::pin(tokio::time::sleep(span))
    }
}
