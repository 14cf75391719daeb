//! The settings that the operator makes in Discord's developer portal.

use serde_json::{Value, json};
use serenity::all::{ApplicationId, Permissions};

use crate::{
    check_result::CheckResult,
    discord::interactions::install::{
        IN_SERVER, NEEDED, allows_user_installs, default_link, has_custom_link, invite_link,
        link_change,
    },
};

pub fn check(id: ApplicationId, application: &Value) -> [(&'static str, CheckResult); 5] {
    [
        ("server install", server_install(id, application)),
        ("install link", link(application)),
        ("invitations", invitations(application)),
        ("user install", user_install(application)),
        ("endpoint URL", endpoint(application)),
    ]
}

fn server_install(id: ApplicationId, application: &Value) -> CheckResult {
    // An application that lists no install types can be installed in servers.
    let installs = application["integration_types_config"].as_object();
    if installs.is_some_and(|installs| !installs.is_empty() && !installs.contains_key(IN_SERVER)) {
        return CheckResult::failed(
            "off, so no server can add the bot. Tick Guild Install on the portal's Installation page",
        );
    }
    CheckResult::passed(format!("on; invite the bot with {}", invite_link(id)))
}

fn link(application: &Value) -> CheckResult {
    let link = default_link(application);
    if has_custom_link(application) {
        return CheckResult::advice(
            "it is your own. See that it leads to a link with the scope bot",
        );
    }
    if link.is_null() {
        return CheckResult::advice("there is none, so hand out the link above");
    }
    if link_change(application).is_some() {
        return CheckResult::advice("it brings the commands and no bot. The next start mends that");
    }
    if !link["scopes"].as_array().is_some_and(|scopes| scopes.contains(&json!("bot"))) {
        return CheckResult::failed(
            "it brings no bot. Add the scope bot to Guild Install on the portal's Installation page",
        );
    }
    let asked: Permissions =
        serde_json::from_value(link["permissions"].clone()).unwrap_or_default();
    let missing = NEEDED.difference(asked);
    if missing.is_empty() || asked.contains(Permissions::ADMINISTRATOR) {
        return CheckResult::passed("it brings the bot with its permissions");
    }
    CheckResult::advice(format!(
        "it does not ask for {}. Add that to Guild Install on the portal's Installation page",
        missing.get_permission_names().join(", ")
    ))
}

fn invitations(application: &Value) -> CheckResult {
    if application["bot_require_code_grant"] == true {
        CheckResult::failed(
            "no link can add the bot. Turn off Requires OAuth2 Code Grant on the portal's Bot page",
        )
    } else if application["bot_public"] == false {
        CheckResult::advice(
            "only you can add the bot. To let others, turn on Public Bot on the portal's Bot page",
        )
    } else {
        CheckResult::passed("anyone who manages a server can add the bot")
    }
}

fn user_install(application: &Value) -> CheckResult {
    if allows_user_installs(application) {
        return CheckResult::passed("on");
    }
    CheckResult::advice(
        "off. For games in any chat, tick User Install on the portal's Installation page and \
         restart the bot",
    )
}

/// Checks that no interactions endpoint is set. Its address is never printed, since it may hold a
/// secret.
fn endpoint(application: &Value) -> CheckResult {
    if application["interactions_endpoint_url"].as_str().is_none_or(str::is_empty) {
        return CheckResult::passed("none, so commands reach the bot");
    }
    CheckResult::failed(
        "Discord sends every command there, and none to the bot. Clear Interactions Endpoint URL \
         on the portal's General Information page",
    )
}
