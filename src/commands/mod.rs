//! Request in, reply out. Nothing here knows whether Discord or a terminal is asking.

mod announce;
mod board;
mod button;
mod catalog;
mod challenge;
mod choose;
mod context;
mod help;
mod order;
mod plan;
mod reading;
mod refusal;
mod reply;
mod request;
mod resign;
mod settings;
mod time_control;
mod vacation;

use crate::{app::App, store, text::phrase};
pub use announce::announce;
pub use board::{PAWNS, arrow, describe};
pub use button::{Button, Control, Tone};
pub use catalog::{Command, Kind, Parameter, catalog};
pub use context::REPLY_GRACE;
use context::{Context, Handled, Stop};
use order::Order;
pub use reply::{Attachment, Message, Reply};
pub use request::{Action, Options, Permission, Request, Value};
pub use vacation::YEAR;

/// Carries a request out. What it changes is committed before the reply is returned.
pub async fn handle(app: &App, request: &Request) -> Reply {
    let mut cx = Context::open(app, request);
    let handled = match route(&mut cx).await {
        Ok(reply) => cx.commit().await.map(|()| reply),
        // A refusal is remembered too, or its replay might come when it would be carried out.
        Err(Stop::Refused(message)) => cx.commit().await.map(|()| Reply::Private(message)),
        Err(Stop::Broken(error)) => Err(error),
    };
    handled.unwrap_or_else(|error| {
        tracing::error!(interaction = %request.id, "a command failed: {error:#}");
        let unavailable = store::is_unavailable(&error);
        Reply::Private(
            if unavailable { phrase!("cannot-save") } else { phrase!("internal-error") }.into(),
        )
    })
}

async fn route(cx: &mut Context<'_>) -> Handled {
    let request = cx.request;
    match &request.action {
        Action::Command { name, options } => match name.as_str() {
            "challenge" => challenge::command(cx, options).await,
            "move" => order::command(cx, options, Order::read_move(options.text("to"))?).await,
            "wall" => order::command(cx, options, Order::read_wall(options.text("at"))?).await,
            "board" => order::command(cx, options, Order::Board).await,
            "resign" => order::command(cx, options, Order::Resign).await,
            "plan" => order::command(cx, options, plan::read(options.text("line"))?).await,
            "vacation" => vacation::command(cx, options).await,
            "settings" => settings::command(cx, options).await,
            "help" => Ok(help::command()),
            _ => Err(phrase!("unknown-command").into()),
        },
        Action::Press { custom_id, .. } => match Button::read(custom_id) {
            Some(Button::Invitation(game, answer)) => challenge::press(cx, game, answer).await,
            Some(Button::ConfirmResign(game)) => resign::confirm(cx, game).await,
            Some(Button::Close(game)) => resign::close(cx, game).await,
            Some(Button::ClearPlans(game)) => plan::clear(cx, game).await,
            None => Err(phrase!("unknown-button").into()),
        },
    }
}
