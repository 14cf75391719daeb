//! Completions over all the games of a server.

use crate::{
    commands::routing::{Context, Focus, Handled},
    delivery::HostedGame,
    protocol::Choices,
    text::{Arg, Phrase, phrase},
};

/// How many of the games that fit the typed text are loaded, since a command may not apply to all.
const LOADED: usize = 100;

pub async fn running_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    search(cx, focus, false, |game| game.has_begun()).await
}

pub async fn finished_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    search(cx, focus, true, |game| game.has_begun()).await
}

pub async fn standing_results(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    search(cx, focus, true, |game| game.can_be_annulled()).await
}

async fn search(
    cx: &mut Context,
    focus: &Focus,
    finished: bool,
    applies: fn(&HostedGame) -> bool,
) -> Handled<Choices> {
    let server = cx.managed_server()?;
    let games = cx
        .db()
        .search_games_in(server, finished, |id, names| focus.fits(id, names), LOADED)
        .await?;
    Ok(games.iter().filter(|game| applies(game)).map(choice).collect())
}

fn choice(game: &HostedGame) -> (Phrase, String) {
    let names = Arg::list(game.members().iter().filter_map(|it| it.name.clone()).map(Arg::Name));
    (phrase!("admin-game-label", game = game.id(), names = names), game.id().to_string())
}
