//! Sending requests to Discord's API, each within its limits.
//!
//! serenity supplies the routes, but not the sending: its limiter ignores a proxy and retries
//! without end, and without the limiter it drops the delay of a 429.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail};
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use reqwest::{Client, Method, header::HeaderMap};
use serde_json::Value;
use serenity::http::Route;
use tokio_util::sync::CancellationToken;

use super::{
    buckets::{Buckets, Key},
    budget::Budget,
    dms::DmPace,
    failure::{Failure, Scope, Success, classify, code, cooldown},
    mentions::CommandIds,
    outgoing::Payload,
    tokens::Tokens,
};
use crate::{
    discord::network::{Dialer, client_builder},
    ids::{ChannelId, JobId, MessageId, UserId},
    settings::Api,
    site::Site,
    time::Clock,
};

pub const REJECTED: &str = "Check DISCORD_TOKEN: reset the token on the Bot page of your \
    application at https://discord.com/developers/applications and copy the new one";

#[derive(Debug, thiserror::Error)]
#[error("Discord rejected the token. {REJECTED}")]
pub struct TokenRejected;

const DISCORD: &str = "https://discord.com";
const VERSION: &str = "/api/v10/";
/// A reply is useless after three seconds; one more lets a slow answer to it arrive.
const REPLY_TIMEOUT: Duration = Duration::from_secs(4);
const TIMEOUT: Duration = Duration::from_secs(10);
/// A follow-up has no nonce, so giving up on a slow one could only repeat it.
const FOLLOW_UP_TIMEOUT: Duration = Duration::from_secs(60);
const CHANNELS_REMEMBERED: usize = 4096;
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);

pub struct Rest {
    pub(super) client: Client,
    pub(in crate::discord) dialer: Dialer,
    token: String,
    pub(super) api_url: Option<String>,
    pub(super) clock: Arc<dyn Clock>,
    pub(super) budget: Mutex<Budget>,
    pub(super) tokens: Tokens,
    pub(super) dms: DmPace,
    /// Whether each channel that was asked about is a forum.
    pub(super) forums: Cache<ChannelId, bool>,
    command_ids: Mutex<Arc<CommandIds>>,
    buckets: Buckets,
    rejected: CancellationToken,
    pub(super) site: Option<Site>,
}

/// What follows the API's version in an address. It has no `Debug`, since it may hold a token.
#[derive(Clone)]
pub struct Path(pub String);

impl From<Route<'_>> for Path {
    fn from(route: Route<'_>) -> Self {
        Self(route.path().trim_start_matches(DISCORD).trim_start_matches(VERSION).to_owned())
    }
}

impl Path {
    /// Whether an interaction's token authorises it, which exempts it from the global limit.
    fn is_of_interaction(&self) -> bool {
        self.0.starts_with("interactions/") || self.0.starts_with("webhooks/")
    }
}

impl Rest {
    pub fn new(api: &Api, clock: Arc<dyn Clock>) -> anyhow::Result<Self> {
        let client =
            client_builder(api.proxy.as_ref())?.pool_max_idle_per_host(64).timeout(TIMEOUT);
        Ok(Self {
            client: client.build()?,
            dialer: Dialer::new(api.proxy.as_ref())?,
            token: format!("Bot {}", api.token),
            api_url: api.url.clone(),
            clock,
            budget: Mutex::default(),
            tokens: Tokens::default(),
            dms: DmPace::default(),
            forums: Cache::new(CHANNELS_REMEMBERED),
            command_ids: Mutex::default(),
            buckets: Buckets::default(),
            rejected: CancellationToken::new(),
            site: None,
        })
    }

    /// With a site, messages about a game get Open board.
    pub fn with_site(self, site: Option<Site>) -> Self {
        Self { site, ..self }
    }

    /// Checks the token, and returns the bot's own user.
    pub async fn identify(&self) -> anyhow::Result<UserId> {
        let me = insist(&*self.clock, "check the token", || self.get(Route::UserMe)).await?;
        let me = me["id"].as_str().and_then(|id| id.parse().ok());
        me.context("Discord did not say who the bot is. If DISCORD_API_URL is set, check it")
    }

    /// Resolves once Discord has rejected the bot's token. No request is sent with it after that.
    pub async fn token_rejected(&self) -> anyhow::Error {
        self.rejected.cancelled().await;
        TokenRejected.into()
    }

    /// Keeps the path under which an interaction's token reaches a message.
    pub fn keep_token(&self, message: MessageId, path: impl Into<Path>) {
        self.tokens.remember(message, path.into().0, self.clock.uptime());
    }

    /// Keeps the path of a follow-up that a rate limit has put off, for the outbox.
    pub fn keep_follow_up(&self, job: JobId, path: impl Into<Path>) {
        self.tokens.keep_follow_up(job, path.into().0, self.clock.uptime());
    }

    pub fn is_mostly_idle(&self) -> bool {
        self.budget.lock().is_mostly_free(self.clock.uptime())
    }

    /// Whether Discord has flagged the bot, so that it can open no DMs.
    pub fn is_flagged(&self) -> bool {
        self.dms.is_flagged()
    }

    /// Keeps Discord's list of the application's commands, so that messages can mention them.
    pub fn set_commands(&self, registered: &Value) {
        *self.command_ids.lock() = Arc::new(CommandIds::read(registered));
    }

    /// The rate limit that holds every request back, if there is one.
    pub fn pause(&self) -> Option<Scope> {
        self.budget.lock().pause(self.clock.uptime())
    }

    /// A client for serenity's own requests, with the same address and timeout.
    pub fn for_serenity(&self) -> serenity::http::Http {
        let mut http = serenity::http::HttpBuilder::new(&self.token)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        if let Some(url) = &self.api_url {
            http = http.proxy(url);
        }
        http.build()
    }

    pub async fn get(&self, path: impl Into<Path>) -> Result<Success, Failure> {
        self.send(Method::GET, path, None).await
    }

    pub async fn post(&self, path: impl Into<Path>, payload: Payload) -> Result<Success, Failure> {
        self.send(Method::POST, path, Some(payload)).await
    }

    /// Sends a request, unless a known limit forbids it. Where a message's files are refused, it
    /// goes again with its boards as text.
    pub async fn send(
        &self,
        method: Method,
        path: impl Into<Path>,
        payload: Option<Payload>,
    ) -> Result<Success, Failure> {
        let path = path.into();
        let spare = payload.as_ref().and_then(Payload::spare);
        let sent = self.send_once(&method, &path, payload).await;
        let refusal = sent.as_ref().err().and_then(Failure::code);
        if let Some(code::UPLOADS_LIMITED | code::MISSING_PERMISSION | code::TOO_LARGE) = refusal
            && let Some(plain) = spare.and_then(Payload::without_files)
        {
            return self.send_once(&method, &path, Some(plain)).await;
        }
        sent
    }

    pub(in crate::discord) async fn send_once(
        &self,
        method: &Method,
        path: &Path,
        payload: Option<Payload>,
    ) -> Result<Success, Failure> {
        // An interaction is answered once, so its callback has no bucket.
        if path.0.starts_with("interactions/") {
            return self.exchange(method, path, payload).await?.1;
        }
        let key = Key::new(method, &path.0);
        let bucket = self.buckets.get(&key);
        let _turn = bucket.turn.lock().await;
        let wait = bucket.empty_until.lock().saturating_sub(self.clock.uptime());
        if !wait.is_zero() {
            return Err(Failure::Limited { wait, scope: Scope::Route });
        }
        if !path.is_of_interaction() {
            self.spend()?;
        }
        let (headers, answer) = self.exchange(method, path, payload).await?;
        let empty_for = match answer {
            Err(Failure::Limited { wait, scope: Scope::Route }) => wait,
            _ => cooldown(&headers).unwrap_or_default(),
        };
        let name = headers.get("x-ratelimit-bucket").and_then(|name| name.to_str().ok());
        self.buckets.learn(&key, &bucket, name, self.clock.uptime() + empty_for);
        answer
    }

    fn spend(&self) -> Result<(), Failure> {
        if self.rejected.is_cancelled() {
            return Err(Failure::Unauthorized);
        }
        self.budget.lock().spend(self.clock.uptime())
    }

    /// The outer error is the network's, and the inner one Discord's.
    async fn exchange(
        &self,
        method: &Method,
        path: &Path,
        payload: Option<Payload>,
    ) -> Result<(HeaderMap, Result<Success, Failure>), Failure> {
        let url = format!("{}{VERSION}{}", self.api_url.as_deref().unwrap_or(DISCORD), path.0);
        let mut request =
            self.client.request(method.clone(), url).header("authorization", &self.token);
        // The edit that completes a deferral has time, and may carry a large file.
        if path.0.starts_with("webhooks/") && method == Method::POST {
            request = request.timeout(FOLLOW_UP_TIMEOUT);
        } else if path.is_of_interaction() && method != Method::PATCH {
            request = request.timeout(REPLY_TIMEOUT);
        }
        if let Some(payload) = payload {
            let ids = self.command_ids.lock().clone();
            request = payload.attach_to(request, &ids)?;
        } else if method == Method::PUT {
            // Discord answers 411 to a PUT that states no length.
            request = request.header("content-length", 0);
        }
        let response = request.send().await.map_err(unsure)?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = response.bytes().await.map_err(unsure)?;
        let answer = classify(status, &headers, serde_json::from_slice(&bytes).unwrap_or_default());

        let (mut budget, now) = (self.budget.lock(), self.clock.uptime());
        if matches!(status, 401 | 403 | 429) {
            budget.record_invalid(now);
        }
        match answer {
            Err(Failure::Limited { wait, scope })
                if scope == Scope::Address || !path.is_of_interaction() =>
            {
                budget.obey(scope, wait, now);
            }
            Err(Failure::Refused { code: code::BOT_FLAGGED, .. }) => self.dms.record_flagged(now),
            Err(Failure::Unauthorized) if !path.is_of_interaction() => self.rejected.cancel(),
            _ => {}
        }
        Ok((headers, answer))
    }

    /// Repeats a request a few times while its failure may pass: at once, then ever later.
    pub async fn persist(
        &self,
        method: Method,
        path: impl Into<Path>,
        payload: Option<Payload>,
    ) -> Result<Success, Failure> {
        let path = path.into();
        let request = || self.send(method.clone(), path.clone(), payload.clone());
        self.retry(&[0, 1, 2, 4, 8, 16], LONGEST_BACKOFF * 6, request).await
    }

    /// Repeats a request after each of `backoffs`, in seconds, or after a rate limit of at most
    /// `longest_wait`.
    pub(in crate::discord) async fn retry<F: Future<Output = Result<Success, Failure>>>(
        &self,
        backoffs: &[u64],
        longest_wait: Duration,
        request: impl Fn() -> F,
    ) -> Result<Success, Failure> {
        for &backoff in backoffs {
            match request().await {
                Err(Failure::Unsure(_)) => self.clock.sleep(Duration::from_secs(backoff)).await,
                Err(Failure::Limited { wait, .. }) if wait <= longest_wait => {
                    self.clock.sleep(wait).await
                }
                settled => return settled,
            }
        }
        request().await
    }
}

/// Repeats a request that the bot cannot do without, for as long as the failure may pass.
pub async fn insist<F: Future<Output = Result<Success, Failure>>>(
    clock: &dyn Clock,
    purpose: &str,
    request: impl Fn() -> F,
) -> anyhow::Result<Value> {
    let mut backoff = Duration::from_secs(1);
    loop {
        let (failure, wait) = match request().await {
            Ok(success) => return Ok(success.body),
            Err(Failure::Unauthorized) => bail!(TokenRejected),
            Err(failure @ Failure::Refused { .. }) => {
                bail!("cannot {purpose}: {failure}. If DISCORD_API_URL is set, check it")
            }
            Err(failure @ Failure::Limited { wait, .. }) => (failure, wait),
            Err(failure @ Failure::Unsure(_)) => (failure, backoff),
        };
        tracing::warn!("cannot {purpose} ({failure}); trying again in {wait:?}");
        clock.sleep(wait).await;
        backoff = (backoff * 2).min(LONGEST_BACKOFF);
    }
}

fn unsure(error: reqwest::Error) -> Failure {
    anyhow::Error::from(error.without_url()).into()
}
