//! Discord's HTTP API.
//!
//! serenity supplies the routes, but not the sending: its limiter ignores a proxy and retries
//! without end, and without the limiter it drops the delay of a 429.

use std::time::Duration;

use anyhow::bail;
use reqwest::{Client, Method, header::HeaderMap};
use serde_json::Value;
use serenity::http::Route;

use super::outgoing::Payload;
use crate::{Clock, Config};

pub const REJECTED: &str = "Check DISCORD_TOKEN: reset the token on the Bot page of your \
    application at https://discord.com/developers/applications and copy the new one";
/// A reply is useless after three seconds; one more lets a slow answer to it arrive.
const REPLY_TIMEOUT: Duration = Duration::from_secs(4);
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Rest {
    client: Client,
    token: String,
    api_url: Option<String>,
}

pub struct Success {
    pub body: Value,
    /// How long to leave this route alone, if that was its last request for now.
    pub cooldown: Option<Duration>,
}

/// No variant holds a URL, since those of interactions contain a token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {wait:?}")]
    Limited { wait: Duration, scope: Scope },
    /// The request may or may not have been carried out.
    #[error("{0}")]
    Unsure(String),
    #[error("the token was rejected")]
    Unauthorized,
    #[error("refused with status {status}, code {code}")]
    Refused { status: u16, code: u64 },
}

/// What a rate limit holds back, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Route,
    /// Everything but replies to commands.
    Global,
    /// Those too: the address is banned, and Discord's API is not even reached.
    Address,
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Unsure(format!("{error:#}"))
    }
}

impl Rest {
    pub fn new(config: &Config) -> anyhow::Result<Self> {
        let mut client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(64)
            .timeout(TIMEOUT);
        if config.api_url.is_some() {
            client = client.no_proxy();
        }
        let (token, api_url) = (format!("Bot {}", config.token), config.api_url.clone());
        Ok(Self { client: client.build()?, token, api_url })
    }

    /// For serenity's own requests, with the same address and timeout.
    pub fn for_serenity(&self) -> serenity::http::Http {
        let mut http = serenity::http::HttpBuilder::new(&self.token)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        if let Some(url) = &self.api_url {
            http = http.proxy(url);
        }
        http.build()
    }

    pub async fn get(&self, route: Route<'_>) -> Result<Success, Failure> {
        self.send(Method::GET, route, None).await
    }

    pub async fn post(&self, route: Route<'_>, payload: Payload) -> Result<Success, Failure> {
        self.send(Method::POST, route, Some(payload)).await
    }

    pub async fn send(
        &self,
        method: Method,
        route: Route<'_>,
        payload: Option<Payload>,
    ) -> Result<Success, Failure> {
        let is_reply = matches!(
            route,
            Route::InteractionResponse { .. } | Route::WebhookFollowupMessages { .. }
        ) || (method == Method::GET
            && matches!(route, Route::WebhookOriginalInteractionResponse { .. }));
        let url = match &self.api_url {
            Some(base) => route.path().replacen("https://discord.com", base, 1),
            None => route.path().into_owned(),
        };
        let mut request = self.client.request(method, url).header("authorization", &self.token);
        if is_reply {
            request = request.timeout(REPLY_TIMEOUT);
        }
        if let Some(payload) = payload {
            request = payload.attach_to(request);
        }
        let response = request.send().await.map_err(unsure)?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = response.bytes().await.map_err(unsure)?;
        classify(status, &headers, serde_json::from_slice(&bytes).unwrap_or_default())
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
            Err(Failure::Unauthorized) => bail!("Discord rejected the token. {REJECTED}"),
            Err(failure @ Failure::Refused { .. }) => {
                bail!("cannot {purpose}: {failure}. If DISCORD_API_URL is set, check it")
            }
            Err(failure @ Failure::Limited { wait, .. }) => (failure, wait),
            Err(failure @ Failure::Unsure(_)) => (failure, backoff),
        };
        tracing::warn!("cannot {purpose} ({failure}); trying again in {wait:?}");
        clock.sleep(wait).await;
        backoff = (backoff * 2).min(Duration::from_secs(10));
    }
}

fn unsure(error: reqwest::Error) -> Failure {
    anyhow::Error::from(error.without_url()).into()
}

fn classify(status: u16, headers: &HeaderMap, body: Value) -> Result<Success, Failure> {
    let header = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
    let span = |seconds: f64| Duration::try_from_secs_f64(seconds.min(3600.0)).ok();
    let code = body["code"].as_u64().unwrap_or_default();
    let wait = body["retry_after"].as_f64().or_else(|| header("retry-after")).and_then(span);
    match (status, code) {
        (200..300, _) => {
            let exhausted = header("x-ratelimit-remaining") == Some(0.0);
            let cooldown = header("x-ratelimit-reset-after").filter(|_| exhausted).and_then(span);
            Ok(Success { body, cooldown })
        }
        // Slow mode, and DMs opened too fast, pass like any rate limit.
        (429, _) | (_, 20016 | 40003) => {
            let from_api = !body.is_null()
                || headers.keys().any(|name| name.as_str().starts_with("x-ratelimit"));
            let global = body["global"] == true || headers.contains_key("x-ratelimit-global");
            let scope = match (from_api, global) {
                (false, _) => Scope::Address,
                (true, true) => Scope::Global,
                (true, false) => Scope::Route,
            };
            Err(Failure::Limited { wait: wait.unwrap_or(Duration::from_secs(5)), scope })
        }
        // An expired interaction token is a 401 too, and says nothing about ours.
        (401, 0 | 40001) => Err(Failure::Unauthorized),
        (400..500, _) if status != 408 => Err(Failure::Refused { status, code }),
        _ => Err(Failure::Unsure(format!("status {status}"))),
    }
}
