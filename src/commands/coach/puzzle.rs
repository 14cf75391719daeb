//! `/puzzle`, a server's Solve, and the buttons under a puzzle.

use daliz_engine::Puzzle;
use daliz_rules::Rules;

use crate::{
    coach::puzzles::{self, Attempt, Guess, Unjudged, Verdict},
    commands::routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    protocol::{
        Message,
        buttons::{AnotherPuzzle, GameAction, OnPuzzle, Solve},
    },
    service::{self, SolvePress, puzzles::Judged, settings},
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
        let id = todays(cx).await?;
        open(cx, id).await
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
    let session = Session::load(cx, id).await?;
    let mut message = session.resume()?;
    if session.attempt.is_practice() {
        message = with_progress(cx, message, None).await?;
    }
    Ok(cx.privately(message))
}

impl Handler for AnotherPuzzle {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (caller, salt, rules) = (cx.caller, cx.request.id.0, rules_here(cx).await?);
        let id = service::puzzles::next(cx.db(), caller, rules, salt).await?;
        let session = Session::load(cx, id.ok_or(phrase!("unknown-button"))?).await?;
        let all_seen = session.attempt.is_practice().then(|| {
            phrase!("puzzle-all-seen", count = puzzles::of_rules(rules).len(), rules = rules)
        });
        Ok(cx.privately(session.resume()?.lines(all_seen)))
    }
}

impl Handler<MayWrite> for OnPuzzle {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let (Self { puzzle: id, step, action }, caller) = (self, cx.caller);
        let session = Session::load(cx, id).await?;
        if !session.attempt.allows(step) {
            return Ok(cx.privately(session.resume()?));
        }
        let board = session.board(step)?;
        let guess = match action {
            GameAction::Play(request) => {
                let tried = request.resolve(board.position());
                Guess::Move(tried.map_err(|why| illegal_request(&board, request, why))?)
            }
            GameAction::Resign if !session.attempt.is_practice() => {
                let before = cx.db().puzzle_progress(caller).await?.unwrap_or_default();
                let change = before.after(session.puzzle.grade, false, cx.now).change_since(before);
                return Ok(cx.privately(board.ask_to_give_up(change.unsigned_abs())));
            }
            GameAction::Resign | GameAction::Hint => Guess::GiveUp,
            GameAction::TryWall(wall) => {
                // The picker's usual first place would often be the answer.
                let wall = wall.or_else(|| board.position().legal_walls().next());
                return Ok(cx.privately(picker::show(&board, wall)));
            }
            GameAction::Board => return Ok(cx.privately(session.ask(step)?)),
            _ => return Err(phrase!("unknown-button").into()),
        };
        let judged = cx.begin().await?.tx().guess_puzzle(caller, id, step, guess).await?;
        let Judged { verdict, change } = match judged {
            Ok(judged) => judged,
            // Another press has moved the attempt on since it was read.
            Err(Unjudged::NotDue(due)) => return Ok(cx.privately(session.ask(due)?)),
            Err(Unjudged::Unknown | Unjudged::Illegal(_)) => {
                return Err(phrase!("unknown-button").into());
            }
        };
        let message = match verdict {
            Verdict::GoesOn => return Ok(cx.privately(session.ask(step + 1)?)),
            Verdict::Solved => board.solved(),
            Verdict::Refuted { tried, answer } => board.refuted(tried, answer),
            Verdict::GivenUp => board.answer(),
        };
        let message = with_progress(cx, message, change).await?;
        Ok(cx.privately(message))
    }
}

/// The rule set of this server or, in a DM and on the web board, of the caller's latest.
async fn rules_here(cx: &mut Context) -> Handled<Rules> {
    let caller = cx.caller;
    let server = match cx.place.server() {
        Some(here) => Some(here),
        None => cx.db().latest_server(caller).await?,
    };
    Ok(settings::defaults(cx.db(), server).await?.rules)
}

async fn todays(cx: &mut Context) -> Handled<u32> {
    let rules = rules_here(cx).await?;
    Ok(puzzles::daily(puzzles::day(cx.now), rules).ok_or(phrase!("unknown-button"))?)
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
    async fn load(cx: &mut Context, id: u32) -> Handled<Self> {
        let (puzzle, caller) = (Puzzle::get(id).ok_or(phrase!("unknown-button"))?, cx.caller);
        let attempt = cx.db().puzzle_attempt(caller, id).await?.unwrap_or_default();
        Ok(Self { id, puzzle, attempt, is_daily: id == todays(cx).await? })
    }

    fn board(&self, step: usize) -> Handled<PuzzleBoard<'_>> {
        Ok(PuzzleBoard::new(self.id, &self.puzzle, step).ok_or(phrase!("unknown-button"))?)
    }

    fn ask(&self, step: usize) -> Handled<Message> {
        Ok(self.board(step)?.question(self.is_daily, self.attempt.is_practice()))
    }

    fn resume(&self) -> Handled<Message> {
        self.ask(self.attempt.due_step())
    }
}
