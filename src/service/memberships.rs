//! What happens to a server's games when it removes the bot, adds it, or changes its permissions.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;

use super::{app::App, tx::Tx};
use crate::{
    delivery::{Destination, Notice, Subject},
    game::TurnState,
    ids::{ChannelId, ServerId},
    store::Timer,
    time::Timestamp,
};

impl Tx {
    /// Cancels the deletion of the server's data, and resumes its games.
    pub async fn record_bot_added(&mut self, server: ServerId) -> Result<()> {
        if self.has_removed_bot(server).await? {
            for id in self.open_games_in(server, None).await? {
                self.change_hosted(id, |game, now| game.resume(now)).await?;
            }
            // A tournament may have been due to start while the bot was away.
            for tournament in self.tournaments_in(server, u32::MAX).await? {
                if !tournament.is_over() {
                    let now = self.now;
                    self.set_timer(Timer::Tournament(tournament.id), Some(now)).await?;
                }
            }
        }
        self.save_membership(server, None).await
    }

    /// Restarts the wait before a server's data is deleted. A server that removed the bot can keep
    /// its commands, and using them shows that its games are still being played.
    pub async fn postpone_erasure(&mut self, server: ServerId) -> Result<()> {
        if self.has_removed_bot(server).await? {
            let now = self.now;
            self.save_membership(server, Some(now)).await?;
        }
        Ok(())
    }

    /// Starts the wait before deletion, and stops the clocks as they stood at `since`.
    async fn record_bot_removed(&mut self, server: ServerId, since: Timestamp) -> Result<()> {
        if self.has_removed_bot(server).await? {
            return Ok(());
        }
        for id in self.open_games_in(server, None).await? {
            self.change(id, |game, _| game.pause(since)).await?;
        }
        let now = self.now;
        self.save_membership(server, Some(now)).await
    }
}

impl App {
    pub async fn bot_is_in(self: &Arc<Self>, server: ServerId) -> Result<()> {
        // Discord announces every server at every start, so avoid a write for those that are
        // unchanged.
        if !self.store.read().has_removed_bot(server).await? {
            return Ok(());
        }
        let mut tx = self.begin().await?;
        tx.record_bot_added(server).await?;
        tx.commit().await
    }

    pub async fn welcome(self: &Arc<Self>, server: ServerId, channel: ChannelId) -> Result<()> {
        let mut tx = self.begin().await?;
        let subject = Subject::Welcome { server };
        tx.enqueue(Notice::result(Destination::Channel(channel), subject)).await?;
        tx.commit().await
    }

    pub async fn bot_was_removed_from(self: &Arc<Self>, server: ServerId) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.record_bot_removed(server, tx.now).await?;
        tx.commit().await
    }

    /// Catches up with what happened while the bot was away. `present` lists the servers that
    /// have the bot, among those that `is_covered` accepts.
    pub async fn compare_servers(
        self: &Arc<Self>,
        present: &HashSet<ServerId>,
        is_covered: impl Fn(ServerId) -> bool,
    ) -> Result<()> {
        let known = self.store.read().memberships().await?;
        for (server, removed_at) in known {
            if removed_at.is_some() && present.contains(&server) {
                self.bot_is_in(server).await?;
            } else if removed_at.is_none() && is_covered(server) && !present.contains(&server) {
                let mut tx = self.begin().await?;
                // The time of the removal is unknown, so it counts from when the bot was last
                // online.
                let since = tx.present_at().await?.unwrap_or(tx.now).min(tx.now);
                tx.record_bot_removed(server, since).await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }

    /// Retries a server's undeliverable turns, since a change to a channel or a role may let them
    /// through.
    pub async fn permissions_changed_in(self: &Arc<Self>, server: ServerId) -> Result<()> {
        let refused =
            self.store.read().open_games_in(server, Some(TurnState::Undeliverable)).await?;
        if refused.is_empty() {
            return Ok(());
        }
        let mut tx = self.begin().await?;
        for id in refused {
            tx.change_hosted(id, |game, now| game.retry_turn(now)).await?;
        }
        tx.commit().await
    }
}
