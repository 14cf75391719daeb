//! `/resign`, which asks first.

use super::{Button, Context, Handled, Message, Tone, refusal};
use crate::{game::Game, text::phrase};

pub fn ask(cx: &Context<'_>, game: &Game) -> Handled {
    game.playing_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let confirm = Button::ConfirmResign(game.id).shown(phrase!("button-resign"), Tone::Grave);
    let question = match game.has_opened() {
        true => phrase!("resign-question", game = game.id),
        false => phrase!("abort-question", game = game.id),
    };
    Ok(cx.privately(Message::from(question).row([confirm])))
}
