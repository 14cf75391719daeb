//! `/resign`, which asks first, and closing a stalled game.

use crate::{
    commands::{
        games::choose::{choose, running_games},
        routing::{Context, Handled, Handler, Routes, Writing, command},
    },
    delivery::HostedGame,
    game::Game,
    ids::GameId,
    protocol::{
        Button, Message, Style, button,
        buttons::{Close, GameAction},
    },
    text::phrase,
    views::{game::refusal, position::playable::Playable},
};

command! {
    struct Resign("resign", phrase!("command-resign")) {
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
}

button! {
    struct ConfirmResign("resign") { game: GameId }
    /// Resigns only while that would still abort the game.
    struct ConfirmAbort("abort") { game: GameId }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Resign, _>();
    routes.button::<ConfirmResign, _>();
    routes.button::<ConfirmAbort, _>();
    routes.button::<Close, _>();
}

impl Handler for Resign {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = choose(cx, self.game, &GameAction::Resign).await?;
        ask(cx, &game)
    }
}

pub fn ask(cx: &Context, game: &HostedGame) -> Handled {
    game.playing_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let id = game.id();
    let (question, confirm) = if game.can_abort() {
        (phrase!("abort-question", game = id), ConfirmAbort { game: id }.id())
    } else {
        (phrase!("resign-question", game = id), ConfirmResign { game: id }.id())
    };
    Ok(cx.privately(
        Message::from(question)
            .row([confirm.shown(phrase!("button-resign"), Style::Danger), game.back()]),
    ))
}

impl Handler<Writing> for ConfirmResign {
    async fn handle(self, cx: &mut Writing) -> Handled {
        cx.apply(self.game, Game::resign).await
    }
}

impl Handler<Writing> for ConfirmAbort {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = cx.game(self.game).await?;
        // If the opponent has moved since the question, resigning is now a loss, so the player is
        // asked again.
        if game.can_abort() { cx.apply(self.game, Game::resign).await } else { ask(cx, &game) }
    }
}

impl Handler<Writing> for Close {
    async fn handle(self, cx: &mut Writing) -> Handled {
        cx.apply(self.game, Game::close).await
    }
}
