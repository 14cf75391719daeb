//! The gateway as a whole: as many shards as Discord wants, each under supervision.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use futures_util::future::select_all;
use serenity::all::ApplicationId;
use tokio::{
    sync::{Mutex, watch},
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    events::Events,
    liveness::Liveness,
    runner::CLOSE_TIMEOUT,
    session_limit::SessionLimit,
    supervisor::{Shared, Supervisor},
};
use crate::{
    discord::{
        interactions::responder::Responder,
        rest::{client::Rest, probe::Probe},
    },
    ids::ServerId,
    service::App,
    workers::{Connection, Status},
};

/// A shard that was heard from this recently is not pinged, which keeps heartbeats under Discord's
/// limit of 120 a minute.
const RECENTLY_HEARD: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Gateway {
    rest: Arc<Rest>,
    probe: Mutex<Probe>,
    shared: Shared,
}

impl Connection for Gateway {
    fn take_status(&self) -> Status {
        self.shared.liveness.take_status()
    }

    fn is_flagged(&self) -> bool {
        self.rest.is_flagged()
    }

    async fn check_api(&self) -> Result<()> {
        self.probe.lock().await.check(&self.rest).await
    }

    fn take_server_outages(&self) -> Vec<ServerId> {
        self.shared.events.servers.take_outages()
    }

    fn tick(&self) {
        self.shared.liveness.tick();
    }

    /// Sends a heartbeat on each quiet shard and waits for the answers, since the regular
    /// heartbeats are 41 seconds apart.
    async fn ping_gateway(&self) {
        let Shared { liveness, clock, .. } = &self.shared;
        let since = clock.now() - RECENTLY_HEARD;
        if timeout(PING_TIMEOUT, liveness.ping_quiet_shards(since)).await.is_err() {
            liveness.mark_quiet_shards_down(since);
        }
    }
}

impl Gateway {
    pub fn new(app: Arc<App>, rest: Arc<Rest>, responder: Arc<Responder>) -> Self {
        let shared = Shared {
            clock: app.clock.clone(),
            http: Arc::new(rest.for_serenity()),
            dialer: rest.dialer.clone(),
            session_limit: SessionLimit::new(rest.clone(), app.clock.clone()),
            liveness: Liveness::default(),
            events: Arc::new(Events::new(app, responder)),
            threads: TaskTracker::new(),
        };
        Self { rest, probe: Mutex::default(), shared }
    }

    /// The application's id, which is known from the first READY on.
    pub fn application(&self) -> watch::Receiver<Option<ApplicationId>> {
        self.shared.events.application.subscribe()
    }

    /// Serves until stopped, or until Discord refuses the bot for good.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) -> Result<()> {
        let Shared { liveness, threads, .. } = &self.shared;
        let ended = stop.run_until_cancelled(self.supervise()).await;
        liveness.expect(0);
        threads.close();
        let _ = timeout(CLOSE_TIMEOUT, threads.wait()).await;
        ended.unwrap_or(Ok(()))
    }

    async fn supervise(&self) -> Result<()> {
        let Shared { liveness, session_limit, .. } = &self.shared;
        // Supervisors are kept when the number of shards changes, so that their back-off continues.
        let mut supervisors = Vec::new();
        loop {
            let total = session_limit.shards().await?;
            if !supervisors.is_empty() {
                tracing::warn!(shards = total, "starting again with Discord's number of shards");
            }
            let new = supervisors.len() as u32..total;
            supervisors.extend(new.map(|id| Supervisor::new(&self.shared, id)));
            liveness.expect(total);
            let shards = supervisors.iter_mut().take(total as usize);
            select_all(shards.map(|shard| Box::pin(shard.run(total)))).await.0?;
            liveness.expect(0);
        }
    }
}
