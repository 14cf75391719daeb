//! Discord's interactions as our requests.

use serenity::all::{self as api, CommandOptionType, InteractionType, MessageFlags, Permissions};

use super::{
    install::{IN_ACCOUNT, IN_SERVER},
    payload::{Channel, CommandOption, Interaction, Member, User},
};
use crate::{
    ids::{ChannelId, Host, InteractionId, MessageId, Place, RoleId, ServerId, UserId},
    protocol::{self, Action, CustomId, Invocation, Options, Permission, Powers, Request, Value},
    text::{Names, language_of},
};

/// Discord's `context` for the bot's own DM.
const BOT_DM: u64 = 1;
/// Discord's `context` for DMs between people and for group DMs.
const OTHER_DM: u64 = 2;
const USUAL_UPLOAD_LIMIT: usize = 10 << 20;

/// What answering an interaction takes. It has no `Debug`, to keep the token out of logs.
pub struct Address {
    pub id: api::InteractionId,
    pub application: api::ApplicationId,
    pub token: String,
}

/// The error says what the interaction lacks.
pub fn read(
    interaction: Interaction,
    names: &Names,
    has_bot: impl Fn(ServerId) -> bool,
) -> Result<(Request, Address), &'static str> {
    let Interaction { data, member, channel, message, .. } = &interaction;
    let caller = member.as_ref().map(|member| &member.user).or(interaction.user.as_ref());
    let caller = caller.ok_or("user")?;
    let channel_id = interaction.channel_id.or(channel.as_ref().map(|channel| channel.id));
    let channel_id = channel_id.ok_or("channel")?;
    let named = data.resolved.iter().flat_map(|resolved| resolved.users.values());
    named.chain([caller]).for_each(|user| remember(names, user));
    let mut pressed = None;
    let action = match interaction.kind {
        InteractionType::Command => Action::Command(invocation(&interaction).0),
        InteractionType::Autocomplete => {
            let (command, given) = invocation(&interaction);
            let focused = given.iter().find(|option| option.focused == Some(true));
            let focused = focused.map(|option| option.name.clone()).unwrap_or_default();
            Action::Suggest { command, focused }
        }
        InteractionType::Component => {
            let message = message.as_ref().ok_or("message")?;
            let private = message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL);
            pressed = (!private).then_some(MessageId(message.id.get()));
            let id = data.values.as_ref().map_or_else(|| data.custom_id.clone(), |v| v.concat());
            Action::Press { id: CustomId(id), private }
        }
        InteractionType::Modal => {
            let flags = message.as_ref().and_then(|message| message.flags).unwrap_or_default();
            let input = data.components.iter().flat_map(|row| &row.components).next();
            Action::Submit {
                id: CustomId(data.custom_id.clone()),
                text: input.ok_or("text input")?.value.clone().unwrap_or_default(),
                private: flags.contains(MessageFlags::EPHEMERAL),
            }
        }
        _ => return Err("type that the bot asks for"),
    };
    let host = match host(&interaction) {
        // A server can add the commands without the bot, and its interactions look like any other.
        Host::Server(server) if !has_bot(server) => Host::Others,
        host => host,
    };
    // Rank in a server that lacks the bot gives no say over anything of the bot's.
    let member = if host == Host::Others { None } else { member.as_ref() };
    let permissions = member.and_then(|member| member.permissions);
    let request = Request {
        id: InteractionId(interaction.id.get()),
        caller: UserId(caller.id.get()),
        place: Place { host, channel: ChannelId(channel_id.get()) },
        action,
        bot_lacks: lacking(interaction.app_permissions),
        upload_limit: interaction.attachment_size_limit.unwrap_or(USUAL_UPLOAD_LIMIT),
        in_thread: channel.as_ref().is_some_and(is_thread),
        in_private_thread: channel.as_ref().is_some_and(is_private_thread),
        parent: channel.as_ref().and_then(parent_of_public_thread),
        by_manager: permissions.is_some_and(|has| has.manage_guild() || has.administrator()),
        powers: member.map(powers).unwrap_or_default(),
        current_game: None,
        pressed_message: pressed,
        pressed_language: message.as_ref().and_then(|it| language_of(it.content.as_ref()?)),
    };
    let Interaction { id, application_id: application, token, .. } = interaction;
    Ok((request, Address { id, application, token }))
}

fn host(interaction: &Interaction) -> Host {
    let is_installed = |key| !interaction.authorizing_integration_owners[key].is_null();
    let kind = interaction.channel.as_ref().and_then(|channel| channel.kind);
    match (interaction.context, interaction.guild_id) {
        (Some(OTHER_DM), _) => Host::Others,
        (_, Some(_)) if is_installed(IN_ACCOUNT) && !is_installed(IN_SERVER) => Host::Others,
        (_, Some(server)) => Host::Server(ServerId(server.get())),
        (None, None) if kind == Some(api::ChannelType::GroupDm) => Host::Others,
        (None | Some(BOT_DM), None) => Host::Bot,
        // Where the kind of place is unknown, it is safest only to reply.
        (Some(_), None) => Host::Others,
    }
}

fn powers(member: &Member) -> Powers {
    let has = member.permissions.unwrap_or_default();
    Powers {
        is_administrator: has.administrator(),
        manages_events: has.administrator() || has.manage_events(),
        manages_roles: has.administrator() || has.manage_roles(),
        roles: member.roles.iter().flatten().map(|role| RoleId(role.get())).collect(),
    }
}

/// This is not the nickname, because names are shown in other servers too.
fn remember(names: &Names, user: &User) {
    if let Some(name) = user.global_name.as_ref().or(user.username.as_ref()) {
        names.remember(UserId(user.id.get()), name);
    }
}

fn is_thread(channel: &Channel) -> bool {
    use api::ChannelType::{NewsThread, PrivateThread, PublicThread};
    matches!(channel.kind, Some(NewsThread | PrivateThread | PublicThread))
}

fn is_private_thread(channel: &Channel) -> bool {
    channel.kind == Some(api::ChannelType::PrivateThread)
}

fn parent_of_public_thread(channel: &Channel) -> Option<ChannelId> {
    if !is_thread(channel) || is_private_thread(channel) {
        return None;
    }
    channel.parent_id.map(|parent| ChannelId(parent.get()))
}

fn lacking(granted: Option<Permissions>) -> Vec<Permission> {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else {
        return Vec::new();
    };
    let all = [
        (Permissions::VIEW_CHANNEL, Permission::View),
        (Permissions::SEND_MESSAGES, Permission::Send),
        (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
        (Permissions::CREATE_PUBLIC_THREADS, Permission::CreateThreads),
        (Permissions::ATTACH_FILES, Permission::Attach),
        (Permissions::MANAGE_ROLES, Permission::ManageRoles),
    ];
    all.into_iter().filter(|&(bit, _)| !granted.contains(bit)).map(|(_, name)| name).collect()
}

/// Enough of an interaction that could not be parsed to apologise for it.
pub fn salvage(raw: &serde_json::Value) -> Option<Address> {
    let id = |name: &str| raw[name].as_str()?.parse::<std::num::NonZeroU64>().ok();
    let token = raw["token"].as_str()?.to_owned();
    Some(Address { id: id("id")?.into(), application: id("application_id")?.into(), token })
}

/// The command, and its options as Discord sent them.
fn invocation(interaction: &Interaction) -> (Invocation, &[CommandOption]) {
    let data = &interaction.data;
    let (name, given) = match data.options.as_deref().unwrap_or_default() {
        [CommandOption { kind: CommandOptionType::SubCommand, name, options, .. }] => {
            (format!("{} {name}", data.name), options.as_deref().unwrap_or_default())
        }
        given => (data.name.clone(), given),
    };
    let read = |option: &CommandOption| Some((option.name.clone(), value(interaction, option)?));
    let member = data.target_id.map(|id| ("member".to_owned(), user(interaction, id)));
    let options = Options(given.iter().filter_map(read).chain(member).collect());
    (Invocation { name, options }, given)
}

fn user(interaction: &Interaction, id: api::UserId) -> Value {
    let resolved = interaction.data.resolved.as_ref();
    let user = resolved.and_then(|resolved| resolved.users.get(&id));
    let is_member = resolved.is_some_and(|resolved| resolved.members.contains_key(&id));
    Value::User(protocol::User {
        id: UserId(id.get()),
        bot: user.is_some_and(|user| user.bot == Some(true)),
        in_server: is_member || interaction.guild_id.is_none(),
    })
}

fn value(interaction: &Interaction, option: &CommandOption) -> Option<Value> {
    let value = &option.value;
    Some(match option.kind {
        // What is still being typed need not be of the option's type yet.
        _ if option.focused == Some(true) => {
            Value::Text(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        }
        CommandOptionType::String => Value::Text(value.as_str()?.to_owned()),
        CommandOptionType::Integer => Value::Integer(value.as_i64()?),
        CommandOptionType::Boolean => Value::Flag(value.as_bool()?),
        CommandOptionType::Channel => Value::Channel(value.as_str()?.parse().ok()?),
        CommandOptionType::Role => {
            let id: api::RoleId = serde_json::from_value(value.clone()).ok()?;
            let role = interaction.data.resolved.as_ref().and_then(|it| it.roles.get(&id));
            let is_plain = role.is_some_and(|role| {
                role.permissions.as_deref() == Some("0") && role.managed != Some(true)
            });
            Value::Role(protocol::Role { id: RoleId(id.get()), is_plain })
        }
        CommandOptionType::Attachment => {
            let (id, resolved) = (value.as_str()?, interaction.data.resolved.as_ref());
            match resolved.and_then(|resolved| resolved.attachments.get(id)) {
                Some(file) => Value::Upload(protocol::Upload {
                    name: file.filename.clone(),
                    size: file.size,
                    url: file.url.clone(),
                }),
                // The command refuses this, where it would go on without an option that is missing.
                None => Value::Text(id.to_owned()),
            }
        }
        CommandOptionType::User => user(interaction, serde_json::from_value(value.clone()).ok()?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_context_and_the_owners_say_whose_place_it_is() {
        let (server, null) = (Host::Server(ServerId(5)), serde_json::Value::Null);
        for (context, guild, channel, owners, expected) in [
            (Some(0), Some("5"), 0, json!({ "0": "5" }), server),
            (Some(0), Some("5"), 0, json!({ "0": "5", "1": "7" }), server),
            (Some(0), Some("5"), 0, json!({ "1": "7" }), Host::Others),
            (None, Some("5"), 0, json!({ "0": null, "1": "7" }), Host::Others),
            (None, Some("5"), 0, json!({}), server),
            (None, Some("5"), 0, null.clone(), server),
            (Some(1), None, 1, json!({ "0": "0" }), Host::Bot),
            (Some(1), None, 1, json!({ "1": "7" }), Host::Bot),
            (None, None, 1, null.clone(), Host::Bot),
            (Some(2), None, 1, json!({ "1": "7" }), Host::Others),
            (Some(2), None, 3, null.clone(), Host::Others),
            (None, None, 3, null.clone(), Host::Others),
            (Some(3), None, 1, null, Host::Others),
        ] {
            let payload = json!({
                "id": "1", "application_id": "2", "token": "", "type": 2, "data": {},
                "context": context, "guild_id": guild, "channel": { "id": "3", "type": channel },
                "authorizing_integration_owners": owners,
            });
            assert_eq!(
                host(&serde_json::from_value(payload.clone()).unwrap()),
                expected,
                "{payload}"
            );
        }
    }
}
