//! One turning point: the move played, the better one, and why.

use daliz_engine::Judgement;
use daliz_render::Scene;

use super::{
    buttons::{FirstPoint, Retry, Summary, TurningPoint},
    search,
};
use crate::{
    coach::{Lesson, turning_points},
    commands::{
        analysis::{fair_play::held_back, open::AnalyseAt},
        routing::{Context, Handled, Handler, Routes},
    },
    delivery::HostedGame,
    ids::GameId,
    protocol::{Button, Control, Message, Style, buttons::GameAction},
    text::{Phrase, phrase},
    views::{
        pager::pager,
        review::{comparison, verdict},
    },
};

pub fn routes(routes: &mut Routes) {
    routes.button::<FirstPoint, _>();
    routes.button::<TurningPoint, _>();
}

impl Handler for FirstPoint {
    async fn handle(self, cx: &mut Context) -> Handled {
        let page = Page::load(cx, self.game, None).await?;
        Ok(cx.privately(page.show(None)))
    }
}

impl Handler for TurningPoint {
    async fn handle(self, cx: &mut Context) -> Handled {
        let page = Page::load(cx, self.game, Some(self.ply)).await?;
        Ok(cx.privately(page.show(None)))
    }
}

pub struct Page {
    pub game: HostedGame,
    pub judged: Judgement,
    pub lesson: Lesson,
    /// The plies of the turning points that the reader may see, in their order.
    points: Vec<usize>,
    index: usize,
}

impl Page {
    /// The page of the turning point at `ply`, or else the caller's first.
    pub async fn load(cx: &mut Context, id: GameId, ply: Option<usize>) -> Handled<Self> {
        let game = cx.game(id).await?;
        let missing = || phrase!("review-missing", game = id);
        let judgements = search::stored(cx, &game).await?.ok_or_else(missing)?;
        let held = held_back(cx, &game).await?;
        let mut points = turning_points(&judgements, game.seat_of(cx.caller));
        points.retain(|&point| !held.move_at(point));
        // The refusal is the same for any move, so it does not tell which ones were mistakes.
        if ply.map_or(points.is_empty() && held.any(), |ply| held.move_at(ply)) {
            return Err(phrase!("engine-too-close").into());
        }
        let index = points.iter().position(|&point| ply.is_none_or(|ply| ply == point));
        let index = index.ok_or_else(missing)?;
        let lesson = Lesson::new(game.record(), &judgements, points[index]).ok_or_else(missing)?;
        Ok(Self { game, judged: judgements[points[index]], lesson, points, index })
    }

    pub fn ply(&self) -> usize {
        self.points[self.index]
    }

    /// `praise` is for someone who has just found the move, and who may want the next one hidden.
    pub fn show(&self, praise: Option<Phrase>) -> Message {
        let (game, ply, lesson) = (self.game.id(), self.ply(), &self.lesson);
        let next = self.points.get(self.index + 1);
        let retry = match next {
            Some(&next) if praise.is_some() => self.retry(next, phrase!("button-retry-next")),
            _ => self.retry(ply, phrase!("button-retry")),
        };
        let analyse = AnalyseAt { game, ply }.shown(phrase!("button-analyse"), Style::Secondary);
        let summary = Summary { game }.shown(phrase!("button-summary"), Style::Secondary);
        let turn_to = |index: usize| TurningPoint { game, ply: self.points[index] };
        let mut message = Message::default().lines(praise);
        message.text.push(verdict(&self.game, ply, &self.judged));
        message.text.extend(comparison(lesson));
        message
            .board(Scene::at(self.game.record(), ply).with_correction(lesson.played, lesson.better))
            .row(pager(self.index, next.is_some(), turn_to))
            .row([retry, analyse, summary])
    }

    fn retry(&self, ply: usize, label: Phrase) -> Control {
        Retry { game: self.game.id(), ply, action: GameAction::Board }.shown(label, Style::Success)
    }
}
