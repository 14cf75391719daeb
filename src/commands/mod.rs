//! Request in, reply out. Nothing here knows whether Discord or a terminal is asking.

mod alt_text;
mod announce;
mod board;
mod button;
mod catalog;
mod challenge;
mod choose;
mod context;
mod forget;
mod games;
mod help;
mod hint;
mod leaderboard;
mod limits;
mod naming;
mod order;
mod pad;
mod picker;
mod plan;
mod profile;
mod puzzle;
mod reading;
mod refusal;
mod replay;
mod reply;
mod request;
mod resign;
mod review;
mod settings;
mod status;
mod suggest;
mod time_control;
mod vacation;

use std::sync::atomic::Ordering;

use crate::{
    app::App,
    game::{Game, Wish},
    store,
    text::{Languages, phrase},
};
pub use alt_text::describe;
pub use announce::announce;
pub use button::{Button, Control, Tone};
pub use catalog::{Command, Kind, Parameter, Reach, catalog};
pub use context::REPLY_GRACE;
use context::{Context, Handled, Stop};
pub use naming::{PAWNS, arrow};
pub use order::Order;
pub use reply::{Attachment, Message, Reply, Row};
pub use request::{Action, Options, Permission, Request, Value};

/// Carries a request out. What it changes is committed before the reply is returned.
pub async fn handle(app: &App, request: &Request) -> (Reply, Languages) {
    let mut cx = Context::open(app, request);
    let routed = route(&mut cx).await;
    let languages = cx.languages;
    let handled = match routed {
        Ok(reply) => cx.commit().await.map(|()| reply),
        // A refusal is remembered too, or its replay might come when it would be carried out.
        Err(Stop::Refused(message)) => cx.commit().await.map(|()| Reply::Private(message)),
        Err(Stop::Broken(error)) => Err(error),
    };
    if handled.as_ref().is_err_and(store::is_unavailable) {
        app.turned_away.store(true, Ordering::Relaxed);
    }
    (handled.unwrap_or_else(|error| Reply::Private(failure(request, &error))), languages)
}

/// Logs an internal error, and returns what the user is told of it.
pub fn failure(request: &Request, error: &anyhow::Error) -> Message {
    tracing::error!(interaction = %request.id, "a command failed: {error:#}");
    if store::is_unavailable(error) { phrase!("cannot-save") } else { phrase!("internal-error") }
        .into()
}

async fn route(cx: &mut Context<'_>) -> Handled {
    let request = cx.request;
    cx.learn_languages().await?;
    match &request.action {
        Action::Command { name, options } => match name.as_str() {
            "challenge" => challenge::command(cx, options).await,
            "move" => order::command(cx, options, Order::read_move(options.text("to"))?).await,
            "wall" => order::command(cx, options, Order::read_wall(options.text("at"))?).await,
            "board" => order::command(cx, options, Order::Board).await,
            "resign" => order::command(cx, options, Order::Resign).await,
            "plan" => order::command(cx, options, plan::read(options.text("line"))?).await,
            "vacation" => vacation::command(cx, options).await,
            "draw" => order::command(cx, options, Order::Offer(Wish::Draw)).await,
            "takeback" => order::command(cx, options, Order::Offer(Wish::Takeback)).await,
            "games" => games::page(cx, 0).await,
            "settings" => settings::user(cx, options).await,
            "server" => settings::server(cx, options).await,
            "profile" => profile::command(cx, options).await,
            "leaderboard" => leaderboard::command(cx).await,
            "replay" => replay::command(cx, options).await,
            "forget" => Ok(forget::ask()),
            "hint" => order::command(cx, options, Order::Hint).await,
            "review" => {
                let game = choose::past_game(cx, options).await?;
                review::give(cx, game, false).await
            }
            "puzzle" => puzzle::command(cx).await,
            "help" => help::command(),
            _ => Err(phrase!("unknown-command").into()),
        },
        Action::Suggest { name, focused, options } => {
            suggest::suggest(cx, name, focused, options).await
        }
        Action::Press { .. } => match request.button() {
            Some(Button::Invitation(game, answer)) => challenge::press(cx, game, answer).await,
            Some(Button::ConfirmResign(game)) => cx.apply_to(game, Game::resign).await,
            Some(Button::ConfirmAbort(game)) => resign::abort(cx, game).await,
            Some(Button::Close(game)) => cx.apply_to(game, Game::close).await,
            Some(Button::ClearPlans(game)) => plan::clear(cx, game).await,
            Some(Button::Order(puzzle::ID, day, order)) => puzzle::press(cx, day, order).await,
            Some(Button::Review(id)) => {
                let game = cx.game(id).await?;
                review::give(cx, game, true).await
            }
            Some(Button::Order(game, shown, order)) => order::press(cx, game, shown, order).await,
            Some(Button::Offer(id, proposal, agrees)) => {
                cx.apply_to(id, |game, caller, now| game.answer(caller, proposal, agrees, now))
                    .await
            }
            Some(Button::Rematch(game)) => challenge::rematch(cx, game).await,
            Some(Button::Games(page)) => games::page(cx, page).await,
            Some(Button::Leaderboard(rules, page)) => leaderboard::press(cx, rules, page).await,
            Some(Button::View(game, ply)) => replay::view(cx, game, ply).await,
            Some(Button::Erase) => forget::erase(cx).await,
            Some(Button::Spacer) | None => Err(phrase!("unknown-button").into()),
        },
    }
}
