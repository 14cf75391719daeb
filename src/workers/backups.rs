//! Backs the database up once a day.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use crate::{
    service::App,
    store::{Backup, BackupFolder, Beacon},
    time::DAY,
};

const LOOK_EVERY: Duration = Duration::from_secs(60);
/// Each try reads the whole database, and may fill a disk for a moment.
const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);

pub struct Backups {
    app: Arc<App>,
    folder: Option<BackupFolder>,
    beacon: Arc<Beacon>,
}

impl Backups {
    /// With no folder, it has nothing to do.
    pub fn new(app: Arc<App>, folder: Option<BackupFolder>, beacon: Arc<Beacon>) -> Self {
        Self { app, folder, beacon }
    }

    pub async fn run(self, stop: CancellationToken) {
        let App { clock, backups: waker, .. } = &*self.app;
        let mut retry_at = None;
        while !stop.is_cancelled() {
            let (pass, tick) = (waker.begin(), clock.sleep(LOOK_EVERY));
            if let Some(folder) = &self.folder
                && retry_at.is_none_or(|at| at <= clock.uptime())
            {
                let passed = stop.run_until_cancelled(self.pass(folder, retry_at.is_some())).await;
                let cleared = folder.clear_draft().await;
                let Some(passed) = passed else { return };
                let failure = passed.and(cleared).err().map(|error| format!("{error:#}"));
                match (&failure, retry_at) {
                    (Some(why), None) => {
                        tracing::error!("backups fail, and are tried hourly: {why}")
                    }
                    (None, Some(_)) => tracing::info!("backups work again"),
                    _ => {}
                }
                retry_at = failure.is_some().then(|| clock.uptime() + RETRY_AFTER);
                self.beacon.update(|it| it.backup_failure = failure.map(|why| (clock.now(), why)));
            }
            waker.finish(pass);
            waker.wait(pass, tick, &stop).await;
        }
    }

    async fn pass(&self, folder: &BackupFolder, is_retry: bool) -> Result<()> {
        let now = self.app.clock.now();
        let newest = folder.newest().await?;
        self.show(newest.as_ref());
        // A backup from the future dates from before the clock was set back, so its age is unknown.
        let is_due = !newest.is_some_and(|backup| (backup.at..backup.at + DAY).contains(&now));
        if is_due {
            self.show(Some(&folder.add(now).await?));
        }
        if is_due || is_retry {
            folder.rotate().await?;
        }
        Ok(())
    }

    fn show(&self, backup: Option<&Backup>) {
        let shown = backup.map(|backup| (backup.at, backup.path.display().to_string()));
        self.beacon.update(|vitals| vitals.last_backup = shown);
    }
}
