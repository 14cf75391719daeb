//! Keeps to Discord's limit on new sessions. Discord resets the token of a bot that starts too
//! many.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use serenity::http::Route;
use tokio::sync::{Mutex, MutexGuard};

use crate::{
    discord::rest::client::{Rest, insist},
    time::{Clock, DAY},
};

/// The least time between two Identifies, from all shards together.
const SPACING: Duration = Duration::from_secs(5);
/// How long the gateway's address and the session limit are cached while connections fail.
const LOOKUP_TTL: Duration = Duration::from_secs(60);
const MOST_SHARDS: u64 = 4096;

pub struct SessionLimit {
    rest: Arc<Rest>,
    clock: Arc<dyn Clock>,
    state: Mutex<State>,
}

/// The times here are readings of [`Clock::uptime`].
#[derive(Default)]
struct State {
    url: String,
    shards: u32,
    /// When the last answer from Discord expires, and the limit must be looked up again.
    valid_until: Duration,
    next_identify: Duration,
}

/// The right to send one Identify. Other shards wait until it is spent or dropped.
pub struct Permit<'a>(MutexGuard<'a, State>);

impl Permit<'_> {
    pub fn url(&self) -> &str {
        &self.0.url
    }

    pub fn spend(mut self, now: Duration) {
        // The next Identify looks the limit up again. Counting here would miss the bot's earlier
        // runs.
        self.0.valid_until = now;
        self.0.next_identify = now + SPACING;
    }
}

impl SessionLimit {
    pub fn new(rest: Arc<Rest>, clock: Arc<dyn Clock>) -> Self {
        Self { rest, clock, state: Mutex::default() }
    }

    /// The number of shards that Discord recommends now.
    pub async fn shards(&self) -> Result<u32> {
        let mut state = self.state.lock().await;
        self.look_up(&mut state).await?;
        Ok(state.shards)
    }

    pub async fn permit(&self) -> Result<Permit<'_>> {
        let mut state = self.state.lock().await;
        self.clock.sleep(state.next_identify.saturating_sub(self.clock.uptime())).await;
        if self.clock.uptime() >= state.valid_until {
            self.look_up(&mut state).await?;
        }
        Ok(Permit(state))
    }

    /// Fetches the gateway's address and the session limit, and waits if today's sessions are used
    /// up.
    async fn look_up(&self, state: &mut State) -> Result<()> {
        loop {
            let request = || self.rest.get(Route::GatewayBot);
            let info = insist(&*self.clock, "find the gateway", request).await?;
            let limit = &info["session_start_limit"];
            if limit["remaining"].as_i64().is_none_or(|remaining| remaining > 0) {
                state.url =
                    info["url"].as_str().context("Discord named no gateway address")?.into();
                state.shards = info["shards"].as_u64().unwrap_or(1).clamp(1, MOST_SHARDS) as u32;
                state.valid_until = self.clock.uptime() + LOOKUP_TTL;
                return Ok(());
            }
            let wait = Duration::from_millis(limit["reset_after"].as_u64().unwrap_or_default());
            let wait = wait.clamp(SPACING, DAY);
            tracing::warn!(?wait, "today's connections to Discord are used up");
            self.clock.sleep(wait).await;
        }
    }
}
