//! Retry: finding the better move at a turning point, with the answer hidden.

use anyhow::{Context, Result};
use daliz_render::Scene;
use daliz_rules::{Move, Record, Seat};

use super::{
    buttons::{Retry, RetryFirst, TurningPoint},
    page::{Page, with_page},
    reviewed::Reviewed,
};
use crate::{
    coach::Attempt,
    commands::routing::{Handled, Handler, MayWrite, Routes},
    game::MoveRequest,
    protocol::{Button, CustomId, Message, Style, buttons::GameAction},
    text::{Phrase, phrase},
    views::{
        naming::{heading, seated},
        position::{
            illegal::illegal_request,
            picker,
            playable::{Playable, with_pad},
        },
        review::worth,
        rounds::move_number,
    },
};

pub fn routes(routes: &mut Routes) {
    routes.button::<RetryFirst, _>();
    routes.button::<Retry, _>();
}

impl Handler<MayWrite> for RetryFirst {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        with_page(cx, self.game, None, |page| Exercise::new(page).ask(None)).await
    }
}

impl Handler<MayWrite> for Retry {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let (game, ply) = (self.game, Some(self.ply));
        match self.action {
            GameAction::Board => {
                with_page(cx, game, ply, |page| Exercise::new(page).ask(None)).await
            }
            GameAction::TryWall(wall) => {
                with_page(cx, game, ply, move |page| picker::show(&Exercise::new(page), wall)).await
            }
            GameAction::Play(request) => self.answer(cx, request).await,
            _ => Err(phrase!("unknown-button").into()),
        }
    }
}

impl Retry {
    async fn answer(self, cx: &mut MayWrite, request: MoveRequest) -> Handled {
        let (game, ply) = (cx.game(self.game).await?, Some(self.ply));
        let ask_again = |page: Page<'_>| Exercise::new(page).ask(Some(phrase!("review-renewed")));
        let Some(reviewed) = Reviewed::stored(cx, &game).await? else {
            return with_page(cx, self.game, ply, ask_again).await;
        };
        let Some(page) = Page::find(&reviewed, ply)? else {
            return with_page(cx, self.game, ply, ask_again).await;
        };
        let exercise = Exercise::new(page);
        let tried = request
            .resolve(exercise.position())
            .map_err(|why| illegal_request(&exercise, request, why))?;
        if tried == exercise.page.lesson.better {
            return Ok(cx.privately(exercise.page.show(Some(phrase!("retry-best", tried = tried)))));
        }
        if tried == exercise.page.lesson.played {
            return Ok(cx.privately(exercise.ask(Some(phrase!("retry-same", tried = tried)))));
        }
        let ticket = cx.ticket(&cx.slow_jobs().searches)?;
        let judge = move || {
            let page = Page::find(&reviewed, ply).ok().flatten().context("the page is gone")?;
            Exercise::new(page).judge(tried)
        };
        Ok(cx.privately_later(async move { ticket.wait().await.worker.run(judge).await? }))
    }
}

struct Exercise<'a> {
    page: Page<'a>,
    /// The game as it stood before the mistake.
    record: Record,
}

impl Playable for Exercise<'_> {
    fn moves_so_far(&self) -> &Record {
        &self.record
    }

    fn button(&self, action: GameAction) -> CustomId {
        Retry { game: self.page.reviewed.game.id(), ply: self.page.lesson.ply, action }.id()
    }

    fn seat_name(&self, seat: Seat) -> Phrase {
        seated(&self.page.reviewed.game, seat)
    }
}

impl<'a> Exercise<'a> {
    fn new(page: Page<'a>) -> Self {
        let mut record = page.reviewed.game.record().clone();
        record.truncate(page.lesson.ply);
        Self { page, record }
    }

    fn ask(&self, last_try: Option<Phrase>) -> Message {
        let (game, lesson) = (&self.page.reviewed.game, &self.page.lesson);
        let question = phrase!(
            "retry",
            number = move_number(game.record(), lesson.ply),
            player = heading(game, lesson.mover()),
            played = lesson.played
        );
        let answer = TurningPoint { game: game.id(), ply: lesson.ply }
            .shown(phrase!("button-answer"), Style::Secondary);
        let message = Message::from(question).lines(last_try).board(Scene::of(&self.record));
        with_pad(message, self, answer)
    }

    fn judge(&self, tried: Move) -> Result<Message> {
        let Reviewed { game, review, .. } = self.page.reviewed;
        let attempt = Attempt::judge(game.record(), review, self.page.mistake(), tried)?;
        let worth = worth(attempt.outlook);
        Ok(if attempt.is_good {
            self.page.show(Some(phrase!("retry-good", tried = tried, worth = worth)))
        } else {
            self.ask(Some(phrase!("retry-worse", tried = tried, worth = worth)))
        })
    }
}
