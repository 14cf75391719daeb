//! `/plan`: conditional moves, which only their owner ever sees.

use daliz_render::Scene;
use daliz_rules::Seat;

use super::walk::stop_walking;
use crate::{
    commands::{
        games::choose::{choose, running_games},
        routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    },
    delivery::HostedGame,
    game::{MoveRequest, Plans, Step},
    ids::GameId,
    protocol::{Button, Control, Message, Style, button, buttons::GameAction},
    text::{phrase, spaced},
    views::{game::refusal, position::playable::Playable},
};

command! {
    struct Plan("plan", phrase!("command-plan")) {
        line: Option<Vec<Step<MoveRequest>>> = phrase!("option-line"),
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
}

button! {
    struct ClearPlans("unplan") { game: GameId }
    /// `key` is the line's [`Game::plan_key`].
    struct ShowLine("line") { game: GameId, key: u64 }
    struct DeleteLine("unline") { game: GameId, key: u64 }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Plan, _>();
    routes.button::<ClearPlans, _>();
    routes.button::<ShowLine, _>();
    routes.button::<DeleteLine, _>();
}

impl Handler<MayWrite> for Plan {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let line = self.line.unwrap_or_default();
        if !line.is_empty() {
            // The game that is chosen must still be the right one when it is changed.
            cx.begin().await?;
        }
        let game = choose(cx, self.game, &GameAction::Plan(line.clone())).await?;
        add(cx, &game, &line).await
    }
}

/// Adds the line, if there is one, and lists them all.
pub async fn add(cx: &mut MayWrite, game: &HostedGame, line: &[Step<MoveRequest>]) -> Handled {
    let seat = planning_seat(cx, game)?;
    if line.is_empty() {
        return Ok(cx.privately(listing(game, seat, 0)));
    }
    let changed =
        cx.begin().await?.change(game.id(), |game, caller, _| game.plan(caller, line)).await?;
    let (Plans(before), Plans(after)) =
        (&game.member(seat).plans, &changed.game.member(seat).plans);
    let added = after.iter().position(|line| !before.contains(line));
    let mut message = listing(&changed.game, seat, added.unwrap_or(0));
    if changed.value > 0 {
        message = message.line(phrase!("plan-replaced", count = changed.value));
    }
    if game.mover() == Some(seat) {
        message = message.line(phrase!("plan-move-first"));
    }
    Ok(cx.privately(message))
}

impl Handler<Writing> for ClearPlans {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let changed = cx.change(self.game, |game, caller, _| game.clear_plans(caller)).await?;
        let seat = planning_seat(cx, &changed.game)?;
        Ok(cx.privately(listing(&changed.game, seat, 0)))
    }
}

impl Handler for ShowLine {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = cx.game(self.game).await?;
        let seat = planning_seat(cx, &game)?;
        Ok(cx.privately(match game.find_plan(seat, self.key) {
            Some(index) => listing(&game, seat, index),
            None => listing(&game, seat, 0).line(phrase!("plan-gone")),
        }))
    }
}

impl Handler<Writing> for DeleteLine {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let changed =
            cx.change(self.game, |game, caller, _| game.delete_plan(caller, self.key)).await?;
        let seat = planning_seat(cx, &changed.game)?;
        let result = if changed.value { phrase!("plan-deleted") } else { phrase!("plan-gone") };
        Ok(cx.privately(listing(&changed.game, seat, 0).line(result)))
    }
}

fn planning_seat(cx: &Context, game: &HostedGame) -> Handled<Seat> {
    Ok(game.planning_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?)
}

/// Lists the lines, and pictures the end of the `chosen` one.
fn listing(game: &HostedGame, seat: Seat, chosen: usize) -> Message {
    let Plans(lines) = &game.member(seat).plans;
    let id = game.id();
    let is_walking = game.member(seat).is_walking();
    let walking = is_walking.then(|| phrase!("walking"));
    let exits = is_walking.then(|| stop_walking(game)).into_iter().chain([game.back()]);
    let Some(pictured) = lines.get(chosen) else {
        return Message::from(walking.unwrap_or(phrase!("plan-none", game = id))).row(exits);
    };
    let own_first = game.mover() == Some(seat);
    let written = |(index, line): (usize, &Vec<Step>)| {
        let bold = |index: usize| if index.is_multiple_of(2) == own_first { "**" } else { "" };
        let steps = line
            .iter()
            .enumerate()
            .map(|(i, &step)| format!("{0}{1}{0}", bold(i), refusal::written(step)));
        phrase!(
            "plan-entry",
            number = index + 1,
            line = phrase!("plan-line", moves = spaced(steps))
        )
    };
    let choice = |(index, line): (usize, &Vec<Step>)| Control {
        id: (index != chosen).then(|| ShowLine { game: id, key: game.plan_key(line) }.id()),
        label: phrase!("page", page = index + 1),
        style: if index == chosen { Style::Primary } else { Style::Secondary },
    };
    let delete = DeleteLine { game: id, key: game.plan_key(pictured) }
        .shown(phrase!("button-delete-line", number = chosen + 1), Style::Danger);
    let clear = ClearPlans { game: id }.shown(phrase!("button-clear"), Style::Danger);
    let mut message =
        Message::from(phrase!("plan-list", game = id)).lines(lines.iter().enumerate().map(written));
    if let Some(end) = game.end_of_plan(seat, pictured) {
        message = message
            .line(phrase!("plan-pictured", number = chosen + 1))
            .say_all(pictured.contains(&Step::AnyPawnMove).then(|| phrase!("plan-star-pictured")))
            .board(Scene::of(&end));
    }
    if lines.len() > 1 {
        message = message.row(lines.iter().enumerate().map(choice));
    }
    message.lines(walking).row([delete, clear].into_iter().chain(exits))
}
