//! Completions over all the games of a server.

use std::cmp::Reverse;

use crate::{
    commands::routing::{Context, Focus, Handled},
    delivery::HostedGame,
    protocol::Choices,
    text::{Arg, phrase},
};

/// How many of the newest games are searched for a name. A game's number finds it at any age.
const SEARCHED: u32 = 100;

pub async fn running_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let server = cx.managed_server()?;
    let mut ids = cx.db().open_games_in(server, None).await?;
    ids.retain(|id| id.to_string().starts_with(digits(focus)));
    ids.sort_by_key(|id| Reverse(id.0));
    ids.truncate(SEARCHED as usize);
    let mut games = cx.db().games(&ids).await?;
    games.retain(|game| game.has_begun());
    Ok(matching(&games, focus))
}

pub async fn finished_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    finished(cx, focus, |game| game.has_begun()).await
}

pub async fn standing_results(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    finished(cx, focus, |game| game.can_be_annulled()).await
}

async fn finished(
    cx: &mut Context,
    focus: &Focus,
    fits: fn(&HostedGame) -> bool,
) -> Handled<Choices> {
    let server = cx.managed_server()?;
    let ids = cx.db().finished_games_in(server, digits(focus), SEARCHED).await?;
    let mut games = cx.db().games(&ids).await?;
    games.retain(fits);
    Ok(matching(&games, focus))
}

/// What has been typed if it is a number, and otherwise nothing.
fn digits(focus: &Focus) -> &str {
    let typed = focus.typed.trim_start_matches('#');
    if typed.bytes().all(|byte| byte.is_ascii_digit()) { typed } else { "" }
}

fn matching(games: &[HostedGame], focus: &Focus) -> Choices {
    let choice = |game: &HostedGame| {
        let names: Vec<_> =
            game.members().iter().filter_map(|member| member.name.clone()).collect();
        let fits = focus.fits(game.id(), &names);
        let names = Arg::list(names.into_iter().map(Arg::Name));
        let label = phrase!("admin-game-label", game = game.id(), names = names);
        fits.then(|| (label, game.id().to_string()))
    };
    games.iter().filter_map(choice).collect()
}
