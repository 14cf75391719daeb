//! `/resign`, which asks first.

use super::{Button, Context, Handled, Message, Tone, refusal};
use crate::{game::Game, text::phrase};

pub fn ask(cx: &Context<'_>, game: &Game) -> Handled {
    game.playing_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let confirm = Button::ConfirmResign(game.id).shown(phrase!("button-resign"), Tone::Grave);
    let question = if game.can_abort() {
        phrase!("abort-question", game = game.id)
    } else {
        phrase!("resign-question", game = game.id)
    };
    Ok(cx.privately(Message::from(question).row([confirm])))
}
