//! The games in which the computer waits, because its move could be copied into a game between people.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use anyhow::Result;

use crate::{
    coach::is_same_position,
    delivery::HostedGame,
    game::Game,
    ids::{GameId, Revision},
    service::App,
};

/// For each held game, the id and revision of the game that it copies. This need not be stored,
/// because after a restart the computer checks each held game again.
#[derive(Default)]
pub struct Holds(HashMap<GameId, (GameId, Revision)>);

impl Holds {
    pub fn contains(&self, game: GameId) -> bool {
        self.0.contains_key(&game)
    }

    /// Holds the game if its player has the same position against a person, and says whether it did.
    pub async fn hold_if_copied(&mut self, app: &Arc<App>, seen: &HostedGame) -> Result<bool> {
        let Some(person) = seen.people().next() else { return Ok(false) };
        let others = app.store.read().games_between_people(person).await?;
        let copied = others.iter().find(|other| is_same_position(seen.record(), other.record()));
        let Some(copied) = copied else { return Ok(false) };
        let hold = |game: &mut Game, _| {
            if game.revision() == seen.revision() {
                game.hold_computer();
            }
        };
        let mut tx = app.begin().await?;
        tx.change(seen.id(), hold).await?;
        tx.commit().await?;
        self.0.insert(seen.id(), (copied.id(), copied.revision()));
        Ok(true)
    }

    /// Releases each hold where either game has changed, so that the computer checks the held game
    /// again.
    pub async fn release_changed(&mut self, app: &App) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let copied: Vec<_> = self.0.values().map(|&(game, _)| game).collect();
        let held: HashSet<_> = app.store.read().held_games().await?.into_iter().collect();
        let revisions: HashMap<_, _> =
            app.store.read().revisions(&copied).await?.into_iter().collect();
        self.0.retain(|game, (copied, revision)| {
            held.contains(game) && revisions.get(copied) == Some(revision)
        });
        Ok(())
    }
}
