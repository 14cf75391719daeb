//! Retry: finding the better move at a turning point, with the answer hidden.

use anyhow::Result;
use daliz_engine::{Engine, Limit};
use daliz_render::Scene;
use daliz_rules::{Ending, Move, Record, Seat};

use super::{
    buttons::{Retry, RetryFirst, TurningPoint},
    page::Page,
};
use crate::{
    coach::is_good_enough,
    commands::routing::{Context, Handled, Handler, Routes},
    protocol::{Button, CustomId, Message, Style, buttons::GameAction},
    text::{Phrase, phrase},
    views::{
        naming::{heading, seated},
        position::{
            illegal::illegal_request,
            picker,
            playable::{Playable, with_pad},
        },
        review::percent,
        rounds::move_number,
    },
};

const NODES: u64 = 100_000;

pub fn routes(routes: &mut Routes) {
    routes.button::<RetryFirst, _>();
    routes.button::<Retry, _>();
}

impl Handler for RetryFirst {
    async fn handle(self, cx: &mut Context) -> Handled {
        let exercise = Exercise::new(Page::load(cx, self.game, None).await?);
        Ok(cx.privately(exercise.ask(None)))
    }
}

impl Handler for Retry {
    async fn handle(self, cx: &mut Context) -> Handled {
        let exercise = Exercise::new(Page::load(cx, self.game, Some(self.ply)).await?);
        let request = match self.action {
            GameAction::Board => return Ok(cx.privately(exercise.ask(None))),
            GameAction::TryWall(wall) => return Ok(cx.privately(picker::show(&exercise, wall))),
            GameAction::Play(request) => request,
            _ => return Err(phrase!("unknown-button").into()),
        };
        let tried = request
            .resolve(exercise.position())
            .map_err(|why| illegal_request(&exercise, request, why))?;
        let lesson = exercise.page.lesson;
        if tried == lesson.better {
            return Ok(cx.privately(exercise.page.show(Some(phrase!("retry-best", tried = tried)))));
        }
        if tried == lesson.played {
            return Ok(cx.privately(exercise.ask(Some(phrase!("retry-same", tried = tried)))));
        }
        let ticket = cx.ticket(&cx.slow_jobs().searches)?;
        let judge = move |engine: &mut Engine| exercise.judge(engine, tried);
        Ok(cx.privately_later(async move { ticket.wait().await.worker.run(judge).await? }))
    }
}

struct Exercise {
    page: Page,
    /// The game as it stood before the mistake.
    record: Record,
}

impl Playable for Exercise {
    fn moves_so_far(&self) -> &Record {
        &self.record
    }

    fn button(&self, action: GameAction) -> CustomId {
        Retry { game: self.page.game.id(), ply: self.page.ply(), action }.id()
    }

    fn seat_name(&self, seat: Seat) -> Phrase {
        seated(&self.page.game, seat)
    }
}

impl Exercise {
    fn new(page: Page) -> Self {
        let mut record = page.game.record().clone();
        record.truncate(page.ply());
        Self { page, record }
    }

    fn ask(&self, last_try: Option<Phrase>) -> Message {
        let (game, ply, lesson) = (&self.page.game, self.page.ply(), &self.page.lesson);
        let question = phrase!(
            "retry",
            number = move_number(game.record(), ply),
            player = heading(game, lesson.mover()),
            played = lesson.played
        );
        let answer =
            TurningPoint { game: game.id(), ply }.shown(phrase!("button-answer"), Style::Secondary);
        let message = Message::from(question).lines(last_try).board(Scene::of(&self.record));
        with_pad(message, self, answer)
    }

    fn judge(&self, engine: &mut Engine, tried: Move) -> Result<Message> {
        let judged = &self.page.judged;
        let chance = self.chance_with(engine, tried)?;
        let is_good = is_good_enough(judged, chance, self.chance_with(engine, judged.best)?);
        let chance = percent(chance);
        Ok(if is_good {
            self.page.show(Some(phrase!("retry-good", tried = tried, chance = chance)))
        } else {
            self.ask(Some(phrase!("retry-worse", tried = tried, chance = chance)))
        })
    }

    /// The mover's chance after a move.
    fn chance_with(&self, engine: &mut Engine, candidate: Move) -> Result<f32> {
        let mut record = self.record.clone();
        record.play(candidate)?;
        // With what earlier searches left behind, the same try could get another answer.
        engine.clear();
        Ok(match record.ending() {
            Some(Ending::Won(_)) => 1.0,
            Some(Ending::Repetition | Ending::Limit) => 0.5,
            None => 1.0 - engine.search(record.positions(), Limit::Nodes(NODES))?.score.chance(),
        })
    }
}
