//! The messages that an interaction's token can still change.
//!
//! That costs none of the bot's requests a second, and works where the bot has no access.

use std::time::Duration;

use quick_cache::sync::Cache;

use crate::{delivery::TOKEN_LIFE, ids::MessageId};

/// A message that has been forgotten is changed through its channel.
const REMEMBERED: usize = 8192;

/// Each message's path under a webhook, with the uptime at which that stops working.
pub struct Tokens(Cache<MessageId, (String, Duration)>);

impl Default for Tokens {
    fn default() -> Self {
        Self(Cache::new(REMEMBERED))
    }
}

impl Tokens {
    pub fn remember(&self, message: MessageId, path: String, now: Duration) {
        self.0.insert(message, (path, now + TOKEN_LIFE));
    }

    pub fn path(&self, message: MessageId, now: Duration) -> Option<String> {
        self.0.get(&message).filter(|&(_, end)| now < end).map(|(path, _)| path)
    }

    pub fn forget(&self, message: MessageId) {
        self.0.remove(&message);
    }
}
