//! The buttons under a board, and those that answer "Which game?".

use super::{board, more, moves, offers, plan, resign};
use crate::{
    commands::{
        analysis,
        coach::hint,
        routing::{Handled, Handler, MayWrite, Routes},
    },
    game::Denied,
    protocol::buttons::{GameAction, OnGame},
    views::{
        game::{board::outdated, refusal},
        position::picker,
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
            GameAction::More => more::show(cx, &game),
            GameAction::Analyse => analysis::open::of_game(cx, &game, &[]).await,
            GameAction::TryWall(wall) => {
                game.moving_seat(cx.caller).map_err(|denied| refusal::denied(&game, denied))?;
                Ok(cx.before_move(&game, picker::show(&game, wall)))
            }
            GameAction::Board => board::show(cx, &game).await,
            GameAction::Hint => hint::give(cx, game).await,
            GameAction::Resign => resign::ask(cx, &game),
            GameAction::Offer(kind) => offers::make(cx.begin().await?, id, kind).await,
            GameAction::Plan(line) => plan::add(cx, &game, &line).await,
        }
    }
}
