//! Runs the checks in order, and skips those that depend on one that failed.

use serde_json::Value;
use serenity::{all::ApplicationId, http::Route};

use super::{
    application, board, commands, gateway,
    requests::{read, unreadable},
};
use crate::{
    check_result::CheckResult,
    discord::{interactions::install, rest::client::Rest},
    ids::ChannelId,
};

/// Reports each check's name and result as soon as it is known. `rest` is an error if the settings
/// were too wrong to make a client.
pub async fn check_setup(
    rest: anyhow::Result<Rest>,
    channel: Option<ChannelId>,
    report: &mut impl FnMut(&str, CheckResult),
) {
    let accepted = match rest {
        Ok(rest) => check_token(&rest).await.map(|result| (rest, result)),
        Err(error) => Err(CheckResult::failed(format!("{error:#}"))),
    };
    let (rest, token) = match accepted {
        Ok(accepted) => accepted,
        Err(result) => {
            report("token", result);
            let board = channel.map(|_| "board");
            for name in ["application", "commands", "gateway"].into_iter().chain(board) {
                report(name, CheckResult::skipped("needs a token that Discord has accepted"));
            }
            return;
        }
    };
    report("token", token);
    match read_application(&rest).await {
        Ok((id, settings)) => {
            for (name, result) in application::check(id, &settings) {
                report(name, result);
            }
            report("commands", commands::check(&rest, id, &settings).await);
        }
        Err(result) => {
            report("application", result);
            report("commands", CheckResult::skipped("needs the application"));
        }
    }
    report("gateway", gateway::check(&rest).await);
    if let Some(channel) = channel {
        for (name, result) in board::check(&rest, channel).await {
            report(name, result);
        }
    }
}

async fn check_token(rest: &Rest) -> Result<CheckResult, CheckResult> {
    let me = read(rest, Route::UserMe).await?;
    let name = me["username"].as_str().ok_or_else(|| unreadable("bot"))?;
    Ok(CheckResult::passed(format!("Discord accepts it as {name}'s")))
}

async fn read_application(rest: &Rest) -> Result<(ApplicationId, Value), CheckResult> {
    let settings = read(rest, install::path()).await?;
    let id = settings["id"].as_str().and_then(|id| id.parse().ok());
    Ok((id.ok_or_else(|| unreadable("application"))?, settings))
}
