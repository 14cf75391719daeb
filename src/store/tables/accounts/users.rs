//! A user's settings and vacations.

use anyhow::Result;
use sqlx::FromRow;
use strum::{EnumString, IntoStaticStr};

use crate::{
    club::Vacation,
    game::Routine,
    ids::{ChannelId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{insert, name, optional_json},
    },
    text::Language,
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// The user's own language. Without one, private messages follow the server's.
    pub language: Option<Language>,
    /// The language of the server from which they last sought a stranger.
    pub home_language: Option<Language>,
    pub challenges: bool,
    /// Whether a pawn move by button asks first.
    pub confirm: bool,
    pub dm: Dm,
    pub dm_channel: Option<ChannelId>,
    /// A user has one once they have named their time zone.
    pub routine: Option<Routine>,
}

/// Whether turn notices also go by DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Dm {
    Off,
    On,
    /// DMs were on until Discord refused one.
    Closed,
}

#[derive(FromRow)]
struct UserRow {
    language: Option<String>,
    home_language: Option<String>,
    challenges: bool,
    confirm: bool,
    dm: String,
    dm_channel_id: Option<ChannelId>,
    routine: Option<String>,
}

impl Db {
    pub async fn saved_preferences(&mut self, user: UserId) -> Result<Option<Preferences>> {
        let query = sqlx::query_as("SELECT * FROM users WHERE id = ?").bind(user);
        let Some(row): Option<UserRow> = query.fetch_optional(self.sql().await?).await? else {
            return Ok(None);
        };
        Ok(Some(Preferences {
            language: row.language.as_deref().map(str::parse).transpose()?,
            home_language: row.home_language.as_deref().map(str::parse).transpose()?,
            challenges: row.challenges,
            confirm: row.confirm,
            dm: row.dm.parse()?,
            dm_channel: row.dm_channel_id,
            routine: optional_json(row.routine.as_deref()),
        }))
    }

    pub async fn routine(&mut self, user: UserId) -> Result<Option<Routine>> {
        Ok(self.saved_preferences(user).await?.and_then(|saved| saved.routine))
    }

    /// Those of some users who are in their quiet hours.
    pub async fn in_quiet_hours(
        &mut self,
        users: &[UserId],
        now: Timestamp,
    ) -> Result<Vec<UserId>> {
        let mut resting = Vec::new();
        for &user in users {
            if self.routine(user).await?.is_some_and(|routine| routine.is_quiet(now)) {
                resting.push(user);
            }
        }
        Ok(resting)
    }

    pub async fn saved_name(&mut self, user: UserId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT name FROM names WHERE user_id = ?").bind(user);
        Ok(query.fetch_optional(self.sql().await?).await?)
    }

    pub async fn vacations(&mut self, user: UserId) -> Result<Vec<Vacation>> {
        let query = sqlx::query_as(
            "SELECT starts_at, ends_at FROM vacations WHERE user_id = ? ORDER BY starts_at",
        );
        let rows = query.bind(user).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(starts, ends)| Vacation { starts, ends }).collect())
    }
}

impl Transaction {
    pub async fn save_preferences(&mut self, user: UserId, chosen: Preferences) -> Result<()> {
        let insert = insert!(
            "INSERT OR REPLACE INTO users",
            id = user,
            dm = name(chosen.dm),
            dm_channel_id = chosen.dm_channel,
            language = chosen.language.map(Language::code),
            challenges = chosen.challenges,
            confirm = chosen.confirm,
            routine = chosen.routine.as_ref().map(serde_json::to_string).transpose()?,
            home_language = chosen.home_language.map(Language::code)
        );
        self.run(insert).await
    }

    pub async fn save_name(&mut self, user: UserId, name: &str) -> Result<()> {
        self.run(insert!("INSERT OR REPLACE INTO names", user_id = user, name = name)).await
    }

    pub async fn save_vacation(&mut self, user: UserId, vacation: Vacation) -> Result<()> {
        let insert = insert!(
            "INSERT OR REPLACE INTO vacations",
            user_id = user,
            starts_at = vacation.starts,
            ends_at = vacation.ends
        );
        self.run(insert).await
    }

    pub async fn forget_vacations(&mut self, ended_before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM vacations WHERE ends_at < ?");
        self.run(delete.bind(ended_before)).await
    }
}
