//! Opening DMs slowly enough that Discord does not flag the bot, and noticing when it has.

use std::{collections::VecDeque, time::Duration};

use parking_lot::Mutex;
use quick_cache::sync::Cache;

use crate::{
    delivery::Undelivered,
    ids::{ChannelId, UserId},
    service::REPLY_GRACE,
};

/// Discord names no limit, but flags bots that open many DMs in a short time.
const NEW_A_MINUTE: usize = 30;
const MINUTE: Duration = Duration::from_secs(60);
const USERS_REMEMBERED: usize = 4096;

/// Moments here are uptimes.
pub struct DmPace {
    opened: Mutex<VecDeque<Duration>>,
    /// The users whose DM this run has opened. Opening one again makes no new DM.
    known: Cache<UserId, ()>,
    flag: Mutex<Option<Flag>>,
}

struct Flag {
    /// When Discord last said that the bot is flagged.
    at: Duration,
    /// The last DM opened since then. Discord may refuse only its message, so a post there is
    /// what shows that the flag has been lifted.
    opened: Option<ChannelId>,
}

impl Default for DmPace {
    fn default() -> Self {
        Self {
            opened: Mutex::default(),
            known: Cache::new(USERS_REMEMBERED),
            flag: Mutex::default(),
        }
    }
}

impl DmPace {
    /// Counts the opening of a DM, or says why it must not be tried now.
    pub fn take(&self, user: UserId, now: Duration) -> Result<(), Undelivered> {
        if self
            .flag
            .lock()
            .as_ref()
            .is_some_and(|flag| now < flag.at + Undelivered::RETRY_WHILE_FLAGGED)
        {
            return Err(Undelivered::BotFlagged);
        }
        if self.known.contains_key(&user) {
            return Ok(());
        }
        let mut opened = self.opened.lock();
        opened.retain(|&at| now < at + MINUTE);
        if opened.len() >= NEW_A_MINUTE {
            return Err(Undelivered::Postponed((opened[0] + MINUTE - now).min(REPLY_GRACE)));
        }
        opened.push_back(now);
        Ok(())
    }

    pub fn record_opened(&self, user: UserId, channel: ChannelId) {
        self.known.insert(user, ());
        if let Some(flag) = self.flag.lock().as_mut() {
            flag.opened = Some(channel);
        }
    }

    pub fn record_posted(&self, channel: ChannelId) {
        if self.flag.lock().take_if(|flag| flag.opened == Some(channel)).is_some() {
            tracing::info!("Discord lets the bot open DMs again");
        }
    }

    pub fn record_flagged(&self, now: Duration) {
        if self.flag.lock().replace(Flag { at: now, opened: None }).is_none() {
            tracing::error!(
                "Discord has flagged the bot as spam (error 20026), so it can open no DMs. Clocks that depend on one wait. \
                 Appeal to Discord's developer support"
            );
        }
    }

    pub fn is_flagged(&self) -> bool {
        self.flag.lock().is_some()
    }
}
