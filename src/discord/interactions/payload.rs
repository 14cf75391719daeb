//! The fields of an interaction that the bot reads, under Discord's names.
//!
//! serenity's own types refuse a whole interaction over any field, even one that is never read.

use std::collections::HashMap;

use serde::{Deserialize, de::IgnoredAny};
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, GuildId, InteractionId,
    InteractionType, MessageFlags, MessageId, Permissions, RoleId, UserId,
};

/// It has no `Debug`, to keep the token out of logs.
#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// The caller is here in a server, and in `user` elsewhere.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Permissions>,
    pub attachment_size_limit: Option<usize>,
    pub message: Option<Message>,
    /// This is 0 in a server, 1 in the bot's DM, and 2 in other DMs and group DMs.
    pub context: Option<u64>,
    /// Its keys are the kinds of install that the interaction came through.
    #[serde(default)]
    pub authorizing_integration_owners: serde_json::Value,
}

/// A command has the fields before `custom_id`, and a press or a form the others.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    /// The member in whose Apps menu the command was chosen.
    pub target_id: Option<UserId>,
    pub custom_id: String,
    pub values: Option<Vec<String>>,
    pub components: Vec<FormRow>,
}

#[derive(Deserialize)]
pub struct FormRow {
    pub components: Vec<TextInput>,
}

#[derive(Deserialize)]
pub struct TextInput {
    pub value: Option<String>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: serde_json::Value,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<UserId, User>,
    pub members: HashMap<UserId, IgnoredAny>,
    pub roles: HashMap<RoleId, Role>,
    pub attachments: HashMap<String, Attachment>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub filename: String,
    pub size: u64,
    pub url: String,
}

#[derive(Deserialize)]
pub struct Role {
    /// This is text, because serenity's type drops the bits that it does not know.
    pub permissions: Option<String>,
    pub managed: Option<bool>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    /// This is a thread's channel, or a channel's category.
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub permissions: Option<Permissions>,
    pub roles: Option<Vec<RoleId>>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub content: Option<String>,
    pub flags: Option<MessageFlags>,
}
