//! The rules of an attempt at a puzzle, ratings and streaks, and which puzzle comes next.

use std::collections::BTreeMap;

use daliz_engine::{Listing, Puzzle};
use daliz_rules::{IllegalMove, Move, Rules};
use fastrand::Rng;
use skillratings::glicko2::Glicko2Rating;

use crate::{
    club::{Rating, rate},
    time::{DAY, Timestamp},
};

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

/// What a player does at a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Move(Move),
    GiveUp,
}

/// What comes of a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The move is right, and the line has another step.
    GoesOn,
    Solved,
    /// The move is wrong, and this is the defender's answer.
    Refuted {
        tried: Move,
        answer: Move,
    },
    GivenUp,
}

/// Why a guess is not judged. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unjudged {
    /// There is no such puzzle, or it has no such step.
    Unknown,
    /// The attempt is at this other step.
    NotDue(usize),
    Illegal(IllegalMove),
}

impl Attempt {
    /// Whether the attempt is over, so that playing the puzzle changes nothing.
    pub fn is_practice(self) -> bool {
        self.solved.is_some()
    }

    /// The step to ask for when the puzzle is opened. Practice begins anew.
    pub fn due_step(self) -> usize {
        if self.is_practice() { 0 } else { self.found }
    }

    /// Whether a step may be shown or played. While the attempt counts, only the one that is due may.
    pub fn allows(self, step: usize) -> bool {
        self.is_practice() || step == self.found
    }

    /// Judges a guess at a step, and returns the attempt as it stands afterwards.
    pub fn judge(
        self,
        puzzle: &Puzzle,
        step: usize,
        guess: Guess,
    ) -> Result<(Verdict, Self), Unjudged> {
        if !self.allows(step) {
            return Err(Unjudged::NotDue(self.found));
        }
        let asked = puzzle.steps.get(step).ok_or(Unjudged::Unknown)?;
        let (missed, found) = (Self { found: step, solved: Some(false) }, step + 1);
        let (verdict, reached) = match guess {
            Guess::GiveUp => (Verdict::GivenUp, missed),
            Guess::Move(tried) => {
                puzzle.record_after(step).position().check(tried).map_err(Unjudged::Illegal)?;
                match asked.refutation(tried) {
                    Some(answer) => (Verdict::Refuted { tried, answer }, missed),
                    None if found < puzzle.steps.len() => {
                        (Verdict::GoesOn, Self { found, solved: None })
                    }
                    None => (Verdict::Solved, Self { found, solved: Some(true) }),
                }
            }
        };
        Ok((verdict, if self.is_practice() { self } else { reached }))
    }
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

    /// The points by which the rating has risen since some earlier progress.
    pub fn change_since(self, earlier: Self) -> i32 {
        self.rating.glicko.rating.round() as i32 - earlier.rating.glicko.rating.round() as i32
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

/// The puzzles of a rule set, in the order of their ids. Every rule set has some.
pub fn of_rules(rules: Rules) -> Vec<Listing> {
    Puzzle::catalogue().filter(|listing| listing.rules == rules).collect()
}

/// The id of a day's puzzle in a rule set.
pub fn daily(day: u32, rules: Rules) -> Option<u32> {
    let puzzles = of_rules(rules);
    puzzles.get(turn_of(day, puzzles.len())).map(|listing| listing.id)
}

/// Which of so many puzzles has its turn on a day. The days go through all before one comes again.
/// They stride over a good third each time, since neighbours in the file are of the same kind.
pub(super) fn turn_of(day: u32, count: usize) -> usize {
    let shares_no_factor = |stride: &usize| {
        (2..=*stride).all(|by| !stride.is_multiple_of(by) || !count.is_multiple_of(by))
    };
    let stride = (count * 3 / 8..count).find(shares_no_factor).unwrap_or(1);
    day as usize * stride % count.max(1)
}

/// The puzzle to give next. One that was begun comes first, so that walking away saves no rating.
/// Then come the unseen, the failed and the solved, each from the grade that is nearest to the
/// rating. Endings and middle games take turns.
pub fn next(
    puzzles: &[Listing],
    attempts: &BTreeMap<u32, Attempt>,
    rating: Rating,
    rng: &mut Rng,
) -> Option<u32> {
    let wants_proved = attempts.len().is_multiple_of(2);
    let rank = |listing: &&Listing| {
        let turn = match attempts.get(&listing.id).map(|attempt| attempt.solved) {
            Some(None) => 0,
            None => 1,
            Some(Some(false)) => 2,
            Some(Some(true)) => 3,
        };
        let distance = (grade_rating(listing.grade) - rating.glicko.rating).abs() as u32;
        // Practice adds no attempt, so the kinds would not take turns in it.
        (turn, distance, turn == 1 && listing.is_proved != wants_proved, rng.u32(..))
    };
    puzzles.iter().min_by_key(rank).map(|listing| listing.id)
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
    fn the_days_go_through_a_rule_set_and_every_fortnight_has_both_kinds() {
        for puzzles in Rules::ALL.map(of_rules) {
            let days = 0..puzzles.len() as u32;
            let mut served: Vec<_> = days.map(|day| puzzles[turn_of(day, puzzles.len())]).collect();
            let is_mixed =
                |days: &[Listing]| days.iter().any(|it| it.is_proved != days[0].is_proved);
            assert!(served.windows(14).all(is_mixed));
            served.sort_by_key(|listing| listing.id);
            assert_eq!(served, puzzles);
        }
    }

    #[test]
    fn an_attempt_takes_only_a_legal_move_at_its_step_and_practice_changes_nothing() {
        let long = Puzzle::catalogue().find(|listing| listing.grade == 3).unwrap();
        let (puzzle, fresh) = (Puzzle::get(long.id).unwrap(), Attempt::default());
        let [first, last] = [0, 1].map(|step| Guess::Move(puzzle.steps[step].solution));
        assert_eq!(fresh.judge(&puzzle, 1, last), Err(Unjudged::NotDue(0)));
        assert!(matches!(
            fresh.judge(&puzzle, 0, Guess::Move(Move::Pass)),
            Err(Unjudged::Illegal(_))
        ));
        let (verdict, begun) = fresh.judge(&puzzle, 0, first).unwrap();
        assert_eq!((verdict, begun.due_step()), (Verdict::GoesOn, 1));
        let (_, missed) = begun.judge(&puzzle, 1, Guess::GiveUp).unwrap();
        assert_eq!(missed.judge(&puzzle, 1, last), Ok((Verdict::Solved, missed)));
        assert_eq!(missed.judge(&puzzle, 2, last), Err(Unjudged::Unknown));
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
        let listing =
            |id| Listing { id, rules: Rules::Daliz, grade: id as u8 + 1, is_proved: true };
        let puzzles: Vec<_> = (0..5).map(listing).collect();
        let mut give = |attempts: &_| next(&puzzles, attempts, Rating::default(), &mut rng);
        for expected in [1, 2, 0, 3, 4] {
            assert_eq!(give(&attempts), Some(expected));
            attempts.insert(expected, Attempt { found: 1, solved: None });
            assert_eq!(give(&attempts), Some(expected), "it was begun");
            attempts.insert(expected, Attempt { found: 1, solved: Some(expected != 3) });
        }
        assert_eq!(give(&attempts), Some(3));
    }
}
