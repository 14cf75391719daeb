//! `/admin annul`.

use super::{
    steps::{announce, ask, server_game},
    suggest::finished_games,
};
use crate::{
    club::AdminAction,
    commands::routing::{Context, Handled, Handler, Routes, command},
    game::Game,
    ids::GameId,
    protocol::{Message, Reach, button},
    text::{Phrase, phrase},
    views::game::status::status,
};

command! {
    struct Annul("admin annul", phrase!("command-admin-annul")) {
        game: GameId = phrase!("option-admin-game") => finished_games,
    }
}

button! {
    struct ConfirmAnnul("adminannul") { game: GameId }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Annul>().reach(Reach::Servers);
    routes.button::<ConfirmAnnul>();
}

impl Handler for Annul {
    async fn handle(self, cx: &mut Context) -> Handled {
        cx.managed_server()?;
        let game = server_game(cx, self.game).await?;
        if !game.can_be_annulled() {
            return Err(refusal(&game).into());
        }
        let question = Message::from(status(&game)).line(phrase!("annul-question"));
        Ok(ask(question, &ConfirmAnnul { game: self.game }))
    }
}

impl Handler for ConfirmAnnul {
    async fn handle(self, cx: &mut Context) -> Handled {
        let server = cx.managed_server()?;
        cx.tx().await?;
        let game = server_game(cx, self.game).await?;
        let refund =
            cx.tx().await?.annul(server, self.game).await?.ok_or_else(|| refusal(&game))?;
        announce(cx, AdminAction::Annulled { game: self.game, refund }, Some(&game)).await
    }
}

fn refusal(game: &Game) -> Phrase {
    if game.is_annulled() {
        phrase!("already-annulled", game = game.id())
    } else {
        phrase!("no-result-to-annul", game = game.id())
    }
}
