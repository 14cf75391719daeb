//! Give time.

use crate::{
    commands::routing::{Handled, Handler, Routes, Writing},
    delivery::HostedGame,
    ids::{GameId, UserId},
    protocol::{Button, Control, Style, button},
    text::phrase,
    views::game::board::outdated,
};

button! {
    /// `given` counts the gifts before this one, so that a double tap gives only once.
    struct GiveTime("give") { game: GameId, given: u32 }
}

pub fn routes(routes: &mut Routes) {
    routes.button::<GiveTime, _>();
}

/// The button, if the user can give time now.
pub fn button(game: &HostedGame, user: UserId) -> Option<Control> {
    let give = GiveTime { game: game.id(), given: game.gifts_of_time() };
    game.recipient_of_time(user)
        .ok()
        .map(|_| give.shown(phrase!("button-give-time"), Style::Secondary))
}

impl Handler<Writing> for GiveTime {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = cx.game(self.game).await?;
        if game.gifts_of_time() != self.given {
            return Ok(cx.privately(outdated(&game, cx.now)));
        }
        cx.apply(self.game, |game, caller, now| game.give_time(caller, now)).await
    }
}
