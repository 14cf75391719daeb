//! Makes the computer's moves, one search at a time on a thread of its own.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use daliz_engine::{Level, Unplayable, choose_among_four};
use tokio_util::sync::CancellationToken;

use super::{
    holds::Holds,
    schedule::{Party, Schedule},
};
use crate::{
    delivery::HostedGame,
    game::Game,
    ids::GameId,
    service::{App, EngineThread, TICK},
    store,
};

/// The size of the engine's table, which is enough for most positions that level 5 searches in its
/// time.
const TABLE_MEGABYTES: usize = 4;
/// How many games are loaded at a time. This bounds the memory that a long queue takes.
const BATCH: usize = 50;

pub struct Computer {
    app: Arc<App>,
    schedule: Schedule,
    holds: Holds,
    engine: EngineThread,
}

pub async fn run(app: Arc<App>, stop: CancellationToken) {
    let mut computer = Computer::new(app.clone());
    while !stop.is_cancelled() {
        let (pass, tick) = (app.computer.begin(), app.clock.sleep(TICK));
        match stop.run_until_cancelled(computer.move_in_next_game()).await {
            Some(Ok(true)) => continue,
            Some(Err(error)) => tracing::warn!("the computer's move must wait: {error:#}"),
            Some(Ok(false)) | None => {}
        }
        app.computer.finish(pass);
        app.computer.wait(pass, tick, &stop).await;
    }
}

impl Computer {
    pub fn new(app: Arc<App>) -> Self {
        let engine = EngineThread::new("computer", TABLE_MEGABYTES);
        Self { app, schedule: Schedule::default(), holds: Holds::default(), engine }
    }

    /// Returns false if no game waits for the computer.
    pub async fn move_in_next_game(&mut self) -> Result<bool> {
        self.update_schedule().await?;
        let Some((id, time)) = self.schedule.take(self.app.clock.uptime()) else {
            return Ok(false);
        };
        match self.think(id, time).await {
            Err(error) if store::is_unavailable(&error) => return Err(error),
            Err(error) => self.app.store.set_aside(id, &error),
            Ok(()) => {}
        }
        Ok(true)
    }

    async fn update_schedule(&mut self) -> Result<()> {
        self.holds.release_changed(&self.app).await?;
        let mut waiting = self.app.store.read().games_to_think_about().await?;
        waiting.retain(|&game| !self.holds.contains(game));
        for ids in self.schedule.keep_only(&waiting).chunks(BATCH) {
            let games = self.app.store.read().games(ids).await?;
            for &id in ids {
                match games.iter().find(|game| game.id() == id) {
                    Some(game) => self.schedule.add(id, party(game), self.app.clock.uptime()),
                    None => self.app.store.set_aside(id, &anyhow!("its seats are missing")),
                }
            }
        }
        Ok(())
    }

    async fn think(&mut self, id: GameId, time: Duration) -> Result<()> {
        let seen = self.app.store.read().game(id).await?.ok_or(anyhow!("its seats are missing"))?;
        if seen.awaits_computer() && self.holds.hold_if_copied(&self.app, &seen).await? {
            return Ok(());
        }
        let (revision, record) = (seen.revision(), seen.record().clone());
        let chosen = match seen.computer_to_move() {
            Some(level) => {
                let search = self.engine.run(move |engine| {
                    // Games differ from each other, and yet each can be played again move for move.
                    let rng =
                        &mut fastrand::Rng::with_seed(id.0 << 16 | record.moves().len() as u64);
                    if record.position().setup().players() == 2 {
                        level.choose(engine, record.positions(), time, rng)
                    } else {
                        choose_among_four(record.position(), rng).ok_or(Unplayable::Over)
                    }
                });
                Some(search.await??)
            }
            None => None,
        };
        let play = |game: &mut Game, now| match chosen {
            // The player may have resigned or taken a move back meanwhile.
            Some(chosen) if game.revision() == revision => game.play_for_computer(chosen, now),
            _ => Ok(()),
        };
        let mut tx = self.app.begin().await?;
        if let Some(changed) = tx.change(id, play).await? {
            changed
                .value
                .map_err(|denied| anyhow!("the computer's move was denied: {denied:?}"))?;
        }
        tx.commit().await
    }
}

fn party(game: &HostedGame) -> Party {
    Party {
        person: game.people().next(),
        slow: !game.is_duel() || game.computer_to_move().as_ref() == Level::ALL.last(),
    }
}
