//! Getting a game's review: from the store, or else from the engine.

use std::sync::Arc;

use anyhow::Result;
use daliz_engine::Judgement;

use crate::{
    commands::routing::{Context, Handled, MayWrite},
    delivery::HostedGame,
    service::{App, EngineThread, Ticket},
    text::{Phrase, phrase},
};

pub fn check_reviewable(game: &HostedGame) -> Result<(), Phrase> {
    // A review of a running game would be advice against a person.
    if game.outcome().is_none() {
        return Err(phrase!("review-unfinished", game = game.id()));
    }
    if !game.is_duel() {
        return Err(phrase!("not-for-four"));
    }
    if game.record().moves().is_empty() {
        return Err(phrase!("review-no-moves", game = game.id()));
    }
    Ok(())
}

/// The stored review, which has a judgement for each move.
pub async fn stored(cx: &mut Context, game: &HostedGame) -> Handled<Option<Vec<Judgement>>> {
    if check_reviewable(game).is_err() {
        return Ok(None);
    }
    Ok(cx.db().review(game.id()).await?)
}

/// Takes a place in the engine's queue. The future searches the game and stores its review.
pub fn enqueue(
    cx: &MayWrite,
    game: &HostedGame,
) -> Handled<impl Future<Output = Result<Vec<Judgement>>> + use<>> {
    check_reviewable(game)?;
    Ok(search(cx.app(), cx.ticket(&cx.slow_jobs().searches)?, game.clone()))
}

async fn search(
    app: Arc<App>,
    ticket: Ticket<EngineThread>,
    game: HostedGame,
) -> Result<Vec<Judgement>> {
    let permit = ticket.wait().await;
    // Someone ahead in the queue may have asked for the same game.
    if let Some(known) = app.store.read().review(game.id()).await? {
        return Ok(known);
    }
    let record = game.record().clone();
    let judgements = permit.worker.run(move |engine| engine.review(&record, &mut || {})).await??;
    let mut tx = app.begin().await?;
    tx.save_review(game.id(), &judgements).await?;
    tx.commit().await?;
    Ok(judgements)
}
