//! The games whose clocks were running when their player lost a rated game on time.

use anyhow::Result;

use crate::{
    ids::{GameId, UserId},
    store::connection::access::Transaction,
};

impl Transaction {
    pub async fn save_absence(&mut self, user: UserId, game: GameId) -> Result<()> {
        let insert = sqlx::query("INSERT OR IGNORE INTO absences VALUES (?, ?)");
        insert.bind(user).bind(game).execute(self.writing().await?).await?;
        Ok(())
    }

    /// Returns whether the user was absent from this game.
    pub async fn take_absence(&mut self, user: UserId, game: GameId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM absences WHERE user_id = ? AND game_id = ?");
        Ok(delete.bind(user).bind(game).execute(self.writing().await?).await?.rows_affected() > 0)
    }

    pub async fn delete_absences(&mut self, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM absences WHERE user_id = ?");
        delete.bind(user).execute(self.writing().await?).await?;
        Ok(())
    }
}
