//! The limits in Discord's docs, which are stricter than its OpenAPI spec.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use super::{Call, File, Kind};

type Checked = Result<(), String>;

fn require(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

fn length(value: &Value, name: &str, allowed: RangeInclusive<usize>) -> Checked {
    let found = match &value[name] {
        Value::String(text) => text.encode_utf16().count(),
        Value::Array(items) => items.len(),
        _ => 0,
    };
    require(allowed.contains(&found), &format!("{name} has length {found}, not {allowed:?}"))
}

pub fn items<'a>(value: &'a Value, name: &str) -> &'a [Value] {
    value[name].as_array().map_or(&[], Vec::as_slice)
}

pub fn check_rate(earlier: &[Call], call: &Call) -> Checked {
    let counts =
        |call: &&Call| !matches!(call.kind, Kind::Callback | Kind::Webhook | Kind::Gateway);
    let this_second = |other: &&Call| (0..1000).contains(&(call.at.0 - other.at.0));
    let over =
        counts(&call) && earlier.iter().rev().take_while(this_second).filter(counts).count() >= 50;
    require(!over, "more than 50 requests in a second")
}

pub fn check_body(kind: Kind, body: &Value, files: &[File]) -> Checked {
    match kind {
        Kind::Callback if body["type"] == 8 => choices(&body["data"]),
        Kind::Callback if body["type"] == 9 => modal(&body["data"]),
        Kind::Callback if body["type"] == 5 || body["type"] == 6 => Ok(()),
        Kind::Callback => message(&body["data"], files),
        Kind::Edit | Kind::Webhook if body.is_null() => Ok(()),
        Kind::Edit | Kind::Webhook if body["content"].is_null() => mentions(body),
        Kind::Post | Kind::Edit | Kind::Webhook => message(body, files),
        Kind::Thread => {
            length(body, "name", 1..=100).and(require(body["type"] == 11, "a private thread"))
        }
        Kind::Register => commands(body.as_array().map_or(&[], Vec::as_slice)),
        _ => Ok(()),
    }
}

fn message(body: &Value, files: &[File]) -> Checked {
    length(body, "content", usize::from(files.is_empty())..=2000)?;
    length(body, "nonce", 0..=25)?;
    length(body, "attachments", files.len()..=files.len().min(10))?;
    for (attachment, file) in items(body, "attachments").iter().zip(files) {
        length(attachment, "description", 0..=1024)?;
        require(file.bytes.len() <= 25 << 20, "a file is over 25 MiB")?;
        let expected = mime_guess::from_path(&file.name).first_or_octet_stream();
        require(file.content_type == expected.as_ref(), "a file has the wrong content type")?;
        require(attachment["filename"] == file.name, "an attachment names another file")?;
    }
    length(body, "components", 0..=5)?;
    let mut custom_ids = HashSet::new();
    for row in items(body, "components") {
        length(row, "components", 1..=5)?;
        for button in items(row, "components") {
            if button["style"] == 5 {
                length(button, "url", 1..=512).and(length(button, "label", 1..=80))?;
                require(button["custom_id"].is_null(), "a link has a custom_id")?;
                continue;
            }
            length(button, "custom_id", 1..=100)?;
            if button["type"] == 3 {
                length(row, "components", 1..=1).and(menu(button))?;
            } else {
                length(button, "label", 1..=80)?;
            }
            require(custom_ids.insert(button["custom_id"].as_str()), "a custom_id is repeated")?;
        }
    }
    mentions(body)
}

/// Stricter than Discord: serenity can read back only a text input in an action row.
fn modal(modal: &Value) -> Checked {
    length(modal, "custom_id", 1..=100)?;
    length(modal, "title", 1..=45)?;
    length(modal, "components", 1..=5)?;
    let mut custom_ids = HashSet::new();
    items(modal, "components").iter().try_for_each(|row| {
        length(row, "components", 1..=1)?;
        let input = &row["components"][0];
        require(row["type"] == 1 && input["type"] == 4, "a modal holds no text input in a row")?;
        require(input["style"] == 1 || input["style"] == 2, "a text input has no style")?;
        require(custom_ids.insert(input["custom_id"].as_str()), "a custom_id is repeated")?;
        length(input, "custom_id", 1..=100)?;
        length(input, "label", 1..=45)?;
        length(input, "placeholder", 0..=100)?;
        let least = input["min_length"].as_u64().unwrap_or(0) as usize;
        let most = input["max_length"].as_u64().unwrap_or(4000) as usize;
        require((least.max(1)..=4000).contains(&most), "a text input has impossible lengths")?;
        let fits = |value: &str| (least.max(1)..=most).contains(&value.chars().count());
        require(input["value"].as_str().is_none_or(fits), "a text input's value does not fit it")
    })
}

fn menu(menu: &Value) -> Checked {
    length(menu, "placeholder", 0..=150)?;
    length(menu, "options", 1..=25)?;
    let mut values = HashSet::new();
    items(menu, "options").iter().try_for_each(|entry| {
        require(values.insert(entry["value"].as_str()), "a menu repeats a value")?;
        length(entry, "label", 1..=100).and(length(entry, "value", 1..=100))
    })
}

/// Stricter than Discord: the bot must always name exactly whom it may notify.
fn mentions(body: &Value) -> Checked {
    let allowed = &body["allowed_mentions"];
    require(allowed["parse"].as_array().is_some_and(Vec::is_empty), "mentions are parsed")?;
    let content = body["content"].as_str().unwrap_or_default();
    let mentioned = |id: &Value| content.contains(&format!("<@{}>", id.as_str().unwrap_or("?")));
    require(items(allowed, "users").iter().all(mentioned), "an allowed user is not mentioned")
}

fn choices(holder: &Value) -> Checked {
    length(holder, "choices", 0..=25)?;
    let choice = |choice| length(choice, "name", 1..=100).and(length(choice, "value", 0..=100));
    items(holder, "choices").iter().try_for_each(choice)
}

/// The locales that Discord's docs list. Persian is not among them.
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE \
    vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

fn commands(commands: &[Value]) -> Checked {
    for (kind, most) in [(1, 100), (2, 15), (3, 15)] {
        let of_kind = commands.iter().filter(|command| command["type"] == kind);
        let names: HashSet<_> = of_kind.clone().map(|command| command["name"].as_str()).collect();
        require(names.len() == of_kind.count(), "two commands of one type share a name")?;
        require(names.len() <= most, "too many commands of one type")?;
    }
    commands.iter().try_for_each(|command| {
        let mut locales = command["name_localizations"].as_object().into_iter().flatten();
        let is_known = locales.all(|(locale, _)| LOCALES.split(' ').any(|known| known == locale));
        require(is_known, "a name is in a locale that Discord does not have")?;
        length(command, "contexts", 1..=3).and(length(command, "integration_types", 1..=2))?;
        if command["type"] == 2 || command["type"] == 3 {
            length(command, "name", 1..=32)?;
            length(command, "description", 0..=0).and(length(command, "options", 0..=0))
        } else {
            slash_command(command)
        }
    })
}

fn slash_command(command: &Value) -> Checked {
    let options = items(command, "options");
    for named in options.iter().chain([command]) {
        let name = named["name"].as_str().unwrap_or_default();
        require(name.chars().all(|c| c.is_ascii_lowercase()), "a name is not lower case")?;
        length(named, "name", 1..=32)?;
        length(named, "description", 1..=100)?;
        length(named, "options", 0..=25)?;
        choices(named)?;
        let both = named["autocomplete"] == true && !items(named, "choices").is_empty();
        require(!both, "autocomplete excludes choices")?;
    }
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "required options go first",
    )
}
