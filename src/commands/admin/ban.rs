//! `/admin ban` and `/admin unban`.

use super::steps::{announce, ask};
use crate::{
    club::AdminAction,
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    ids::{ServerId, UserId},
    protocol::{Reach, User, button},
    text::phrase,
};

command! {
    struct Ban("admin ban", phrase!("command-admin-ban")) {
        player: User = phrase!("option-admin-player"),
    }
    struct Unban("admin unban", phrase!("command-admin-unban")) {
        player: User = phrase!("option-admin-player"),
    }
}

button! {
    struct ConfirmBan("adminban") { player: UserId }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Ban, _>().reach(Reach::Managers);
    routes.command::<Unban, _>().reach(Reach::Managers);
    routes.button::<ConfirmBan, _>();
}

/// A ban can be lifted, but the games that it ends stay ended, so it asks first.
impl Handler for Ban {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (server, player) = (cx.managed_server()?, self.player.id);
        if self.player.bot {
            return Err(phrase!("bots-are-not-banned").into());
        }
        check_is_new(cx, server, player).await?;
        let games = cx.db().open_game_ids(player, server).await?.len();
        let question = phrase!("ban-question", player = player, games = games);
        Ok(ask(question.into(), &ConfirmBan { player }))
    }
}

impl Handler<Writing> for ConfirmBan {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (server, player) = (cx.managed_server()?, self.player);
        check_is_new(cx, server, player).await?;
        cx.tx().ban(server, player).await?;
        announce(cx, AdminAction::Banned { player }, None).await
    }
}

impl Handler<Writing> for Unban {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (server, player) = (cx.managed_server()?, self.player.id);
        if !cx.tx().delete_ban(server, player).await? {
            return Err(phrase!("not-banned", player = player).into());
        }
        announce(cx, AdminAction::Unbanned { player }, None).await
    }
}

async fn check_is_new(cx: &mut Context, server: ServerId, player: UserId) -> Handled<()> {
    if cx.db().is_banned(server, player).await? {
        return Err(phrase!("already-banned", player = player).into());
    }
    Ok(())
}
