//! Keeping one shard connected: timeouts, back-off, and what each close code means.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use reqwest::Url;
use serenity::all::{Event, Http, ShardInfo};
use tokio_util::task::TaskTracker;

use super::{
    backoff::Backoff,
    events::Events,
    liveness::Liveness,
    observer::Step,
    runner::{Runner, Signal},
    session_limit::{Permit, SessionLimit},
};
use crate::{
    discord::{network::Dialer, rest::client::REJECTED},
    time::Clock,
};

/// How long a new or resumed connection may stay silent.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// How long READY may take. Giving up here costs one of the day's Identifies.
const READY_TIMEOUT: Duration = Duration::from_secs(15);
/// The back-off between connections is short, since a failed one spends no Identify.
const CONNECTS: Backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(8));
const IDENTIFIES: Backoff = Backoff::new(Duration::from_secs(5), Duration::from_secs(300));
const RESUMES: Backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(2));
/// A session that needs more resumes in quick succession is replaced.
const MOST_RESUMES: u32 = 3;
/// A session that lasts this long resets the back-off. Even if every session ended just then, the
/// bot would stay under Discord's limit of 1,000 a day.
const STABLE: Duration = Duration::from_secs(120);

/// What all shards share.
pub struct Shared {
    pub clock: Arc<dyn Clock>,
    pub http: Arc<Http>,
    pub dialer: Dialer,
    pub session_limit: SessionLimit,
    pub liveness: Liveness,
    pub events: Arc<Events>,
    pub threads: TaskTracker,
}

pub struct Supervisor<'a> {
    shared: &'a Shared,
    id: u32,
    connects: Backoff,
    identifies: Backoff,
    /// The uptime at which the shard lost its connection, until it has one again.
    lost_at: Option<Duration>,
}

enum Ending {
    Lost(String),
    TooFewShards,
}

impl<'a> Supervisor<'a> {
    pub fn new(shared: &'a Shared, id: u32) -> Self {
        Self { shared, id, connects: CONNECTS, identifies: IDENTIFIES, lost_at: None }
    }

    /// Returns when Discord wants more shards than `total`, and fails if it refuses the bot.
    pub async fn run(&mut self, total: u32) -> Result<()> {
        let Shared { clock, http, dialer, session_limit, threads, .. } = self.shared;
        // serenity has no public constructor for `ShardInfo`.
        let shard: ShardInfo = serde_json::from_value(serde_json::json!([self.id, total]))?;
        loop {
            clock.sleep(self.wait()).await;
            let permit = session_limit.permit().await?;
            self.connects.attempt(clock.uptime());
            let ending = match Runner::start(permit.url(), dialer, http.clone(), shard, threads) {
                Ok(runner) => self.run_session(runner, permit).await?,
                Err(error) => Ending::Lost(format!("{error:#}")),
            };
            self.record_loss();
            let Ending::Lost(reason) = ending else { return Ok(()) };
            tracing::warn!(shard = self.id, wait = ?self.wait(), "connecting anew: {reason}");
        }
    }

    fn wait(&self) -> Duration {
        let now = self.shared.clock.uptime();
        self.connects.wait(now).max(self.identifies.wait(now))
    }

    /// Follows one session, resuming it when it drops, until it is lost for good.
    async fn run_session(&mut self, mut runner: Runner, permit: Permit<'_>) -> Result<Ending> {
        let Shared { clock, liveness, events, .. } = self.shared;
        let (id, url) = (self.id, permit.url().to_owned());
        let (mut permit, mut timeout) = (Some(permit), Some(CONNECT_TIMEOUT));
        let (mut resumes, mut resume_url, mut has_begun) = (RESUMES, None, false);
        let ending = loop {
            let next = runner.handle.abandoned.run_until_cancelled(runner.signals.recv());
            let next = tokio::select! {
                biased;
                next = next => next,
                () = clock.network_timeout(timeout.unwrap_or_default()), if timeout.is_some() => {
                    break "the gateway does not answer".into();
                }
            };
            let step = match next {
                None => break "the gateway has gone silent".into(),
                Some(None) => Step::Finished,
                Some(Some(Signal::Failed(error))) => break error,
                Some(Some(Signal::Step(step))) => step,
                Some(Some(Signal::Event(event))) => {
                    if let Event::Ready(ready) = &*event {
                        resume_url = Some(resume_address(&url, &ready.ready.resume_gateway_url));
                    }
                    if events.take(*event, || self.record_recovery(&runner)).await {
                        // Once the session is up, `Liveness` watches for silence instead.
                        (timeout, has_begun) = (None, true);
                    }
                    continue;
                }
            };
            match step {
                Step::Sequence(number) => liveness.heard(id, Some(number), clock.now()),
                Step::HeartbeatAnswered => liveness.heard(id, None, clock.now()),
                Step::ReconnectRequested => {
                    tracing::info!(shard = id, "Discord asks for a reconnection")
                }
                Step::Invalidated => tracing::warn!(shard = id, "Discord invalidated the session"),
                Step::Finished => break "the session has ended".into(),
                Step::Closed { code, reason } => {
                    tracing::warn!(shard = id, code, %reason, "Discord closed the connection");
                    match code {
                        4011 => return Ok(Ending::TooFewShards),
                        4007 | 4009 => break "the session cannot be resumed".into(),
                        _ => refuse_if_fatal(code)?,
                    }
                }
                Step::Identifying => {
                    if let Some(permit) = permit.take() {
                        permit.spend(clock.uptime());
                    }
                    self.identifies.attempt(clock.uptime());
                    self.connects.reset();
                    timeout = Some(READY_TIMEOUT);
                }
                Step::Resuming => {
                    self.record_loss();
                    if resumes.since_last_attempt(clock.uptime()) >= STABLE {
                        resumes.reset();
                    }
                    let Some(url) = &resume_url else { break "the connection was lost".into() };
                    if resumes.attempts() == MOST_RESUMES {
                        break "resuming does not help".into();
                    }
                    clock.sleep(resumes.wait(clock.uptime())).await;
                    resumes.attempt(clock.uptime());
                    runner.allow_resume(url);
                    timeout = Some(CONNECT_TIMEOUT);
                }
            }
        };
        if has_begun && self.identifies.since_last_attempt(clock.uptime()) >= STABLE {
            self.identifies.reset();
        }
        Ok(Ending::Lost(ending))
    }

    fn record_loss(&mut self) {
        self.shared.liveness.disconnected(self.id);
        self.lost_at.get_or_insert(self.shared.clock.uptime());
    }

    fn record_recovery(&mut self, runner: &Runner) {
        let Shared { clock, liveness, .. } = self.shared;
        liveness.connected(self.id, runner.handle.clone(), clock.now());
        if let Some(lost_at) = self.lost_at.take() {
            let after = clock.uptime().saturating_sub(lost_at);
            tracing::info!(shard = self.id, ?after, "connected again");
        }
    }
}

fn refuse_if_fatal(code: u16) -> Result<()> {
    let reason = match code {
        4004 => &format!("it rejected the token. {REJECTED}"),
        4010 => "the shard is invalid. If DISCORD_API_URL is set, check the count that it gives",
        4012 => "it no longer serves this version of the gateway. Upgrade daliz",
        4013 => "the intents are invalid. Upgrade daliz",
        4014 => "the intents are not allowed. Check the Bot page of your application",
        _ => return Ok(()),
    };
    bail!("Discord closed the connection with code {code}: {reason}")
}

/// The address to resume at. A gateway behind `DISCORD_API_URL` passes on Discord's own address,
/// which would bypass it, so an address on another host is ignored.
fn resume_address(first: &str, offered: &str) -> String {
    let site = |url: &str| {
        let url = Url::parse(url).ok()?;
        let host = url.host_str()?;
        Some(if host.ends_with(".discord.gg") { "discord.gg" } else { host }.to_owned())
    };
    if site(offered) == site(first) { offered } else { first }.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resume_never_leaves_a_proxy() {
        let (usual, regional) = ("wss://gateway.discord.gg", "wss://gateway-us-east1-b.discord.gg");
        assert_eq!(resume_address(usual, regional), regional);
        assert_eq!(resume_address(usual, ""), usual);
        assert_eq!(resume_address("ws://127.0.0.1:7878", regional), "ws://127.0.0.1:7878");
    }
}
