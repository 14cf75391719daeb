//! Makes the computer's moves, one search at a time on a thread of its own.
//!
//! The queue is the database, so it needs no memory and outlives a restart.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use daliz_engine::Engine;
use tokio_util::sync::CancellationToken;

use crate::{
    app::App,
    ids::GameId,
    ledger, store,
    worker::{TICK, in_background},
};

/// The strongest level's, which leaves time to post within two seconds.
const THINKING_TIME: Duration = Duration::from_millis(1400);
/// For the transposition table, which is nearly all that a search holds.
pub const MEGABYTES: usize = 16;

pub async fn run(app: Arc<App>, stop: CancellationToken) {
    while !stop.is_cancelled() {
        let (round, tick) = (app.thinker.begin(), app.clock.sleep(TICK));
        match stop.run_until_cancelled(take_next(&app)).await {
            Some(Ok(true)) => continue,
            Some(Err(error)) => tracing::warn!("the computer's move must wait: {error:#}"),
            Some(Ok(false)) | None => {}
        }
        app.thinker.finish(round);
        app.thinker.rest(round, tick, &stop).await;
    }
}

/// False if no game waits for the computer.
pub async fn take_next(app: &App) -> Result<bool> {
    let Some(id) = app.store.read().game_to_think_about().await? else { return Ok(false) };
    match think(app, id).await {
        Err(error) if store::is_unavailable(&error) => return Err(error),
        Err(error) => {
            tracing::error!(game = %id, "the computer cannot move: {error:#}");
            let mut db = app.store.write().await?;
            db.set_aside(id).await?;
            db.commit().await?;
        }
        Ok(()) => app.courier.wake(),
    }
    Ok(true)
}

async fn think(app: &App, id: GameId) -> Result<()> {
    let Some(seen) = app.store.read().game(id).await? else { return Ok(()) };
    let Some(level) = seen.computer_to_move() else { return Ok(()) };
    let (revision, record) = (seen.revision, seen.record);
    let search = move || {
        level.choose(
            &mut Engine::new(MEGABYTES),
            record.positions(),
            THINKING_TIME,
            &mut fastrand::Rng::new(),
        )
    };
    let chosen = in_background(search).await??;

    let (mut db, now) = (app.store.write().await?, app.clock.now());
    // The player may have resigned or taken a move back meanwhile.
    let Some(loaded) = db.game(id).await?.filter(|game| game.revision == revision) else {
        return Ok(());
    };
    let mut game = loaded.clone();
    let event = game.play(chosen, now).map_err(|denied| anyhow!("{chosen}: {denied:?}"))?;
    ledger::enter_and_owe(&mut db, &loaded, &mut game, event, None, now).await?;
    db.commit().await
}
