//! Puzzle ratings and streaks, and which puzzle comes next.

use std::collections::BTreeMap;

use fastrand::Rng;
use skillratings::glicko2::Glicko2Rating;

use crate::{
    club::{Rating, rate},
    time::{DAY, Timestamp},
};

/// A prime above any count of puzzles, so that the days go through all before one comes again.
const DAILY_STRIDE: u64 = 1_000_003;
/// A puzzle's rating deviation, since the rating of its grade is only an estimate.
const GRADE_DEVIATION: f64 = 100.0;

/// A player's first try at a puzzle, which is the only one that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attempt {
    /// How many moves of the line have been found.
    pub found: usize,
    /// Whether the puzzle was solved, or `None` while the attempt goes on.
    pub solved: Option<bool>,
}

/// How a player has done at puzzles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub rating: Rating,
    /// The days in a row with a solved puzzle, of which `streak_day` was the last.
    pub streak: u32,
    pub streak_day: u32,
}

impl Progress {
    /// The streak, which lasts until a whole day has been missed.
    pub fn streak_at(self, now: Timestamp) -> u32 {
        if day(now) <= self.streak_day + 1 { self.streak } else { 0 }
    }

    /// The progress once a first attempt at a puzzle of this grade has ended.
    pub fn after(mut self, grade: u8, solved: bool, now: Timestamp) -> Self {
        let (rating, deviation) = (grade_rating(grade), GRADE_DEVIATION);
        let glicko = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
        let puzzle = Rating { glicko, ..Rating::default() };
        [self.rating, _] = rate([self.rating, puzzle], if solved { 2 } else { 0 }, now);
        if solved && day(now) > self.streak_day {
            (self.streak, self.streak_day) = (self.streak_at(now) + 1, day(now));
        }
        self
    }
}

fn grade_rating(grade: u8) -> f64 {
    800.0 + 300.0 * f64::from(grade)
}

/// Days turn at midnight UTC.
pub fn day(now: Timestamp) -> u32 {
    (now.seconds().unsigned_abs() / DAY.as_secs()) as u32
}

/// The id of the day's puzzle, among so many.
pub fn daily(now: Timestamp, count: usize) -> u32 {
    turn_of(day(now), count)
}

/// Which of so many puzzles has its turn on a day.
pub(super) fn turn_of(day: u32, count: usize) -> u32 {
    (u64::from(day) * DAILY_STRIDE % count as u64) as u32
}

/// The puzzle to give next, from the grades in the order of their ids. One that was begun comes
/// first, so that walking away saves no rating. Then come the unseen, the failed and the solved,
/// each from the grade that is nearest to the rating.
pub fn next(
    grades: impl Iterator<Item = u8>,
    attempts: &BTreeMap<u32, Attempt>,
    rating: Rating,
    rng: &mut Rng,
) -> Option<u32> {
    let rank = |&(id, grade): &(u32, u8)| {
        let turn = match attempts.get(&id).map(|attempt| attempt.solved) {
            Some(None) => 0,
            None => 1,
            Some(Some(false)) => 2,
            Some(Some(true)) => 3,
        };
        (turn, (grade_rating(grade) - rating.glicko.rating).abs() as u32, rng.u32(..))
    };
    (0..).zip(grades).min_by_key(rank).map(|(id, _)| id)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: Timestamp = Timestamp(20_000 * 86_400_000 + 43_200_000);

    #[test]
    fn a_streak_grows_once_a_day_and_ends_when_a_day_is_missed() {
        let first = Progress::default().after(1, true, NOON).after(1, true, NOON);
        assert_eq!(first.streak_at(NOON + DAY), 1);
        assert_eq!(first.after(1, false, NOON + DAY).streak_at(NOON + DAY * 2), 0);
        let second = first.after(1, true, NOON + DAY / 2);
        assert_eq!(second.streak_at(NOON + DAY * 2), 2);
        assert_eq!(second.after(1, true, NOON + DAY * 3).streak, 1);
        assert_eq!(second.after(1, true, NOON).streak, 2, "the clock was set back");
    }

    #[test]
    fn a_harder_puzzle_gives_more_and_takes_less() {
        let after = |grade, solved| Progress::default().after(grade, solved, NOON).rating.glicko;
        let ratings = [after(1, false), after(5, false), after(1, true), after(5, true)];
        assert!(ratings.is_sorted_by(|lower, higher| lower.rating < higher.rating));
    }

    #[test]
    fn the_unseen_come_nearest_first_and_then_the_failed() {
        let (mut attempts, mut rng) = (BTreeMap::new(), Rng::with_seed(1));
        let mut give = |attempts: &_| next(1..=5, attempts, Rating::default(), &mut rng);
        for expected in [1, 2, 0, 3, 4] {
            assert_eq!(give(&attempts), Some(expected));
            attempts.insert(expected, Attempt { found: 1, solved: None });
            assert_eq!(give(&attempts), Some(expected), "it was begun");
            attempts.insert(expected, Attempt { found: 1, solved: Some(expected != 3) });
        }
        assert_eq!(give(&attempts), Some(3));
    }
}
