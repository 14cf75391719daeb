//! Delivers the notices that no reply has settled.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use anyhow::Result;
use parking_lot::Mutex;
use reqwest::Method;
use serenity::{futures::FutureExt, http::Route};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{
    outgoing::Payload,
    pacing::{Budget, Lanes},
    rest::{Failure, Rest, Scope, Success},
    settlement::{Fate, settle},
};
use crate::{
    app::App,
    commands::REPLY_GRACE,
    store::{Destination, Notice},
    worker::TICK,
};

const AT_ONCE: usize = 32;
/// Enough to share the cost of a commit, and few enough not to keep moves waiting.
const REPORTS_A_BATCH: usize = 16;
/// Opening a DM takes a request before the notice's own.
const REQUESTS_A_NOTICE: usize = 2;
/// No notice is ever put off for longer.
const HORIZON: Duration = REPLY_GRACE.saturating_mul(2);

pub struct Courier {
    pub(super) app: Arc<App>,
    rest: Arc<Rest>,
    budget: Mutex<Budget>,
    lanes: Mutex<Lanes<Destination>>,
    /// Kept until they are stored, which is done in batches.
    reports: Mutex<Vec<(Notice, Fate)>>,
}

impl Courier {
    pub fn new(app: Arc<App>, rest: Arc<Rest>) -> Self {
        let (budget, lanes, reports) = Default::default();
        Self { app, rest, budget, lanes, reports }
    }

    pub fn report_reply(&self, notice: Notice, arrived: bool) {
        let fate = if arrived { Fate::Replied } else { Fate::RetryAt(self.app.clock.now()) };
        let mut reports = self.reports.lock();
        reports.push((notice, fate));
        if reports.len() == REPORTS_A_BATCH {
            self.app.courier.wake();
        }
    }

    /// Whether a request that is only nice to have may be sent now.
    pub fn has_requests_to_spare(&self) -> bool {
        self.budget.lock().is_half_free(self.app.clock.uptime())
    }

    /// The rate limit that holds every request back, if there is one.
    pub(super) fn pause(&self) -> Option<Scope> {
        self.budget.lock().pause(self.app.clock.uptime())
    }

    /// Every request that is not a reply goes through here, to count against the global limit.
    pub(super) async fn request(
        &self,
        method: Method,
        route: Route<'_>,
        payload: Option<Payload>,
    ) -> Result<Success, Failure> {
        self.budget.lock().spend(self.app.clock.uptime());
        let answer = self.rest.send(method, route, payload).await;
        if let Err(Failure::Limited { wait, scope }) = answer {
            self.budget.lock().obey(scope, wait, self.app.clock.uptime());
        }
        answer
    }

    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let mut sending = JoinSet::new();
        while !stop.is_cancelled() {
            let round = self.app.courier.begin();
            let tick = self.app.clock.sleep(TICK);
            if let Err(error) = self.pass(&mut sending).await {
                tracing::error!("notices must wait: {error:#}");
            }
            if sending.is_empty() {
                self.app.courier.finish(round);
            }
            tokio::select! {
                Some(_) = sending.join_next() => {}
                () = self.app.courier.rest(round, tick, &stop) => {}
            }
        }
        while sending.join_next().await.is_some() {}
        if let Err(error) = self.store_reports().await {
            tracing::error!("some notices will be repeated: {error:#}");
        }
    }

    async fn pass(self: &Arc<Self>, sending: &mut JoinSet<()>) -> Result<()> {
        while sending.try_join_next().is_some() {}
        loop {
            let (now, uptime) = (self.app.clock.now(), self.app.clock.uptime());
            // A delivery reports before it frees its lane. So each notice in a lane that is free
            // now has its fate stored by the next line, and is not sent again.
            let blocked = self.lanes.lock().blocked(uptime);
            self.store_reports().await?;
            let affordable = self.budget.lock().left(uptime).div_ceil(REQUESTS_A_NOTICE);
            let room = affordable.min(AT_ONCE).saturating_sub(sending.len()) as u32;
            let due =
                self.app.store.read().due_notices((now, now + HORIZON), &blocked, room).await?;
            if due.is_empty() {
                return Ok(());
            }
            for (to, notice) in due {
                if self.lanes.lock().occupy(to) {
                    sending.spawn(self.clone().deliver(to, notice));
                }
            }
        }
    }

    async fn store_reports(&self) -> Result<()> {
        let reports = self.reports.lock().clone();
        if reports.is_empty() {
            return Ok(());
        }
        let mut db = self.app.store.write().await?;
        settle(&mut db, &reports).await?;
        db.commit().await?;
        self.reports.lock().drain(..reports.len());
        self.app.thinker.wake();
        Ok(())
    }

    async fn deliver(self: Arc<Self>, to: Destination, notice: Notice) {
        let attempt = AssertUnwindSafe(self.attempt(to, &notice)).catch_unwind().await;
        let (now, uptime) = (self.app.clock.now(), self.app.clock.uptime());
        let mut lanes = self.lanes.lock();
        let fate = match attempt.unwrap_or(Ok((Fate::Dropped, None))) {
            Ok((fate, cooldown)) => {
                lanes.release(to, uptime + cooldown.unwrap_or_default());
                fate
            }
            Err(Failure::Limited { wait, .. }) => {
                lanes.release(to, uptime + wait);
                Fate::RetryAt(now)
            }
            Err(failure) => {
                tracing::warn!(game = %notice.game, "a notice will be tried again: {failure}");
                Fate::RetryAt(now + lanes.back_off(to, uptime))
            }
        };
        self.reports.lock().push((notice, fate));
    }
}
