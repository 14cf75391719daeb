//! `/hint`.

use daliz_engine::{Advice, Proof, advise};
use daliz_render::Scene;
use daliz_rules::{Move, Position};

use crate::{
    commands::{
        games::choose::{choose, running_games},
        routing::{Context, Handled, Handler, Routes, command},
    },
    delivery::HostedGame,
    game::MoveRequest,
    ids::GameId,
    protocol::{Message, Reply, Shown, Style, buttons::GameAction},
    service::coaching::advice_refusal,
    text::{Phrase, phrase},
    views::{game::refusal, position::playable::Playable, review::no_advice},
};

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
    let caller = cx.caller;
    if let Some(refusal) = advice_refusal(cx.db(), caller, game.record(), Some(&game)).await? {
        return Err(no_advice(refusal).into());
    }
    let ticket = cx.ticket(&cx.slow_jobs().searches)?;
    let search = move || {
        let advice = advise(game.record())?;
        let play = game.button(GameAction::Play(MoveRequest::Exactly(advice.best)));
        Ok(Message::from(phrase!("hint", best = advice.best))
            .say(reason(game.position(), &advice))
            .board(Scene::of(game.record()).with_advice(advice.best))
            .row([play.shown(phrase!("button-play"), Style::Success)]))
    };
    let work = async move { ticket.wait().await.worker.run(search).await? };
    Ok(Reply::Later { shown: Shown::Privately, work: Box::pin(work) })
}

fn reason(before: &Position, advice: &Advice) -> Phrase {
    let after = before.play_unchecked(advice.best);
    let (us, them) = (before.turn(), after.turn());
    let gained = before.steps_to_win(us).saturating_sub(after.steps_to_win(us));
    let delay = after.steps_to_win(them).saturating_sub(before.steps_to_win(them));
    match (advice.best, advice.outlook.proof()) {
        _ if after.winner().is_some() => phrase!("reason-wins"),
        (_, Some(Proof::Win)) => phrase!("reason-unstoppable"),
        (_, Some(Proof::Draw)) => phrase!("reason-holds"),
        (_, Some(Proof::Loss)) => phrase!("reason-resists"),
        (Move::Wall(_), _) if delay > 0 => phrase!("reason-delays", steps = delay),
        (Move::Wall(_), _) => phrase!("reason-prepares"),
        _ if gained > 0 => phrase!("reason-advances", steps = after.steps_to_win(us)),
        _ => phrase!("reason-waits"),
    }
}
