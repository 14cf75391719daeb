//! Who may not play with whom: bans, departures, blocks, and invitations that were turned down.
//!
//! Bans, blocks and invitations outlive `/forget`, so they name the person concerned only by a hash.

use std::collections::HashSet;

use anyhow::Result;

use crate::{
    delivery::Venue,
    ids::{ServerId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{hashed, insert},
    },
    time::Timestamp,
};

/// One server's bans, which can be asked about a user but not listed.
pub struct Bans {
    server: ServerId,
    keys: HashSet<i64>,
}

impl Bans {
    pub fn contains(&self, user: UserId) -> bool {
        !self.keys.is_empty() && self.keys.contains(&ban_key(self.server, user))
    }
}

fn ban_key(server: ServerId, user: UserId) -> i64 {
    hashed([server.0, user.0])
}

impl Db {
    pub async fn is_banned(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM bans WHERE server_id = ? AND player = ?");
        let query = query.bind(server).bind(ban_key(server, user));
        Ok(query.fetch_optional(self.sql().await?).await?.is_some())
    }

    pub async fn bans(&mut self, server: ServerId) -> Result<Bans> {
        let query = sqlx::query_scalar("SELECT player FROM bans WHERE server_id = ?");
        let keys: Vec<i64> = query.bind(server).fetch_all(self.sql().await?).await?;
        Ok(Bans { server, keys: keys.into_iter().collect() })
    }

    pub async fn has_departed(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM departures WHERE user_id = ? AND server_id = ?");
        Ok(query.bind(user).bind(server).fetch_optional(self.sql().await?).await?.is_some())
    }

    pub async fn has_seat_in(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM seats WHERE user_id = ? AND server_id = ? LIMIT 1");
        Ok(query.bind(user).bind(server).fetch_optional(self.sql().await?).await?.is_some())
    }

    /// Whether either user has blocked the other.
    pub async fn are_kept_apart(&mut self, one: UserId, other: UserId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM blocks WHERE pair IN (?, ?)");
        let query = query.bind(block_key(one, other)).bind(block_key(other, one));
        Ok(query.fetch_optional(self.sql().await?).await?.is_some())
    }

    /// When each invitation from one user to another ended after `since`, and whether it was cancelled.
    pub async fn turned_down(
        &mut self,
        venue: Venue,
        pair: [UserId; 2],
        since: Timestamp,
    ) -> Result<Vec<(Timestamp, bool)>> {
        let query = sqlx::query_as(
            "SELECT at, cancelled FROM turned_down WHERE pair = ? AND at > ? ORDER BY at",
        );
        Ok(query.bind(invitation_key(venue, pair)).bind(since).fetch_all(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn save_ban(&mut self, server: ServerId, user: UserId) -> Result<()> {
        self.run(insert!(
            "INSERT OR IGNORE INTO bans",
            server_id = server,
            player = ban_key(server, user)
        ))
        .await
    }

    /// Lifts a ban, and returns whether there was one.
    pub async fn delete_ban(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM bans WHERE server_id = ? AND player = ?");
        let delete = delete.bind(server).bind(ban_key(server, user));
        Ok(delete.execute(self.writing().await?).await?.rows_affected() > 0)
    }

    pub async fn save_departure(&mut self, server: ServerId, user: UserId) -> Result<()> {
        self.run(insert!("INSERT OR IGNORE INTO departures", user_id = user, server_id = server))
            .await
    }

    pub async fn delete_departure(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM departures WHERE user_id = ? AND server_id = ?");
        self.run(delete.bind(user).bind(server)).await
    }

    pub async fn save_block(&mut self, by: UserId, blocked: UserId) -> Result<()> {
        self.run(insert!(
            "INSERT OR IGNORE INTO blocks",
            pair = block_key(by, blocked),
            user_id = by
        ))
        .await
    }

    pub async fn delete_block(&mut self, by: UserId, blocked: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM blocks WHERE pair = ?");
        self.run(delete.bind(block_key(by, blocked))).await
    }

    pub async fn save_turned_down(
        &mut self,
        venue: Venue,
        pair: [UserId; 2],
        at: Timestamp,
        cancelled: bool,
    ) -> Result<()> {
        let insert = insert!(
            "INSERT INTO turned_down",
            pair = invitation_key(venue, pair),
            at = at,
            cancelled = cancelled
        );
        self.run(insert).await
    }

    pub async fn forget_turned_down(&mut self, before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM turned_down WHERE at < ?");
        self.run(delete.bind(before)).await
    }
}

fn block_key(by: UserId, blocked: UserId) -> i64 {
    hashed([by.0, blocked.0])
}

/// The key differs between strangers, so that a cooldown cannot reveal who a stranger is.
fn invitation_key(venue: Venue, [from, to]: [UserId; 2]) -> i64 {
    let hash = hashed([from.0, to.0]);
    if venue.is_between_strangers() { !hash } else { hash }
}
