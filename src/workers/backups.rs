//! Verifies the database at start and once a day, backs it up, and deletes old copies.
//!
//! It needs nothing of Discord, so it starts before the bot connects.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use tokio_util::sync::CancellationToken;

use crate::{
    service::Waker,
    store::{Backup, BackupFolder, StatusFile},
    time::{Clock, DAY},
};

const LOOK_EVERY: Duration = Duration::from_secs(60);
/// The wait after a failed backup. It is long, because each try reads the whole database and may
/// briefly fill the disk.
const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);

pub struct Backups {
    clock: Arc<dyn Clock>,
    folder: BackupFolder,
    status_file: Arc<StatusFile>,
    pub waker: Arc<Waker>,
    /// The uptime at which the database was last found sound.
    verified_at: Option<Duration>,
    is_damaged: bool,
}

impl Backups {
    pub fn new(clock: Arc<dyn Clock>, folder: BackupFolder, status_file: Arc<StatusFile>) -> Self {
        Self {
            clock,
            folder,
            status_file,
            waker: Arc::default(),
            verified_at: None,
            is_damaged: false,
        }
    }

    pub async fn run(mut self, stop: CancellationToken) {
        let (clock, waker) = (self.clock.clone(), self.waker.clone());
        let mut retry_at = None;
        while !stop.is_cancelled() {
            let (pass, tick) = (waker.begin(), clock.sleep(LOOK_EVERY));
            if retry_at.is_none_or(|at| at <= clock.uptime()) {
                let passed = stop.run_until_cancelled(self.pass(retry_at.is_some())).await;
                let cleared = self.folder.clear_draft().await;
                let Some(passed) = passed else { return };
                let failure = passed.and(cleared).err().map(|error| format!("{error:#}"));
                match (&failure, retry_at) {
                    // Damage has been logged already.
                    (Some(why), None) if !self.is_damaged => {
                        tracing::error!("backups fail, and are tried hourly: {why}")
                    }
                    (None, Some(_)) => tracing::info!("backups work again"),
                    _ => {}
                }
                retry_at = failure.is_some().then(|| clock.uptime() + RETRY_AFTER);
                self.status_file
                    .update(|it| it.backup_failure = failure.map(|why| (clock.now(), why)));
            }
            waker.finish(pass);
            waker.wait(pass, tick, &stop).await;
        }
    }

    async fn pass(&mut self, is_retry: bool) -> Result<()> {
        let now = self.clock.now();
        let newest = self.folder.newest().await?;
        self.show(newest.as_ref());
        // A backup from the future dates from before the clock was set back, so its age is unknown.
        let is_due = self.folder.is_on()
            && !newest.is_some_and(|backup| (backup.at..backup.at + DAY).contains(&now));
        // A copy of a damaged database can be sound and yet lack rows, so the source is verified too.
        if is_due || self.verified_at.is_none_or(|at| at + DAY <= self.clock.uptime()) {
            self.verify().await?;
        }
        let backed_up = async {
            if is_due {
                self.show(Some(&self.folder.add(now).await?));
            }
            if self.folder.is_on() && (is_due || is_retry) {
                self.folder.rotate().await?;
            }
            anyhow::Ok(())
        };
        let backed_up = backed_up.await;
        backed_up.and(self.folder.expire(now).await)
    }

    async fn verify(&mut self) -> Result<()> {
        let damage = self.folder.find_damage().await?;
        self.status_file.update(|status| status.database_damage.clone_from(&damage));
        let was_damaged = std::mem::replace(&mut self.is_damaged, damage.is_some());
        self.verified_at = damage.is_none().then(|| self.clock.uptime());
        let Some(damage) = damage else { return Ok(()) };
        if !was_damaged {
            tracing::error!(
                "the database is damaged ({damage}). The games that can be read go on, and no \
                 backup is made or deleted. Stop the bot and run `daliz restore FILE`"
            );
        }
        bail!("the database is damaged")
    }

    fn show(&self, backup: Option<&Backup>) {
        let shown = backup.map(|backup| (backup.at, backup.path.display().to_string()));
        self.status_file.update(|status| status.last_backup = shown);
    }
}
