//! Storing what became of the outbox's jobs.

use std::sync::Arc;

use anyhow::Result;

use super::{
    app::{App, Report},
    tx::Tx,
};
use crate::{
    delivery::{Delivery, Destination, HostedGame, Subject, Undelivered, Way},
    ids::{JobId, UserId},
    store::{Dm, Job, Preferences, UnreadableJob},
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
        for Report { job, delivery, retry_at } in &reports {
            tx.record_delivery(job, delivery).await?;
            match (*retry_at, delivery) {
                // A job that only has to be read again keeps its place in the queue.
                (Some(_), Err(Undelivered::Postponed(wait))) if wait.is_zero() => {}
                (Some(due), Err(Undelivered::Postponed(_))) => tx.postpone_job(job.id, due).await?,
                (Some(_), _) => tx.reschedule_job(job.id, *retry_at).await?,
                (None, _) => done.push(job.id),
            }
        }
        tx.remove_jobs(&done).await?;
        tx.commit().await?;
        self.reports.lock().drain(..reports.len());
        Ok(())
    }

    /// Whether a job has been carried out since the outbox read it.
    pub async fn is_carried(&self, job: JobId) -> Result<bool> {
        // A report leaves memory only after its job has left the database.
        let is_reported =
            self.reports.lock().iter().any(|it| it.job.id == job && it.delivery.is_ok());
        Ok(is_reported || !self.store.read().has_job(job).await?)
    }

    /// Takes jobs that cannot be read out of the way of the others.
    pub async fn set_jobs_aside(self: &Arc<Self>, jobs: &[UnreadableJob]) -> Result<()> {
        let mut tx = self.begin().await?;
        for job in jobs {
            tx.reschedule_job(job.id, None).await?;
            if let Some(game) = job.game {
                tx.change_hosted(game, |game, now| game.replace_lost_notice(now)).await?;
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
    /// Records what an attempt has shown of its destination, and then tells its subject.
    async fn record_delivery(&mut self, job: &Job, delivery: &Delivery) -> Result<()> {
        match (job.to, delivery) {
            (Destination::Dm(user), _) => self.record_dm(user, delivery).await?,
            // The channel works, so it may take the turns of other games that it has refused.
            (Destination::Channel(channel), Ok(arrival)) if arrival.way == Way::Post => {
                for other in self.undeliverable_games_in(channel).await? {
                    self.change_hosted(other, |game, now| game.retry_turn(now)).await?;
                }
            }
            (Destination::Channel(_), _) => {}
        }
        match &job.subject {
            Subject::News { .. } | Subject::Pointer { .. }
                if matches!(delivery, Err(Undelivered::Outdated)) =>
            {
                Ok(())
            }
            &Subject::News { game, .. } | &Subject::Pointer { game, .. } => {
                let record = |game: &mut HostedGame, now| {
                    game.record_delivery(job.to, &job.subject, delivery, now)
                };
                self.change_hosted(game, record).await.map(drop)
            }
            Subject::Tournament { id, announcement } => {
                self.record_announcement(*id, job.to, announcement, delivery).await
            }
            &Subject::DailyPuzzle { server, day, revision } => {
                self.record_puzzle_delivery(server, day, revision, delivery).await
            }
            Subject::Digest => match job.to {
                Destination::Dm(user) => self.record_digest(user, delivery).await,
                Destination::Channel(_) => Ok(()),
            },
            Subject::Tidy { .. } | Subject::Welcome { .. } | Subject::Moderation { .. } => Ok(()),
        }
    }

    /// Remembers a DM's channel, or turns off the setting of a user whose DMs are refused.
    async fn record_dm(&mut self, user: UserId, delivery: &Delivery) -> Result<()> {
        // Nothing is stored for someone who has no settings, or was just erased.
        let Some(old) = self.saved_preferences(user).await? else { return Ok(()) };
        let new = match delivery {
            Ok(arrival) => Preferences { dm_channel: Some(arrival.channel), ..old },
            Err(Undelivered::DmsTurnedOff | Undelivered::OutOfReach) => Preferences {
                dm: if old.dm == Dm::On { Dm::Closed } else { old.dm },
                dm_channel: None,
                ..old
            },
            Err(_) => old,
        };
        if new == old { Ok(()) } else { self.save_preferences(user, new).await }
    }
}
