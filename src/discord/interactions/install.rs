//! The application: its owner, and the links that add the bot to a server or an account.

use anyhow::Context;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, Permissions};

use crate::{
    discord::rest::{
        client::{Path, Rest},
        failure::Failure,
    },
    ids::UserId,
    workers::Application,
};

pub const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Discord's key for installs in a server.
pub const IN_SERVER: &str = "0";
/// Discord's key for installs in a user's account.
pub const IN_ACCOUNT: &str = "1";

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        NEEDED.bits()
    )
}

pub fn user_install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=applications.commands&integration_type={IN_ACCOUNT}"
    )
}

pub fn path() -> Path {
    Path("applications/@me".to_owned())
}

pub async fn read_application(rest: &Rest) -> Result<Value, Failure> {
    Ok(rest.persist(Method::GET, path(), None).await?.body)
}

pub fn allows_user_installs(application: &Value) -> bool {
    !application["integration_types_config"][IN_ACCOUNT].is_null()
}

/// A new application's Add App link brings the commands and no bot, which could then never post.
pub async fn mend_default_link(rest: &Rest, application: &Value) -> Result<(), Failure> {
    if let Some(change) = link_change(application) {
        rest.send(Method::PATCH, path(), Some(change.into())).await?;
        tracing::info!("the application's default install link now adds the bot with its commands");
    }
    Ok(())
}

/// The scopes and permissions with which Add App installs in a server; null if it has no link.
pub fn default_link(application: &Value) -> &Value {
    let in_server = &application["integration_types_config"][IN_SERVER]["oauth2_install_params"];
    if in_server.is_null() { &application["install_params"] } else { in_server }
}

pub fn has_custom_link(application: &Value) -> bool {
    application["custom_install_url"].as_str().is_some_and(|url| !url.is_empty())
}

/// A link of the operator's own stays, and so does having none.
pub fn link_change(application: &Value) -> Option<Value> {
    let mut installs =
        application["integration_types_config"].as_object().cloned().unwrap_or_default();
    if has_custom_link(application)
        || default_link(application)["scopes"] != json!(["applications.commands"])
    {
        return None;
    }
    let params = json!({ "scopes": ["applications.commands", "bot"], "permissions": NEEDED });
    installs.insert(IN_SERVER.to_owned(), json!({ "oauth2_install_params": params }));
    Some(json!({ "install_params": params, "integration_types_config": installs }))
}

impl Application for Rest {
    async fn owner(&self) -> anyhow::Result<UserId> {
        let application = self.get(path()).await?.body;
        // A team's application names a placeholder as its owner, which takes no DMs.
        let owners = [&application["team"]["owner_user_id"], &application["owner"]["id"]];
        let owner = owners.iter().find_map(|id| id.as_str()?.parse().ok());
        owner.context("Discord names no owner")
    }
}
