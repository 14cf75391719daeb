//! The checks' requests to Discord. They give up early, since the operator is waiting.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;

use crate::{
    check_result::CheckResult,
    discord::rest::{
        client::{Path, Rest, TokenRejected},
        failure::{Failure, Scope, Success},
        outgoing::Payload,
    },
};

const LONGEST_WAIT: Duration = Duration::from_secs(10);
const PROXY_LOGIN_NEEDED: u16 = 407;

/// Sends a request up to three times. Unlike the bot, it never resends a message without its files,
/// which would hide a missing permission.
pub async fn ask(
    rest: &Rest,
    method: Method,
    path: impl Into<Path>,
    payload: Option<&Payload>,
) -> Result<Success, Failure> {
    let path = path.into();
    rest.retry(&[0, 1], LONGEST_WAIT, || rest.send_once(&method, &path, payload.cloned())).await
}

pub async fn read(rest: &Rest, path: impl Into<Path>) -> Result<Value, CheckResult> {
    let answer = ask(rest, Method::GET, path, None).await;
    answer.map(|success| success.body).map_err(|failure| {
        CheckResult::failed(match (&failure, &rest.dialer.proxy) {
            (
                Failure::Unsure(_) | Failure::Refused { status: PROXY_LOGIN_NEEDED, .. },
                Some(proxy),
            ) => {
                format!(
                    "cannot reach Discord through {proxy}: {failure}. Check that the proxy runs, \
                     and its user name and password"
                )
            }
            _ => explain(&failure),
        })
    })
}

/// Advice on a failure that is not particular to one request.
pub fn explain(failure: &Failure) -> String {
    match failure {
        Failure::Unauthorized => TokenRejected.to_string(),
        Failure::Unsure(why) => format!(
            "cannot reach Discord ({why}). Check the network, https://discordstatus.com and \
             DISCORD_API_URL, if it is set"
        ),
        Failure::Limited { scope: Scope::Address, .. } => {
            "Discord has banned this address for now. Try later, or from an address that no other \
             bot shares"
                .to_owned()
        }
        Failure::Limited { wait, .. } => {
            format!("Discord asks for a pause. Try again in {:.0} s", wait.as_secs_f64().ceil())
        }
        Failure::Refused { .. } => format!("{failure}. If DISCORD_API_URL is set, check it"),
    }
}

pub fn unreadable(what: &str) -> CheckResult {
    CheckResult::failed(format!("the answer has no {what}. If DISCORD_API_URL is set, check it"))
}
