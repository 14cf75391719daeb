//! Deletes what need not be kept any longer.

use std::{collections::HashSet, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use strum::VariantArray;

use crate::{
    club::INVITATION_COOLDOWN,
    coach::Analysis,
    service::App,
    time::{DAY, YEAR},
};

const KEPT_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);
/// Sixty failed scrubs take half a minute, at one for each pass of the clocks.
const SCRUBS_UNTIL_WARNING: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
enum Chore {
    Interactions,
    TurnedDown,
    ErasedPairs,
    Vacations,
    Analyses,
    WebTokens,
    RemovedServers,
}

#[derive(Default)]
pub struct Housekeeping {
    failing: HashSet<Chore>,
    failed_scrubs: u32,
}

impl Housekeeping {
    /// Removes erased data from the database's log, if a reader kept it there. Call this often.
    pub async fn scrub_log(&mut self, app: &App) {
        let cause = match app.store.finish_scrub().await {
            Ok(true) => return self.failed_scrubs = 0,
            Ok(false) => anyhow!("another program is reading the database"),
            Err(error) => error,
        };
        self.failed_scrubs = self.failed_scrubs.saturating_add(1);
        if self.failed_scrubs == SCRUBS_UNTIL_WARNING {
            tracing::warn!("erased data may stay in the log until this passes: {cause:#}");
        }
    }

    /// Does the chores that are due. Each has its own transaction, so that a damaged page stops
    /// only the chore that reads it.
    pub async fn run(&mut self, app: &Arc<App>) {
        for &chore in Chore::VARIANTS {
            match chore.run(app).await {
                Ok(()) => drop(self.failing.remove(&chore)),
                Err(error) if self.failing.insert(chore) => {
                    tracing::error!(?chore, "old data stays: {error:#}")
                }
                Err(_) => {}
            }
        }
    }
}

impl Chore {
    async fn run(self, app: &Arc<App>) -> Result<()> {
        let mut tx = app.begin().await?;
        let now = tx.now;
        match self {
            Self::Interactions => tx.forget_interactions(now - DAY).await?,
            Self::TurnedDown => tx.forget_turned_down(now - INVITATION_COOLDOWN).await?,
            Self::ErasedPairs => tx.forget_erased_pairs(now - DAY).await?,
            Self::Vacations => tx.forget_vacations(now - YEAR).await?,
            Self::Analyses => tx.forget_analyses(now - Analysis::KEPT).await?,
            Self::WebTokens => tx.forget_web_tokens(now).await?,
            Self::RemovedServers => {
                if let Some(server) = tx.server_removed_by(now - KEPT_AFTER_REMOVAL).await? {
                    tx.erase_part_of_server(server).await?;
                }
            }
        }
        tx.commit().await
    }
}
