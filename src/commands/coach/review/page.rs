//! One turning point: the move played, the better one, why, and the line that punishes it.

use daliz_engine::Mistake;
use daliz_render::Scene;

use super::{
    buttons::{FirstPoint, Punishment, Retry, Summary, TurningPoint},
    reviewed::{Reviewed, with_review},
    summary::summary,
};
use crate::{
    coach::Lesson,
    commands::{
        analysis::open::AnalyseAt,
        routing::{Handled, Handler, MayWrite, Routes},
    },
    ids::GameId,
    protocol::{Button, Control, Message, Style, buttons::GameAction, symbol},
    text::{Phrase, phrase},
    views::{
        pager::pager,
        review::{comparison, counts, punishment, verdict},
        rounds::numbered,
    },
};

pub fn routes(routes: &mut Routes) {
    routes.button::<FirstPoint, _>();
    routes.button::<TurningPoint, _>();
    routes.button::<Punishment, _>();
}

impl Handler<MayWrite> for FirstPoint {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        with_page(cx, self.game, None, |page| page.show(None)).await
    }
}

impl Handler<MayWrite> for TurningPoint {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        with_page(cx, self.game, Some(self.ply), |page| page.show(None)).await
    }
}

impl Handler<MayWrite> for Punishment {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        with_page(cx, self.game, Some(self.ply), move |page| page.show_line(self.step)).await
    }
}

/// Answers with a screen of the turning point at `ply`, or else of the caller's first. A button
/// from an earlier review may name a move that is none, and then leads to the summary.
pub async fn with_page(
    cx: &mut MayWrite,
    game: GameId,
    ply: Option<usize>,
    screen: impl FnOnce(Page<'_>) -> Message + Send + 'static,
) -> Handled {
    with_review(cx, game, move |reviewed| {
        Ok(match Page::find(reviewed, ply)? {
            Some(page) => screen(page),
            None => summary(reviewed).line(phrase!("review-missing")),
        })
    })
    .await
}

pub struct Page<'a> {
    pub reviewed: &'a Reviewed,
    pub lesson: Lesson,
    /// The turning points that the reader may see, in their order.
    points: Vec<&'a Mistake>,
    index: usize,
}

impl<'a> Page<'a> {
    pub fn find(reviewed: &'a Reviewed, ply: Option<usize>) -> Result<Option<Self>, Phrase> {
        let (points, held) = (reviewed.points(reviewed.reader), &reviewed.held);
        // The refusal is the same for any move, so it does not tell which ones were mistakes.
        if ply.map_or(points.is_empty() && held.any(), |ply| held.move_at(ply)) {
            return Err(phrase!("engine-too-close"));
        }
        let index = points.iter().position(|point| ply.is_none_or(|ply| ply == point.ply));
        Ok(index.and_then(|index| {
            let lesson = Lesson::new(reviewed.game.record(), points[index])?;
            Some(Self { reviewed, lesson, points, index })
        }))
    }

    pub fn mistake(&self) -> &Mistake {
        self.points[self.index]
    }

    /// `praise` is for someone who has just found the move, and who may want the next one hidden.
    pub fn show(&self, praise: Option<Phrase>) -> Message {
        let (game, ply, lesson) = (self.reviewed.game.id(), self.lesson.ply, &self.lesson);
        let next = self.points.get(self.index + 1);
        let retry = match next {
            Some(next) if praise.is_some() => self.retry(next.ply, phrase!("button-retry-next")),
            _ => self.retry(ply, phrase!("button-retry")),
        };
        let line =
            Punishment { game, ply, step: 1 }.shown(phrase!("button-show-line"), Style::Primary);
        let analyse = AnalyseAt { game, ply }.shown(phrase!("button-analyse"), Style::Secondary);
        let summary = Summary { game }.shown(phrase!("button-summary"), Style::Secondary);
        let turn_to = |index: usize| TurningPoint { game, ply: self.points[index].ply };
        let scene = Scene::at(&lesson.punished, ply).with_correction(lesson.played, lesson.better);
        let mut message = Message::default().lines(praise);
        message.text.push(self.verdict());
        message.text.extend(comparison(lesson));
        message
            .lines(punishment(lesson))
            .board(scene)
            .row(pager(self.index, next.is_some(), turn_to))
            .row((!lesson.line().is_empty()).then_some(line).into_iter().chain([retry]))
            .row([analyse, summary])
    }

    /// The board after the move played and `step` plies of its punishment.
    fn show_line(&self, step: usize) -> Message {
        let (game, ply, lesson) = (self.reviewed.game.id(), self.lesson.ply, &self.lesson);
        let step = step.min(lesson.line().len());
        let plies = ply + 1 + step;
        let to = |target: Option<usize>, label| Control {
            id: target.map(|step| Punishment { game, ply, step }.id()),
            label: symbol(label),
            style: Style::Secondary,
        };
        let onward = (step < lesson.line().len()).then_some(step + 1);
        let back = TurningPoint { game, ply }.shown(phrase!("button-back"), Style::Secondary);
        let mut message = Message::default();
        message.text.push(self.verdict());
        message
            .lines(punishment(lesson))
            .line(phrase!(
                "lesson-line-so-far",
                moves = numbered(&lesson.punished, plies - 1..plies)
            ))
            .say_all(counts(&lesson.punished.positions()[plies]))
            .board(Scene::at(&lesson.punished, plies).with_routes())
            .row([to(step.checked_sub(1), "◀️"), to(onward, "▶️"), back])
    }

    fn verdict(&self) -> Vec<Phrase> {
        verdict(&self.reviewed.game, &self.reviewed.review, self.lesson.ply)
    }

    fn retry(&self, ply: usize, label: Phrase) -> Control {
        let game = self.reviewed.game.id();
        Retry { game, ply, action: GameAction::Board }.shown(label, Style::Success)
    }
}
