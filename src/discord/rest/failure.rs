//! What Discord's answers mean.

use std::time::Duration;

use reqwest::header::HeaderMap;
use serde_json::Value;

use crate::{ids::MessageId, text::clip};

/// How long to wait when a limit does not say.
const USUAL_WAIT: Duration = Duration::from_secs(10);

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
    /// The request may or may not have been carried out, and another try may work.
    #[error("{0}")]
    Unsure(String),
    #[error("the token was rejected")]
    Unauthorized,
    /// `detail` has Discord's `message` and `errors`.
    #[error("refused with status {status}, code {code}{detail}")]
    Refused { status: u16, code: u64, detail: String },
}

/// What a rate limit holds back, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Route,
    /// It holds back everything but replies to commands.
    Global,
    /// The address is banned, and Discord's API is not even reached.
    Address,
}

/// The error codes that the bot tells apart.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_SERVER: u64 = 10004;
    pub const UNKNOWN_MEMBER: u64 = 10007;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const UNKNOWN_USER: u64 = 10013;
    pub const SLOW_MODE: u64 = 20016;
    pub const BOT_FLAGGED: u64 = 20026;
    pub const TOO_MANY_OLD_EDITS: u64 = 30046;
    pub const UNAUTHORIZED: u64 = 40001;
    pub const DMS_OPENED_TOO_FAST: u64 = 40003;
    pub const TOO_LARGE: u64 = 40005;
    pub const BLOCKED_BY_CLOUDFLARE: u64 = 40333;
    pub const MISSING_ACCESS: u64 = 50001;
    pub const DMS_REFUSED: u64 = 50007;
    pub const MISSING_PERMISSION: u64 = 50013;
    pub const THREAD_ARCHIVED: u64 = 50083;
    pub const NO_MUTUAL_SERVER: u64 = 50278;
    pub const THREAD_LOCKED: u64 = 160_005;
    pub const UPLOADS_LIMITED: u64 = 400_001;
}

impl Success {
    /// The message that a post or an edit has made.
    pub fn message_id(&self) -> Option<MessageId> {
        self.body["id"].as_str()?.parse().ok()
    }
}

impl Failure {
    /// Discord's error code, if it refused the request.
    pub fn code(&self) -> Option<u64> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Unsure(format!("{error:#}"))
    }
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn span(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(3600.0)).ok()
}

/// How long the route's bucket stays empty. Refusals use it up too.
pub(super) fn cooldown(headers: &HeaderMap) -> Option<Duration> {
    if number(headers, "x-ratelimit-remaining")? > 0.0 {
        return None;
    }
    span(number(headers, "x-ratelimit-reset-after")?)
}

pub(super) fn classify(status: u16, headers: &HeaderMap, body: Value) -> Result<Success, Failure> {
    let code = body["code"].as_u64().unwrap_or_default();
    let retry_after = body["retry_after"].as_f64();
    let wait =
        retry_after.or_else(|| number(headers, "retry-after")).and_then(span).unwrap_or(USUAL_WAIT);
    let detail = || {
        let parts = [&body["message"], &body["errors"]].into_iter().filter(|part| !part.is_null());
        clip(parts.map(|part| format!(": {part}")).collect(), 1000)
    };
    match (status, code) {
        (200..300, _) => Ok(Success { cooldown: cooldown(headers), body }),
        (_, code::SLOW_MODE | code::DMS_OPENED_TOO_FAST | code::TOO_MANY_OLD_EDITS) => {
            Err(Failure::Limited { wait, scope: Scope::Route })
        }
        (429, _) => {
            // The API always says how long to wait. A proxy may say so in headers alone.
            let has_limit_headers =
                headers.keys().any(|name| name.as_str().starts_with("x-ratelimit"));
            let scope = if retry_after.is_none() && !(body.is_null() && has_limit_headers) {
                Scope::Address
            } else if body["global"] == true || headers.contains_key("x-ratelimit-global") {
                Scope::Global
            } else {
                Scope::Route
            };
            Err(Failure::Limited { wait, scope })
        }
        // An expired interaction token is a 401 too, and says nothing about ours.
        (401, 0 | code::UNAUTHORIZED) => Err(Failure::Unauthorized),
        (400..500, _) if status != 408 && code != code::BLOCKED_BY_CLOUDFLARE => {
            Err(Failure::Refused { status, code, detail: detail() })
        }
        _ => Err(Failure::Unsure(format!("status {status}{}", detail()))),
    }
}
