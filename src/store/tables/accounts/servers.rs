//! A server's settings, and whether it still has the bot.

use anyhow::Result;
use daliz_rules::Rules;
use sqlx::FromRow;

use crate::{
    delivery::Boards,
    game::TimeControl,
    ids::{ChannelId, ServerId, UserId},
    local_time::Zone,
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{increment, insert, move_time, name, time_control},
    },
    text::Language,
    time::Timestamp,
};

#[derive(Clone, Copy, Debug)]
pub struct Defaults {
    pub language: Language,
    pub rules: Rules,
    pub time: TimeControl,
    pub threads: bool,
    pub boards: Boards,
    /// The channel in which new games are played.
    pub channel: Option<ChannelId>,
    /// The zone of the server's schedules, and of dates that are typed in it.
    pub zone: Zone,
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
    timezone: String,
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
            zone: row.timezone.parse()?,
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

    /// Every server, with the moment at which it removed the bot.
    pub async fn memberships(&mut self) -> Result<Vec<(ServerId, Option<Timestamp>)>> {
        let query = sqlx::query_as("SELECT server_id, removed_at FROM memberships");
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    pub async fn has_removed_bot(&mut self, server: ServerId) -> Result<bool> {
        let query =
            sqlx::query("SELECT 1 FROM memberships WHERE server_id = ? AND removed_at IS NOT NULL");
        Ok(query.bind(server).fetch_optional(self.sql().await?).await?.is_some())
    }

    /// One server that removed the bot no later than `moment`.
    pub async fn server_removed_by(&mut self, moment: Timestamp) -> Result<Option<ServerId>> {
        let query =
            sqlx::query_scalar("SELECT server_id FROM memberships WHERE removed_at <= ? LIMIT 1");
        Ok(query.bind(moment).fetch_optional(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn save_defaults(&mut self, server: ServerId, chosen: Defaults) -> Result<()> {
        let insert = insert!(
            "INSERT OR REPLACE INTO servers",
            id = server,
            language = chosen.language.code(),
            rules = chosen.rules.name(),
            move_time = move_time(chosen.time),
            threads = chosen.threads,
            boards = name(chosen.boards),
            channel_id = chosen.channel,
            timezone = chosen.zone.name(),
            increment = increment(chosen.time)
        );
        self.run(insert).await
    }

    pub async fn save_membership(
        &mut self,
        server: ServerId,
        removed_at: Option<Timestamp>,
    ) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO memberships (server_id, removed_at) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET removed_at = ?2",
        );
        self.run(upsert.bind(server).bind(removed_at)).await
    }
}
