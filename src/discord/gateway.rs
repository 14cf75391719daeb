//! The gateway connection, which serenity keeps up.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use serenity::{
    all::{ApplicationId, ClientBuilder, Context, Event, GatewayIntents, RawEventHandler},
    async_trait,
    http::Route,
};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    bot::{REJECTED, insist},
    responder::Responder,
    rest::Rest,
};
use crate::app::App;

/// A closing handshake that takes longer than this is not worth waiting for.
const CLOSE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Gateway {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    pub responder: Arc<Responder>,
    /// Known from the first READY on.
    pub application: watch::Sender<Option<ApplicationId>>,
}

struct Listener(Arc<Gateway>);

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => self.0.responder.respond(event.interaction).await,
            Event::Ready(event) => {
                self.0.application.send_replace(Some(event.ready.application.id));
            }
            _ => {}
        }
    }
}

impl Gateway {
    /// Serves until stopped, or until Discord refuses the bot for good.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) -> Result<()> {
        let Some(connected) = stop.run_until_cancelled(self.connect()).await else { return Ok(()) };
        let (mut client, shards) = connected?;
        let manager = client.shard_manager.clone();
        if let Some(Err(error)) = stop.run_until_cancelled(client.start_shards(shards)).await {
            bail!("Discord closed the connection ({error}). {REJECTED}");
        }
        let _ = tokio::time::timeout(CLOSE_PATIENCE, manager.shutdown_all()).await;
        Ok(())
    }

    async fn connect(self: &Arc<Self>) -> Result<(serenity::Client, u32)> {
        let info =
            insist(&self.app, "find the gateway", || self.rest.get(Route::GatewayBot)).await?;
        let Some(url) = info["url"].as_str() else { bail!("Discord named no gateway address") };
        let client = ClientBuilder::new_with_http(self.rest.for_serenity(), GatewayIntents::GUILDS)
            .raw_event_handler(Listener(self.clone()))
            .await?;
        // When its own lookup fails, serenity falls back to Discord's real gateway.
        *client.ws_url.lock().await = url.to_owned();
        Ok((client, info["shards"].as_u64().map_or(1, |shards| shards.clamp(1, 4096) as u32)))
    }
}
