//! What the bot owes to players.

use std::time::Duration;

use anyhow::Result;
use sqlx::{Row, sqlite::SqliteRow};

use super::{
    Db,
    columns::{id_list, read_seat, seat_column, time_column},
};
use crate::{
    Timestamp,
    game::{Game, News},
    ids::{ChannelId, GameId, NoticeId, UserId},
};

#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub id: NoticeId,
    pub game: GameId,
    pub news: News,
    /// Where the game moves if its own channel turns out to be lost.
    pub fallback: Option<ChannelId>,
    /// If it tells a player of their turn and a reply may carry it: when their reminder comes.
    pub reminder_after: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Channel(ChannelId),
    Dm(UserId),
}

impl Db {
    /// Owes the news to the game's channel from `due`, and at once by DM to a player who wants
    /// to hear of their turn that way.
    pub async fn owe(
        &mut self,
        game: &Game,
        news: News,
        due: Timestamp,
        fallback: Option<ChannelId>,
    ) -> Result<Notice> {
        let insert = sqlx::query(
            "INSERT INTO notices
                (game_id, revision, event, cause_seat, due_at, fallback_channel_id, dm_user_id)
             SELECT ?1, ?2, ?3, ?4, 0, NULL, id FROM users WHERE id = ?7 AND dm = 'on'
             UNION ALL VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL)",
        )
        .bind(game.id)
        .bind(news.revision)
        .bind(serde_json::to_string(&news.event)?)
        .bind(seat_column(news.cause))
        .bind(due)
        .bind(fallback)
        // A game without a server is in that DM already.
        .bind(news.summons(game).filter(|_| game.home.server.is_some()));
        let id = insert.execute(self.sql().await?).await?.last_insert_rowid();
        let reminder_after = news.summons(game).map(|_| game.reminder_after());
        Ok(Notice {
            id: NoticeId(id.unsigned_abs()),
            game: game.id,
            news,
            fallback,
            reminder_after,
        })
    }

    /// Owes a copy of a notice by DM to each of these users who wants DMs.
    pub async fn owe_by_dm(&mut self, notice: NoticeId, users: &[UserId]) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO notices (game_id, revision, event, cause_seat, due_at, dm_user_id)
             SELECT game_id, revision, event, cause_seat, 0, users.id FROM notices, users
             WHERE notices.id = ? AND dm = 'on' AND users.id IN (SELECT value FROM json_each(?))",
        );
        let users = id_list(users.iter().map(|user| user.0));
        insert.bind(notice).bind(users).execute(self.sql().await?).await?;
        Ok(())
    }

    /// The longest overdue notices, but for those to a `blocked` destination. A notice due after
    /// `horizon` was scheduled before the clock was set back, and is overdue too.
    pub async fn due_notices(
        &mut self,
        (now, horizon): (Timestamp, Timestamp),
        blocked: &[Destination],
        limit: u32,
    ) -> Result<Vec<(Destination, Notice)>> {
        let id = |destination: &Destination| match destination {
            Destination::Channel(ChannelId(id)) | Destination::Dm(UserId(id)) => *id,
        };
        let blocked = id_list(blocked.iter().map(id));
        let query = sqlx::query(
            "SELECT notices.*, games.channel_id
             FROM notices CROSS JOIN games ON games.id = notices.game_id
             WHERE due_at NOT BETWEEN ? + 1 AND ?
                AND coalesce(dm_user_id, games.channel_id) NOT IN (SELECT value FROM json_each(?))
             ORDER BY due_at, notices.id LIMIT ?",
        );
        let query = query.bind(now).bind(horizon).bind(blocked).bind(limit);
        query.fetch_all(self.sql().await?).await?.iter().map(read_notice).collect()
    }

    pub async fn reschedule_notice(&mut self, notice: &Notice, due: Timestamp) -> Result<()> {
        let update =
            sqlx::query("UPDATE notices SET due_at = ?, fallback_channel_id = ? WHERE id = ?");
        update.bind(due).bind(notice.fallback).bind(notice.id).execute(self.sql().await?).await?;
        Ok(())
    }

    /// Removes notices that replies have carried, and lets the clocks of their turns run. Nearly
    /// every move comes through here, so it takes two statements however many there are.
    pub async fn settle_replies(&mut self, notices: &[Notice]) -> Result<()> {
        if notices.is_empty() {
            return Ok(());
        }
        let row = |n: &Notice| (n.id.0, n.game.0, n.news.revision.0, time_column(n.reminder_after));
        let rows = serde_json::to_string(&notices.iter().map(row).collect::<Vec<_>>())?;
        for statement in [
            "UPDATE games SET told = 1, reminded = 0, stall_offered = 0, wake_at = since + (value ->> 3)
             FROM json_each(?)
             WHERE games.id = value ->> 1 AND revision = value ->> 2 AND value ->> 3 AND NOT told",
            "DELETE FROM notices WHERE id IN (SELECT value ->> 0 FROM json_each(?))",
        ] {
            sqlx::query(statement).bind(&rows).execute(self.sql().await?).await?;
        }
        Ok(())
    }

    pub async fn remove_notice(&mut self, id: NoticeId) -> Result<()> {
        sqlx::query("DELETE FROM notices WHERE id = ?").bind(id).execute(self.sql().await?).await?;
        Ok(())
    }
}

fn read_notice(row: &SqliteRow) -> Result<(Destination, Notice)> {
    let news = News {
        event: serde_json::from_str(row.try_get("event")?)?,
        revision: row.try_get("revision")?,
        cause: read_seat(row.try_get("cause_seat")?)?,
    };
    let destination = match row.try_get("dm_user_id")? {
        Some(user) => Destination::Dm(user),
        None => Destination::Channel(row.try_get("channel_id")?),
    };
    let (id, game) = (row.try_get("id")?, row.try_get("game_id")?);
    Ok((
        destination,
        Notice {
            id,
            game,
            news,
            fallback: row.try_get("fallback_channel_id")?,
            reminder_after: None,
        },
    ))
}
