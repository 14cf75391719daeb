//! The outbox: what the bot has yet to do on Discord.

use anyhow::{Result, bail};
use sqlx::FromRow;

use crate::{
    delivery::{Destination, Notice, Priority, Subject},
    ids::{ChannelId, GameId, JobId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{id_list, insert},
    },
    time::Timestamp,
};

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub to: Destination,
    pub subject: Subject,
}

/// A group of jobs that are sent one at a time. Tidying and daily puzzles have lanes of their own,
/// so that they hold up no notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    to: Destination,
    pub can_wait: bool,
}

impl Job {
    /// Discord makes one message of all posts with this nonce, whether a press or the outbox sends them.
    pub fn nonce(&self) -> String {
        format!("{}-{}", self.subject.game().map_or(0, |game| game.0), self.id)
    }

    pub fn lane(&self) -> Lane {
        let can_wait = matches!(self.subject, Subject::Tidy { .. } | Subject::DailyPuzzle { .. });
        Lane { to: self.to, can_wait }
    }
}

#[derive(Default)]
pub struct DueJobs {
    pub jobs: Vec<Job>,
    pub unreadable: Vec<UnreadableJob>,
}

pub struct UnreadableJob {
    pub id: JobId,
    pub game: Option<GameId>,
    pub cause: anyhow::Error,
}

#[derive(FromRow)]
struct JobRow {
    id: JobId,
    channel_id: Option<ChannelId>,
    user_id: Option<UserId>,
    game_id: Option<GameId>,
    /// The subject's JSON as bytes, so that invalid UTF-8 spoils only its own job.
    subject: Vec<u8>,
}

impl JobRow {
    fn decode(&self) -> Result<Job> {
        let to = match (self.channel_id, self.user_id) {
            (Some(channel), None) => Destination::Channel(channel),
            (None, Some(user)) => Destination::Dm(user),
            _ => bail!("it has no one destination"),
        };
        Ok(Job { id: self.id, to, subject: serde_json::from_slice(&self.subject)? })
    }
}

impl Db {
    pub async fn has_job(&mut self, id: JobId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM outbox WHERE id = ?").bind(id);
        Ok(query.fetch_optional(self.sql().await?).await?.is_some())
    }

    /// The due jobs within `priorities`, the most urgent first. A job counts as due unless its time
    /// is within `later`. Jobs in a `blocked` lane are left out, and those that cannot be decoded
    /// are listed separately.
    pub async fn due_jobs(
        &mut self,
        later: std::ops::RangeInclusive<Timestamp>,
        priorities: [Priority; 2],
        blocked: &[Lane],
        limit: usize,
    ) -> Result<DueJobs> {
        let blocked = |can_wait: bool| {
            id_list(blocked.iter().filter(|lane| lane.can_wait == can_wait).map(
                |lane| match lane.to {
                    Destination::Channel(ChannelId(id)) | Destination::Dm(UserId(id)) => id,
                },
            ))
        };
        let query = sqlx::query_as(
            "SELECT * FROM outbox WHERE priority BETWEEN ? AND ? AND due_at NOT BETWEEN ? AND ? AND iif(
                priority NOT BETWEEN ? AND ?,
                coalesce(user_id, channel_id) NOT IN (SELECT value FROM json_each(?)),
                channel_id NOT IN (SELECT value FROM json_each(?)))
             ORDER BY priority, due_at, id LIMIT ?",
        );
        let query = query
            .bind(priorities[0] as u8)
            .bind(priorities[1] as u8)
            .bind(later.start())
            .bind(later.end());
        let query = query.bind(Priority::TidyByToken as u8).bind(Priority::Upkeep as u8);
        let query = query.bind(blocked(false)).bind(blocked(true));
        let query = query.bind(limit as u32);
        let rows: Vec<JobRow> = query.fetch_all(self.sql().await?).await?;
        let mut due = DueJobs::default();
        for row in rows {
            match row.decode() {
                Ok(job) => due.jobs.push(job),
                Err(cause) => {
                    due.unreadable.push(UnreadableJob { id: row.id, game: row.game_id, cause })
                }
            }
        }
        Ok(due)
    }

    /// When the oldest unsent notice first fell due. The jobs that give way to notices do not count.
    pub async fn notices_owed_since(&mut self) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar(
            "SELECT min(owed_since) FROM outbox WHERE priority < ? AND due_at IS NOT NULL",
        );
        Ok(query.bind(Priority::TidyByToken as u8).fetch_one(self.sql().await?).await?)
    }

    pub async fn count_jobs_set_aside(&mut self) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT count(*) FROM outbox WHERE due_at IS NULL");
        Ok(query.fetch_one(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn insert_job(
        &mut self,
        Notice { to, subject, priority }: Notice,
        due: Timestamp,
    ) -> Result<Job> {
        let (channel, user) = match to {
            Destination::Channel(channel) => (Some(channel), None),
            Destination::Dm(user) => (None, Some(user)),
        };
        let insert = insert!(
            "INSERT INTO outbox",
            channel_id = channel,
            user_id = user,
            game_id = subject.game(),
            subject = serde_json::to_string(&subject)?,
            priority = priority as u8,
            due_at = due,
            owed_since = due
        );
        let id = insert.execute(self.writing().await?).await?.last_insert_rowid();
        Ok(Job { id: JobId(id.unsigned_abs()), to, subject })
    }

    /// Sets when a job is due. With `None` the job is set aside, and stays in the table for the
    /// operator to look at.
    pub async fn reschedule_job(&mut self, id: JobId, due: Option<Timestamp>) -> Result<()> {
        let update = sqlx::query("UPDATE outbox SET due_at = ? WHERE id = ?");
        self.run(update.bind(due).bind(id)).await
    }

    /// A job that the bot holds back on purpose is not owed until it is due again.
    pub async fn postpone_job(&mut self, id: JobId, due: Timestamp) -> Result<()> {
        let update = sqlx::query("UPDATE outbox SET due_at = ?1, owed_since = ?1 WHERE id = ?2");
        self.run(update.bind(due).bind(id)).await
    }

    /// Redirects a game's pending jobs to the channel that the game has moved to.
    pub async fn redirect_jobs(
        &mut self,
        game: GameId,
        from: ChannelId,
        to: ChannelId,
    ) -> Result<()> {
        let update =
            sqlx::query("UPDATE outbox SET channel_id = ? WHERE game_id = ? AND channel_id = ?");
        self.run(update.bind(to).bind(game).bind(from)).await
    }

    pub async fn remove_jobs(&mut self, ids: &[JobId]) -> Result<()> {
        let delete = sqlx::query("DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?))");
        self.run(delete.bind(id_list(ids.iter().map(|id| id.0)))).await
    }
}
