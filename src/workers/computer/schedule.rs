//! Which game the computer takes next, and how long it may think.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use crate::ids::{GameId, UserId};

/// Level 5 thinks this long when nobody else waits, which leaves time to post within one second.
const LONGEST_THOUGHT: Duration = Duration::from_millis(700);
const LONGEST_WHILE_OTHERS_WAIT: Duration = Duration::from_millis(350);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(50);
/// Thinking is cut so that no game waits longer than this.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// After this many quick moves in a row, a slow game gets its turn, so that quick games cannot
/// starve it.
const QUICK_IN_A_ROW: u32 = 50;

/// One person's games of one kind, which share a place in the line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Party {
    pub person: Option<UserId>,
    /// Whether the level thinks for as long as it is given. The others take milliseconds.
    pub slow: bool,
}

struct Waiting {
    game: GameId,
    party: Party,
    /// The bot's uptime when it first saw the game waiting.
    since: Duration,
}

/// Quick games go before slow ones, and within each kind people take turns.
#[derive(Default)]
pub struct Schedule {
    /// The games, in the order of their arrival.
    waiting: Vec<Waiting>,
    /// Each party's place in the line. The lowest number is the front.
    places: HashMap<Party, u64>,
    last_place: u64,
    served_last: Option<Party>,
    quick_in_a_row: u32,
}

impl Schedule {
    /// Drops the games that no longer wait, and returns those that have yet to be added.
    pub fn keep_only(&mut self, games: &[GameId]) -> Vec<GameId> {
        let mut unknown: HashSet<_> = games.iter().copied().collect();
        self.waiting.retain(|waiting| unknown.remove(&waiting.game));
        games.iter().copied().filter(|game| unknown.contains(game)).collect()
    }

    pub fn add(&mut self, game: GameId, party: Party, now: Duration) {
        self.waiting.push(Waiting { game, party, since: now });
    }

    /// Takes the next game out, with the time that it may be given.
    pub fn take(&mut self, now: Duration) -> Option<(GameId, Duration)> {
        self.line_up();
        let slow_is_due = self.quick_in_a_row >= QUICK_IN_A_ROW;
        let rank = |party: Party| (party.slow != slow_is_due, self.places.get(&party));
        let next = (0..self.waiting.len()).min_by_key(|&index| rank(self.waiting[index].party))?;
        let time = self.thinking_time(now);
        let Waiting { game, party, .. } = self.waiting.remove(next);
        self.places.remove(&party);
        self.served_last = Some(party);
        let passed_over = !party.slow && self.waiting.iter().any(|waiting| waiting.party.slow);
        self.quick_in_a_row = if passed_over { self.quick_in_a_row + 1 } else { 0 };
        Some((game, time))
    }

    /// Newcomers join the back of the line, and whoever was just served goes behind them.
    fn line_up(&mut self) {
        let (again, others): (Vec<_>, Vec<_>) = (self.waiting.iter())
            .map(|waiting| waiting.party)
            .partition(|&party| Some(party) == self.served_last);
        let mut places = HashMap::new();
        for party in others.into_iter().chain(again) {
            self.last_place += 1;
            let place = self.places.get(&party).copied().unwrap_or(self.last_place);
            places.entry(party).or_insert(place);
        }
        self.places = places;
    }

    /// The slow games share what is left of the longest wait among them.
    fn thinking_time(&self, now: Duration) -> Duration {
        if self.waiting.len() == 1 {
            return LONGEST_THOUGHT;
        }
        let slow = || self.waiting.iter().filter(|waiting| waiting.party.slow);
        let waited = slow().map(|waiting| now.saturating_sub(waiting.since)).max();
        let left = LONGEST_WAIT.saturating_sub(waited.unwrap_or_default());
        (left / slow().count().max(1) as u32).clamp(SHORTEST_THOUGHT, LONGEST_WHILE_OTHERS_WAIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games are numbered from 0, and each is given as its person and whether it is slow.
    fn schedule(games: impl IntoIterator<Item = (u64, bool)>) -> Schedule {
        let mut schedule = Schedule::default();
        for (game, (person, slow)) in (0..).zip(games) {
            schedule.add(
                GameId(game),
                Party { person: Some(UserId(person)), slow },
                Duration::ZERO,
            );
        }
        schedule
    }

    fn order(mut schedule: Schedule) -> Vec<u64> {
        std::iter::from_fn(|| Some(schedule.take(Duration::ZERO)?.0.0)).collect()
    }

    #[test]
    fn quick_games_go_first_and_people_take_turns() {
        let games = [(1, true), (1, true), (1, true), (2, true), (2, true), (3, true), (4, false)];
        assert_eq!(order(schedule(games)), [6, 0, 3, 5, 1, 4, 2]);
    }

    #[test]
    fn someone_who_came_during_a_search_goes_before_its_owner() {
        let mut schedule = schedule([(1, true); 2]);
        schedule.take(Duration::ZERO);
        schedule.add(GameId(2), Party { person: Some(UserId(2)), slow: true }, Duration::ZERO);
        assert_eq!(order(schedule), [2, 1]);
    }

    #[test]
    fn quick_games_cannot_shut_a_slow_one_out() {
        let games = (0..200).map(|person| (person, person == 0));
        assert_eq!(order(schedule(games))[QUICK_IN_A_ROW as usize], 0);
    }

    #[test]
    fn a_hundred_slow_games_share_the_longest_wait_and_the_last_thinks_in_full() {
        let (mut schedule, mut now) = (schedule([(1, true); 100]), Duration::ZERO);
        let mut times = Vec::new();
        while let Some((_, time)) = schedule.take(now) {
            times.push(time.as_millis());
            now += time;
        }
        assert_eq!(times, [vec![200; 99], vec![700]].concat());
    }
}
