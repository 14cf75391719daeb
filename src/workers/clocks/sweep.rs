//! Waking the games that are due, after giving back the time that is owed.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use super::{
    connection::{Connection, Status},
    uptime::Uptime,
};
use crate::{
    ids::{ServerId, TournamentId},
    service::{App, TICK},
    store::{Damaged, StatusFile, Timer},
    time::Timestamp,
    workers::housekeeping::Housekeeping,
};

/// So many games are woken in one transaction, so that moves get their turn in between.
const BATCH: u32 = 50;
/// This is half a minute, which an ordinary reconnection never takes.
const PASSES_UNTIL_WARNING: u32 = 60;

pub struct Clocks<C> {
    app: Arc<App>,
    connection: Arc<C>,
    status_file: Arc<StatusFile>,
    uptime: Uptime,
    /// The servers that are owed time for an outage.
    cut_off: Vec<ServerId>,
    housekeeping: Housekeeping,
    /// How many passes in a row have found the gateway down.
    down_for: u32,
    /// This grows with every look at the clock, even while Discord or the database fails.
    pub progress: Arc<AtomicU64>,
}

impl<C: Connection> Clocks<C> {
    /// Call this before any command is taken, so that even the first has a presence before it.
    pub async fn new(
        app: Arc<App>,
        connection: Arc<C>,
        status_file: Arc<StatusFile>,
    ) -> Result<Self> {
        let known = app.store.read().present_at().await?;
        let present_at = known.unwrap_or(app.clock.now());
        if known.is_none() {
            mark_present(&app, present_at).await?;
        }
        Ok(Self {
            uptime: Uptime::new(&*app.clock, present_at),
            app,
            connection,
            status_file,
            cut_off: Vec::new(),
            housekeeping: Housekeeping::default(),
            down_for: 0,
            progress: Arc::default(),
        })
    }

    pub async fn run(mut self, stop: CancellationToken) {
        let app = self.app.clone();
        let mut failing = false;
        while !stop.is_cancelled() {
            let (pass, tick) = (app.clocks.begin(), app.clock.sleep(TICK));
            let passed = self.pass().await;
            if let Err(error) = &passed {
                if !failing {
                    tracing::warn!("clocks are stopped until this passes: {error:#}");
                }
                // What stopped this pass has stopped the players too.
                self.uptime.absent_since_last_present();
            }
            failing = passed.is_err();
            let damaged = app.store.games_set_aside().iter().map(|game| game.0).collect();
            self.status_file.update(|status| status.damaged_games = damaged);
            self.housekeeping.scrub_log(&app).await;
            app.clocks.finish(pass);
            app.clocks.wait(pass, tick, &stop).await;
        }
    }

    async fn pass(&mut self) -> Result<()> {
        self.connection.tick();
        let now = self.look();
        if !self.gateway_is_up().await? {
            return Ok(());
        }
        let mut due = self.app.store.read().due_timers(now, BATCH).await?;
        let attends = !self.uptime.is_up_to_date(now);
        if due.is_empty() && !attends {
            return Ok(());
        }
        // A dead network takes a while to show by itself, so ask before anyone loses.
        self.connection.check_api().await?;
        if !due.is_empty() || self.uptime.owed(now).is_some_and(|owed| !owed.is_zero()) {
            self.connection.ping_gateway().await;
            if !self.gateway_is_up().await? {
                return Ok(());
            }
        }
        loop {
            match self.sweep(&due, now).await {
                // A game that cannot be saved is soon set aside, and the others must not wait.
                Err(error) if error.is::<Damaged>() => {}
                swept => swept?,
            }
            due = self.app.store.read().due_timers(now, BATCH).await?;
            if due.is_empty() {
                break;
            }
        }
        // Only a connected bot knows which servers still have it, and so what may be deleted.
        if attends {
            self.housekeeping.run(&self.app).await;
        }
        Ok(())
    }

    /// Reads the clock, and takes note of any trouble that players have met since the last look.
    fn look(&mut self) -> Timestamp {
        self.progress.fetch_add(1, Ordering::Relaxed);
        if self.app.turned_away.swap(false, Ordering::Relaxed) {
            self.uptime.absent_since_last_present();
        }
        self.uptime.look(&*self.app.clock)
    }

    async fn gateway_is_up(&mut self) -> Result<bool> {
        let Status { up, broken_at } = self.connection.take_status();
        self.status_file.update(|status| {
            let since = status.connected_since.unwrap_or(self.app.clock.now());
            status.connected_since = up.then_some(since);
            status.first_connected_at = status.first_connected_at.or(status.connected_since);
        });
        if up && self.down_for >= PASSES_UNTIL_WARNING {
            tracing::info!("the gateway is back");
        }
        self.down_for = if up { 0 } else { self.down_for.saturating_add(1) };
        if self.down_for == PASSES_UNTIL_WARNING {
            tracing::warn!("the gateway is not connected; clocks are stopped until it is");
        }
        let Some(moment) = broken_at else { return Ok(up) };
        self.uptime.absent_from(moment);
        if !up && moment < self.uptime.present_at {
            // With this, a restart during the outage gives back all of it.
            mark_present(&self.app, moment).await?;
            self.uptime.present_at = moment;
        }
        Ok(up)
    }

    /// Gives back what is owed, and then wakes those of the games that were due `by` then anyway.
    async fn sweep(&mut self, timers: &[Timer], by: Timestamp) -> Result<()> {
        let (mut due, mut tournaments) = (Vec::new(), Vec::new());
        for &timer in timers {
            match timer {
                Timer::Game(id) => due.push(id),
                Timer::Tournament(id) => tournaments.push(id),
            }
        }
        // A bad page that is first met inside a transaction would fail all its writes.
        let readable = self.app.store.read().games(&due).await?;
        for &id in due.iter().filter(|&&id| readable.iter().all(|game| game.id() != id)) {
            self.app.store.set_aside(id, &anyhow::anyhow!("its rows are missing"));
        }
        let mut tx = self.app.begin().await?;
        // Only now has every command that was ahead in the queue succeeded or failed.
        let now = self.look();
        self.cut_off.extend(self.connection.take_server_outages());
        let attends = !self.uptime.is_up_to_date(now) || !self.cut_off.is_empty();
        if attends {
            if let Some(owed) = self.uptime.owed(now).filter(|owed| !owed.is_zero()) {
                tx.add_downtime(owed, now).await?;
            }
            if !self.cut_off.is_empty() {
                tx.add_server_downtime(&self.cut_off, now.since(self.uptime.present_at), now)
                    .await?;
            }
            tx.mark_present(now).await?;
        }
        for id in due {
            // The game is loaded again, so it shows any move, or time given back, that came first.
            if let Some(woken) = tx.change(id, |game, _| game.wake(by)).await? {
                // Time that was given back moves the timer too, though waking changes nothing.
                tx.set_timer(Timer::Game(id), woken.game.wake_at()).await?;
            }
        }
        tx.commit().await?;
        if attends {
            self.uptime.repaid(now);
            self.cut_off.clear();
        }
        for id in tournaments {
            wake_tournament(&self.app, id).await?;
        }
        Ok(())
    }
}

/// A tournament has a transaction of its own, so that one that fails holds up nothing else.
async fn wake_tournament(app: &Arc<App>, id: TournamentId) -> Result<()> {
    let woken = async {
        let mut tx = app.begin().await?;
        tx.wake_tournament(id).await?;
        tx.commit().await
    };
    let Err(error) = woken.await else { return Ok(()) };
    tracing::warn!("tournament {id} will be tried again: {error:#}");
    let mut tx = app.begin().await?;
    tx.look_again_soon(id).await?;
    tx.commit().await
}

async fn mark_present(app: &Arc<App>, at: Timestamp) -> Result<()> {
    let mut tx = app.begin().await?;
    tx.mark_present(at).await?;
    tx.commit().await
}
