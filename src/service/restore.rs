//! Restoring a backup, and making up for what has happened since it was made.

use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;

use super::{app::App, tx::Tx};
use crate::{
    delivery::HostedGame,
    ids::UserId,
    store::{BackupFolder, Lock, Restoration},
    time::{Clock, Timestamp},
};

/// How far a restore moves revisions and other hidden counters forward. The gap is random, so that
/// two restores of one backup do not hand out the same numbers.
const HIDDEN_GAP: Range<u32> = 10_000_000..1_000_000_000;

/// What a restore did. It displays as sentences for the operator, one a line.
pub struct Restored {
    /// The last moment at which the bot was present, as the backup has it.
    as_of: Option<Timestamp>,
    games_running: i64,
    erased: usize,
    unlisted_erasures: usize,
    replaced: Option<PathBuf>,
}

/// Replaces the database with a backup. If the backup cannot be used, the database stays as it is.
pub async fn restore(
    lock: &Lock,
    backups: &BackupFolder,
    backup: &Path,
    clock: Arc<dyn Clock>,
) -> Result<Restored> {
    let restoration = Restoration::begin(lock, backups, backup).await?;
    // Only Discord knows the bot's own id, which nothing here needs.
    let app = App::new(restoration.draft.clone(), clock, UserId(0));
    let mut tx = app.begin().await?;
    let (now, as_of, gap) = (tx.now, tx.present_at().await?, fastrand::u32(HIDDEN_GAP));
    restoration.skip_used_numbers(&mut tx, gap).await?;
    tx.announce_anew(gap, as_of.unwrap_or(now)).await?;
    tx.skip_puzzles_since(as_of.unwrap_or(now)).await?;
    // The backup may hold cookies that their users have signed out since.
    tx.sign_everyone_out().await?;
    let (users, unlisted_erasures) = restoration.take_erasures(&mut tx).await?;
    for &user in &users {
        tx.forget(user).await?;
    }
    tx.commit().await?;
    let games_running = app.store.read().count_running_games().await?;
    let replaced = restoration.finish(now).await?;
    let erased = users.len();
    Ok(Restored { as_of, games_running, erased, unlisted_erasures, replaced })
}

impl Tx {
    /// Announces every open game and tournament again, because their messages on Discord may be
    /// ahead of the backup.
    async fn announce_anew(&mut self, gap: u32, as_of: Timestamp) -> Result<()> {
        for id in self.unfinished_games().await? {
            let roll_back = |game: &mut HostedGame, now| {
                game.apply(now, |game| game.roll_back(gap, as_of));
                game.announce_again(now);
            };
            self.change_hosted(id, roll_back).await?;
        }
        for id in self.all_tournaments().await? {
            if let Some(tournament) = self.readable_tournament(id).await?
                && !tournament.is_over()
            {
                self.refresh_tournament(&tournament).await?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let as_of = self.as_of.map(|at| format!(" as of {}", at.rfc3339()));
        writeln!(f, "Restored the database{}.", as_of.unwrap_or_default())?;
        if let Some(replaced) = &self.replaced {
            writeln!(f, "The one before is kept for 7 days as {}.", replaced.display())?;
        }
        writeln!(f, "Users who have used /forget since, and are erased again: {}.", self.erased)?;
        if self.unlisted_erasures > 0 {
            writeln!(
                f,
                "Uses of /forget that could NOT be repeated, because this backup is older than \
                 the list of erasures: {}. Those users' data is back.",
                self.unlisted_erasures
            )?;
        }
        write!(f, "Games in play, whose turns the bot announces anew: {}.", self.games_running)
    }
}
