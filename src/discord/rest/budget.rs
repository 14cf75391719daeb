//! Keeping the bot's own requests under Discord's limits. Replies to interactions are exempt.
//!
//! Moments are uptimes, which a jump of the wall clock does not disturb.

use std::{collections::VecDeque, time::Duration};

use super::failure::{Failure, Scope};

// Discord allows 50 requests a second. The margin covers those that the network bunches up.
const WINDOW: Duration = Duration::from_millis(1200);
const MOST_PER_WINDOW: usize = 48;
/// The outbox keeps to this, which leaves room for the few requests that commands and clocks make.
const REQUESTS_PER_WINDOW: usize = 40;
// Discord bans an address that makes 10,000 invalid requests in ten minutes.
const INVALID_WINDOW: Duration = Duration::from_secs(600);
const INVALID_PER_WINDOW: usize = 1000;

/// The global limits.
#[derive(Default)]
pub struct Budget {
    spent: VecDeque<Duration>,
    /// When the latest requests were answered with 401, 403 or 429.
    invalid: VecDeque<Duration>,
    /// The limit that holds every request back, and when it ends.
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

    /// Counts a request, or says how long it must wait.
    pub fn spend(&mut self, now: Duration) -> Result<(), Failure> {
        if let Some((scope, end)) = self.running_pause(now) {
            return Err(Failure::Limited { wait: end - now, scope });
        }
        self.spent.retain(|&at| now < at + WINDOW);
        if self.spent.len() >= MOST_PER_WINDOW {
            return Err(Failure::Limited { wait: WINDOW, scope: Scope::Route });
        }
        self.spent.push_back(now);
        Ok(())
    }

    /// Once too many requests have been invalid, the rest trickle out as the old ones expire.
    pub fn record_invalid(&mut self, now: Duration) {
        self.invalid.push_back(now);
        if self.invalid.len() >= INVALID_PER_WINDOW
            && let Some(oldest) = self.invalid.pop_front()
        {
            self.obey(Scope::Global, (oldest + INVALID_WINDOW).saturating_sub(now), now);
        }
    }

    /// Whether a request that has a free alternative would leave tidying its share.
    pub fn is_mostly_free(&mut self, now: Duration) -> bool {
        self.left(now) > REQUESTS_PER_WINDOW * 3 / 4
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invalid_requests_stay_far_below_a_ban() {
        let (mut budget, mut sent) = (Budget::default(), 0);
        for now in (0..600_000).step_by(25).map(Duration::from_millis) {
            if budget.pause(now).is_none() {
                budget.record_invalid(now);
                sent += 1;
            }
        }
        assert_eq!(sent, INVALID_PER_WINDOW);
        assert_eq!(budget.pause(INVALID_WINDOW), None);
    }

    #[test]
    fn a_request_counts_even_for_a_reading_taken_before_it() {
        let mut budget = Budget::default();
        budget.spend(Duration::from_millis(5)).unwrap();
        assert_eq!(budget.left(Duration::ZERO), REQUESTS_PER_WINDOW - 1);
        assert_eq!(budget.left(Duration::from_millis(5) + WINDOW), REQUESTS_PER_WINDOW);
    }
}
