//! A player's day: when they sleep, and when they want their digest. This is stored as JSON.

use std::{fmt, ops::Range, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    local_time::{TimeOfDay, Zone},
    time::{DAY, HOUR, Timestamp},
};

/// Deadlines follow a change of quiet hours at most this often, so that nobody stalls by moving
/// their night.
const BETWEEN_CHANGES: Duration = DAY.saturating_mul(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Routine {
    zone: Zone,
    quiet: Option<QuietHours>,
    digest: Option<TimeOfDay>,
    /// Whether the last digest could not be delivered, so that turns must notify by themselves.
    pub is_digest_refused: bool,
    /// From this moment, deadlines follow the present quiet hours.
    deadlines_follow_from: Option<Timestamp>,
    /// The night that deadlines keep out of until then.
    earlier_night: Option<Night>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: TimeOfDay,
    until: TimeOfDay,
}

/// Quiet hours in their time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    zone: Zone,
    hours: QuietHours,
}

impl Routine {
    pub fn new(zone: Zone) -> Self {
        Self {
            zone,
            quiet: None,
            digest: None,
            is_digest_refused: false,
            deadlines_follow_from: None,
            earlier_night: None,
        }
    }

    pub fn zone(self) -> Zone {
        self.zone
    }

    pub fn quiet(self) -> Option<QuietHours> {
        self.quiet
    }

    pub fn digest(self) -> Option<TimeOfDay> {
        self.digest
    }

    pub fn changed(
        self,
        zone: Zone,
        quiet: Option<QuietHours>,
        digest: Option<TimeOfDay>,
        now: Timestamp,
    ) -> Self {
        let mut new = Self { zone, quiet, digest, ..self };
        new.is_digest_refused &= digest.is_some();
        if quiet.is_none() {
            // Giving up a night gains nobody any time, so it does not have to wait.
            new.earlier_night = None;
        } else if new.night() != self.night() && self.deadlines_wait_until(now).is_none() {
            new.earlier_night = self.night();
            let earliest = self.deadlines_follow_from.map(|last| last + BETWEEN_CHANGES);
            new.deadlines_follow_from = earliest.max(Some(now));
        }
        new
    }

    /// The night in which notices are silent.
    pub fn night(self) -> Option<Night> {
        self.quiet.map(|hours| Night { zone: self.zone, hours })
    }

    pub fn is_quiet(self, at: Timestamp) -> bool {
        self.night().is_some_and(|night| night.around(at).is_some())
    }

    /// When deadlines will follow the present quiet hours, if they do not yet.
    pub fn deadlines_wait_until(self, now: Timestamp) -> Option<Timestamp> {
        self.deadlines_follow_from.filter(|&from| from > now)
    }

    /// The night that the deadline of a turn that begins now keeps out of.
    pub fn night_for_deadlines(self, now: Timestamp) -> Option<Night> {
        if self.deadlines_wait_until(now).is_some() { self.earlier_night } else { self.night() }
    }

    pub fn next_digest(self, after: Timestamp) -> Option<Timestamp> {
        self.digest.map(|time| self.zone.next(time, after))
    }

    /// Whether a digest will list a turn with this deadline while there is still time to move.
    pub fn digest_comes_before(self, deadline: Option<Timestamp>, now: Timestamp) -> bool {
        let is_in_time = |digest| deadline.is_none_or(|deadline| deadline > digest);
        !self.is_digest_refused && self.next_digest(now).is_some_and(is_in_time)
    }
}

impl QuietHours {
    pub const MOST_HOURS: u8 = 10;

    pub fn new(from: TimeOfDay, until: TimeOfDay) -> Option<Self> {
        let lengths = 1..=u16::from(Self::MOST_HOURS) * 60;
        lengths.contains(&from.minutes_until(until)).then_some(Self { from, until })
    }

    pub fn ends(self) -> [TimeOfDay; 2] {
        [self.from, self.until]
    }

    pub fn contains(self, time: TimeOfDay) -> bool {
        self.from.minutes_until(time) < self.from.minutes_until(self.until)
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.until)
    }
}

impl Night {
    /// The nights that begin on the day of `at`, and on the day before.
    fn near(self, at: Timestamp) -> impl Iterator<Item = Range<Timestamp>> {
        let (Self { zone, hours: QuietHours { from, until } }, today) = (self, self.zone.date(at));
        today.yesterday().into_iter().chain([today]).map(move |day| {
            let last_day = if until < from { day.tomorrow().unwrap_or(day) } else { day };
            zone.moment(day, from)..zone.moment(last_day, until)
        })
    }

    /// The night that a moment falls in.
    pub fn around(self, at: Timestamp) -> Option<Range<Timestamp>> {
        self.near(at).find(|night| night.contains(&at))
    }

    /// Moves a deadline in the night to an hour after its end. One within that hour moves there
    /// too, because adding time to a clock must never bring its deadline forward.
    pub fn postpone(self, deadline: Timestamp) -> Timestamp {
        let mut closed = self.near(deadline).map(|night| night.start..night.end + HOUR);
        closed.find(|span| span.contains(&deadline)).map_or(deadline, |span| span.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Timestamp {
        Timestamp(text.parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    fn hours(from: u8, until: u8) -> Option<QuietHours> {
        QuietHours::new(TimeOfDay::hour(from), TimeOfDay::hour(until))
    }

    fn night(zone: &str, from: u8, until: u8) -> Night {
        Night { zone: zone.parse().unwrap(), hours: hours(from, until).unwrap() }
    }

    #[test]
    fn a_night_follows_the_wall_clock_when_that_is_changed() {
        let cases = [
            // Eight hours, and then ten.
            (night("Europe/Berlin", 23, 8), "2027-03-27T22:00Z", "2027-03-28T06:00Z"),
            (night("Europe/Berlin", 23, 8), "2027-10-30T21:00Z", "2027-10-31T07:00Z"),
            // Two o'clock is skipped, and then shown twice.
            (night("Europe/Berlin", 2, 9), "2027-03-28T01:00Z", "2027-03-28T07:00Z"),
            (night("Europe/Berlin", 2, 9), "2027-10-31T00:00Z", "2027-10-31T08:00Z"),
            // Midnight itself is skipped, and a change of half an hour.
            (night("America/Santiago", 0, 7), "2027-09-05T04:00Z", "2027-09-05T10:00Z"),
            (night("Australia/Lord_Howe", 22, 6), "2027-10-02T11:30Z", "2027-10-02T19:00Z"),
            (night("Asia/Tehran", 23, 8), "2027-03-21T19:30Z", "2027-03-22T04:30Z"),
        ];
        let tick = Duration::from_millis(1);
        for (night, start, end) in cases {
            let (start, end) = (at(start), at(end));
            let found = [start - tick, start, end - tick, end].map(|moment| night.around(moment));
            assert_eq!(found, [None, Some(start..end), Some(start..end), None], "{night:?}");
            let moved = [start - tick, start, end - tick].map(|moment| night.postpone(moment));
            assert_eq!(moved, [start - tick, end + HOUR, end + HOUR], "{night:?}");
        }
    }

    #[test]
    fn a_later_deadline_is_never_postponed_to_an_earlier_moment_or_into_a_night() {
        let mut random = fastrand::Rng::with_seed(23);
        let zones: Vec<_> = Zone::of_cities().collect();
        for _ in 0..2000 {
            let from = random.u8(..24);
            let hours = hours(from, from + random.u8(1..=QuietHours::MOST_HOURS)).unwrap();
            let night = Night { zone: *random.choice(&zones).unwrap(), hours };
            let early = at("2027-01-01T00:00Z") + Duration::from_secs(random.u64(..365 * 86400));
            let late = early + Duration::from_secs(random.u64(..7200));
            let moved = night.postpone(early);
            assert!((early..=night.postpone(late)).contains(&moved), "{night:?} {early:?}");
            assert_eq!(night.around(moved), None, "{night:?} {early:?}");
        }
    }

    #[test]
    fn a_digest_comes_once_on_a_day_that_skips_or_repeats_its_time() {
        let routine = Routine::new("Europe/Berlin".parse().unwrap());
        let routine = Routine { digest: TimeOfDay::new(2, 30), ..routine };
        for days in [
            ["2027-03-27T01:30Z", "2027-03-28T01:30Z", "2027-03-29T00:30Z"],
            ["2027-10-30T00:30Z", "2027-10-31T00:30Z", "2027-11-01T01:30Z"],
        ] {
            for pair in days.windows(2) {
                assert_eq!(routine.next_digest(at(pair[0])), Some(at(pair[1])));
            }
        }
    }

    #[test]
    fn deadlines_follow_at_most_one_change_a_week() {
        let day = |number: u32| at("2027-01-01T00:00Z") + DAY * number;
        let change = |routine: Routine, quiet, on| routine.changed(Zone::UTC, quiet, None, day(on));
        let in_force =
            |routine: Routine, on| routine.night_for_deadlines(day(on)).map(|it| it.hours);
        let first = change(Routine::new(Zone::UTC), hours(23, 8), 0);
        let second = change(first, hours(8, 17), 1);
        let third = change(second, hours(12, 20), 2);
        assert_eq!([6, 7].map(|on| in_force(third, on)), [hours(23, 8), hours(12, 20)]);

        let off = change(third, None, 8);
        let again = change(off, hours(1, 9), 9);
        assert_eq!([in_force(off, 8), in_force(again, 13)], [None, None]);
        assert_eq!(in_force(again, 14), hours(1, 9));
        assert_eq!(in_force(change(again, hours(2, 9), 30), 30), hours(2, 9));
    }
}
