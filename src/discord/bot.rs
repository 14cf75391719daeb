//! Starting and stopping the whole bot.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use daliz_render::Scene;
use daliz_rules::{Record, Setup};
use reqwest::Method;
use serenity::http::Route;
use tokio::task::JoinSet;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    courier::Courier,
    gateway::Gateway,
    registration,
    responder::Responder,
    rest::{Rest, insist},
    sweeper::Sweeper,
};
use crate::{
    Clock, Config,
    app::{App, renderer},
    store::Store,
    thinker,
};

/// How long a shutdown waits for each stage. Whatever is cut off then is already stored.
const DRAIN_PATIENCE: Duration = Duration::from_secs(5);

/// A running bot. End it with [`Bot::stop`].
pub struct Bot {
    app: Arc<App>,
    responder: Arc<Responder>,
    connection: Stage<Result<()>>,
    workers: Stage<()>,
}

/// Tasks that stop together.
struct Stage<T> {
    tasks: JoinSet<T>,
    stop: DropGuard,
}

impl<T: Send + 'static> Stage<T> {
    fn new() -> Self {
        Self { tasks: JoinSet::new(), stop: CancellationToken::new().drop_guard() }
    }

    fn spawn<F>(&mut self, task: impl FnOnce(CancellationToken) -> F)
    where
        F: Future<Output = T> + Send + 'static,
    {
        self.tasks.spawn(task(self.stop.token().clone()));
    }

    async fn stop(mut self) {
        drop(self.stop);
        let drained = async { while self.tasks.join_next().await.is_some() {} };
        let _ = tokio::time::timeout(DRAIN_PATIENCE, drained).await;
    }
}

impl Bot {
    /// Opens the database, checks the token, connects and registers the commands. While Discord
    /// cannot be reached, it keeps trying.
    ///
    /// # Errors
    /// If the database cannot be used or Discord refuses the bot; the message says what to do.
    pub async fn start(config: &Config, clock: Arc<dyn Clock>) -> Result<Self> {
        // The usual board's artwork is painted while the bot connects, not during the first move.
        tokio::task::spawn_blocking(|| {
            renderer().picture(&Scene::of(&Record::new(Setup::default())))
        });
        let store = Store::open(&config.database).await?;
        let rest = Arc::new(Rest::new(config)?);
        let me = insist(&*clock, "check the token", || rest.get(Route::UserMe)).await?;
        let me = me["id"].as_str().and_then(|id| id.parse().ok());
        let me =
            me.context("Discord did not say who the bot is. If DISCORD_API_URL is set, check it")?;
        let app = Arc::new(App::new(store, clock, me));

        let courier = Arc::new(Courier::new(app.clone(), rest.clone()));
        let responder = Arc::new(Responder::new(app.clone(), rest.clone(), courier.clone()));
        let gateway = Arc::new(Gateway::new(app.clone(), rest.clone(), responder.clone()));
        let sweeper = Sweeper::new(gateway.clone(), courier.clone()).await?;
        let mut application = gateway.application.subscribe();
        let mut bot = Self { app, responder, connection: Stage::new(), workers: Stage::new() };
        bot.workers.spawn(|stop| courier.run(stop));
        bot.workers.spawn(|stop| sweeper.run(stop));
        bot.workers.spawn(|stop| thinker::run(bot.app.clone(), stop));
        bot.connection.spawn(|stop| gateway.run(stop));

        let ready = async { application.wait_for(Option::is_some).await.ok().and_then(|id| *id) };
        let application_id = tokio::select! {
            Some(id) = ready => id,
            error = bot.failure() => return Err(error),
        };
        let register = || {
            let commands = Some(registration::commands().into());
            rest.send(Method::PUT, Route::Commands { application_id }, commands)
        };
        insist(&*bot.app.clock, "register the commands", register).await?;
        tracing::info!("ready; invite the bot with {}", registration::invite_link(application_id));
        Ok(bot)
    }

    /// Resolves only if the bot cannot go on, as when its token is revoked.
    pub async fn failure(&mut self) -> anyhow::Error {
        let ended = tokio::select! {
            Some(ended) = self.connection.tasks.join_next() => ended,
            Some(ended) = self.workers.tasks.join_next() => ended.map(Ok),
            else => Ok(Ok(())),
        };
        let error = ended.context("a part of the bot crashed").flatten().err();
        error.unwrap_or_else(|| anyhow::anyhow!("a part of the bot stopped"))
    }

    /// Resolves once everything that is due by the clock has been done.
    pub async fn idle(&self) {
        self.responder.in_flight.empty().await;
        self.app.courier.catch_up().await;
        // Only now are the clocks of newly told players running.
        self.app.sweeper.catch_up().await;
        self.app.thinker.catch_up().await;
        self.app.courier.catch_up().await;
    }

    /// Takes no more commands, finishes those in flight and closes the database.
    pub async fn stop(self) {
        self.connection.stop().await;
        let _ = tokio::time::timeout(DRAIN_PATIENCE, self.responder.in_flight.empty()).await;
        self.workers.stop().await;
        let _ = tokio::time::timeout(DRAIN_PATIENCE, self.app.store.close()).await;
    }
}
