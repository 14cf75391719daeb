//! Taking jobs from the outbox as they fall due, as fast as their destinations allow.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use anyhow::Result;
use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{attempt::attempt, lanes::Lanes, messenger::Messenger, threads::ThreadLimits};
use crate::{
    delivery::{Delivery, Priority, Subject, Undelivered},
    service::{App, REPLY_GRACE, Report, TICK},
    store::{Job, Lane},
    time::Timestamp,
};

const AT_ONCE: usize = 32;
/// Tidying by token is outside Discord's global limit, and must keep up with every move.
const BY_TOKEN_AT_ONCE: usize = 256;
/// Daily puzzles start only while fewer jobs than this are on their way. A notice then always finds
/// room and requests left, and at most this many pictures ahead of its own.
const SCHEDULED_AT_ONCE: usize = 4;
/// Tournaments leave room and requests for this many jobs, so that a turn notice never waits for them.
const KEPT_FOR_NOTICES: usize = 4;
/// No job is ever put off for longer. One that seems to be dates from before the clock was set back.
const HORIZON: Duration = REPLY_GRACE.saturating_mul(2);

pub struct Outbox<M> {
    app: Arc<App>,
    messenger: Arc<M>,
    lanes: Mutex<Lanes>,
    threads: ThreadLimits,
}

/// The jobs that are on their way.
#[derive(Default)]
struct Sending {
    /// These spend the bot's requests.
    paid: JoinSet<()>,
    by_token: JoinSet<()>,
}

impl Sending {
    fn is_empty(&self) -> bool {
        self.paid.is_empty() && self.by_token.is_empty()
    }

    /// Resolves once a look for more jobs is worth its queries.
    async fn has_room(&mut self) {
        let Self { paid, by_token } = self;
        let has_tokens = !by_token.is_empty();
        let half_done = async {
            for _ in 0..by_token.len().div_ceil(2) {
                by_token.join_next().await;
            }
        };
        tokio::select! {
            Some(_) = paid.join_next() => {}
            () = half_done, if has_tokens => {}
            else => std::future::pending().await,
        }
    }
}

impl<M: Messenger> Outbox<M> {
    pub fn new(app: Arc<App>, messenger: Arc<M>) -> Arc<Self> {
        Arc::new(Self { app, messenger, lanes: Mutex::default(), threads: ThreadLimits::default() })
    }

    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let mut sending = Sending::default();
        let mut failing = false;
        while !stop.is_cancelled() {
            let (pass, tick) = (self.app.outbox.begin(), self.app.clock.sleep(TICK));
            let started = self.start_due_jobs(&mut sending).await;
            if let (Err(error), false) = (&started, failing) {
                tracing::error!("notices must wait: {error:#}");
            }
            failing = started.is_err();
            if sending.is_empty() {
                self.app.outbox.finish(pass);
            }
            tokio::select! {
                () = sending.has_room() => {}
                () = self.app.outbox.wait(pass, tick, &stop) => {}
            }
        }
        tokio::join!(sending.paid.join_all(), sending.by_token.join_all());
        if let Err(error) = self.app.store_reports().await {
            tracing::error!("some notices will be repeated: {error:#}");
        }
    }

    /// Does all that is due and returns, for a caller that has no background tasks.
    pub async fn drain(self: &Arc<Self>) -> Result<()> {
        let mut sending = Sending::default();
        loop {
            self.start_due_jobs(&mut sending).await?;
            if sending.is_empty() {
                return Ok(());
            }
            sending.has_room().await;
        }
    }

    async fn start_due_jobs(self: &Arc<Self>, sending: &mut Sending) -> Result<()> {
        while sending.paid.try_join_next().or_else(|| sending.by_token.try_join_next()).is_some() {}
        loop {
            // A job reports before it frees its lane. So each job in a lane that is free now has
            // its result stored by the next line, and is not sent again.
            let blocked = self.lanes.lock().blocked(self.app.clock.uptime());
            self.app.store_reports().await?;
            let (before, room) = (sending.paid.len(), self.messenger.capacity().min(AT_ONCE));
            let notices = [Priority::Turn, Priority::Result];
            for job in self.due(notices, &blocked, room.saturating_sub(before)).await? {
                self.start(job, &mut sending.paid);
            }
            let limit = room.saturating_sub(sending.paid.len() + KEPT_FOR_NOTICES);
            if sending.paid.len() == before {
                for job in self.due([Priority::Tournament; 2], &blocked, limit).await? {
                    self.start(job, &mut sending.paid);
                }
            }
            if sending.paid.len() > before {
                continue;
            }
            // Tidying leaves half of the requests, and half of the room, to whatever comes next.
            let spare = self.messenger.has_requests_to_spare();
            let may_pay = |sending: &Sending| spare && sending.paid.len() < room.min(AT_ONCE / 2);
            let lowest = if may_pay(sending) { Priority::Tidy } else { Priority::TidyByToken };
            let limit = BY_TOKEN_AT_ONCE - sending.by_token.len();
            for job in self.due([Priority::TidyByToken, lowest], &blocked, limit).await? {
                if matches!(job.subject, Subject::Tidy { message, .. } if self.messenger.has_token_for(message))
                {
                    self.start(job, &mut sending.by_token);
                } else if may_pay(sending) {
                    self.start(job, &mut sending.paid);
                }
            }
            if spare {
                let limit = SCHEDULED_AT_ONCE.saturating_sub(sending.paid.len());
                for job in
                    self.due([Priority::Scheduled, Priority::Upkeep], &blocked, limit).await?
                {
                    self.start(job, &mut sending.paid);
                }
            }
            return Ok(());
        }
    }

    /// Jobs that cannot be read are set aside on the way.
    async fn due(
        &self,
        priorities: [Priority; 2],
        blocked: &[Lane],
        limit: usize,
    ) -> Result<Vec<Job>> {
        if limit == 0 {
            return Ok(Vec::new());
        }
        loop {
            let now = self.app.clock.now();
            let later = Timestamp(now.0 + 1)..=now + HORIZON;
            let due = self.app.store.read().due_jobs(later, priorities, blocked, limit).await?;
            if due.unreadable.is_empty() {
                return Ok(due.jobs);
            }
            self.app.set_jobs_aside(&due.unreadable).await?;
        }
    }

    /// Starts a job, unless another has just taken its lane.
    fn start(self: &Arc<Self>, job: Job, among: &mut JoinSet<()>) {
        if self.lanes.lock().occupy(job.lane()) {
            among.spawn(self.clone().carry_out(job));
        }
    }

    async fn carry_out(self: Arc<Self>, job: Job) {
        let tried = AssertUnwindSafe(attempt(&self.app, &*self.messenger, &self.threads, &job))
            .catch_unwind()
            .await;
        let delivery =
            tried.unwrap_or_else(|_| Err(Undelivered::Refused("it panicked".to_owned())));
        log(&job, &delivery);
        let (now, uptime) = (self.app.clock.now(), self.app.clock.uptime());
        let mut lanes = self.lanes.lock();
        let (lane_rests, retry_in) = match &delivery {
            Ok(arrival) => (Some(arrival.cooldown), None),
            Err(Undelivered::Limited(wait)) => (Some(*wait), Some(Duration::ZERO)),
            Err(Undelivered::Postponed(wait)) => (Some(Duration::ZERO), Some(*wait)),
            Err(Undelivered::Failed(_)) => (None, Some(lanes.back_off(job.lane(), uptime))),
            Err(_) => (Some(Duration::ZERO), None),
        };
        if let Some(span) = lane_rests {
            lanes.release(job.lane(), uptime + span);
        }
        self.app.report(Report { job, delivery, retry_at: retry_in.map(|wait| now + wait) });
    }
}

fn log(job: &Job, delivery: &Delivery) {
    let game = job.subject.game().map(|game| game.0);
    match (&job.subject, delivery) {
        (_, Err(Undelivered::Failed(why))) => {
            tracing::warn!(game, "a notice will be tried again: {why}")
        }
        // Messages get deleted, and many servers keep bots out of some channels.
        (
            Subject::Tidy { .. }
            | Subject::DailyPuzzle { .. }
            | Subject::Welcome { .. }
            | Subject::Moderation { .. },
            _,
        ) => {}
        (_, Err(Undelivered::Closed(why))) => {
            tracing::warn!(game, "a channel is closed to the bot: {why}")
        }
        (_, Err(Undelivered::Refused(why))) => tracing::warn!(game, "a notice was refused: {why}"),
        _ => {}
    }
}
