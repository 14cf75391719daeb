//! `/resign`, which asks first.

use super::{Button, Context, Handled, Message, Tone, refusal};
use crate::{game::Game, ids::GameId, text::phrase};

pub fn ask(cx: &Context<'_>, game: &Game) -> Handled {
    game.playing_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let confirm = Button::ConfirmResign(game.id).shown(phrase!("button-resign"), Tone::Grave);
    Ok(cx.privately(Message::from(phrase!("resign-question", game = game.id)).row([confirm])))
}

pub async fn confirm(cx: &mut Context<'_>, id: GameId) -> Handled {
    cx.write().await?;
    let (game, caller) = (cx.game(id).await?, cx.caller);
    cx.apply(&game, |game| game.resign(caller)).await
}
