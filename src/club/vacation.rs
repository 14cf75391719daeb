//! Vacations, which stop a player's clocks in all their games.

use std::time::Duration;

use crate::time::{DAY, Timestamp, YEAR};

/// The allowance covers the last 365 days, so it returns gradually.
pub const VACATION_DAYS: u8 = 30;

/// How long vacations can stop a player's clocks in one tournament, since others wait for them.
pub const TOURNAMENT_VACATION_DAYS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Vacation {
    pub starts: Timestamp,
    pub ends: Timestamp,
}

/// What is left of the allowance. Only time that has been taken counts against it.
pub fn vacation_left(vacations: &[Vacation], now: Timestamp) -> Duration {
    let taken = |vacation: &Vacation| vacation.ends.min(now).since(vacation.starts.max(now - YEAR));
    (DAY * VACATION_DAYS.into()).saturating_sub(vacations.iter().map(taken).sum())
}

/// Until when a player's vacations, the earliest first, stop their clocks. In a tournament, only
/// the first days of vacation after its start do.
pub fn away_until(
    vacations: &[Vacation],
    tournament_start: Option<Timestamp>,
) -> Option<Timestamp> {
    let Some(start) = tournament_start else { return vacations.last().map(|it| it.ends) };
    let (mut left, mut until) = (DAY * TOURNAMENT_VACATION_DAYS.into(), None);
    for vacation in vacations {
        let from = vacation.starts.max(start);
        let covered = vacation.ends.since(from).min(left);
        if !covered.is_zero() {
            (left, until) = (left - covered, Some(from + covered));
        }
    }
    until
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tournament_waits_for_seven_days_of_vacation_in_all() {
        let day = |number| Timestamp(0) + DAY * number;
        for (taken, start, until) in [
            ([(0, 20)].as_slice(), None, Some(20)),
            (&[(0, 20)], Some(5), Some(12)),
            (&[(0, 4)], Some(5), None),
            (&[(0, 4), (6, 9), (20, 30)], Some(5), Some(24)),
            (&[(6, 13), (20, 30)], Some(5), Some(13)),
        ] {
            let vacation = |&(starts, ends)| Vacation { starts: day(starts), ends: day(ends) };
            let vacations: Vec<_> = taken.iter().map(vacation).collect();
            assert_eq!(away_until(&vacations, start.map(day)), until.map(day), "{taken:?}");
        }
    }
}
