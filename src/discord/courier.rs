//! Delivers the notices that no reply has settled.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use parking_lot::Mutex;
use serenity::http::Route;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{
    outgoing::{Payload, VOICE},
    pacing::{Budget, Lanes},
    rest::{Failure, Rest},
};
use crate::{Timestamp, app::App, commands::announce, ids::ChannelId, store::Notice};

const TICK: Duration = Duration::from_millis(500);
const AT_ONCE: usize = 32;

pub struct Courier {
    app: Arc<App>,
    rest: Arc<Rest>,
    budget: Mutex<Budget>,
    lanes: Mutex<Lanes<ChannelId>>,
    /// Kept until they are stored, which is done in batches.
    reports: Mutex<Vec<(Notice, Fate)>>,
}

#[derive(Clone, Copy)]
enum Fate {
    /// Delivered, outdated or beyond delivery.
    Settled,
    RetryAt(Timestamp),
}

impl Courier {
    pub fn new(app: Arc<App>, rest: Arc<Rest>) -> Self {
        let (budget, lanes, reports) = Default::default();
        Self { app, rest, budget, lanes, reports }
    }

    pub fn report_reply(&self, notice: Notice, arrived: bool) {
        let fate = if arrived { Fate::Settled } else { Fate::RetryAt(self.app.clock.now()) };
        self.reports.lock().push((notice, fate));
        self.app.courier.wake();
    }

    /// Whether a request that is only nice to have may be sent now.
    pub fn spare_request(&self) -> bool {
        self.budget.lock().spare(self.app.clock.now())
    }

    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let mut sending = JoinSet::new();
        while !stop.is_cancelled() {
            let round = self.app.courier.begin();
            if let Err(error) = self.pass(&mut sending).await {
                tracing::error!("notices must wait: {error:#}");
            }
            if sending.is_empty() {
                self.app.courier.finish(round);
            }
            tokio::select! {
                Some(_) = sending.join_next() => {}
                () = self.app.courier.woken_since(round) => {}
                () = self.app.clock.sleep(TICK) => {}
                () = stop.cancelled() => {}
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
            let now = self.app.clock.now();
            // A delivery reports before it frees its lane. So each notice in a lane that is free
            // now has its fate stored by the next line, and is not sent again.
            let blocked = self.lanes.lock().blocked(now);
            self.store_reports().await?;
            let room = self.budget.lock().left(now).min(AT_ONCE - sending.len());
            let due = self.app.store.read().due_notices(now, &blocked, room as u32).await?;
            if due.is_empty() {
                return Ok(());
            }
            for (channel, notice) in due {
                if self.lanes.lock().occupy(channel) {
                    self.budget.lock().spend(now);
                    sending.spawn(self.clone().deliver(channel, notice));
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
        for &(notice, fate) in &reports {
            match fate {
                Fate::Settled => db.remove_notice(notice.id).await?,
                Fate::RetryAt(due) => db.reschedule_notice(notice.id, due).await?,
            }
        }
        db.commit().await?;
        self.reports.lock().drain(..reports.len());
        Ok(())
    }

    async fn deliver(self: Arc<Self>, channel: ChannelId, notice: Notice) {
        let sent = self.send(channel, notice).await;
        let now = self.app.clock.now();
        let mut lanes = self.lanes.lock();
        let fate = match sent {
            Ok(cooldown) => {
                lanes.release(channel, now, cooldown);
                Fate::Settled
            }
            Err(Failure::Limited { wait, global }) => {
                if global {
                    self.budget.lock().pause(now, wait);
                }
                lanes.release(channel, now, Some(wait));
                Fate::RetryAt(now)
            }
            Err(failure @ Failure::Refused { .. }) => {
                tracing::warn!(game = %notice.game, "a notice cannot be delivered: {failure}");
                lanes.release(channel, now, None);
                Fate::Settled
            }
            Err(failure) => {
                tracing::warn!(game = %notice.game, "a notice will be tried again: {failure}");
                Fate::RetryAt(now + lanes.back_off(channel, now))
            }
        };
        self.reports.lock().push((notice, fate));
    }

    async fn send(&self, channel: ChannelId, notice: Notice) -> Result<Option<Duration>, Failure> {
        let loaded = self.app.store.read().game(notice.game).await;
        let game = loaded.map_err(|error| Failure::Unsure(format!("{error:#}")))?;
        let Some(game) = game.filter(|game| notice.news.holds(game)) else { return Ok(None) };
        let payload = Payload::message(&announce(&game, &notice.news), VOICE)
            .once(format!("{}-{}", game.id, notice.id));
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        Ok(self.rest.post(route, payload).await?.cooldown)
    }
}
