//! The catalog as Discord's slash commands, and the link that installs them.

use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandOptionType, InteractionContext, Permissions};

use super::outgoing::voice;
use crate::{
    commands::{Command, Kind, Parameter, Reach, catalog},
    text::Language,
};

const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        NEEDED.bits()
    )
}

/// In English alone, since Discord has no Persian locale.
pub fn commands() -> Value {
    catalog().iter().map(command).collect()
}

fn command(command: &Command) -> Value {
    let (contexts, permissions): (&[_], _) = match command.reach {
        Reach::Anywhere => (&[InteractionContext::Guild, InteractionContext::BotDm], None),
        Reach::Managers => (&[InteractionContext::Guild], Some(Permissions::MANAGE_GUILD)),
    };
    json!({
        "name": command.name,
        "type": 1,
        "description": voice(Language::English).say(&command.about),
        "options": command.parameters.iter().map(option).collect::<Value>(),
        "contexts": contexts,
        "default_member_permissions": permissions,
        // Installed in servers only: notices need the bot to be a member.
        "integration_types": [0],
    })
}

fn option(parameter: &Parameter) -> Value {
    fn choices<T: ToString + serde::Serialize>(values: &[T]) -> Value {
        values.iter().map(|value| json!({ "name": value.to_string(), "value": value })).collect()
    }
    let (kind, mut option) = match &parameter.kind {
        Kind::Text => (CommandOptionType::String, json!({})),
        Kind::Suggested => (CommandOptionType::String, json!({ "autocomplete": true })),
        Kind::Words(words) => (CommandOptionType::String, json!({ "choices": choices(words) })),
        Kind::Numbers(values) => {
            (CommandOptionType::Integer, json!({ "choices": choices(values) }))
        }
        Kind::UpTo(most) => {
            (CommandOptionType::Integer, json!({ "min_value": 0, "max_value": most }))
        }
        Kind::Flag => (CommandOptionType::Boolean, json!({})),
        Kind::User => (CommandOptionType::User, json!({})),
    };
    option["type"] = json!(kind);
    option["name"] = parameter.name.into();
    option["description"] = voice(Language::English).say(&parameter.about).into();
    option["required"] = parameter.required.into();
    option
}
