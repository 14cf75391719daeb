//! The viewer that steps through a game.

use daliz_render::Scene;
use daliz_rules::Seat;

use super::review::{
    buttons::{Summary, View},
    reviewed::{Reviewed, check_reviewable, with_review},
};
use crate::{
    coach::outlook_of_first,
    commands::{
        analysis::open::AnalyseAt,
        games::choose::past_game,
        routing::{Context, Handled, Handler, MayWrite, Routes},
    },
    delivery::HostedGame,
    ids::GameId,
    protocol::{Button, Control, Message, Style, button, symbol},
    text::phrase,
    views::{
        game::{board::scene, status::played},
        review::prospects,
        rounds::move_number,
    },
};

button! {
    /// Has the game reviewed, and stays at the same ply.
    struct ShowChances("chances") { game: GameId, ply: usize }
}

pub fn routes(routes: &mut Routes) {
    routes.button::<View, _>();
    routes.button::<ShowChances, _>();
}

impl Handler for View {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = past_game(cx, Some(self.game)).await?;
        let reviewed = Reviewed::stored(cx, &game).await?;
        Ok(cx.privately(show(&game, self.ply, reviewed.as_ref())))
    }
}

impl Handler<MayWrite> for ShowChances {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        with_review(cx, self.game, move |it| Ok(show(&it.game, self.ply, Some(it)))).await
    }
}

fn show(game: &HostedGame, ply: usize, reviewed: Option<&Reviewed>) -> Message {
    let (id, last) = (game.id(), game.record().moves().len());
    let ply = ply.min(last);
    let [number, total] = [ply, last]
        .map(|plies| plies.checked_sub(1).map_or(0, |latest| move_number(game.record(), latest)));
    let chance = reviewed.and_then(|Reviewed { review, held, .. }| {
        if held.position_after(ply) {
            return Some(phrase!("engine-too-close"));
        }
        Some(prospects(Seat::FIRST, outlook_of_first(review, ply)?))
    });
    let analyse = AnalyseAt { game: id, ply }.shown(phrase!("button-analyse"), Style::Secondary);
    let to_review = if reviewed.is_some() {
        Some(Summary { game: id }.shown(phrase!("button-summary"), Style::Secondary))
    } else {
        let offer = ShowChances { game: id, ply }.shown(phrase!("button-chances"), Style::Primary);
        check_reviewable(game).is_ok().then_some(offer)
    };
    Message::from(phrase!("viewer", game = id, number = number, total = total))
        .say_all(ply.checked_sub(1).map(|previous| played(game, previous)))
        .lines(chance)
        .board(if ply == last { scene(game) } else { Scene::at(game.record(), ply) })
        .row(steps(id, ply, last))
        .row([analyse].into_iter().chain(to_review))
}

fn steps(game: GameId, ply: usize, last: usize) -> [Control; 4] {
    let mut targets = vec![ply];
    let steps = [("◀️", ply.saturating_sub(1)), ("▶️", last.min(ply + 1)), ("⏮️", 0), ("⏭️", last)];
    let [back, forward, start, end] = steps.map(|(label, target)| {
        // Two buttons may not share an id, so one that would repeat another is disabled.
        let id = (!targets.contains(&target)).then(|| View { game, ply: target }.id());
        targets.push(target);
        Control { id, label: symbol(label), style: Style::Secondary }
    });
    [start, back, forward, end]
}
