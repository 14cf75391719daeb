//! Keeping the bot's own requests under Discord's limits. Replies to interactions are exempt.
//!
//! Moments are uptimes, which a jump of the wall clock does not disturb.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    time::Duration,
};

use super::rest::Scope;

// Discord allows 50 requests a second. The margin covers those that the network bunches up.
const WINDOW: Duration = Duration::from_millis(1200);
const REQUESTS_PER_WINDOW: usize = 40;
/// With the courier's tick, this keeps a notice within 15 s of Discord's return.
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);

/// The global limit.
#[derive(Default)]
pub struct Budget {
    spent: VecDeque<Duration>,
    /// With its end.
    pause: Option<(Scope, Duration)>,
}

impl Budget {
    pub fn left(&mut self, now: Duration) -> usize {
        self.spent.retain(|&at| now < at + WINDOW);
        if self.pause(now).is_some() {
            0
        } else {
            REQUESTS_PER_WINDOW.saturating_sub(self.spent.len())
        }
    }

    pub fn spend(&mut self, now: Duration) {
        self.spent.push_back(now);
    }

    pub fn is_half_free(&mut self, now: Duration) -> bool {
        self.left(now) > REQUESTS_PER_WINDOW / 2
    }

    pub fn pause(&self, now: Duration) -> Option<Scope> {
        self.running_pause(now).map(|(scope, _)| scope)
    }

    fn running_pause(&self, now: Duration) -> Option<(Scope, Duration)> {
        self.pause.filter(|&(_, end)| now < end)
    }

    /// A limit on one route is no concern of the budget's.
    pub fn obey(&mut self, scope: Scope, wait: Duration, now: Duration) {
        if scope > Scope::Route {
            let (held, end) = self.running_pause(now).unwrap_or((scope, now));
            self.pause = Some((scope.max(held), (now + wait).max(end)));
        }
    }
}

/// Destinations, each with one request at a time and a wait of its own.
pub struct Lanes<K>(HashMap<K, Lane>);

#[derive(Default)]
struct Lane {
    busy: bool,
    rests_until: Duration,
    failures: u32,
}

impl<K> Default for Lanes<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Copy + Eq + Hash> Lanes<K> {
    pub fn blocked(&mut self, now: Duration) -> Vec<K> {
        // A lane that has been quiet for a while has nothing worth remembering.
        self.0.retain(|_, lane| lane.busy || now < lane.rests_until + LONGEST_BACKOFF);
        let blocked = self.0.iter().filter(|(_, lane)| lane.busy || now < lane.rests_until);
        blocked.map(|(&key, _)| key).collect()
    }

    /// False if a request is already on its way there.
    pub fn occupy(&mut self, key: K) -> bool {
        !std::mem::replace(&mut self.0.entry(key).or_default().busy, true)
    }

    pub fn release(&mut self, key: K, rests_until: Duration) {
        self.0.insert(key, Lane { rests_until, ..Lane::default() });
    }

    /// Releases a lane after a failure, and returns its wait, which doubles each time.
    pub fn back_off(&mut self, key: K, from: Duration) -> Duration {
        let failures = self.0.get(&key).map_or(0, |lane| lane.failures);
        let span = Duration::from_secs(1 << failures.min(8)).min(LONGEST_BACKOFF);
        self.0.insert(key, Lane { busy: false, rests_until: from + span, failures: failures + 1 });
        span
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_counts_even_for_a_reading_taken_before_it() {
        let mut budget = Budget::default();
        budget.spend(Duration::from_millis(5));
        assert_eq!(budget.left(Duration::ZERO), REQUESTS_PER_WINDOW - 1);
        assert_eq!(budget.left(Duration::from_millis(5) + WINDOW), REQUESTS_PER_WINDOW);
    }
}
