//! `/review`.

use anyhow::Result;
use daliz_engine::Judgement;
use daliz_render::{Plot, Scene};

use super::{
    Attachment, Context, Handled, Message, Reply, announce::played, naming::PAWNS, status::lineup,
};
use crate::{game::Game, store::Store, text::phrase, worker::Ticket};

const TURNING_POINTS: usize = 3;

pub async fn give(cx: &mut Context<'_>, game: Game, private: bool) -> Handled {
    // During a game it would be a hint against a person.
    if game.outcome().is_none() {
        return Err(phrase!("review-unfinished", game = game.id).into());
    }
    if !game.is_duel() {
        return Err(phrase!("not-for-four").into());
    }
    if game.record.moves().is_empty() {
        return Err(phrase!("review-no-moves", game = game.id).into());
    }
    if let Some(known) = cx.db.review(game.id).await? {
        let message = present(&game, &known);
        return Ok(if private { Reply::Private(message) } else { Reply::Public(message) });
    }
    let ticket = cx.ticket()?;
    Ok(Reply::Later { private, work: Box::pin(search(cx.app.store.clone(), ticket, game)) })
}

async fn search(store: Store, ticket: Ticket, game: Game) -> Result<Message> {
    let turn = ticket.turn().await?;
    // Someone ahead in the queue may have asked for the same game.
    if let Some(known) = store.read().review(game.id).await? {
        return Ok(present(&game, &known));
    }
    let record = game.record.clone();
    let judgements = turn.run(move || daliz_engine::review(&record, &mut || {})).await??;
    let mut db = store.write().await?;
    db.save_review(game.id, &judgements).await?;
    db.commit().await?;
    Ok(present(&game, &judgements))
}

fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}

fn present(game: &Game, judgements: &[Judgement]) -> Message {
    let mut worst: Vec<_> =
        judgements.iter().enumerate().filter(|(_, j)| j.loss() >= Judgement::MISTAKE).collect();
    worst.sort_by(|(_, a), (_, b)| b.loss().total_cmp(&a.loss()));
    worst.truncate(TURNING_POINTS);
    worst.sort_by_key(|&(ply, _)| ply);

    let for_first = |(ply, judged): (usize, &Judgement)| {
        if ply % 2 == 0 { judged.after } else { 1.0 - judged.after }
    };
    let chances = judgements
        .first()
        .map(|j| j.before)
        .into_iter()
        .chain(judgements.iter().enumerate().map(for_first));
    let marked = worst.iter().map(|(ply, _)| ply + 1).collect();
    let plot = Plot::contest(chances.map(|chance| percent(chance).into()).collect(), marked);
    let mut message = Message::from(lineup(game))
        .line(phrase!("review-plot", first = PAWNS[0], second = PAWNS[1]))
        .attach(Attachment::Plot(plot, phrase!("alt-review", game = game.id)));
    if worst.is_empty() {
        message = message.line(phrase!("review-clean"));
    }
    for (ply, judged) in worst {
        let (before, after) = (percent(judged.before), percent(judged.after));
        message = message
            .line(phrase!("review-move", number = ply + 1))
            .say(played(game, ply))
            .say(phrase!("review-better", before = before, after = after, best = judged.best))
            .attach(Attachment::Board(Scene::at(&game.record, ply).with_advice(judged.best)));
    }
    message
}
