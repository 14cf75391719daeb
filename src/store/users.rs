//! A user's settings and vacations.

use anyhow::Result;
use sqlx::Row;

use super::Db;
use crate::{
    Timestamp,
    ids::{ChannelId, UserId},
    text::Language,
};

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// None follows the server.
    pub language: Option<Language>,
    pub challenges: bool,
    pub dm: Dm,
    pub dm_channel: Option<ChannelId>,
}

/// Whether turn notices also go by DM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dm {
    #[default]
    Off,
    On,
    /// It was on, until Discord refused one.
    Closed,
}

#[derive(Clone, Copy, Debug)]
pub struct Vacation {
    pub starts: Timestamp,
    pub ends: Timestamp,
}

impl Dm {
    pub fn name(self) -> &'static str {
        ["off", "on", "closed"][self as usize]
    }
}

impl Db {
    pub async fn preferences(&mut self, user: UserId) -> Result<Preferences> {
        let query = sqlx::query("SELECT * FROM users WHERE id = ?").bind(user);
        let Some(row) = query.fetch_optional(self.sql().await?).await? else {
            return Ok(Preferences {
                language: None,
                challenges: true,
                dm: Dm::Off,
                dm_channel: None,
            });
        };
        let dm: &str = row.try_get("dm")?;
        Ok(Preferences {
            dm: [Dm::On, Dm::Closed]
                .into_iter()
                .find(|known| known.name() == dm)
                .unwrap_or_default(),
            language: row.try_get::<Option<&str>, _>("language")?.and_then(Language::named),
            challenges: row.try_get("challenges")?,
            dm_channel: row.try_get("dm_channel_id")?,
        })
    }

    pub async fn save_preferences(&mut self, user: UserId, chosen: Preferences) -> Result<()> {
        sqlx::query(
            "INSERT OR REPLACE INTO users (id, dm, dm_channel_id, language, challenges)
             VALUES (?, ?, ?, ?, ?)",
        )
        .bind(user)
        .bind(chosen.dm.name())
        .bind(chosen.dm_channel)
        .bind(chosen.language.map(Language::code))
        .bind(chosen.challenges)
        .execute(self.sql().await?)
        .await?;
        Ok(())
    }

    /// Records the DM channel that took a notice, or with none that the user's DMs are closed.
    pub async fn note_dm(&mut self, user: UserId, channel: Option<ChannelId>) -> Result<()> {
        let update = sqlx::query(
            "UPDATE users SET dm_channel_id = ?1, dm = iif(?1 IS NULL, 'closed', dm)
             WHERE id = ?2 AND dm = 'on'",
        );
        update.bind(channel).bind(user).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn vacations(&mut self, user: UserId) -> Result<Vec<Vacation>> {
        let query = sqlx::query_as("SELECT starts_at, ends_at FROM vacations WHERE user_id = ?");
        let rows = query.bind(user).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(starts, ends)| Vacation { starts, ends }).collect())
    }

    pub async fn save_vacation(&mut self, user: UserId, vacation: Vacation) -> Result<()> {
        let upsert = sqlx::query("INSERT OR REPLACE INTO vacations VALUES (?, ?, ?)").bind(user);
        upsert.bind(vacation.starts).bind(vacation.ends).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn forget_vacations(&mut self, ended_before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM vacations WHERE ends_at < ?");
        delete.bind(ended_before).execute(self.sql().await?).await?;
        Ok(())
    }
}
