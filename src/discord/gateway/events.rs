//! Passing each event on to whatever needs it.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{self as api, ApplicationId, Event, ShardInfo};
use tokio::sync::watch;

use super::servers::Servers;
use crate::{
    discord::{interactions::responder::Responder, parse::parse},
    ids::ServerId,
    service::App,
};

pub struct Events {
    app: Arc<App>,
    responder: Arc<Responder>,
    pub servers: Servers,
    /// The application's id, which is known from the first READY on.
    pub application: watch::Sender<Option<ApplicationId>>,
}

/// The part of READY that the bot reads.
#[derive(Deserialize)]
struct Ready {
    application: Named<ApplicationId>,
    guilds: Vec<Named<api::GuildId>>,
    shard: Option<ShardInfo>,
}

#[derive(Deserialize)]
struct Named<Id> {
    id: Id,
}

impl Events {
    pub fn new(app: Arc<App>, responder: Arc<Responder>) -> Self {
        Self { app, responder, servers: Servers::default(), application: watch::Sender::default() }
    }

    /// Handles an event. If it begins or resumes a session, this calls `connected` and returns
    /// true.
    pub async fn take(self: &Arc<Self>, event: Event, connected: impl FnOnce()) -> bool {
        let in_flight = self.responder.track();
        let ready = match event {
            Event::Resumed(_) => None,
            Event::Unknown(event) if event.kind == "RESUMED" => None,
            Event::Ready(api::ReadyEvent { ready, .. }) => Some(Ready {
                application: Named { id: ready.application.id },
                guilds: ready.guilds.iter().map(|guild| Named { id: guild.id }).collect(),
                shard: ready.shard,
            }),
            Event::Unknown(event) if event.kind == "READY" => {
                let Some(ready) = parse("READY", &event.value) else { return false };
                if parse::<api::Ready>("READY", &event.value).is_none() {
                    tracing::warn!("the session works, but cannot be resumed after a drop");
                }
                Some(ready)
            }
            event => {
                let (events, change) = (self.clone(), self.servers.record(&event));
                tokio::spawn(async move {
                    if let Some(change) = change {
                        warn_if_failed(change.apply(&events.app).await);
                    }
                    events.pass_on(event).await;
                    drop(in_flight);
                });
                return false;
            }
        };
        // Clocks must not run before the bot knows which servers have removed it.
        if let Some(ready) = &ready {
            warn_if_failed(self.compare_servers(ready).await);
        }
        connected();
        if let Some(ready) = ready {
            self.application.send_replace(Some(ready.application.id));
        }
        true
    }

    /// Brings the bot's servers in line with READY's list. READY marks every server as unavailable,
    /// so outages are not read from it.
    async fn compare_servers(&self, ready: &Ready) -> anyhow::Result<()> {
        let present = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        let is_covered =
            |server: ServerId| (server.0 >> 22) % u64::from(shards.max(1)) == u64::from(shard);
        self.servers.set_from_ready(&present, is_covered);
        self.app.compare_servers(&present, is_covered).await
    }

    async fn pass_on(&self, event: Event) {
        // Interactions are always read from JSON, so that those which serenity cannot parse work
        // too.
        let interaction = match event {
            Event::InteractionCreate(mut event) => {
                if let api::Interaction::Component(press) = &mut event.interaction {
                    // These are most of a press, and are never read.
                    press.message.components.clear();
                    press.message.attachments.clear();
                }
                let mut json = serde_json::to_value(&event.interaction).unwrap_or_default();
                json["type"] = u8::from(event.interaction.kind()).into();
                json
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => event.value,
            _ => return,
        };
        self.responder.respond(interaction, |server| self.servers.has_bot(server)).await;
    }
}

fn warn_if_failed(change: anyhow::Result<()>) {
    if let Err(error) = change {
        tracing::warn!("a change of servers waits for the next connection: {error:#}");
    }
}
