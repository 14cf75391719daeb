//! Storing a transition together with what follows from it.

use anyhow::Result;
use daliz_rules::Seat;

use crate::{game::Game, store::Db};

/// Saves `game` over `loaded`. Only one transition ever ends a game, so it is rated exactly once.
pub async fn enter(db: &mut Db, loaded: &Game, game: &mut Game) -> Result<()> {
    if loaded.outcome().is_none() && game.half_points(Seat::FIRST).is_some() {
        rate(db, game).await?;
    }
    db.save_game(loaded, game).await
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
