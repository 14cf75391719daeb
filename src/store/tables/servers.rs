//! A server's settings.

use anyhow::Result;
use daliz_rules::Rules;
use sqlx::FromRow;

use super::columns::{increment, move_time, name, time_control};
use crate::{
    delivery::Boards,
    game::TimeControl,
    ids::{ChannelId, ServerId, UserId},
    store::connection::access::{Db, Transaction},
    text::Language,
};

#[derive(Clone, Copy, Debug)]
pub struct Defaults {
    pub language: Language,
    pub rules: Rules,
    pub time: TimeControl,
    pub threads: bool,
    pub boards: Boards,
    /// Where new games go.
    pub channel: Option<ChannelId>,
}

#[derive(FromRow)]
struct ServerRow {
    language: String,
    rules: String,
    move_time: Option<u64>,
    increment: Option<u64>,
    boards: String,
    channel_id: Option<ChannelId>,
    threads: bool,
}

impl Db {
    pub async fn saved_defaults(&mut self, server: ServerId) -> Result<Option<Defaults>> {
        let query = sqlx::query_as("SELECT * FROM servers WHERE id = ?").bind(server);
        let Some(row): Option<ServerRow> = query.fetch_optional(self.sql().await?).await? else {
            return Ok(None);
        };
        Ok(Some(Defaults {
            language: row.language.parse()?,
            rules: row.rules.parse()?,
            time: time_control(row.move_time, row.increment),
            threads: row.threads,
            boards: row.boards.parse()?,
            channel: row.channel_id,
        }))
    }

    /// The languages that a user and a server have chosen, and the user's home language.
    pub async fn saved_languages(
        &mut self,
        user: Option<UserId>,
        server: Option<ServerId>,
    ) -> Result<[Option<Language>; 3]> {
        let query = sqlx::query_as(
            "SELECT users.language, (SELECT language FROM servers WHERE id = ?2), home_language
             FROM (SELECT 1) LEFT JOIN users ON id = ?1",
        );
        let codes: (Option<String>, Option<String>, Option<String>) =
            query.bind(user).bind(server).fetch_one(self.sql().await?).await?;
        Ok([codes.0, codes.1, codes.2].map(|code| code?.parse().ok()))
    }

    /// The server of a user's newest open game.
    pub async fn latest_server(&mut self, user: UserId) -> Result<Option<ServerId>> {
        let query = sqlx::query_scalar(
            "SELECT nullif(server_id, 0) FROM seats WHERE user_id = ? AND finished = 0
             ORDER BY game_id DESC LIMIT 1",
        );
        Ok(query.bind(user).fetch_optional(self.sql().await?).await?.flatten())
    }
}

impl Transaction {
    pub async fn save_defaults(&mut self, server: ServerId, chosen: Defaults) -> Result<()> {
        sqlx::query(
            "INSERT OR REPLACE INTO servers (id, language, rules, move_time, threads, boards, channel_id,
                increment)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(server)
        .bind(chosen.language.code())
        .bind(chosen.rules.name())
        .bind(move_time(chosen.time))
        .bind(chosen.threads)
        .bind(name(chosen.boards))
        .bind(chosen.channel)
        .bind(increment(chosen.time))
        .execute(self.writing().await?)
        .await?;
        Ok(())
    }
}
