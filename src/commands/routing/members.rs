//! Who may play in a server, and who is still in it.

use super::context::{Context, Handled};
use crate::{
    ids::{ServerId, UserId},
    protocol::User,
    text::phrase,
};

impl Context {
    /// Ask this inside the transaction, or a ban could come between the answer and the game.
    pub async fn check_not_banned(&mut self, server: ServerId, user: UserId) -> Handled<()> {
        match self.db().is_banned(server, user).await? {
            false => Ok(()),
            true if user == self.caller => Err(phrase!("you-are-banned").into()),
            true => Err(phrase!("player-is-banned", player = user).into()),
        }
    }

    /// Someone who joins a contest is told of their games where they joined.
    pub fn check_can_post(&self) -> Handled<()> {
        if self.request.bot_can_post() {
            Ok(())
        } else {
            Err(phrase!("join-where-i-can-post").into())
        }
    }

    /// Discord does not report who leaves a server, but it shows in an option that names them.
    pub async fn note_if_gone(&mut self, named: Option<User>) -> Handled<()> {
        if let (Some(server), Some(user)) = (self.place.server(), named)
            && !user.in_server
        {
            self.tx().await?.record_departure(server, user.id).await?;
        }
        Ok(())
    }

    /// Puts a caller who had left this server back on its leaderboard.
    pub async fn note_caller_is_here(&mut self) -> Handled<()> {
        let caller = self.caller;
        if let Some(server) = self.place.server()
            && self.db().has_departed(server, caller).await?
        {
            self.tx().await?.delete_departure(server, caller).await?;
        }
        Ok(())
    }
}
