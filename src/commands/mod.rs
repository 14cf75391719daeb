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
mod reading;
mod refusal;
mod reply;
mod request;
mod resign;

use crate::{app::App, text::phrase};
pub use announce::announce;
pub use board::{PAWNS, arrow, describe};
pub use button::{Button, Control, Tone};
pub use catalog::{Command, Kind, Parameter, catalog};
use context::{Context, Handled, Stop};
use order::Order;
pub use reply::{Attachment, Message, Reply};
pub use request::{Action, Options, Request, Value};

/// Carries a request out. What it changes is committed before the reply is returned.
pub async fn handle(app: &App, request: &Request) -> Reply {
    let handled = async {
        let mut cx = Context::open(app, request);
        let reply = route(&mut cx).await?;
        cx.commit().await?;
        Ok(reply)
    };
    match handled.await {
        Ok(reply) => reply,
        Err(Stop::Refused(message)) => Reply::Private(message),
        Err(Stop::Broken(error)) => {
            tracing::error!(interaction = %request.id, "a command failed: {error:#}");
            Reply::Private(phrase!("internal-error").into())
        }
    }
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
            "help" => Ok(help::command()),
            _ => Err(phrase!("unknown-command").into()),
        },
        Action::Press { custom_id, .. } => match Button::read(custom_id) {
            Some(Button::Invitation(game, answer)) => challenge::press(cx, game, answer).await,
            Some(Button::ConfirmResign(game)) => resign::confirm(cx, game).await,
            None => Err(phrase!("unknown-button").into()),
        },
    }
}
