//! Finding a server's open challenges and running games by their channels.

use anyhow::Result;

use super::columns::{id_list, increment, move_time};
use crate::{
    game::Terms,
    ids::{ChannelId, GameId, ServerId},
    store::connection::access::Db,
};

impl Db {
    /// The open challenges in these channels, oldest first, and then the running games in them
    /// and in the threads that the bot opened there, newest first.
    pub async fn lobby(&mut self, server: ServerId, channels: &[ChannelId]) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_open_by_server
             WHERE server_id = ?1 AND status != 'finished' AND (open OR status = 'active')
                AND (channel_id IN (SELECT value FROM json_each(?2))
                    OR parent_channel_id IN (SELECT value FROM json_each(?2)))
             ORDER BY status = 'active', iif(status = 'active', -id, id)",
        );
        Ok(query.bind(server).bind(channel_list(channels)).fetch_all(self.sql().await?).await?)
    }

    /// The open challenges in these channels with this setup, time and rating, oldest first.
    pub async fn open_challenges_like(
        &mut self,
        server: ServerId,
        channels: &[ChannelId],
        terms: Terms,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_open_by_server
             WHERE server_id = ? AND status != 'finished' AND status = 'invited' AND open
                AND channel_id IN (SELECT value FROM json_each(?))
                AND rules = ? AND size = ? AND seats = ?
                AND move_time IS ? AND increment IS ? AND rated = ?
             ORDER BY id",
        )
        .bind(server)
        .bind(channel_list(channels))
        .bind(terms.setup.rules().name())
        .bind(terms.setup.size())
        .bind(terms.setup.players())
        .bind(move_time(terms.time))
        .bind(increment(terms.time))
        .bind(terms.rated);
        Ok(query.fetch_all(self.sql().await?).await?)
    }
}

fn channel_list(channels: &[ChannelId]) -> String {
    id_list(channels.iter().map(|channel| channel.0))
}
