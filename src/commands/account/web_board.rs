//! Open board, and Sign out.

use super::settings;
use crate::{
    commands::routing::{Handled, Handler, Routes, Writing},
    protocol::{
        Message, WayIn,
        buttons::{OpenBoard, SignOut},
    },
    service::LINK_LIFE,
    text::phrase,
    views::{game::refusal, position::playable::Playable},
};

pub fn routes(routes: &mut Routes) {
    routes.button::<OpenBoard, _>();
    routes.button::<SignOut, _>();
}

impl Handler<Writing> for OpenBoard {
    async fn handle(self, cx: &mut Writing) -> Handled {
        if !cx.has_web_board() {
            return Err(phrase!("web-off").into());
        }
        let (game, caller) = (cx.game(self.game).await?, cx.caller);
        game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
        let message = if game.seat_of(caller).is_some() {
            let token = cx.tx().sign_in_link(caller).await?;
            Message::from(phrase!("web-link", minutes = LINK_LIFE.as_secs() / 60))
                .linked(game.id(), WayIn::SignIn(token))
        } else if game.venue().server().is_some() {
            Message::from(phrase!("web-watch", game = game.id())).linked(game.id(), WayIn::Straight)
        } else {
            return Err(phrase!("web-players-only").into());
        };
        Ok(cx.privately(message.row(cx.request.pressed_privately().then(|| game.back()))))
    }
}

impl Handler<Writing> for SignOut {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let caller = cx.caller;
        cx.tx().sign_out(caller).await?;
        let screen = settings::screen(cx).await?.line(phrase!("web-signed-out"));
        Ok(cx.privately(screen))
    }
}
