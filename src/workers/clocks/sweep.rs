//! Firing the timers that are due, after refunding any downtime to the clocks.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use super::uptime::Uptime;
use crate::{
    game::Game,
    ids::{ServerId, TournamentId},
    service::{App, TICK},
    store::{Damaged, StatusFile, Timer},
    time::{HOUR, Timestamp},
    workers::housekeeping::Housekeeping,
};

/// How many games are woken in one transaction. Players' moves get their turn between batches.
const BATCH: u32 = 50;
/// How many daily puzzles one pass queues before it looks for other timers again.
const PUZZLES_A_PASS: u32 = 10;
/// Sixty passes take half a minute, which is longer than any ordinary reconnection.
const PASSES_UNTIL_WARNING: u32 = 60;

/// What the clocks need to know of Discord.
pub trait Connection: Send + Sync + 'static {
    /// Checks whether the gateway has gone silent. The clocks call this on every tick.
    fn tick(&self);

    fn take_status(&self) -> Status;

    /// Whether Discord has flagged the bot, so that it can open no DMs.
    fn is_flagged(&self) -> bool;

    /// Asks the gateway for a sign of life now. [`Self::take_status`] then has the answer.
    fn ping_gateway(&self) -> impl Future<Output = ()> + Send;

    /// Fails while Discord's API cannot be reached, since commands get no answer then.
    fn check_api(&self) -> impl Future<Output = Result<()>> + Send;

    /// The servers that have had an outage at any time since the last call.
    fn take_server_outages(&self) -> Vec<ServerId>;
}

#[derive(Debug, PartialEq, Eq)]
pub struct Status {
    /// Whether every shard is connected.
    pub up: bool,
    /// When the earliest interruption since the last call began.
    pub broken_at: Option<Timestamp>,
}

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
    /// A counter that shows that this worker is alive. It grows even while Discord or the database
    /// fails.
    pub progress: Arc<AtomicU64>,
}

impl<C: Connection> Clocks<C> {
    /// Call this before any command is taken, so that even the first game has a recorded moment
    /// from which downtime can be counted.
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
                // Whatever made this pass fail has kept the players from moving too.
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
        self.fire_timers(now).await?;
        // Downtime that is still to be recorded would count against a server's streak.
        if self.uptime.is_up_to_date(now) {
            post_puzzles(&self.app, now).await?;
        }
        Ok(())
    }

    async fn fire_timers(&mut self, now: Timestamp) -> Result<()> {
        let mut due = self.app.store.read().due_timers(now, BATCH).await?;
        let records_uptime = !self.uptime.is_up_to_date(now);
        if due.is_empty() && !records_uptime {
            return Ok(());
        }
        // A dead network takes a while to show, so check the connection before anyone loses on
        // time.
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
        if records_uptime {
            self.housekeeping.run(&self.app).await;
        }
        Ok(())
    }

    /// Reads the clock, and counts it as downtime if a command has been turned away since the last
    /// reading.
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
            status.is_flagged = self.connection.is_flagged();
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
            // Store the start of the outage, so that a restart during it still refunds all of it.
            mark_present(&self.app, moment).await?;
            self.uptime.present_at = moment;
        }
        Ok(up)
    }

    /// Refunds any downtime, and then fires the timers that are still due at `by`.
    async fn sweep(&mut self, timers: &[Timer], by: Timestamp) -> Result<()> {
        let (mut due, mut tournaments, mut digests) = (Vec::new(), Vec::new(), Vec::new());
        for &timer in timers {
            match timer {
                Timer::Game(id) => due.push(id),
                Timer::Tournament(id) => tournaments.push(id),
                Timer::Digest(user) => digests.push(user),
                // `post_puzzles` fires these.
                Timer::DailyPuzzle(_) => {}
            }
        }
        // Read the games first, because meeting a damaged page inside the transaction would fail
        // all its writes.
        let readable = self.app.store.read().games(&due).await?;
        for &id in due.iter().filter(|&&id| readable.iter().all(|game| game.id() != id)) {
            self.app.store.set_aside(id, &anyhow::anyhow!("its rows are missing"));
        }
        let mut tx = self.app.begin().await?;
        // Read the clock only now, when every command that was ahead in the write queue has
        // succeeded or failed.
        let now = self.look();
        self.cut_off.extend(self.connection.take_server_outages());
        let records_uptime = !self.uptime.is_up_to_date(now) || !self.cut_off.is_empty();
        if records_uptime {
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
            let wake = |game: &mut Game, _| {
                let was_due = game.wake_at();
                game.wake(by);
                was_due
            };
            // Time that was given back moves the timer too, though waking then changes nothing.
            if let Some(woken) = tx.change(id, wake).await?
                && woken.game.wake_at() == woken.value
            {
                tx.set_timer(Timer::Game(id), woken.value).await?;
            }
        }
        for user in digests {
            tx.send_digest(user).await?;
        }
        tx.commit().await?;
        if records_uptime {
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

/// Queues a few of the daily puzzles that are due, and asks for another pass if there may be more.
/// Each has a transaction of its own, so that a move never waits for more than one.
async fn post_puzzles(app: &Arc<App>, now: Timestamp) -> Result<()> {
    let due = app.store.read().due_puzzles(now, PUZZLES_A_PASS).await?;
    for &server in &due {
        let posted = async {
            let mut tx = app.begin().await?;
            tx.post_daily_puzzle(server).await?;
            tx.commit().await
        };
        if let Err(error) = posted.await {
            let mut tx = app.begin().await?;
            tx.set_timer(Timer::DailyPuzzle(server), Some(now + HOUR)).await?;
            tx.commit().await?;
            tracing::warn!("a daily puzzle will be tried again in an hour: {error:#}");
        }
    }
    if due.len() == PUZZLES_A_PASS as usize {
        app.clocks.wake();
    }
    Ok(())
}

async fn mark_present(app: &Arc<App>, at: Timestamp) -> Result<()> {
    let mut tx = app.begin().await?;
    tx.mark_present(at).await?;
    tx.commit().await
}
