//! The messages that an interaction's token can still change.
//!
//! That costs none of the bot's requests a second, and works where the bot has no access.

use std::time::Duration;

use quick_cache::sync::Cache;

use crate::{
    delivery::TOKEN_LIFE,
    ids::{JobId, MessageId},
};

/// A message that has been forgotten is changed through its channel.
const REMEMBERED: usize = 8192;

/// Each path under a webhook comes with the uptime at which it stops working.
pub struct Tokens {
    messages: Cache<MessageId, (String, Duration)>,
    follow_ups: Cache<JobId, (String, Duration)>,
}

impl Default for Tokens {
    fn default() -> Self {
        Self { messages: Cache::new(REMEMBERED), follow_ups: Cache::new(REMEMBERED) }
    }
}

impl Tokens {
    pub fn remember(&self, message: MessageId, path: String, now: Duration) {
        self.messages.insert(message, (path, now + TOKEN_LIFE));
    }

    pub fn path(&self, message: MessageId, now: Duration) -> Option<String> {
        self.messages.get(&message).filter(|&(_, end)| now < end).map(|(path, _)| path)
    }

    pub fn forget(&self, message: MessageId) {
        self.messages.remove(&message);
    }

    pub fn keep_follow_up(&self, job: JobId, path: String, now: Duration) {
        self.follow_ups.insert(job, (path, now + TOKEN_LIFE));
    }

    pub fn follow_up(&self, job: JobId, now: Duration) -> Option<String> {
        self.follow_ups.get(&job).filter(|&(_, end)| now < end).map(|(path, _)| path)
    }
}
