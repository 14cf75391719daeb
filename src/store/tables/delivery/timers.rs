//! What is due at a set time. A timer is set and fired in the transaction that changes its subject,
//! so a kill neither loses nor repeats it.

use anyhow::Result;

use crate::{
    ids::{GameId, ServerId, TournamentId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{id_list, insert},
    },
    time::Timestamp,
};

/// Each subject has at most one timer. Firing a game's or a tournament's early is harmless, since
/// it knows what is due and sets the timer again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// A reminder, a deadline, a stall or an invitation's end.
    Game(GameId),
    /// A start, a move to another channel, or results that a damaged tournament has missed.
    Tournament(TournamentId),
    /// A user's next digest.
    Digest(UserId),
    /// A server's next puzzle.
    DailyPuzzle(ServerId),
}

impl Timer {
    /// The stored kind and subject.
    fn columns(self) -> (u8, i64) {
        match self {
            Self::Game(id) => (0, id.0.cast_signed()),
            Self::Tournament(id) => (1, id.0.cast_signed()),
            Self::Digest(id) => (2, id.0.cast_signed()),
            Self::DailyPuzzle(id) => (3, id.0.cast_signed()),
        }
    }

    fn from_columns((kind, subject): (u8, i64)) -> Option<Self> {
        let id = subject.cast_unsigned();
        [Self::Game(GameId(id)), Self::Tournament(TournamentId(id)), Self::Digest(UserId(id))]
            .into_iter()
            .find(|timer| timer.columns().0 == kind)
    }
}

impl Db {
    /// The timers that are due, the longest overdue first, without those of damaged games. Daily
    /// puzzles are left to [`Self::due_puzzles`], so that a thousand of them delay no deadline.
    pub async fn due_timers(&mut self, now: Timestamp, limit: u32) -> Result<Vec<Timer>> {
        let query = sqlx::query_as(
            "SELECT kind, subject_id FROM timers
             WHERE due_at <= ? AND kind != 3
                AND (kind != 0 OR subject_id NOT IN (SELECT value FROM json_each(?)))
             ORDER BY due_at LIMIT ?",
        );
        let damaged = id_list(self.store.games_set_aside().iter().map(|id| id.0));
        let rows = query.bind(now).bind(damaged).bind(limit).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().filter_map(Timer::from_columns).collect())
    }

    /// The servers whose daily puzzles are due, the longest overdue first.
    pub async fn due_puzzles(&mut self, now: Timestamp, limit: u32) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar(
            "SELECT subject_id FROM timers INDEXED BY timers_by_due
             WHERE due_at <= ? AND kind = 3 ORDER BY due_at LIMIT ?",
        );
        Ok(query.bind(now).bind(limit).fetch_all(self.sql().await?).await?)
    }
}

impl Transaction {
    /// Sets a timer, or deletes it if `due` is `None`.
    pub async fn set_timer(&mut self, timer: Timer, due: Option<Timestamp>) -> Result<()> {
        let (kind, subject) = timer.columns();
        match due {
            Some(due) => {
                let insert = insert!(
                    "INSERT OR REPLACE INTO timers",
                    kind = kind,
                    subject_id = subject,
                    due_at = due
                );
                self.run(insert).await
            }
            None => {
                let delete = sqlx::query("DELETE FROM timers WHERE kind = ? AND subject_id = ?");
                self.run(delete.bind(kind).bind(subject)).await
            }
        }
    }
}
