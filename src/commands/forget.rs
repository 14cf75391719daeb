//! `/forget`.

use super::{Button, Context, Handled, Message, Reply, Tone};
use crate::{ledger, text::phrase};

pub fn ask() -> Reply {
    let erase = Button::Erase.shown(phrase!("button-erase"), Tone::Grave);
    Reply::Private(Message::from(phrase!("forget-question")).row([erase]))
}

pub async fn erase(cx: &mut Context<'_>) -> Handled {
    cx.write().await?;
    for loaded in cx.db.open_games(cx.caller, None).await? {
        let mut game = loaded.clone();
        let Ok(event) = game.withdraw(cx.caller, cx.now) else { continue };
        let cause = game.seat_of(cx.caller);
        ledger::enter_and_owe(&mut cx.db, &loaded, &mut game, event, cause, cx.now).await?;
    }
    cx.db.erase_user(cx.caller).await?;
    cx.app.names.forget(cx.caller);
    (cx.posts, cx.erases) = (true, true);
    Ok(cx.privately(phrase!("forgotten").into()))
}
