//! `/puzzle`, a server's Solve, and the buttons under a puzzle.

use daliz_engine::Puzzle;
use fastrand::Rng;

use crate::{
    coach::puzzles::{self, Attempt},
    commands::routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    protocol::{
        Message,
        buttons::{AnotherPuzzle, GameAction, OnPuzzle, Solve},
    },
    service::SolvePress,
    text::phrase,
    views::{
        position::{illegal::illegal_request, picker, playable::Playable},
        puzzle::{PuzzleBoard, progress},
    },
};

command! {
    struct ShowPuzzle("puzzle", phrase!("command-puzzle")) {}
}

pub fn routes(routes: &mut Routes) {
    routes.command::<ShowPuzzle, _>();
    routes.button::<AnotherPuzzle, _>();
    routes.button::<OnPuzzle, _>();
    routes.button::<Solve, _>();
}

impl Handler for ShowPuzzle {
    async fn handle(self, cx: &mut Context) -> Handled {
        open(cx, todays(cx)).await
    }
}

impl Handler<Writing> for Solve {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (Self { day, puzzle }, caller, channel) = (self, cx.caller, cx.place.channel);
        let reply = open(cx, puzzle).await?;
        if let Some((server, message)) = cx.place.server().zip(cx.request.pressed_message) {
            let press = SolvePress { server, channel, message, day, puzzle };
            cx.tx().join_daily_puzzle(caller, press).await?;
        }
        Ok(reply)
    }
}

async fn open(cx: &mut Context, id: u32) -> Handled {
    let caller = cx.caller;
    let attempt = cx.db().puzzle_attempt(caller, id).await?.unwrap_or_default();
    let mut message = Session::new(cx, id, attempt)?.resume()?;
    if attempt.solved.is_some() {
        message = with_progress(cx, message, None).await?;
    }
    Ok(cx.privately(message))
}

impl Handler for AnotherPuzzle {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (caller, count) = (cx.caller, Puzzle::grades().len());
        let attempts = cx.db().puzzle_attempts(caller).await?;
        let rating = cx.db().puzzle_progress(caller).await?.unwrap_or_default().rating;
        // Until a puzzle is tried, asking again gives the same one. Practice varies instead.
        let salt = if attempts.len() < count { attempts.len() as u64 } else { cx.request.id.0 };
        let mut rng = Rng::with_seed(caller.0.wrapping_add(salt));
        let id = puzzles::next(Puzzle::grades(), &attempts, rating, &mut rng);
        let id = id.ok_or(phrase!("unknown-button"))?;
        let attempt = attempts.get(&id).copied().unwrap_or_default();
        let all_seen = attempt.solved.map(|_| phrase!("puzzle-all-seen", count = count));
        Ok(cx.privately(Session::new(cx, id, attempt)?.resume()?.lines(all_seen)))
    }
}

impl Handler<MayWrite> for OnPuzzle {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let (Self { puzzle: id, step, action }, caller) = (self, cx.caller);
        if matches!(action, GameAction::Play(_) | GameAction::Hint) {
            // The attempt must still be as it was read when it is changed.
            cx.begin().await?;
        }
        let attempt = cx.db().puzzle_attempt(caller, id).await?.unwrap_or_default();
        let session = Session::new(cx, id, attempt)?;
        // While the attempt counts, the database says which step is due, and never the button.
        if attempt.solved.is_none() && step != attempt.found {
            return Ok(cx.privately(session.resume()?));
        }
        let board = session.board(step)?;
        let missed = Attempt { found: step, solved: Some(false) };
        let (message, reached) = match action {
            GameAction::Play(request) => {
                let tried = request.resolve(board.position());
                let tried = tried.map_err(|why| illegal_request(&board, request, why))?;
                let found = step + 1;
                match board.step().refutation(tried) {
                    Some(answer) => (board.refuted(tried, answer), missed),
                    None if found < session.puzzle.steps.len() => {
                        (session.ask(found)?, Attempt { found, solved: None })
                    }
                    None => (board.solved(), Attempt { found, solved: Some(true) }),
                }
            }
            GameAction::Hint => (board.answer(), missed),
            GameAction::TryWall(wall) => {
                // The picker's usual first place would often be the answer.
                let wall = wall.or_else(|| board.position().legal_walls().next());
                return Ok(cx.privately(picker::show(&board, wall)));
            }
            GameAction::Board => return Ok(cx.privately(session.ask(step)?)),
            _ => return Err(phrase!("unknown-button").into()),
        };
        let mut change = None;
        if attempt.solved.is_none() {
            let grade = session.puzzle.grade;
            change = cx.begin().await?.tx().advance_puzzle(caller, id, grade, reached).await?;
        }
        if reached.solved.is_none() {
            return Ok(cx.privately(message));
        }
        let message = with_progress(cx, message, change).await?;
        Ok(cx.privately(message))
    }
}

fn todays(cx: &Context) -> u32 {
    puzzles::daily(cx.now, Puzzle::grades().len())
}

async fn with_progress(
    cx: &mut Context,
    message: Message,
    change: Option<i32>,
) -> Handled<Message> {
    let (caller, now) = (cx.caller, cx.now);
    let saved = cx.db().puzzle_progress(caller).await?;
    Ok(message.lines(saved.map(|saved| progress(saved, change, now))))
}

/// A puzzle as it stands for the caller.
struct Session {
    id: u32,
    puzzle: Puzzle,
    attempt: Attempt,
    is_daily: bool,
}

impl Session {
    fn new(cx: &Context, id: u32, attempt: Attempt) -> Handled<Self> {
        let puzzle = Puzzle::get(id).ok_or(phrase!("unknown-button"))?;
        Ok(Self { id, puzzle, attempt, is_daily: id == todays(cx) })
    }

    fn board(&self, step: usize) -> Handled<PuzzleBoard<'_>> {
        Ok(PuzzleBoard::new(self.id, &self.puzzle, step).ok_or(phrase!("unknown-button"))?)
    }

    fn ask(&self, step: usize) -> Handled<Message> {
        Ok(self.board(step)?.question(self.is_daily, self.attempt.solved.is_some()))
    }

    /// Asks for the step that is due, or for the first one if the attempt is over.
    fn resume(&self) -> Handled<Message> {
        self.ask(if self.attempt.solved.is_none() { self.attempt.found } else { 0 })
    }
}
