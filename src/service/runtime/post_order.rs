//! Keeping a game's public messages in order, whether replies or the outbox send them.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::{ids::GameId, store::Job};

/// For each game, the messages that are on their way. Each one's token is cancelled when it is done.
#[derive(Clone, Default)]
pub struct PostOrder(Arc<Mutex<HashMap<GameId, Vec<CancellationToken>>>>);

/// One message's place in its game's order. Dropping it lets the next message go.
pub struct PlaceInLine {
    order: PostOrder,
    game: GameId,
    ahead: Vec<CancellationToken>,
    done: CancellationToken,
}

/// A notice that the reply to a command is about to carry. The outbox sends it if the reply fails.
pub struct CarriedNotice {
    pub job: Job,
    /// Only a game's messages have an order to keep.
    pub place: Option<PlaceInLine>,
}

impl PostOrder {
    pub fn join(&self, game: GameId) -> PlaceInLine {
        let mut lines = self.0.lock();
        let line = lines.entry(game).or_default();
        let (ahead, done) = (line.clone(), CancellationToken::new());
        line.push(done.clone());
        PlaceInLine { order: self.clone(), game, ahead, done }
    }
}

impl PlaceInLine {
    /// Resolves once the messages ahead have arrived or failed.
    pub async fn wait(&self) {
        for earlier in &self.ahead {
            earlier.cancelled().await;
        }
    }
}

impl Drop for PlaceInLine {
    fn drop(&mut self) {
        self.done.cancel();
        let mut lines = self.order.0.lock();
        let line = lines.entry(self.game).or_default();
        line.retain(|message| !message.is_cancelled());
        if line.is_empty() {
            lines.remove(&self.game);
        }
    }
}
