//! `/review`: who was winning, and where that changed.

use daliz_render::Plot;

use super::{
    buttons::{FirstPoint, RetryFirst, Summary, TurningPoint, View},
    reviewed::{Reviewed, with_review},
};
use crate::{
    coach::outlook_of_first,
    commands::{
        games::choose::{finished_games, past_game},
        routing::{Handled, Handler, MayWrite, Routes, command},
    },
    delivery::HostedGame,
    ids::GameId,
    protocol::{Attachment, Button, Message, Reply, Shown, Style, buttons::ReviewGame},
    text::phrase,
    views::{
        game::status::lineup,
        naming::PAWNS,
        review::{percent, verdict},
        rounds::move_number,
    },
};

command! {
    struct Review("review", phrase!("command-review")) {
        game: Option<GameId> = phrase!("option-game") => finished_games,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Review, _>();
    routes.button::<ReviewGame, _>();
    routes.button::<Summary, _>();
}

impl Handler<MayWrite> for Review {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let game = past_game(cx, self.game).await?;
        give(cx, game, Shown::Publicly).await
    }
}

impl Handler<MayWrite> for ReviewGame {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let game = cx.game(self.game).await?;
        give(cx, game, Shown::Privately).await
    }
}

impl Handler<MayWrite> for Summary {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        with_review(cx, self.game, |reviewed| Ok(summary(reviewed))).await
    }
}

async fn give(cx: &mut MayWrite, game: HostedGame, shown: Shown) -> Handled {
    if let Some(reviewed) = Reviewed::stored(cx, &game).await? {
        let reply = if shown == Shown::Publicly { Reply::Public } else { Reply::Private };
        return Ok(reply(summary(&reviewed)));
    }
    let reviewed = Reviewed::enqueue(cx, game).await?;
    Ok(Reply::Later { shown, work: Box::pin(async move { Ok(summary(&reviewed.await?)) }) })
}

/// The summary names no better move, which would give away the answer to Retry.
pub fn summary(reviewed: &Reviewed) -> Message {
    let Reviewed { game, review, held, .. } = reviewed;
    let id = game.id();
    let points: Vec<_> = reviewed.points(None).iter().map(|point| point.ply).collect();
    let plotted: Vec<_> =
        (0..review.outlooks.len()).filter(|&plies| !held.position_after(plies)).collect();
    let chances =
        plotted.iter().filter_map(|&plies| Some(outlook_of_first(review, plies)?.chance()));
    let marked = points.iter().filter_map(|ply| plotted.binary_search(&(ply + 1)).ok()).collect();
    let plot = Plot::contest(chances.map(|chance| percent(chance).into()).collect(), marked);
    let mut message = Message::from(lineup(game));
    if plotted.len() > 1 {
        message = message
            .line(phrase!("review-plot", first = PAWNS[0], second = PAWNS[1]))
            .attach(Attachment::Plot { plot, alt_text: phrase!("alt-review", game = id) });
    }
    message = message.lines(held.any().then(|| phrase!("review-held")));
    let step = View { game: id, ply: 0 }.shown(phrase!("button-step"), Style::Secondary);
    if points.is_empty() {
        return message.lines((!held.any()).then(|| phrase!("review-clean"))).row([step]);
    }
    message.text.extend(points.iter().map(|&ply| verdict(game, review, ply)));
    let first = FirstPoint { game: id }.shown(phrase!("button-turning-points"), Style::Primary);
    let retry = RetryFirst { game: id }.shown(phrase!("button-retry"), Style::Success);
    message.row([first, retry, step]).row(points.iter().map(|&ply| {
        let (number, played) = (move_number(game.record(), ply), game.record().moves()[ply]);
        let label = phrase!("review-button", number = number, played = played);
        TurningPoint { game: id, ply }.shown(label, Style::Secondary)
    }))
}
