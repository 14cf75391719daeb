//! My game, and the list of a tournament's games.

use super::choose::load_to_read;
use crate::{
    commands::routing::{Context, Handled, Handler, Routes},
    protocol::buttons::{MyGame, TournamentGames},
    text::phrase,
    views::{
        game::board::overview,
        pager::long_pager,
        tournament::{buttons, games, standings},
    },
};

/// As many lines with the longest names as fit a message.
const PAGE: usize = 6;

pub fn routes(routes: &mut Routes) {
    routes.button::<MyGame, _>();
    routes.button::<TournamentGames, _>();
}

impl Handler for MyGame {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (tournament, caller) = (load_to_read(cx, self.id).await?, cx.caller);
        let mut own = cx.db().open_games(caller, tournament.settings.server).await?;
        own.retain(|game| game.terms().contest.tournament() == Some(self.id));
        own.sort_by_key(|game| game.urgency(caller));
        let [only] = &own[..] else {
            return Ok(cx.privately(games::own(&tournament, &own, caller, cx.now)));
        };
        let game = cx.visit(only.clone(), true).await?;
        Ok(cx.privately(overview(&game, cx.now)))
    }
}

impl Handler for TournamentGames {
    async fn handle(self, cx: &mut Context) -> Handled {
        let Self { id, page, list_page } = self;
        let tournament = load_to_read(cx, id).await?;
        cx.server()?;
        let players = standings::players_on(&tournament, page.into());
        let pairings = tournament.schedule().map(|it| it.pairings()).unwrap_or_default();
        let mut all = cx.db().open_tournament_games(id).await?;
        all.extend(cx.db().ended_tournament_games(id).await?.into_iter().rev());
        all.retain(|&(_, pairing)| {
            let paired = pairings.get(usize::from(pairing));
            paired.is_some_and(|paired| players.iter().any(|&player| paired.has(player)))
        });
        let pages = all.len().div_ceil(PAGE);
        let list_page = list_page.min(pages.saturating_sub(1));
        let shown: Vec<_> = all.iter().skip(list_page * PAGE).take(PAGE).map(|it| it.0).collect();
        let shown = cx.db().games(&shown).await?;
        let message = games::list(&tournament, &shown, cx.now)
            .row(long_pager(list_page, pages, |list_page| Self { id, page, list_page }))
            .row([buttons::standings(&tournament, page.into(), phrase!("button-back"))]);
        Ok(cx.privately(message))
    }
}
