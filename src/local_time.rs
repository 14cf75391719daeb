//! Time zones, and times on a wall clock. The zone database is part of the binary.

use std::{fmt, str::FromStr, sync::LazyLock, time::Duration};

use anyhow::Context;
use jiff::{
    civil::{Date, DateTime, Time},
    tz::TimeZone,
};
use serde::{Deserialize, Serialize};

use crate::time::{DAY, Timestamp};

/// Abbreviations such as `EST` are left out, because they ignore summer time.
static ZONE_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let names = jiff::tz::db().available().map(|name| name.to_string());
    names.filter(|name| name.contains('/') || name == Zone::UTC.0).collect()
});

/// The first parts of the names that end in a city. The other names are old aliases.
const AREAS: [&str; 8] =
    ["Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"];

/// A zone of the IANA database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Zone(&'static str);

/// A time on a wall clock, in minutes after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimeOfDay(u16);

impl Zone {
    pub const UTC: Self = Self("UTC");

    /// The zones that are named after a city, and UTC.
    pub fn of_cities() -> impl Iterator<Item = Self> {
        let is_city =
            |name: &&String| AREAS.iter().any(|&area| name.split('/').next() == Some(area));
        ZONE_NAMES.iter().filter(is_city).map(|name| Self(name)).chain([Self::UTC])
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// `New York`, for `America/New_York`.
    pub fn city(self) -> String {
        self.0.rsplit('/').next().unwrap_or(self.0).replace('_', " ")
    }

    fn rules(self) -> TimeZone {
        TimeZone::get(self.0).expect("a Zone is only made from the database's own names")
    }

    /// How many seconds this zone is ahead of UTC at a moment.
    pub fn offset(self, at: Timestamp) -> i32 {
        self.rules().to_offset(at.into()).seconds()
    }

    fn wall_clock(self, at: Timestamp) -> DateTime {
        self.rules().to_datetime(at.into())
    }

    pub fn date(self, at: Timestamp) -> Date {
        self.wall_clock(at).date()
    }

    /// The date here, in days since 1970.
    pub fn day(self, at: Timestamp) -> u32 {
        ((at.seconds() + i64::from(self.offset(at))).max(0) / 86_400) as u32
    }

    pub fn time_of_day(self, at: Timestamp) -> TimeOfDay {
        let time = self.wall_clock(at).time();
        TimeOfDay(time.hour() as u16 * 60 + time.minute() as u16)
    }

    /// When the clocks here show this date and time. A time that they skip comes as much later as
    /// they were put forward, and of one that they show twice the first counts.
    pub fn moment(self, date: Date, time: TimeOfDay) -> Timestamp {
        let time = Time::midnight() + jiff::SignedDuration::from_mins(time.0.into());
        let moment = self.rules().to_timestamp(date.to_datetime(time));
        Timestamp(moment.unwrap_or(jiff::Timestamp::MAX).as_millisecond())
    }

    /// A span after a moment. Whole days keep the time on the wall clock when the clocks change.
    pub fn add(self, span: Duration, to: Timestamp) -> Timestamp {
        let plain = to + span;
        if !span.as_secs().is_multiple_of(DAY.as_secs()) {
            return plain;
        }
        Timestamp(plain.0 + 1000 * i64::from(self.offset(to) - self.offset(plain)))
    }

    /// The first moment later than `after` at which the clocks here show this time.
    pub fn next(self, time: TimeOfDay, after: Timestamp) -> Timestamp {
        let today = self.date(after);
        match self.moment(today, time) {
            moment if moment > after => moment,
            _ => self.moment(today.tomorrow().unwrap_or(today), time),
        }
    }
}

impl FromStr for Zone {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<Self> {
        let known = ZONE_NAMES.iter().find(|known| known.eq_ignore_ascii_case(name));
        Ok(Self(known.with_context(|| format!("unknown time zone {name}"))?))
    }
}

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl TimeOfDay {
    const MINUTES_A_DAY: u16 = 24 * 60;

    pub fn new(hour: u8, minute: u8) -> Option<Self> {
        (hour < 24 && minute < 60).then(|| Self(u16::from(hour) * 60 + u16::from(minute)))
    }

    /// A full hour. The count goes on past midnight, so 25 is one o'clock.
    pub fn hour(hour: u8) -> Self {
        Self(u16::from(hour % 24) * 60)
    }

    pub fn from_minutes(after_midnight: u16) -> Option<Self> {
        (after_midnight < Self::MINUTES_A_DAY).then_some(Self(after_midnight))
    }

    /// The minutes after midnight.
    pub fn minutes(self) -> u16 {
        self.0
    }

    /// The minutes from this time to the next `later`, which may be on the following day.
    pub fn minutes_until(self, later: Self) -> u16 {
        (later.0 + Self::MINUTES_A_DAY - self.0) % Self::MINUTES_A_DAY
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn whole_days_keep_the_hour_when_the_clocks_change() {
        let berlin: Zone = "Europe/Berlin".parse().unwrap();
        let evening = |month, day| berlin.moment(date(2027, month, day), TimeOfDay::hour(20));
        assert_eq!(berlin.add(DAY * 30, evening(3, 5)), evening(4, 4));
        assert_eq!(berlin.add(DAY * 7, evening(10, 29)), evening(11, 5));
        assert_eq!(berlin.add(DAY / 2, evening(3, 27)), evening(3, 27) + DAY / 2);
    }
}
