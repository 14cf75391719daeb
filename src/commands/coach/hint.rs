//! `/hint`.

use daliz_engine::{Engine, Limit, Verdict};
use daliz_render::Scene;
use daliz_rules::{Move, Position};

use crate::{
    coach::is_opening,
    commands::{
        analysis::fair_play::check_far_from_own_games,
        games::choose::{choose, running_games},
        routing::{Context, Handled, Handler, Routes, command},
    },
    delivery::HostedGame,
    game::MoveRequest,
    ids::GameId,
    protocol::{Message, Reply, Shown, Style, buttons::GameAction},
    text::{Phrase, phrase},
    views::{game::refusal, position::playable::Playable},
};

const NODES: u64 = 300_000;

command! {
    struct Hint("hint", phrase!("command-hint")) {
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Hint, _>();
}

impl Handler for Hint {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = choose(cx, self.game, &GameAction::Hint).await?;
        give(cx, game).await
    }
}

pub async fn give(cx: &mut Context, game: HostedGame) -> Handled {
    if !game.is_duel() {
        return Err(phrase!("not-for-four").into());
    }
    if !game.has_computer() {
        return Err(phrase!("hints-need-computer").into());
    }
    game.moving_seat(cx.caller).map_err(|denied| refusal::denied(&game, denied))?;
    if !is_opening(game.record()) {
        check_far_from_own_games(cx, game.position()).await?;
    }
    let ticket = cx.ticket(&cx.slow_jobs().searches)?;
    let search = move |engine: &mut Engine| {
        let verdict = engine.search(game.record().positions(), Limit::Nodes(NODES))?;
        let play = game.button(GameAction::Play(MoveRequest::Exactly(verdict.best)));
        Ok(Message::from(phrase!("hint", best = verdict.best))
            .say(reason(game.position(), verdict))
            .board(Scene::of(game.record()).with_advice(verdict.best))
            .row([play.shown(phrase!("button-play"), Style::Success)]))
    };
    let work = async move { ticket.wait().await.worker.run(search).await? };
    Ok(Reply::Later { shown: Shown::Privately, work: Box::pin(work) })
}

fn reason(before: &Position, verdict: Verdict) -> Phrase {
    let after = before.play_unchecked(verdict.best);
    let (us, them) = (before.turn(), after.turn());
    let gained = before.steps_to_win(us).saturating_sub(after.steps_to_win(us));
    let delay = after.steps_to_win(them).saturating_sub(before.steps_to_win(them));
    match (verdict.best, verdict.score.plies_to_end()) {
        _ if after.winner().is_some() => phrase!("reason-wins"),
        (_, Some(1..)) => phrase!("reason-unstoppable"),
        (Move::Wall(_), _) if delay > 0 => phrase!("reason-delays", steps = delay),
        (Move::Wall(_), _) => phrase!("reason-prepares"),
        _ if gained > 0 => phrase!("reason-advances", steps = after.steps_to_win(us)),
        _ => phrase!("reason-waits"),
    }
}
