//! Recent invitations that were declined or cancelled.
//!
//! These outlive `/forget`, so they hold a hash of the two users and neither's id.

use anyhow::Result;

use super::columns::hashed;
use crate::{
    delivery::Venue,
    ids::UserId,
    store::connection::access::{Db, Transaction},
    time::Timestamp,
};

impl Db {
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
        Ok(query.bind(key(venue, pair)).bind(since).fetch_all(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn save_turned_down(
        &mut self,
        venue: Venue,
        pair: [UserId; 2],
        at: Timestamp,
        cancelled: bool,
    ) -> Result<()> {
        let insert = sqlx::query("INSERT INTO turned_down VALUES (?, ?, ?)").bind(key(venue, pair));
        insert.bind(at).bind(cancelled).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn forget_turned_down(&mut self, before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM turned_down WHERE at < ?");
        delete.bind(before).execute(self.writing().await?).await?;
        Ok(())
    }
}

/// Two people have another key as strangers than as themselves.
fn key(venue: Venue, [from, to]: [UserId; 2]) -> i64 {
    let hash = hashed([from.0, to.0]);
    if venue.is_between_strangers() { !hash } else { hash }
}
