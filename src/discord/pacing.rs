//! Keeping the bot's own requests under Discord's limits. Replies to interactions are exempt.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    time::Duration,
};

use crate::Timestamp;

// Discord allows 50 requests a second. The margin covers those that the network bunches up.
const WINDOW: Duration = Duration::from_millis(1200);
const REQUESTS_PER_WINDOW: usize = 40;
/// With the courier's tick, this keeps a notice within 15 s of Discord's return.
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);

/// The global limit.
#[derive(Default)]
pub struct Budget {
    spent: VecDeque<Timestamp>,
    pause: Option<Wait>,
}

/// A wait that also ends if the clock is set back to before it began.
#[derive(Clone, Copy)]
struct Wait {
    from: Timestamp,
    span: Duration,
}

impl Wait {
    fn lasts(self, now: Timestamp) -> bool {
        (self.from..self.from + self.span).contains(&now)
    }
}

impl Budget {
    pub fn left(&mut self, now: Timestamp) -> usize {
        self.spent.retain(|&from| Wait { from, span: WINDOW }.lasts(now));
        let paused = self.pause.is_some_and(|pause| pause.lasts(now));
        if paused { 0 } else { REQUESTS_PER_WINDOW.saturating_sub(self.spent.len()) }
    }

    pub fn spend(&mut self, now: Timestamp) {
        self.spent.push_back(now);
    }

    /// Spends a request only if half of the budget is still free.
    pub fn spare(&mut self, now: Timestamp) -> bool {
        let free = self.left(now) > REQUESTS_PER_WINDOW / 2;
        if free {
            self.spend(now);
        }
        free
    }

    pub fn pause(&mut self, from: Timestamp, span: Duration) {
        self.pause = Some(Wait { from, span });
    }
}

/// Destinations, each with one request at a time and a wait of its own.
pub struct Lanes<K>(HashMap<K, Lane>);

#[derive(Default)]
struct Lane {
    busy: bool,
    wait: Option<Wait>,
    failures: u32,
}

impl<K> Default for Lanes<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Copy + Eq + Hash> Lanes<K> {
    pub fn blocked(&mut self, now: Timestamp) -> Vec<K> {
        // A lane that has been quiet for a while has nothing worth remembering.
        let recent = |wait: Wait| Wait { span: wait.span + LONGEST_BACKOFF, ..wait }.lasts(now);
        self.0.retain(|_, lane| lane.busy || lane.wait.is_some_and(recent));
        let blocked = |lane: &Lane| lane.busy || lane.wait.is_some_and(|wait| wait.lasts(now));
        self.0.iter().filter(|(_, lane)| blocked(lane)).map(|(&key, _)| key).collect()
    }

    /// False if a request is already on its way there.
    pub fn occupy(&mut self, key: K) -> bool {
        !std::mem::replace(&mut self.0.entry(key).or_default().busy, true)
    }

    pub fn release(&mut self, key: K, from: Timestamp, wait: Option<Duration>) {
        self.0.insert(key, Lane { wait: wait.map(|span| Wait { from, span }), ..Lane::default() });
    }

    /// Releases a lane after a failure, and returns its wait, which doubles each time.
    pub fn back_off(&mut self, key: K, from: Timestamp) -> Duration {
        let failures = self.0.get(&key).map_or(0, |lane| lane.failures);
        let span = Duration::from_secs(1 << failures.min(8)).min(LONGEST_BACKOFF);
        let wait = Some(Wait { from, span });
        self.0.insert(key, Lane { busy: false, wait, failures: failures + 1 });
        span
    }
}
