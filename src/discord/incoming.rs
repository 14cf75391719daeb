//! Discord's interactions as our requests.

use serenity::all::{
    self as api, CommandData, CommandDataOptionValue, Interaction, MessageFlags, PartialChannel,
    Permissions,
};

use crate::{
    commands::{Action, Options, Permission, Request, Value},
    ids::{ChannelId, InteractionId, Place, ServerId, UserId},
};

/// What answering an interaction takes. It has no `Debug`, to keep the token out of logs.
pub struct Address {
    pub id: api::InteractionId,
    pub application: api::ApplicationId,
    pub token: String,
    /// The public message whose button was pressed.
    pub pressed: Option<(api::ChannelId, api::MessageId)>,
}

/// The fields that commands and presses share, though their types do not.
macro_rules! read_as {
    ($source:ident, $action:expr, $pressed:expr) => {{
        let request = Request {
            id: InteractionId($source.id.get()),
            caller: UserId($source.user.id.get()),
            place: Place {
                server: $source.guild_id.map(|server| ServerId(server.get())),
                channel: ChannelId($source.channel_id.get()),
            },
            action: $action,
            bot_lacks: lacking($source.app_permissions, $source.channel.as_ref()),
        };
        let (id, application) = ($source.id, $source.application_id);
        Some((request, Address { id, application, pressed: $pressed, token: $source.token }))
    }};
}

pub fn read(interaction: Interaction) -> Option<(Request, Address)> {
    match interaction {
        Interaction::Command(command) => {
            let (name, options) = (command.data.name.clone(), options(&command.data));
            read_as!(command, Action::Command { name, options }, None)
        }
        Interaction::Component(press) => {
            let flags = press.message.flags.unwrap_or_default();
            let private = flags.contains(MessageFlags::EPHEMERAL);
            let pressed = (!private).then_some((press.channel_id, press.message.id));
            let custom_id = press.data.custom_id.clone();
            read_as!(press, Action::Press { custom_id, private }, pressed)
        }
        _ => None,
    }
}

fn lacking(granted: Option<Permissions>, channel: Option<&PartialChannel>) -> Vec<Permission> {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else {
        return Vec::new();
    };
    let send = match channel.map(|channel| u8::from(channel.kind)) {
        // The three kinds of thread.
        Some(10..=12) => (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
        _ => (Permissions::SEND_MESSAGES, Permission::Send),
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, Permission::View),
        send,
        (Permissions::ATTACH_FILES, Permission::Attach),
    ];
    needed.into_iter().filter(|&(bit, _)| !granted.contains(bit)).map(|(_, name)| name).collect()
}

/// Enough of an interaction that could not be parsed to apologise for it.
pub fn salvage(raw: &serde_json::Value) -> Option<Address> {
    let id = |name: &str| raw[name].as_str()?.parse::<std::num::NonZeroU64>().ok();
    let token = raw["token"].as_str()?.to_owned();
    Some(Address {
        id: id("id")?.into(),
        application: id("application_id")?.into(),
        token,
        pressed: None,
    })
}

fn options(data: &CommandData) -> Options {
    let value = |value: &CommandDataOptionValue| match value {
        CommandDataOptionValue::String(text) => Some(Value::Text(text.clone())),
        CommandDataOptionValue::Integer(number) => Some(Value::Text(number.to_string())),
        CommandDataOptionValue::Boolean(flag) => Some(Value::Text(flag.to_string())),
        CommandDataOptionValue::User(id) => {
            let bot = data.resolved.users.get(id).is_some_and(|user| user.bot);
            Some(Value::User { id: UserId(id.get()), bot })
        }
        _ => None,
    };
    Options(data.options.iter().filter_map(|o| Some((o.name.clone(), value(&o.value)?))).collect())
}
