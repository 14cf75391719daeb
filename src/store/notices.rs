//! What the bot owes to players.

use anyhow::Result;
use sqlx::{Row, sqlite::SqliteRow};

use super::{
    Db,
    columns::{read_seat, seat_column},
};
use crate::{
    Timestamp,
    game::News,
    ids::{ChannelId, GameId, NoticeId},
};

#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub id: NoticeId,
    pub game: GameId,
    pub news: News,
}

impl Db {
    pub async fn owe(&mut self, game: GameId, news: News, due: Timestamp) -> Result<Notice> {
        let insert = sqlx::query(
            "INSERT INTO notices (game_id, revision, event, cause_seat, due_at)
             VALUES (?, ?, ?, ?, ?)",
        )
        .bind(game)
        .bind(news.revision)
        .bind(serde_json::to_string(&news.event)?)
        .bind(seat_column(news.cause))
        .bind(due);
        let id = insert.execute(self.sql().await?).await?.last_insert_rowid();
        Ok(Notice { id: NoticeId(id.unsigned_abs()), game, news })
    }

    /// The longest overdue notices with their channels, leaving out the `blocked` channels.
    pub async fn due_notices(
        &mut self,
        now: Timestamp,
        blocked: &[ChannelId],
        limit: u32,
    ) -> Result<Vec<(ChannelId, Notice)>> {
        let blocked: Vec<i64> = blocked.iter().map(|channel| channel.0.cast_signed()).collect();
        let query = sqlx::query(
            "SELECT notices.*, games.channel_id AS lane
             FROM notices CROSS JOIN games ON games.id = notices.game_id
             WHERE due_at <= ? AND lane NOT IN (SELECT value FROM json_each(?))
             ORDER BY due_at, notices.id LIMIT ?",
        );
        let query = query.bind(now).bind(serde_json::to_string(&blocked)?).bind(limit);
        let rows = query.fetch_all(self.sql().await?).await?;
        rows.iter().map(|row| Ok((row.try_get("lane")?, read_notice(row)?))).collect()
    }

    pub async fn reschedule_notice(&mut self, id: NoticeId, due: Timestamp) -> Result<()> {
        let update = sqlx::query("UPDATE notices SET due_at = ? WHERE id = ?");
        update.bind(due).bind(id).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn remove_notice(&mut self, id: NoticeId) -> Result<()> {
        sqlx::query("DELETE FROM notices WHERE id = ?").bind(id).execute(self.sql().await?).await?;
        Ok(())
    }
}

fn read_notice(row: &SqliteRow) -> Result<Notice> {
    let news = News {
        event: serde_json::from_str(row.try_get("event")?)?,
        revision: row.try_get("revision")?,
        cause: read_seat(row.try_get("cause_seat")?)?,
    };
    Ok(Notice { id: row.try_get("id")?, game: row.try_get("game_id")?, news })
}
