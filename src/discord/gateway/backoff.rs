//! Spacing out attempts that keep failing.

use std::time::Duration;

/// Exponential back-off: the gap between the starts of two attempts doubles each time. Its methods
/// take the bot's uptime as `now`.
pub struct Backoff {
    first_gap: Duration,
    longest_gap: Duration,
    attempts: u32,
    last_attempt: Duration,
}

impl Backoff {
    pub const fn new(first_gap: Duration, longest_gap: Duration) -> Self {
        Self { first_gap, longest_gap, attempts: 0, last_attempt: Duration::ZERO }
    }

    /// How long the next attempt must still wait.
    pub fn wait(&self, now: Duration) -> Duration {
        let Some(doublings) = self.attempts.checked_sub(1) else { return Duration::ZERO };
        let gap = self.first_gap.saturating_mul(2_u32.saturating_pow(doublings));
        (self.last_attempt + gap.min(self.longest_gap)).saturating_sub(now)
    }

    pub fn attempt(&mut self, now: Duration) {
        self.attempts = self.attempts.saturating_add(1);
        self.last_attempt = now;
    }

    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    pub fn since_last_attempt(&self, now: Duration) -> Duration {
        now.saturating_sub(self.last_attempt)
    }

    pub fn reset(&mut self) {
        self.attempts = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_double_up_to_a_limit_and_include_the_attempt_itself() {
        let seconds = Duration::from_secs;
        let mut backoff = Backoff::new(seconds(1), seconds(8));
        let (mut now, mut starts) = (seconds(0), Vec::new());
        for _ in 0..100 {
            now += backoff.wait(now);
            backoff.attempt(now);
            starts.push(now.as_secs());
        }
        assert_eq!(starts[..7], [0, 1, 3, 7, 15, 23, 31]);
        assert_eq!(backoff.wait(now + seconds(5)), seconds(3));
        backoff.reset();
        assert_eq!(backoff.wait(now), seconds(0));
    }
}
