//! The order of the checks, and which of them need which.

use serde_json::Value;
use serenity::{all::ApplicationId, http::Route};

use super::{
    application,
    asking::{read, unreadable},
    board, commands, gateway,
};
use crate::{
    discord::{interactions::install, rest::client::Rest},
    finding::Finding,
    ids::ChannelId,
};

/// Reports each finding under its name as soon as it is known. `rest` is an error where the
/// settings give no client.
pub async fn check_setup(
    rest: anyhow::Result<Rest>,
    channel: Option<ChannelId>,
    report: &mut impl FnMut(&str, Finding),
) {
    let accepted = match rest {
        Ok(rest) => check_token(&rest).await.map(|finding| (rest, finding)),
        Err(error) => Err(Finding::failed(format!("{error:#}"))),
    };
    let (rest, token) = match accepted {
        Ok(accepted) => accepted,
        Err(finding) => {
            report("token", finding);
            let board = channel.map(|_| "board");
            for name in ["application", "commands", "gateway"].into_iter().chain(board) {
                report(name, Finding::skipped("needs a token that Discord has accepted"));
            }
            return;
        }
    };
    report("token", token);
    match read_application(&rest).await {
        Ok((id, settings)) => {
            for (name, finding) in application::check(id, &settings) {
                report(name, finding);
            }
            report("commands", commands::check(&rest, id, &settings).await);
        }
        Err(finding) => {
            report("application", finding);
            report("commands", Finding::skipped("needs the application"));
        }
    }
    report("gateway", gateway::check(&rest).await);
    if let Some(channel) = channel {
        for (name, finding) in board::check(&rest, channel).await {
            report(name, finding);
        }
    }
}

async fn check_token(rest: &Rest) -> Result<Finding, Finding> {
    let me = read(rest, Route::UserMe).await?;
    let name = me["username"].as_str().ok_or_else(|| unreadable("bot"))?;
    Ok(Finding::passed(format!("Discord accepts it as {name}'s")))
}

async fn read_application(rest: &Rest) -> Result<(ApplicationId, Value), Finding> {
    let settings = read(rest, install::path()).await?;
    let id = settings["id"].as_str().and_then(|id| id.parse().ok());
    Ok((id.ok_or_else(|| unreadable("application"))?, settings))
}
