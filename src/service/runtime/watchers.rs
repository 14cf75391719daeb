//! Tells the open pages of a game that it has changed.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::ids::GameId;

#[derive(Clone, Default)]
pub struct Watchers(Arc<Mutex<HashMap<GameId, watch::Sender<()>>>>);

pub struct Watch {
    watchers: Watchers,
    game: GameId,
    changes: watch::Receiver<()>,
}

impl Watchers {
    pub fn watch(&self, game: GameId) -> Watch {
        let changes = self.0.lock().entry(game).or_default().subscribe();
        Watch { watchers: self.clone(), game, changes }
    }

    pub fn tell(&self, game: GameId) {
        if let Some(sender) = self.0.lock().get(&game) {
            sender.send_replace(());
        }
    }
}

impl Watch {
    /// Resolves once the game has changed since the last call. Several changes count as one.
    pub async fn changed(&mut self) {
        // The sender stays for as long as any watch does, so this cannot fail.
        let _ = self.changes.changed().await;
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut games = self.watchers.0.lock();
        if games.get(&self.game).is_some_and(|sender| sender.receiver_count() == 1) {
            games.remove(&self.game);
        }
    }
}
