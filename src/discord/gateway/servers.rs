//! What events say about servers: joinings, outages, removals and changed permissions.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use anyhow::Result;
use parking_lot::Mutex;
use serenity::all::{Event, GuildId, Interaction};

use crate::{
    ids::{ChannelId, ServerId},
    service::App,
};

/// What one event says of one server.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// The server has the bot and works.
    Present,
    /// Someone has used a command there.
    Active,
    /// The server is having an outage, and still has the bot.
    Unavailable,
    Removed,
    PermissionsChanged,
}

#[derive(Default)]
pub struct Servers {
    /// The servers in which nobody can type a command, each with whether its outage goes on.
    outages: Mutex<HashMap<ServerId, bool>>,
    /// The servers known to have the bot. Discord announces each again at every connection and
    /// after every outage, so only the announcement of another one means that the bot has joined.
    joined: Mutex<HashSet<ServerId>>,
}

impl Servers {
    /// Takes READY's word for which of the servers that `is_covered` accepts have the bot.
    pub fn note_ready(&self, present: &HashSet<ServerId>, is_covered: impl Fn(ServerId) -> bool) {
        let mut joined = self.joined.lock();
        joined.retain(|&server| !is_covered(server));
        joined.extend(present);
    }

    pub fn has_bot(&self, server: ServerId) -> bool {
        self.joined.lock().contains(&server)
    }

    /// Takes an event in. Call this in the order of the events, so that an interaction is read
    /// after the joining that came before it.
    pub fn record(&self, event: &Event) -> Option<ServerChange> {
        let (server, sign) = read(event)?;
        let server = ServerId(server.get());
        if sign == Sign::Unavailable {
            self.outages.lock().insert(server, true);
        } else {
            self.outages.lock().entry(server).and_modify(|goes_on| *goes_on = false);
        }
        let is_new = match sign {
            Sign::Present | Sign::Unavailable => self.joined.lock().insert(server),
            Sign::Removed => {
                self.joined.lock().remove(&server);
                false
            }
            Sign::Active | Sign::PermissionsChanged => false,
        };
        Some(ServerChange {
            server,
            sign,
            welcome_in: if is_new { system_channel(event) } else { None },
        })
    }

    /// The servers that have been out at any time since the last call.
    pub fn take_outages(&self) -> Vec<ServerId> {
        let mut outages = self.outages.lock();
        let servers = outages.keys().copied().collect();
        outages.retain(|_, goes_on| *goes_on);
        servers
    }
}

/// What an event means for the games of a server.
pub struct ServerChange {
    server: ServerId,
    sign: Sign,
    welcome_in: Option<ChannelId>,
}

impl ServerChange {
    pub async fn apply(self, app: &Arc<App>) -> Result<()> {
        let Self { server, sign, welcome_in } = self;
        match sign {
            Sign::Present => {
                app.bot_is_in(server).await?;
                match welcome_in {
                    Some(channel) => app.welcome(server, channel).await,
                    None => Ok(()),
                }
            }
            Sign::Removed => app.bot_was_removed_from(server).await,
            Sign::PermissionsChanged => app.permissions_changed_in(server).await,
            Sign::Active | Sign::Unavailable => Ok(()),
        }
    }
}

fn system_channel(event: &Event) -> Option<ChannelId> {
    match event {
        Event::GuildCreate(event) => Some(ChannelId(event.guild.system_channel_id?.get())),
        Event::Unknown(event) => event.value["system_channel_id"].as_str()?.parse().ok(),
        _ => None,
    }
}

fn read(event: &Event) -> Option<(GuildId, Sign)> {
    Some(match event {
        Event::GuildDelete(event) if event.guild.unavailable => (event.guild.id, Sign::Unavailable),
        Event::GuildDelete(event) => (event.guild.id, Sign::Removed),
        Event::GuildCreate(event) if event.guild.unavailable => (event.guild.id, Sign::Unavailable),
        Event::GuildCreate(event) => (event.guild.id, Sign::Present),
        Event::ChannelUpdate(event) => (event.channel.guild_id, Sign::PermissionsChanged),
        Event::ThreadUpdate(event) => (event.thread.guild_id, Sign::PermissionsChanged),
        Event::GuildRoleUpdate(event) => (event.role.guild_id, Sign::PermissionsChanged),
        // Without a privileged intent, this comes only for the bot itself.
        Event::GuildMemberUpdate(event) => (event.guild_id, Sign::PermissionsChanged),
        // Little but the id matters here, so events that serenity cannot parse count too.
        Event::Unknown(event) => {
            let id = |field: &str| serde_json::from_value(event.value[field].clone()).ok();
            match event.kind.as_str() {
                "GUILD_CREATE" | "GUILD_DELETE" if event.value["unavailable"] == true => {
                    (id("id")?, Sign::Unavailable)
                }
                "GUILD_CREATE" => (id("id")?, Sign::Present),
                "GUILD_DELETE" => (id("id")?, Sign::Removed),
                "INTERACTION_CREATE" => (id("guild_id")?, Sign::Active),
                "CHANNEL_UPDATE"
                | "THREAD_UPDATE"
                | "GUILD_ROLE_UPDATE"
                | "GUILD_MEMBER_UPDATE" => (id("guild_id")?, Sign::PermissionsChanged),
                _ => return None,
            }
        }
        Event::InteractionCreate(event) => match &event.interaction {
            Interaction::Command(command) => (command.guild_id?, Sign::Active),
            Interaction::Component(press) => (press.guild_id?, Sign::Active),
            _ => return None,
        },
        _ => return None,
    })
}
