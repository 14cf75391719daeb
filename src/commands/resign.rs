//! `/resign`, which asks first.

use super::{Button, Context, Handled, Message, Tone, refusal};
use crate::{game::Game, ids::GameId, text::phrase};

pub fn ask(cx: &Context<'_>, game: &Game) -> Handled {
    game.playing_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let (question, confirm) = if game.can_abort() {
        (phrase!("abort-question", game = game.id), Button::ConfirmAbort(game.id))
    } else {
        (phrase!("resign-question", game = game.id), Button::ConfirmResign(game.id))
    };
    let confirm = confirm.shown(phrase!("button-resign"), Tone::Grave);
    Ok(cx.privately(Message::from(question).row([confirm])))
}

/// If the opponent has moved since the question, it would now be a loss, so it asks again.
pub async fn abort(cx: &mut Context<'_>, id: GameId) -> Handled {
    cx.write().await?;
    let game = cx.game(id).await?;
    if game.can_abort() { cx.apply(&game, Game::resign).await } else { ask(cx, &game) }
}
