//! A server's defaults, and the languages in force.

use std::time::Duration;

use anyhow::Result;
use daliz_rules::Rules;
use sqlx::Row;

use super::{
    Db,
    columns::{read_time, time_column},
};
use crate::{
    clock::DAY,
    ids::{ServerId, UserId},
    text::{Language, Languages},
};

#[derive(Clone, Copy, Debug)]
pub struct Defaults {
    pub language: Language,
    pub rules: Rules,
    pub time: Option<Duration>,
    pub threads: bool,
}

impl Db {
    pub async fn defaults(&mut self, server: Option<ServerId>) -> Result<Defaults> {
        let query = sqlx::query("SELECT * FROM servers WHERE id = ?").bind(server);
        let Some(row) = query.fetch_optional(self.sql().await?).await? else {
            let (language, rules) = Default::default();
            return Ok(Defaults { language, rules, time: Some(DAY * 3), threads: false });
        };
        Ok(Defaults {
            language: Language::named(row.try_get("language")?).unwrap_or_default(),
            rules: row.try_get::<&str, _>("rules")?.parse()?,
            time: read_time(row.try_get("move_time")?),
            threads: row.try_get("threads")?,
        })
    }

    pub async fn save_defaults(&mut self, server: ServerId, chosen: Defaults) -> Result<()> {
        sqlx::query(
            "INSERT OR REPLACE INTO servers (id, language, rules, move_time, threads)
             VALUES (?, ?, ?, ?, ?)",
        )
        .bind(server)
        .bind(chosen.language.code())
        .bind(chosen.rules.name())
        .bind(time_column(chosen.time))
        .bind(chosen.threads)
        .execute(self.sql().await?)
        .await?;
        self.join_server(server).await
    }

    /// With no server, as in a DM, the server of the user's newest open game stands in.
    pub async fn languages(
        &mut self,
        server: Option<ServerId>,
        user: Option<UserId>,
    ) -> Result<Languages> {
        let query = sqlx::query_as(
            "SELECT (SELECT language FROM users WHERE id = ?2),
                (SELECT language FROM servers WHERE id = coalesce(?1, (
                    SELECT server_id FROM seats WHERE user_id = ?2 AND finished = 0
                    ORDER BY game_id DESC LIMIT 1)))",
        );
        let (own, shared): (Option<String>, Option<String>) =
            query.bind(server).bind(user).fetch_one(self.sql().await?).await?;
        let shared = shared.as_deref().and_then(Language::named).unwrap_or_default();
        let private = own.as_deref().and_then(Language::named).unwrap_or(shared);
        Ok(Languages { public: if server.is_some() { shared } else { private }, private })
    }
}
