//! Keeping the engine out of games between people.

use daliz_rules::Position;

use crate::{
    club::is_close,
    commands::routing::{Context, Handled},
    game::Game,
    store::Among,
    text::phrase,
};

/// Whether people are playing it against each other.
pub fn is_contested(game: &Game) -> bool {
    game.turn().is_some() && !game.has_computer()
}

/// Refuses advice on a position that is close to one of the caller's contested games.
pub async fn check_far_from_own_games(cx: &mut Context, asked: &Position) -> Handled<()> {
    let caller = cx.caller;
    let own = cx.db().open_games(caller, Among::All).await?;
    if own.iter().any(|game| is_contested(game) && is_close(asked, game.record().position())) {
        // The game may be another server's, so it is not named.
        return Err(phrase!("engine-too-close").into());
    }
    Ok(())
}
