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
enum Update {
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
    /// The servers that have had an outage since [`Self::take_outages`], each with whether it still
    /// lasts.
    outages: Mutex<HashMap<ServerId, bool>>,
    /// The servers known to have the bot. Discord announces them all again at every connection and
    /// after every outage, so the bot has joined a server only if it is not in this set.
    joined: Mutex<HashSet<ServerId>>,
}

impl Servers {
    /// Replaces one shard's servers with those that its READY lists. `is_covered` tells which
    /// servers belong to the shard.
    pub fn set_from_ready(
        &self,
        present: &HashSet<ServerId>,
        is_covered: impl Fn(ServerId) -> bool,
    ) {
        let mut joined = self.joined.lock();
        joined.retain(|&server| !is_covered(server));
        joined.extend(present);
    }

    pub fn has_bot(&self, server: ServerId) -> bool {
        self.joined.lock().contains(&server)
    }

    /// Records what an event says about its server. Call this in the order of the events, so that
    /// the bot knows it has joined a server before it reads an interaction from there.
    pub fn record(&self, event: &Event) -> Option<ServerChange> {
        let (server, update) = read(event)?;
        let server = ServerId(server.get());
        if update == Update::Unavailable {
            self.outages.lock().insert(server, true);
        } else {
            self.outages.lock().entry(server).and_modify(|goes_on| *goes_on = false);
        }
        let is_new = match update {
            Update::Present | Update::Unavailable => self.joined.lock().insert(server),
            Update::Removed => {
                self.joined.lock().remove(&server);
                false
            }
            Update::Active | Update::PermissionsChanged => false,
        };
        Some(ServerChange {
            server,
            update,
            welcome_in: if is_new { system_channel(event) } else { None },
        })
    }

    /// The servers that have had an outage at any time since the last call.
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
    update: Update,
    welcome_in: Option<ChannelId>,
}

impl ServerChange {
    pub async fn apply(self, app: &Arc<App>) -> Result<()> {
        let Self { server, update, welcome_in } = self;
        match update {
            Update::Present => {
                app.bot_is_in(server).await?;
                match welcome_in {
                    Some(channel) => app.welcome(server, channel).await,
                    None => Ok(()),
                }
            }
            Update::Removed => app.bot_was_removed_from(server).await,
            Update::PermissionsChanged => app.permissions_changed_in(server).await,
            Update::Active | Update::Unavailable => Ok(()),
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

fn read(event: &Event) -> Option<(GuildId, Update)> {
    Some(match event {
        Event::GuildDelete(event) if event.guild.unavailable => {
            (event.guild.id, Update::Unavailable)
        }
        Event::GuildDelete(event) => (event.guild.id, Update::Removed),
        Event::GuildCreate(event) if event.guild.unavailable => {
            (event.guild.id, Update::Unavailable)
        }
        Event::GuildCreate(event) => (event.guild.id, Update::Present),
        Event::ChannelUpdate(event) => (event.channel.guild_id, Update::PermissionsChanged),
        Event::ThreadUpdate(event) => (event.thread.guild_id, Update::PermissionsChanged),
        Event::GuildRoleUpdate(event) => (event.role.guild_id, Update::PermissionsChanged),
        // Without a privileged intent, Discord sends this event only about the bot itself.
        Event::GuildMemberUpdate(event) => (event.guild_id, Update::PermissionsChanged),
        // Only a server's id is needed, so it is also read from events that serenity cannot parse.
        Event::Unknown(event) => {
            let id = |field: &str| serde_json::from_value(event.value[field].clone()).ok();
            match event.kind.as_str() {
                "GUILD_CREATE" | "GUILD_DELETE" if event.value["unavailable"] == true => {
                    (id("id")?, Update::Unavailable)
                }
                "GUILD_CREATE" => (id("id")?, Update::Present),
                "GUILD_DELETE" => (id("id")?, Update::Removed),
                "INTERACTION_CREATE" => (id("guild_id")?, Update::Active),
                "CHANNEL_UPDATE"
                | "THREAD_UPDATE"
                | "GUILD_ROLE_UPDATE"
                | "GUILD_MEMBER_UPDATE" => (id("guild_id")?, Update::PermissionsChanged),
                _ => return None,
            }
        }
        Event::InteractionCreate(event) => match &event.interaction {
            Interaction::Command(command) => (command.guild_id?, Update::Active),
            Interaction::Component(press) => (press.guild_id?, Update::Active),
            _ => return None,
        },
        _ => return None,
    })
}
