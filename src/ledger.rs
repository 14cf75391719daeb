//! Storing a transition together with what follows from it.

use anyhow::Result;
use daliz_rules::Seat;

use crate::{
    Timestamp,
    game::{Event, Game, News},
    store::Db,
};

/// Saves `game` over `loaded`. Only one transition ever ends a game, so it is rated exactly once.
pub async fn enter(db: &mut Db, loaded: &Game, game: &mut Game) -> Result<()> {
    if game.terms.rated && loaded.outcome().is_none() && game.half_points(Seat::FIRST).is_some() {
        rate(db, game).await?;
    }
    db.save_game(loaded, game).await
}

/// The same for a transition that no reply will announce, so the courier owes it at once.
pub async fn enter_and_owe(
    db: &mut Db,
    loaded: &Game,
    game: &mut Game,
    event: Event,
    cause: Option<Seat>,
    now: Timestamp,
) -> Result<()> {
    enter(db, loaded, game).await?;
    db.owe(game, News { event, revision: game.revision, cause }, now, None).await.map(drop)
}

async fn rate(db: &mut Db, game: &mut Game) -> Result<()> {
    let users = [Seat::FIRST, Seat::SECOND].map(|seat| game.player(seat).person());
    let (Some(server), [Some(first), Some(second)]) = (game.home.server, users) else {
        return Ok(());
    };
    let rules = game.terms.setup.rules();
    let old = [db.rating(server, rules, first).await?, db.rating(server, rules, second).await?];
    for (user, rating) in [first, second].into_iter().zip(game.rate(old).into_iter().flatten()) {
        db.save_rating(server, rules, user, rating).await?;
    }
    Ok(())
}
