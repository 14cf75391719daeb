//! The buttons under a board, and those that answer "Which game?".

use super::{board, moves, offers, plan, resign};
use crate::{
    commands::{
        analysis,
        coach::hint,
        routing::{Context, Handled, Handler, MayWrite, Routes},
    },
    delivery::HostedGame,
    game::{Denied, OfferKind},
    protocol::{
        Message, Style,
        buttons::{GameAction, OnGame},
    },
    text::phrase,
    views::{
        game::{board::outdated, refusal, status::status},
        position::{picker, playable::Playable},
    },
};

pub fn routes(routes: &mut Routes) {
    routes.button::<OnGame, _>();
}

impl Handler<MayWrite> for OnGame {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let Self { game: id, shown, action } = self;
        if action.changes_game() {
            // The revision must still be the one shown when the change is made.
            cx.begin().await?;
        }
        let game = cx.game(id).await?;
        let game = cx.visit(game, action.shows_turn()).await?;
        if action.goes_stale() && game.seat_of(cx.caller).is_none() {
            return Err(refusal::denied(&game, Denied::NotAPlayer).into());
        }
        if action.goes_stale() && game.revision() != shown && game.has_begun() {
            return Ok(cx.privately(outdated(&game, cx.now)));
        }
        match action {
            GameAction::Play(request) => moves::press(cx.begin().await?, &game, request).await,
            GameAction::More => more(cx, &game),
            GameAction::Analyse => analysis::open::of_game(cx, &game, &[]).await,
            GameAction::TryWall(wall) => {
                game.moving_seat(cx.caller).map_err(|denied| refusal::denied(&game, denied))?;
                Ok(cx.before_move(&game, picker::show(&game, wall)))
            }
            GameAction::Board => board::show(cx, &game),
            GameAction::Hint => hint::give(cx, game).await,
            GameAction::Resign => resign::ask(cx, &game),
            GameAction::Offer(kind) => offers::make(cx.begin().await?, id, kind).await,
            GameAction::Plan(line) => plan::add(cx, &game, &line).await,
        }
    }
}

/// The More button, which lists the rarer actions that are open to the caller.
fn more(cx: &Context, game: &HostedGame) -> Handled {
    let mut buttons = Vec::new();
    let mut add = |action, label, style| buttons.push(game.button(action).shown(label, style));
    add(GameAction::Analyse, phrase!("button-analyse"), Style::Primary);
    if let Ok(seat) = game.playing_seat(cx.caller) {
        if game.is_solo() && game.is_duel() {
            add(GameAction::Hint, phrase!("button-hint"), Style::Secondary);
        } else if !game.is_solo() && game.check_offer(OfferKind::Draw).is_ok() {
            add(GameAction::Offer(OfferKind::Draw), phrase!("button-draw"), Style::Secondary);
        }
        if game.check_offer(OfferKind::Takeback).and(game.takeback_ply(seat.index())).is_ok() {
            let label = phrase!("button-takeback");
            add(GameAction::Offer(OfferKind::Takeback), label, Style::Secondary);
        }
        add(GameAction::Resign, phrase!("button-resign"), Style::Danger);
    }
    Ok(cx.privately(Message::from(status(game)).row(buttons)))
}
