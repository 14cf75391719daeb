//! Storing what became of the outbox's jobs.

use std::sync::Arc;

use anyhow::Result;

use super::{
    app::App,
    runtime::reports::{JobResult, Report},
    tx::Tx,
};
use crate::{
    game::{Delivery, Game, Progress, Way},
    ids::{ChannelId, UserId},
    store::{Destination, Dm, Preferences, Subject, UnreadableJob},
};

impl App {
    /// Stores the waiting reports in one transaction. If that fails, they keep waiting.
    pub async fn store_reports(self: &Arc<Self>) -> Result<()> {
        let reports = self.reports.lock().clone();
        if reports.is_empty() {
            return Ok(());
        }
        let mut tx = self.begin().await?;
        let mut done = Vec::new();
        for report in &reports {
            match (tx.apply_report(report).await?, report.result) {
                (_, JobResult::RetryAt(due)) => tx.reschedule_job(report.job.id, Some(due)).await?,
                (Progress::SendAgain, _) => {}
                (Progress::Done, _) => done.push(report.job.id),
            }
        }
        tx.remove_jobs(&done).await?;
        tx.commit().await?;
        self.reports.lock().drain(..reports.len());
        Ok(())
    }

    /// Takes jobs that cannot be read out of the way of the others.
    pub async fn set_jobs_aside(self: &Arc<Self>, jobs: &[UnreadableJob]) -> Result<()> {
        let mut tx = self.begin().await?;
        for job in jobs {
            tx.reschedule_job(job.id, None).await?;
            if let Some(game) = job.game {
                tx.change(game, |game, _| game.replace_lost_notice()).await?;
            }
        }
        tx.commit().await?;
        for job in jobs {
            tracing::error!("notice {} is damaged, and set aside: {:#}", job.id, job.cause);
        }
        Ok(())
    }
}

impl Tx {
    async fn apply_report(&mut self, Report { job, result }: &Report) -> Result<Progress> {
        if let Subject::Tournament { id, bulletin } = &job.subject {
            if let (Destination::Dm(user), JobResult::DmsClosed | JobResult::DmsTurnedOff) =
                (job.to, result)
            {
                self.note_dm(user, Dm::Closed, None).await?;
            }
            self.note_bulletin(*id, bulletin, *result).await?;
        }
        let (game, news, fallback, pointed) = match job.subject {
            Subject::News { game, news, fallback } => (game, news, fallback, None),
            Subject::Pointer { game, news, seat } => (game, news, None, Some(seat)),
            _ => return Ok(Progress::Done),
        };
        let delivery = match (job.to, *result) {
            (Destination::Dm(user), JobResult::Arrived(arrival)) => {
                self.note_dm(user, Dm::On, Some(arrival.channel)).await?;
                Delivery::Arrived(arrival)
            }
            (Destination::Dm(user), JobResult::DmsClosed) => {
                self.note_dm(user, Dm::Closed, None).await?;
                Delivery::DmFailed
            }
            (Destination::Dm(user), JobResult::DmsTurnedOff) => {
                self.note_dm(user, Dm::Closed, None).await?;
                Delivery::DmsTurnedOff(self.now)
            }
            // The remembered channel is no good, but one that is opened afresh may be.
            (Destination::Dm(user), JobResult::Closed) => {
                if self.note_dm(user, Dm::On, None).await? {
                    return Ok(Progress::SendAgain);
                }
                Delivery::DmFailed
            }
            (Destination::Dm(_), JobResult::Refused) => Delivery::DmFailed,
            (_, JobResult::Finished) => return Ok(Progress::Done),
            (_, JobResult::Arrived(arrival)) => {
                // The channel works, so it may take the turns of other games that it has refused.
                if arrival.way == Way::Post {
                    for other in self.undeliverable_games_in(arrival.channel).await? {
                        self.change(other, |game, _| game.retry_turn()).await?;
                    }
                }
                Delivery::Arrived(arrival)
            }
            (_, JobResult::ThreadOpened(thread)) => Delivery::ThreadOpened(thread),
            (_, JobResult::RetryAt(_)) => Delivery::Delayed,
            (_, JobResult::Refused) => Delivery::Refused,
            (
                Destination::Channel(channel),
                JobResult::Closed | JobResult::DmsClosed | JobResult::DmsTurnedOff,
            ) => Delivery::ChannelClosed { channel, fallback },
        };
        let note =
            |game: &mut Game, _| match (pointed.and_then(|seat| game.seats().nth(seat)), job.to) {
                (Some(seat), _) => game.note_pointer_delivery(seat, news, delivery),
                (None, Destination::Channel(_)) => game.note_delivery(news, delivery),
                (None, Destination::Dm(user)) => game.note_dm_delivery(user, news, delivery),
            };
        let changed = self.change(game, note).await?;
        Ok(changed.map_or(Progress::Done, |changed| changed.value))
    }

    /// Records what an attempt has shown of a user's DMs, and returns whether that was new.
    async fn note_dm(
        &mut self,
        user: UserId,
        dm: Dm,
        dm_channel: Option<ChannelId>,
    ) -> Result<bool> {
        // Nothing is begun here for someone who has no settings, or was just erased.
        let Some(old) = self.saved_preferences(user).await? else { return Ok(false) };
        let dm = if old.dm == Dm::On { dm } else { old.dm };
        let new = Preferences { dm, dm_channel, ..old };
        let is_new = new != old;
        if is_new {
            self.save_preferences(user, new).await?;
        }
        Ok(is_new)
    }
}
