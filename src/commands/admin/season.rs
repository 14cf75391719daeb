//! `/admin season`.

use super::steps::{announce, ask};
use crate::{
    club::AdminAction,
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    ids::ServerId,
    protocol::{Reach, button},
    service::Leaderboards,
    text::phrase,
};

command! {
    struct Season("admin season", phrase!("command-admin-season")) {}
}

button! {
    /// The button names the season to end, so that a second press cannot end the next one.
    struct ConfirmSeason("adminseason") { season: u32 }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Season, _>().reach(Reach::Managers);
    routes.button::<ConfirmSeason, _>();
}

impl Handler for Season {
    async fn handle(self, cx: &mut Context) -> Handled {
        let server = cx.managed_server()?;
        let season = cx.db().current_season(server).await?;
        check_has_winner(cx, server, season).await?;
        Ok(ask(phrase!("season-question", season = season).into(), &ConfirmSeason { season }))
    }
}

impl Handler<Writing> for ConfirmSeason {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (server, season) = (cx.managed_server()?, self.season);
        if cx.tx().current_season(server).await? != season {
            return Err(phrase!("season-already-over", season = season).into());
        }
        check_has_winner(cx, server, season).await?;
        let winners = cx.tx().end_season(server).await?;
        announce(cx, AdminAction::SeasonEnded { season, winners }, None).await
    }
}

async fn check_has_winner(cx: &mut Context, server: ServerId, season: u32) -> Handled<()> {
    let now = cx.now;
    let boards = Leaderboards::of(cx.db(), server.into(), season, now).await?;
    if boards.rule_sets(cx.db()).await?.is_empty() {
        return Err(phrase!("season-empty", season = season).into());
    }
    Ok(())
}
