//! Keeping the engine out of games between people.

use daliz_rules::Position;

use crate::{
    coach::{HeldBack, is_close},
    commands::routing::{Context, Handled},
    delivery::HostedGame,
    text::phrase,
};

/// Refuses advice on a position that is close to one of the caller's games against people.
pub async fn check_far_from_own_games(cx: &mut Context, asked: &Position) -> Handled<()> {
    let own = own_games(cx).await?;
    if own.iter().any(|game| is_close(asked, game.record().position())) {
        // The game may be another server's, so it is not named.
        return Err(phrase!("engine-too-close").into());
    }
    Ok(())
}

/// What the review of a finished game must not tell the caller at present.
pub async fn held_back(cx: &mut Context, reviewed: &HostedGame) -> Handled<HeldBack> {
    let own = own_games(cx).await?;
    Ok(HeldBack::new(reviewed.record(), own.iter().map(|game| game.record())))
}

async fn own_games(cx: &mut Context) -> Handled<Vec<HostedGame>> {
    let caller = cx.caller;
    Ok(cx.db().games_between_people(caller).await?)
}
