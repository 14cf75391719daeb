//! Tells the application's owner by DM when the bot needs them, since nobody watches its log.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use super::outbox::messenger::Messenger;
use crate::{
    ids::UserId,
    protocol::Message,
    service::{App, Waker},
    store::{BackupFolder, StatusFile, Trouble},
    text::{Arg, Phrase, phrase},
    time::{DAY, HOUR},
};

const LOOK_EVERY: Duration = Duration::from_secs(60);
/// A trouble is reported again only after it has been gone for this long, so that a disk which
/// hovers at the limit, or a restart, sends no second DM.
const OVER_AFTER: Duration = DAY;
/// Discord counts refused requests against the bot, so a DM that fails is not soon tried again.
const RETRY_AFTER: Duration = HOUR;

pub trait Application: Messenger {
    /// The user who owns the application, or its team.
    fn owner(&self) -> impl Future<Output = Result<UserId>> + Send;
}

pub struct Alerts<A> {
    pub app: Arc<App>,
    pub discord: Arc<A>,
    pub backups: BackupFolder,
    pub status_file: Arc<StatusFile>,
    pub waker: Arc<Waker>,
}

impl<A: Application> Alerts<A> {
    pub async fn run(self, stop: CancellationToken) {
        let clock = &self.app.clock;
        let mut retry_at = None;
        while !stop.is_cancelled() {
            let (pass, tick) = (self.waker.begin(), clock.sleep(LOOK_EVERY));
            if retry_at.is_none_or(|at| at <= clock.uptime()) {
                let Some(passed) = stop.run_until_cancelled(self.pass()).await else { return };
                if let (Err(error), None) = (&passed, retry_at) {
                    tracing::warn!(
                        "cannot alert the application's owner, who must share a server with the \
                         bot and allow its DMs: {error:#}"
                    );
                }
                retry_at = passed.is_err().then(|| clock.uptime() + RETRY_AFTER);
            }
            self.waker.finish(pass);
            self.waker.wait(pass, tick, &stop).await;
        }
    }

    async fn pass(&self) -> Result<()> {
        let (now, mut troubles) = (self.app.clock.now(), self.find_troubles().await);
        self.status_file.update(|status| {
            status.reported.retain(|trouble, seen_at| {
                // The time is renewed only hourly, which spares the file most rewrites.
                if troubles.iter().any(|(it, _)| it == trouble) && now.since(*seen_at) >= HOUR {
                    *seen_at = now;
                }
                now.since(*seen_at) < OVER_AFTER
            });
            troubles.retain(|(trouble, _)| !status.reported.contains_key(trouble));
        });
        if troubles.is_empty() {
            return Ok(());
        }
        let (new, sentences): (Vec<_>, Vec<_>) = troubles.into_iter().unzip();
        // The nonce is the same for a retry, so an answer that was lost makes no second DM.
        let kinds: String = new.iter().map(|&trouble| (trouble as u8).to_string()).collect();
        let nonce = format!("alert-{kinds}-{}", now.seconds() / DAY.as_secs() as i64);
        self.tell_owner(Message::from(phrase!("alert")).lines(sentences), nonce).await?;
        let reported = new.into_iter().map(|trouble| (trouble, now));
        self.status_file.update(|status| status.reported.extend(reported));
        Ok(())
    }

    async fn find_troubles(&self) -> Vec<(Trouble, Phrase)> {
        let (status, mut found) = (self.status_file.status(), Vec::new());
        if status.database_damage.is_some() {
            // Damaged rows and failing backups follow from this, and need no words of their own.
            found.push((Trouble::DamagedDatabase, phrase!("alert-damaged-database")));
        } else {
            let notices = self.app.store.read().count_jobs_set_aside().await.unwrap_or(0);
            if notices > 0 || self.app.store.has_damaged_rows() {
                found.push((Trouble::DamagedRows, phrase!("alert-damaged-rows")));
            }
            if let Some((_, why)) = status.backup_failure {
                let sentence = phrase!("alert-backups", why = Arg::EscapedName(why));
                found.push((Trouble::FailingBackups, sentence));
            }
        }
        if let Some(space) = self.backups.find_full_disk().await {
            let folder = Arg::EscapedName(space.folder.display().to_string());
            let megabytes = space.free_bytes / 1_000_000;
            let sentence = phrase!("alert-disk", folder = folder, megabytes = megabytes);
            found.push((Trouble::FullDisk, sentence));
        }
        found
    }

    async fn tell_owner(&self, message: Message, nonce: String) -> Result<()> {
        let owner = self.discord.owner().await?;
        // A damaged database must not keep the alert back.
        let chosen = self.app.store.read().saved_preferences(owner).await.unwrap_or_default();
        let language = chosen.and_then(|it| it.language).unwrap_or_default();
        let channel = self.discord.open_dm(owner).await?;
        self.discord.post(channel, message, language, nonce).await?;
        Ok(())
    }
}
