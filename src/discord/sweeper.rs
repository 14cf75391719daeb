//! Runs the games' clocks, but only while players can reach the bot.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use super::{attendance::Attendance, courier::Courier, gateway::Gateway, probe::Probe};
use crate::{
    Timestamp,
    app::App,
    clock::{DAY, YEAR},
    ids::GameId,
    ledger,
    store::{self, Db},
    worker::TICK,
};

/// Games in one transaction: few enough that moves get their turn at the database in between.
const BATCH: u32 = 50;

/// Half a minute, which an ordinary reconnection never takes.
const PASSES_UNTIL_WARNING: u32 = 60;
const KEPT_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

pub struct Sweeper {
    app: Arc<App>,
    gateway: Arc<Gateway>,
    api: Probe,
    attendance: Attendance,
    /// How many passes in a row have found the gateway down.
    down_for: u32,
}

impl Sweeper {
    pub async fn new(gateway: Arc<Gateway>, courier: Arc<Courier>) -> Result<Self> {
        let app = gateway.app.clone();
        let attendance = Attendance::new(&*app.clock, app.store.read().present_at().await?);
        Ok(Self { app, gateway, api: Probe::new(courier), attendance, down_for: 0 })
    }

    pub async fn run(mut self, stop: CancellationToken) {
        let app = self.app.clone();
        let mut failing = false;
        while !stop.is_cancelled() {
            let (round, tick) = (app.sweeper.begin(), app.clock.sleep(TICK));
            let passed = self.pass().await;
            if let Err(error) = &passed {
                if !failing {
                    tracing::warn!("clocks are stopped until this passes: {error:#}");
                }
                // What stopped this pass has stopped the players too.
                self.attendance.absent_since_last_present();
            }
            failing = passed.is_err();
            app.sweeper.finish(round);
            app.sweeper.rest(round, tick, &stop).await;
        }
    }

    async fn pass(&mut self) -> Result<()> {
        self.gateway.inspect().await;
        let now = self.look();
        if !self.gateway_is_up().await? {
            return Ok(());
        }
        let mut due = self.app.store.read().due_games(now, BATCH).await?;
        if due.is_empty() && self.attendance.is_up_to_date(now) {
            return Ok(());
        }
        // A dead network takes a while to show by itself, so ask before anyone loses.
        self.api.check().await?;
        if !due.is_empty() || self.attendance.owed(now).is_some() {
            self.gateway.sound().await;
            if !self.gateway_is_up().await? {
                return Ok(());
            }
        }
        loop {
            self.sweep(&due, now).await?;
            due = self.app.store.read().due_games(now, BATCH).await?;
            if due.is_empty() {
                return Ok(());
            }
        }
    }

    /// Reads the clock, and takes note of any trouble that players have met since the last look.
    fn look(&mut self) -> Timestamp {
        if self.app.turned_away.swap(false, Ordering::Relaxed) {
            self.attendance.absent_since_last_present();
        }
        self.attendance.look(&*self.app.clock)
    }

    async fn gateway_is_up(&mut self) -> Result<bool> {
        let (up, broken_at) = self.gateway.link.take_status();
        if up && self.down_for >= PASSES_UNTIL_WARNING {
            tracing::info!("the gateway is back");
        }
        self.down_for = if up { 0 } else { self.down_for.saturating_add(1) };
        if self.down_for == PASSES_UNTIL_WARNING {
            tracing::warn!("the gateway is not connected; clocks are stopped until it is");
        }
        let Some(moment) = broken_at else { return Ok(up) };
        self.attendance.absent_from(moment);
        if !up && Some(moment) < self.attendance.present_at {
            // So that a restart during the outage gives back all of it.
            let mut db = self.app.store.write().await?;
            db.mark_present(moment).await?;
            db.commit().await?;
            self.attendance.present_at = Some(moment);
        }
        Ok(up)
    }

    /// Gives back what is owed, and then wakes those of the games that were due `by` then anyway.
    async fn sweep(&mut self, due: &[GameId], by: Timestamp) -> Result<()> {
        let mut db = self.app.store.write().await?;
        // Only now has every command that was ahead in the queue succeeded or failed.
        let now = self.look();
        let cut_off = self.gateway.outages.take();
        let attends = !self.attendance.is_up_to_date(now) || !cut_off.is_empty();
        if attends {
            if let Some(owed) = self.attendance.owed(now).filter(|owed| !owed.is_zero()) {
                db.give_back(owed, None, now).await?;
            }
            if let Some(since) = self.attendance.present_at.filter(|_| !cut_off.is_empty()) {
                db.give_back(now.since(since), Some(&cut_off), now).await?;
            }
            db.mark_present(now).await?;
            forget_what_has_expired(&mut db, now).await?;
        }
        for &id in due {
            wake(&mut db, id, by).await?;
        }
        db.commit().await?;
        if attends {
            self.attendance.repaid(now);
        }
        self.app.courier.wake();
        Ok(())
    }
}

async fn forget_what_has_expired(db: &mut Db, now: Timestamp) -> Result<()> {
    db.forget_interactions(now - DAY).await?;
    db.forget_vacations(now - YEAR).await?;
    db.purge_server(now - KEPT_AFTER_REMOVAL).await
}

/// The game is loaded inside the transaction, so it shows any move, or time given back,
/// that came first.
async fn wake(db: &mut Db, id: GameId, now: Timestamp) -> Result<()> {
    let loaded = match db.game(id).await {
        Ok(Some(game)) => game,
        Ok(None) => return Ok(()),
        Err(error) if store::is_unavailable(&error) => return Err(error),
        Err(error) => {
            tracing::error!("a clock is stopped: {error:#}");
            return db.set_aside(id).await;
        }
    };
    let mut game = loaded.clone();
    match game.wake(now) {
        Some(event) => ledger::enter_and_owe(db, &loaded, &mut game, event, None, now).await,
        // Saving it sets its next alarm.
        None => db.save_game(&loaded, &game).await,
    }
}
