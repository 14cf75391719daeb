//! Walk on: a plan along the player's shortest route.

use daliz_render::Scene;

use crate::{
    commands::routing::{Context, Handled, Handler, Routes, Writing},
    delivery::HostedGame,
    game::{Game, WalkUntil},
    protocol::{
        Button, Control, Message, Style,
        buttons::{ConfirmWalk, StopWalking, WalkOn},
    },
    text::{phrase, spaced},
    views::{
        game::{board::overview, refusal},
        position::playable::Playable,
    },
};

pub fn routes(routes: &mut Routes) {
    routes.button::<WalkOn, _>();
    routes.button::<ConfirmWalk, _>();
    routes.button::<StopWalking, _>();
}

pub fn stop_walking(game: &HostedGame) -> Control {
    StopWalking { game: game.id() }.shown(phrase!("button-stop-walking"), Style::Secondary)
}

impl Handler for WalkOn {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = cx.game(self.game).await?;
        let game = cx.visit(game, true).await?;
        let message = screen(cx, &game)?;
        Ok(cx.before_move(&game, message))
    }
}

impl Handler<Writing> for ConfirmWalk {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = cx.game(self.game).await?;
        // Nobody walks a route that they were not shown.
        if game.revision() != self.shown {
            return Ok(cx.privately(screen(cx, &game)?.line(phrase!("stale-button"))));
        }
        if game.seat_of(cx.caller).map(|seat| seat.index()) != Some(self.seat) {
            return Ok(cx.privately(screen(cx, &game)?));
        }
        let walk_on = |game: &mut Game, caller, now| game.walk_on(caller, self.until, now);
        if game.is_to_move(cx.caller) {
            return cx.apply(self.game, walk_on).await;
        }
        let changed = cx.change(self.game, walk_on).await?;
        Ok(cx.privately(screen(cx, &changed.game)?))
    }
}

impl Handler<Writing> for StopWalking {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let changed = cx.change(self.game, |game, caller, _| game.stop_walking(caller)).await?;
        Ok(cx.privately(overview(&changed.game, cx.now).line(phrase!("walk-ended"))))
    }
}

/// The caller's route, with the button that begins their walk or the one that stops it.
fn screen(cx: &Context, game: &HostedGame) -> Handled<Message> {
    let refuse = |denied| refusal::denied(game, denied);
    let seat = game.playing_seat(cx.caller).map_err(refuse)?;
    let route = game.walk_route(seat).map_err(refuse)?;
    let (id, moves) = (game.id(), spaced(&route));
    let scene = match route.first() {
        Some(&first) if game.mover() == Some(seat) => Scene::of(game.record()).with_advice(first),
        _ => Scene::of(game.record()).with_routes(),
    };
    let (opening, action) = if game.member(seat).is_walking() {
        (phrase!("walk-route", game = id, moves = moves), stop_walking(game))
    } else {
        let confirm = ConfirmWalk {
            game: id,
            shown: game.revision(),
            seat: seat.index(),
            until: WalkUntil::Jump,
        };
        (
            phrase!("walk-question", game = id, moves = moves),
            confirm.shown(phrase!("button-confirm"), Style::Success),
        )
    };
    let walk = game.member(seat).walk.filter(|walk| walk.stopped_by.is_none());
    let stops = walk.is_none_or(|walk| walk.until == WalkUntil::Jump);
    Ok(Message::from(opening)
        .lines(stops.then(|| phrase!("walk-terms")))
        .board(scene)
        .row([action, game.back()]))
}
