//! Keeping track of the servers that have removed the bot, or are having an outage.

use std::collections::HashMap;

use anyhow::Result;
use parking_lot::Mutex;
use serenity::all::{Event, Interaction};

use crate::{app::App, ids::ServerId};

/// Servers in which nobody can type a command, each with whether its outage goes on.
#[derive(Default)]
pub struct ServerOutages(Mutex<HashMap<ServerId, bool>>);

impl ServerOutages {
    pub fn note(&self, event: &Event) {
        let over_in = match event {
            Event::GuildDelete(event) if event.guild.unavailable => {
                self.0.lock().insert(ServerId(event.guild.id.get()), true);
                None
            }
            Event::GuildDelete(event) => Some(event.guild.id),
            Event::GuildCreate(event) => Some(event.guild.id),
            // Nothing but the id matters here, so one that serenity cannot parse counts too.
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                serde_json::from_value(event.value["id"].clone()).ok()
            }
            Event::InteractionCreate(event) => match &event.interaction {
                Interaction::Command(command) => command.guild_id,
                Interaction::Component(press) => press.guild_id,
                _ => None,
            },
            _ => None,
        };
        if let Some(server) = over_in {
            self.0.lock().entry(ServerId(server.get())).and_modify(|goes_on| *goes_on = false);
        }
    }

    /// The servers that have been out at any time since the last call.
    pub fn take(&self) -> Vec<ServerId> {
        let mut outages = self.0.lock();
        let servers = outages.keys().copied().collect();
        outages.retain(|_, goes_on| *goes_on);
        servers
    }
}

pub async fn note(app: &App, event: &Event) -> Result<()> {
    let (mut db, now) = (app.store.read(), app.clock.now());
    match event {
        Event::Ready(event) => {
            let present: Vec<_> =
                event.ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
            let shard = event.ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
            db.begin().await?;
            db.take_roll(&present, shard, now).await?;
        }
        // Every server is announced at every start, so most need no write.
        Event::GuildCreate(event) if db.has_left(ServerId(event.guild.id.get())).await? => {
            db.begin().await?;
            db.join_server(ServerId(event.guild.id.get())).await?;
        }
        // An unavailable server is having an outage, and still has the bot.
        Event::GuildDelete(event) if !event.guild.unavailable => {
            db.begin().await?;
            db.leave_server(ServerId(event.guild.id.get()), now).await?;
        }
        _ => {}
    }
    db.commit().await
}
