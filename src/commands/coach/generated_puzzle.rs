//! The unrated 7×7 puzzles that a day's number generates. Only buttons that are already posted lead
//! to them.

use std::sync::LazyLock;

use daliz_engine::Engine;
use daliz_render::Scene;
use daliz_rules::{Record, Seat};
use quick_cache::sync::Cache;

use crate::{
    club::puzzles,
    commands::routing::{Context, Handled, Handler, Routes},
    protocol::{Button, CustomId, Message, Reply, Shown, Style, button, buttons::GameAction},
    text::{Phrase, phrase},
    views::{
        naming::{PAWNS, colour},
        position::{illegal::misaimed, pad::with_pad, picker, playable::Playable},
    },
};

/// The puzzles that were last asked for, by their day.
static FOUND: LazyLock<Cache<u64, daliz_engine::Puzzle>> = LazyLock::new(|| Cache::new(4));

button! {
    /// The id has the form of a game's button, with a number that no game has.
    struct OnDailyPuzzle("do:0") { day: u64, action: GameAction }
}

pub fn routes(routes: &mut Routes) {
    routes.button::<OnDailyPuzzle>();
}

impl Handler for OnDailyPuzzle {
    async fn handle(self, cx: &mut Context) -> Handled {
        let Self { day, action } = self;
        if day > puzzles::day(cx.now).into() {
            return Err(phrase!("unknown-button").into());
        }
        if let Some(puzzle) = FOUND.get(&day) {
            return Ok(cx.privately(Daily { day, puzzle }.answer(action)?));
        }
        // Finding a puzzle can take a second or two.
        let ticket = cx.ticket(&cx.app.slow_jobs.searches)?;
        let find = move |_: &mut Engine| {
            // Someone ahead in the queue may have asked for the same day.
            let puzzle = FOUND.get(&day).unwrap_or_else(|| daliz_engine::Puzzle::new(day));
            FOUND.insert(day, puzzle.clone());
            Daily { day, puzzle }.answer(action).unwrap_or_else(|refusal| refusal)
        };
        let work = async move { ticket.wait().await.worker.run(find).await };
        Ok(Reply::Later { shown: Shown::Privately, work: Box::pin(work) })
    }
}

struct Daily {
    day: u64,
    puzzle: daliz_engine::Puzzle,
}

impl Playable for Daily {
    fn moves_so_far(&self) -> &Record {
        &self.puzzle.record
    }

    fn button(&self, action: GameAction) -> CustomId {
        OnDailyPuzzle { day: self.day, action }.id()
    }

    fn seat_name(&self, seat: Seat) -> Phrase {
        phrase!("seated", pawn = PAWNS[seat.index()], player = colour(seat))
    }
}

impl Daily {
    /// The error is a refusal.
    fn answer(&self, action: GameAction) -> Result<Message, Message> {
        let (scene, solution) = (Scene::of(self.moves_so_far()), self.puzzle.solution);
        let solved = |sentence| Message::from(sentence).board(scene.clone().with_advice(solution));
        let asked = |sentence| {
            let give_up =
                self.button(GameAction::Hint).shown(phrase!("button-answer"), Style::Secondary);
            with_pad(Message::from(sentence).board(scene.clone()), self, give_up)
        };
        Ok(match action {
            GameAction::Play(aim) => match aim.resolve(self.position()) {
                Ok(tried) if tried == solution => solved(phrase!("puzzle-solved", best = solution)),
                Ok(tried) => asked(phrase!("puzzle-wrong", tried = tried)),
                Err(why) => return Err(misaimed(self, aim, why)),
            },
            // The picker's usual first place would often be the answer.
            GameAction::TryWall(wall) => {
                picker::show(self, wall.or_else(|| self.position().legal_walls().next()))
            }
            GameAction::Hint => solved(phrase!("puzzle-answer", best = solution)),
            _ => asked(phrase!("puzzle", pawn = PAWNS[0])),
        })
    }
}
