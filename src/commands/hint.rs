//! `/hint`.

use daliz_engine::{Engine, Limit, Verdict};
use daliz_render::Scene;
use daliz_rules::{Move, Position};

use super::{Attachment, Button, Context, Handled, Message, Order, Reply, Tone, refusal};
use crate::{
    game::{Aim, Game},
    text::{Phrase, phrase},
    thinker::MEGABYTES,
};

const NODES: u64 = 300_000;

pub fn give(cx: &Context<'_>, game: &Game) -> Handled {
    if !game.is_duel() {
        return Err(phrase!("not-for-four").into());
    }
    if !game.has_computer() {
        return Err(phrase!("hints-need-computer").into());
    }
    game.moving_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let (ticket, game) = (cx.ticket()?, game.clone());
    let search = move || {
        let verdict =
            Engine::new(MEGABYTES).search(game.record.positions(), Limit::Nodes(NODES))?;
        let play = Button::order(&game, Order::Play(Aim::Exactly(verdict.best)));
        Ok(Message::from(phrase!("hint", best = verdict.best))
            .say(reason(game.record.position(), verdict))
            .attach(Attachment::Board(Scene::of(&game.record).with_advice(verdict.best)))
            .row([play.shown(phrase!("button-play"), Tone::Good)]))
    };
    let work = async move { ticket.turn().await?.run(search).await? };
    Ok(Reply::Later { private: true, work: Box::pin(work) })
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
