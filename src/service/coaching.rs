//! Advice and reviews for one user, within the rules of fair play.

use std::sync::Arc;

use anyhow::Result;
use daliz_engine::Review;
use daliz_rules::Record;

use super::{
    app::App,
    runtime::{slow_jobs::Ticket, threads::Threads},
};
use crate::{
    coach::{HeldBack, NoAdvice, check_advice},
    game::Game,
    ids::{GameId, UserId},
    store::Db,
};

/// Why the engine may not advise a user on the end of `asked`, if it may not. `source` is the game
/// that the position was opened from. Every hint and every analysis must ask this first.
pub async fn advice_refusal(
    db: &mut Db,
    user: UserId,
    asked: &Record,
    source: Option<&Game>,
) -> Result<Option<NoAdvice>> {
    let own = db.games_between_people(user).await?;
    Ok(check_advice(asked, source, own.iter().map(|game| game.record())).err())
}

/// What the review of a finished game must not tell a user at present.
pub async fn held_back(db: &mut Db, user: UserId, reviewed: &Record) -> Result<HeldBack> {
    let own = db.games_between_people(user).await?;
    Ok(HeldBack::new(reviewed, own.iter().map(|game| game.record())))
}

/// Waits its turn, and then reviews a finished game of two and stores the review.
pub async fn make_review(
    app: Arc<App>,
    ticket: Ticket<Threads>,
    game: GameId,
    record: Record,
) -> Result<Review> {
    let permit = ticket.wait().await;
    // Someone ahead in the queue may have asked for the same game.
    if let Some(known) = app.store.read().review(game).await? {
        return Ok(known);
    }
    let review = permit
        .worker
        .run(move || daliz_engine::review(&record, daliz_engine::PROOF_MEGABYTES, &mut |_| {}))
        .await??;
    let mut tx = app.begin().await?;
    tx.save_review(game, &review).await?;
    tx.commit().await?;
    Ok(review)
}
