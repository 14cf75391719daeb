//! Next game and Skip, which go through the games that wait for the caller.

use super::{choose::by_urgency, list::open_games_button};
use crate::{
    commands::routing::{Context, Handled, Handler, Routes},
    delivery::HostedGame,
    ids::GameId,
    protocol::{
        Button, Message, Style,
        buttons::{NextGame, Skip},
    },
    text::phrase,
    views::game::{board::overview, invitation::invitation},
};

pub fn routes(routes: &mut Routes) {
    routes.button::<NextGame, _>();
    routes.button::<Skip, _>();
}

impl Handler for NextGame {
    async fn handle(self, cx: &mut Context) -> Handled {
        show_next(cx, None).await
    }
}

impl Handler for Skip {
    async fn handle(self, cx: &mut Context) -> Handled {
        show_next(cx, Some(self.game)).await
    }
}

async fn show_next(cx: &mut Context, skipped: Option<GameId>) -> Handled {
    let mut waiting = by_urgency(cx).await?;
    waiting.retain(|game| game.waits_for(cx.caller));
    let count = waiting.len();
    if count == 0 {
        return Ok(cx.privately(Message::from(phrase!("none-waits")).row([open_games_button()])));
    }
    let skipped = waiting.iter().position(|game| Some(game.id()) == skipped);
    let game = waiting.swap_remove(skipped.map_or(0, |index| (index + 1) % count));
    let game = cx.visit(game, true).await?;
    let message =
        if game.has_begun() { overview(&game, cx.now) } else { invitation(&game, cx.now) };
    let message = with_skip(cx, &game, message).await?;
    Ok(cx.privately(message))
}

/// Adds Skip to a private board, if its game and another wait for the caller.
pub async fn with_skip(cx: &mut Context, game: &HostedGame, message: Message) -> Handled<Message> {
    let caller = cx.caller;
    let is_another = |other: &HostedGame| other.id() != game.id() && other.waits_for(caller);
    if !game.waits_for(caller) || !by_urgency(cx).await?.iter().any(is_another) {
        return Ok(message);
    }
    let skip = Skip { game: game.id() }.shown(phrase!("button-skip"), Style::Secondary);
    Ok(message.with_spare_button(skip))
}
