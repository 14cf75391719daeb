//! What the bot has yet to do on Discord.

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::columns::id_list;
use crate::{
    club::{AdminAction, tournament::PutOut},
    game::{News, Tidy},
    ids::{ChannelId, GameId, JobId, MessageId, ServerId, TournamentId, UserId},
    store::connection::access::{Db, Transaction},
    time::Timestamp,
};

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub to: Destination,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Channel(ChannelId),
    Dm(UserId),
}

/// The jobs that go one at a time. Tidying has lanes of its own, so that it holds up no notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    to: Destination,
    pub tidies: bool,
}

impl Job {
    pub fn lane(&self) -> Lane {
        Lane { to: self.to, tidies: matches!(self.subject, Subject::Tidy { .. }) }
    }
}

/// Of the jobs that are due, those with the lower number go first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Someone is waited for.
    Turn = 0,
    Result = 1,
    /// An interaction's token can probably do this, which costs none of the bot's requests.
    TidyByToken = 2,
    Tidy = 3,
}

/// What a job is about. It is stored as JSON, so its names are part of the database format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Subject {
    News {
        game: GameId,
        news: News,
        /// The game moves here if its own channel turns out to be closed.
        fallback: Option<ChannelId>,
    },
    /// One seat's pointer to the game, in the place where its player last played.
    Pointer {
        game: GameId,
        news: News,
        seat: usize,
    },
    Tidy {
        message: MessageId,
        action: Tidy,
        /// After this moment, the message stays as it is.
        give_up_at: Timestamp,
        /// The bot may not act in the channel, so only an interaction's token can do this.
        #[serde(default)]
        needs_token: bool,
    },
    /// The server has just added the bot.
    Welcome {
        server: ServerId,
    },
    /// An admin has done something that the server is told of.
    Moderation {
        server: ServerId,
        admin: UserId,
        action: AdminAction,
    },
    Tournament {
        id: TournamentId,
        bulletin: Bulletin,
    },
}

/// What a tournament has to say.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bulletin {
    /// Its one message is to be brought up to date, unless a later revision will do that.
    Standings { revision: u32 },
    /// These players, by their indices, have a new game or a bye.
    Round { round: u8, players: Vec<usize> },
    /// It has been won or cancelled.
    End,
    /// An admin's correction has changed who its champions are.
    Title { former: Vec<usize>, moves_role: bool },
    /// This player is out.
    Out { player: usize, why: PutOut },
}

impl Subject {
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Self::News { game, .. } | Self::Pointer { game, .. } => Some(game),
            Self::Tidy { .. }
            | Self::Welcome { .. }
            | Self::Moderation { .. }
            | Self::Tournament { .. } => None,
        }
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
    /// These are bytes, so that even text that is not UTF-8 spoils only its own job.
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
    /// The jobs that are not due within `later`, the most urgent first, within
    /// `priorities` and but for those in a `blocked` lane. Each is decoded by itself.
    pub async fn due_jobs(
        &mut self,
        later: std::ops::RangeInclusive<Timestamp>,
        priorities: [Priority; 2],
        blocked: &[Lane],
        limit: usize,
    ) -> Result<DueJobs> {
        let blocked = |tidies: bool| {
            id_list(blocked.iter().filter(|lane| lane.tidies == tidies).map(|lane| match lane.to {
                Destination::Channel(ChannelId(id)) | Destination::Dm(UserId(id)) => id,
            }))
        };
        let query = sqlx::query_as(
            "SELECT * FROM outbox WHERE priority BETWEEN ? AND ? AND due_at NOT BETWEEN ? AND ? AND iif(
                priority < ?,
                coalesce(user_id, channel_id) NOT IN (SELECT value FROM json_each(?)),
                channel_id NOT IN (SELECT value FROM json_each(?)))
             ORDER BY priority, due_at, id LIMIT ?",
        );
        let query = query
            .bind(priorities[0] as u8)
            .bind(priorities[1] as u8)
            .bind(later.start())
            .bind(later.end());
        let query =
            query.bind(Priority::TidyByToken as u8).bind(blocked(false)).bind(blocked(true));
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
}

impl Transaction {
    pub async fn insert_job(
        &mut self,
        to: Destination,
        subject: Subject,
        priority: Priority,
        due: Timestamp,
    ) -> Result<Job> {
        let (channel, user) = match to {
            Destination::Channel(channel) => (Some(channel), None),
            Destination::Dm(user) => (None, Some(user)),
        };
        let insert = sqlx::query(
            "INSERT INTO outbox (channel_id, user_id, game_id, subject, priority, due_at, owed_since)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
        );
        let insert = insert.bind(channel).bind(user).bind(subject.game());
        let insert = insert.bind(serde_json::to_string(&subject)?).bind(priority as u8).bind(due);
        let id = insert.execute(self.writing().await?).await?.last_insert_rowid();
        Ok(Job { id: JobId(id.unsigned_abs()), to, subject })
    }

    /// With no time, the job is set aside: it stays in the table for the operator to look at.
    pub async fn reschedule_job(&mut self, id: JobId, due: Option<Timestamp>) -> Result<()> {
        let update = sqlx::query("UPDATE outbox SET due_at = ? WHERE id = ?");
        update.bind(due).bind(id).execute(self.writing().await?).await?;
        Ok(())
    }

    /// Sends a game's news after it to another channel.
    pub async fn redirect_jobs(
        &mut self,
        game: GameId,
        from: ChannelId,
        to: ChannelId,
    ) -> Result<()> {
        let update =
            sqlx::query("UPDATE outbox SET channel_id = ? WHERE game_id = ? AND channel_id = ?");
        update.bind(to).bind(game).bind(from).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn remove_jobs(&mut self, ids: &[JobId]) -> Result<()> {
        let delete = sqlx::query("DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?))");
        delete.bind(id_list(ids.iter().map(|id| id.0))).execute(self.writing().await?).await?;
        Ok(())
    }
}
