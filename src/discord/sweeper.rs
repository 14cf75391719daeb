//! Runs the games' clocks, but only while players can reach the bot.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use serenity::http::Route;
use tokio_util::sync::CancellationToken;

use super::{attendance::Attendance, gateway::Gateway, rest::Failure};
use crate::{
    Timestamp,
    clock::DAY,
    commands::YEAR,
    ids::GameId,
    ledger,
    store::{self, Db},
    worker::TICK,
};

/// How often the bot notes that it is present. After a crash, players gain up to this much.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// Games in one transaction: few enough that moves get their turn at the database in between.
const BATCH: u32 = 50;

/// Half a minute, which an ordinary reconnection never takes.
const PASSES_UNTIL_WARNING: u32 = 60;
const KEPT_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

pub struct Sweeper {
    gateway: Arc<Gateway>,
    attendance: Attendance,
    /// What the database says.
    present_at: Option<Timestamp>,
    /// How many passes in a row have found the gateway down.
    down_for: u32,
}

impl Sweeper {
    pub async fn new(gateway: Arc<Gateway>) -> Result<Self> {
        let present_at = gateway.app.store.read().present_at().await?;
        Ok(Self {
            attendance: Attendance::new(&*gateway.app.clock, present_at),
            gateway,
            present_at,
            down_for: 0,
        })
    }

    pub async fn run(mut self, stop: CancellationToken) {
        let app = self.gateway.app.clone();
        let mut failing = false;
        while !stop.is_cancelled() {
            let (round, tick) = (app.sweeper.begin(), app.clock.sleep(TICK));
            let passed = self.pass(failing).await;
            if let Err(error) = &passed {
                if !failing {
                    tracing::warn!("clocks are stopped until this passes: {error:#}");
                }
                // What stopped this pass has stopped the players too.
                self.attendance.absent_from(self.present_at.unwrap_or(app.clock.now()));
            }
            failing = passed.is_err();
            app.sweeper.finish(round);
            app.sweeper.rest(round, tick, &stop).await;
        }
    }

    async fn pass(&mut self, failing: bool) -> Result<()> {
        let app = self.gateway.app.clone();
        let mut probed = false;
        self.gateway.inspect().await;
        loop {
            let now = self.attendance.look(&*app.clock);
            let (up, broken_at) = self.gateway.link.take_status();
            if let Some(moment) = broken_at {
                self.attendance.absent_from(moment);
            }
            self.note_link(up);
            if !up {
                // So that a restart during the outage gives back all of it.
                return match broken_at.filter(|&moment| Some(moment) < self.present_at) {
                    Some(moment) => self.mark_present(app.store.write().await?, moment).await,
                    None => Ok(()),
                };
            }
            let due = app.store.read().due_games(now, BATCH).await?;
            // A dead network takes the gateway a while to notice, so ask before anyone loses.
            if (failing || !due.is_empty()) && !std::mem::replace(&mut probed, true) {
                match self.gateway.rest.get(Route::UserMe).await {
                    Ok(_) | Err(Failure::Limited { .. }) => {}
                    Err(failure) => return Err(failure.into()),
                }
            }
            self.attend(now).await?;
            if due.is_empty() {
                return Ok(());
            }
            let mut db = app.store.write().await?;
            for id in due {
                wake(&mut db, id, now).await?;
            }
            db.commit().await?;
            app.courier.wake();
        }
    }

    fn note_link(&mut self, up: bool) {
        if up && self.down_for >= PASSES_UNTIL_WARNING {
            tracing::info!("the gateway is back");
        }
        self.down_for = if up { 0 } else { self.down_for.saturating_add(1) };
        if self.down_for == PASSES_UNTIL_WARNING {
            tracing::warn!("the gateway is not connected; clocks are stopped until it is");
        }
    }

    /// Gives back what is owed, and keeps the heartbeat.
    async fn attend(&mut self, now: Timestamp) -> Result<()> {
        let owed = self.attendance.owed(now);
        let fresh = self.present_at.is_some_and(|at| (at..at + HEARTBEAT).contains(&now));
        if owed.is_none() && fresh {
            return Ok(());
        }
        let mut db = self.gateway.app.store.write().await?;
        if let Some(owed) = owed.filter(|owed| !owed.is_zero()) {
            db.give_back(owed, now).await?;
        }
        db.forget_interactions(now - DAY).await?;
        db.forget_vacations(now - YEAR).await?;
        db.purge_server(now - KEPT_AFTER_REMOVAL).await?;
        self.mark_present(db, now).await?;
        self.attendance.repaid();
        Ok(())
    }

    async fn mark_present(&mut self, mut db: Db, at: Timestamp) -> Result<()> {
        db.mark_present(at).await?;
        db.commit().await?;
        self.present_at = Some(at);
        Ok(())
    }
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
