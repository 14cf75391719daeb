//! Compares the commands that are registered with Discord to this binary's.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, CommandType},
    http::Route,
};

use super::requests::{read, unreadable};
use crate::{
    check_result::CheckResult,
    commands::routes,
    discord::{
        interactions::{
            install::allows_user_installs,
            registration::{ENTRY_POINT, Installs, commands},
        },
        rest::client::Rest,
    },
};

/// The fields that registration sets. Discord adds others, such as ids and versions.
const OURS: [&str; 14] = [
    "name",
    "type",
    "description",
    "contexts",
    "integration_types",
    "default_member_permissions",
    "options",
    "required",
    "autocomplete",
    "choices",
    "value",
    "min_value",
    "max_value",
    "channel_types",
];

pub async fn check(rest: &Rest, application_id: ApplicationId, application: &Value) -> CheckResult {
    match read(rest, Route::Commands { application_id }).await {
        Ok(Value::Array(registered)) => compare(&registered, allows_user_installs(application)),
        Ok(_) => unreadable("list of commands"),
        Err(result) => result,
    }
}

fn compare(registered: &[Value], allows_users: bool) -> CheckResult {
    let found = by_name(registered);
    if found.is_empty() {
        return CheckResult::advice("none are registered yet. The first start registers them");
    }
    let installs = Installs::of(registered);
    let wanted = by_name(&commands(&routes(), installs));
    let missing = wanted.keys().filter(|name| !found.contains_key(*name));
    let different =
        wanted.keys().filter(|name| found.get(*name).is_some_and(|it| *it != wanted[*name]));
    let unknown = found.keys().filter(|name| !wanted.contains_key(*name));
    let faults = [
        listed("missing", missing),
        listed("different", different),
        listed("unknown to this daliz", unknown),
    ];
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    if !faults.is_empty() {
        return CheckResult::failed(format!(
            "{}. Restart the bot from this binary, and see that no other program uses its token",
            faults.join("; ")
        ));
    }
    if installs != Installs::with_users(allows_users) {
        return CheckResult::advice(
            "they do not follow the portal's User Install setting. Restart the bot",
        );
    }
    CheckResult::passed(format!("all {} are registered as this daliz has them", wanted.len()))
}

fn listed<'a>(fault: &str, names: impl Iterator<Item = &'a String>) -> Option<String> {
    let names: Vec<_> = names.map(String::as_str).collect();
    (!names.is_empty()).then(|| format!("{fault}: {}", names.join(", ")))
}

/// The commands under their names as a user sees them.
fn by_name(commands: &[Value]) -> BTreeMap<String, Value> {
    let named = |command: &Value| {
        let name = command["name"].as_str().unwrap_or_default();
        let is_in_menu = command["type"] == json!(CommandType::User);
        (
            if is_in_menu { format!("Apps > {name}") } else { format!("/{name}") },
            comparable(command),
        )
    };
    commands.iter().filter(|command| command["type"] != ENTRY_POINT).map(named).collect()
}

/// Reduces a command to the fields that can be compared. Discord leaves defaults out of what it was
/// sent, and adds fields of its own.
fn comparable(value: &Value) -> Value {
    let is_default =
        |value: &Value| value.is_null() || *value == false || *value == "" || *value == json!([]);
    match value {
        Value::Object(fields) => (fields.iter())
            .filter(|(name, value)| OURS.contains(&name.as_str()) && !is_default(value))
            .map(|(name, value)| (name.clone(), comparable(value)))
            .collect(),
        Value::Array(items) => {
            // Lists of numbers are sets. The sort is stable, so any other list keeps its order.
            let mut items: Vec<_> = items.iter().collect();
            items.sort_by_key(|item| item.as_u64());
            items.into_iter().map(comparable).collect()
        }
        Value::Number(number) => json!(number.as_f64()),
        other => other.clone(),
    }
}
