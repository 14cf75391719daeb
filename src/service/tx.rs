//! The transaction through which everything is changed.

use std::{
    collections::VecDeque,
    ops::{Deref, DerefMut},
    sync::Arc,
};

use anyhow::Result;

use super::app::App;
use crate::{
    delivery::HostedGame, game::Contest, ids::GameId, store::Transaction, time::Timestamp,
};

/// A transaction, which wakes the workers that it has given work once it is committed.
pub struct Tx {
    /// The moment at which this transaction got its turn at the database.
    pub now: Timestamp,
    pub(super) app: Arc<App>,
    pub(super) after_commit: AfterCommit,
    /// The games whose results are new, and have yet to reach their contests.
    pub(super) results: VecDeque<HostedGame>,
    rows: Transaction,
}

#[derive(Default)]
pub(super) struct AfterCommit {
    pub wake_outbox: bool,
    pub wake_computer: bool,
    /// The games whose boards look different now.
    pub changed_games: Vec<GameId>,
    /// Whether data was erased, which must not stay in the write-ahead log or come back with a
    /// backup.
    pub scrub: bool,
}

impl App {
    pub async fn begin(self: &Arc<Self>) -> Result<Tx> {
        let rows = self.store.write().await?;
        Ok(Tx {
            now: self.clock.now(),
            app: self.clone(),
            after_commit: AfterCommit::default(),
            results: VecDeque::new(),
            rows,
        })
    }
}

impl Tx {
    /// Passes the results that this transaction has stored on to their contests, which may begin
    /// or end further games. A commit does this by itself; call it earlier to read what follows.
    pub async fn pass_on_results(&mut self) -> Result<()> {
        while let Some(game) = self.results.pop_front() {
            match game.terms().contest {
                Contest::Casual => {}
                Contest::Ladder => self.settle_ladder_game(&game).await?,
                Contest::Tournament { id, pairing, .. } => {
                    self.score(id, pairing.into(), &game).await?
                }
            }
        }
        Ok(())
    }

    pub async fn commit(mut self) -> Result<()> {
        self.pass_on_results().await?;
        let Self { app, after_commit, rows, .. } = self;
        rows.commit().await?;
        if after_commit.scrub {
            tokio::join!(app.store.scrub(), app.store.publish_erasures());
        }
        after_commit.changed_games.into_iter().for_each(|game| app.watchers.tell(game));
        if after_commit.wake_outbox {
            app.outbox.wake();
        }
        if after_commit.wake_computer {
            app.computer.wake();
        }
        Ok(())
    }
}

impl Deref for Tx {
    type Target = Transaction;

    fn deref(&self) -> &Transaction {
        &self.rows
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Transaction {
        &mut self.rows
    }
}
