//! The buttons under an analysis board.

use anyhow::Result;
use daliz_engine::advise;
use daliz_rules::IllegalMove;

use super::board::{Action, Board, OnAnalysis};
use crate::{
    coach::Analysis,
    commands::{
        play::moves,
        routing::{Context, Handled, Handler, MayWrite, Routes, Writing},
    },
    delivery::HostedGame,
    game::{BadPlan, Denied, Game, MoveRequest},
    ids::Revision,
    protocol::{Message, buttons::GameAction},
    service::coaching::advice_refusal,
    text::phrase,
    time::DAY,
    views::{
        game::refusal,
        position::{
            illegal::{illegal, illegal_request},
            picker,
            playable::Playable,
        },
        review::{no_advice, prospects},
        rounds::numbered,
    },
};

pub fn routes(routes: &mut Routes) {
    routes.button::<OnAnalysis, _>();
}

impl Handler<MayWrite> for OnAnalysis {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let (Self { board: id, shown, action }, caller) = (self, cx.caller);
        if action.writes() {
            // The revision must still be the one shown when the change is made.
            cx.begin().await?;
        }
        let Some((revision, analysis)) = cx.db().analysis(id, caller).await? else {
            let (most, days) = (Analysis::MOST_A_PERSON, Analysis::KEPT.as_secs() / DAY.as_secs());
            return Err(phrase!("analysis-gone", most = most, days = days).into());
        };
        let game = match analysis.game() {
            Some(game) => Some(cx.game(game).await?),
            None => None,
        };
        let mut board = Board { id, revision, analysis, owner: caller, game: game.clone() };
        if revision != shown {
            return Ok(cx.privately(board.show().line(phrase!("stale-button"))));
        }
        let mut remark = None;
        let is_over = board.moves_so_far().ending().is_some();
        match action {
            Action::Pad(GameAction::Board) => return Ok(cx.privately(board.show())),
            Action::Pad(_) | Action::Engine if is_over => {
                return Err(illegal(&board, IllegalMove::GameOver).into());
            }
            Action::Pad(GameAction::Play(request)) => {
                board
                    .analysis
                    .extend(request)
                    .map_err(|why| illegal_request(&board, request, why))?;
                board.analysis.pass_if_forced();
            }
            Action::Pad(GameAction::TryWall(wall)) => {
                return Ok(cx.privately(picker::show(&board, wall)));
            }
            Action::Pad(_) => return Err(phrase!("unknown-button").into()),
            Action::Undo => board.analysis.undo(),
            Action::GoTo(ply) => board.analysis.go_to(ply),
            Action::Routes => board.analysis.routes = !board.analysis.routes,
            Action::Lines => return Ok(cx.privately(board.list_lines())),
            Action::ShowLine(index) => {
                let line = board.analysis.lines().get(index).cloned();
                let line = line.ok_or(phrase!("unknown-button"))?;
                board.analysis.show(&line).map_err(|why| illegal(&board, why))?;
            }
            Action::Play | Action::Confirm => {
                let game = game.ok_or(phrase!("unknown-button"))?;
                if board.analysis.source() == game.record() {
                    return play_in_game(cx.begin().await?, &board, &game, &action).await;
                }
                board.analysis.follow(game.record());
                remark = Some(phrase!("analysis-game-moved-on", game = game.id()));
            }
            Action::Engine => return consult_engine(cx, board).await,
            Action::SavePlan => {
                return save_plan(
                    cx.begin().await?,
                    &board,
                    &game.ok_or(phrase!("unknown-button"))?,
                )
                .await;
            }
        }
        board.revision = Revision(revision.0 + 1);
        let now = cx.now;
        cx.begin().await?.tx().save_analysis(id, board.revision, &board.analysis, now).await?;
        Ok(cx.privately(board.show().lines(remark)))
    }
}

/// Play this move, and its Confirm, in a game that still stands as the board has it.
async fn play_in_game(
    cx: &mut Writing,
    board: &Board,
    game: &HostedGame,
    action: &Action,
) -> Handled {
    game.moving_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let first = board.first_move().ok_or(phrase!("unknown-button"))?;
    if *action == Action::Confirm {
        moves::press(cx, game, MoveRequest::Exactly(first)).await
    } else {
        Ok(cx.privately(board.ask_to_play(game, first)))
    }
}

/// The game may have gone on since the board was opened, so the plan is what still lies ahead.
async fn save_plan(cx: &mut Writing, board: &Board, game: &HostedGame) -> Handled {
    let id = game.id();
    let seat = game.planning_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
    let ahead = board.analysis.ahead_of(game.record());
    let ahead = ahead.ok_or(phrase!("analysis-off-course", game = id))?;
    let line: Vec<_> = ahead.iter().copied().map(MoveRequest::Exactly).collect();
    // The usual refusal would say how to type a line.
    if let Err(Denied::Plan { fault: BadPlan::Incomplete, .. }) =
        Game::clone(game).plan(cx.caller, &line)
    {
        let advice = phrase!("analysis-plan-form", player = board.seat_name(seat));
        return Err(Message::from(phrase!("plan-incomplete")).say(advice).into());
    }
    let replaced = cx.change(id, |game, caller, _| game.plan(caller, &line)).await?.value;
    let message = board
        .show()
        .line(phrase!("analysis-plan-saved"))
        .say_all((replaced > 0).then(|| phrase!("plan-replaced", count = replaced)))
        .say_all((game.mover() == Some(seat)).then(|| phrase!("plan-move-first")));
    Ok(cx.privately(message))
}

/// The Engine button: the best line and the chances, unless that could help against a person.
async fn consult_engine(cx: &mut Context, board: Board) -> Handled {
    let (caller, source) = (cx.caller, board.game.as_deref());
    if let Some(refusal) = advice_refusal(cx.db(), caller, board.moves_so_far(), source).await? {
        return Err(no_advice(refusal).into());
    }
    let ticket = cx.ticket(&cx.slow_jobs().searches)?;
    let search = move || with_advice(&board);
    let work = async move { ticket.wait().await.worker.run(search).await? };
    Ok(cx.privately_later(work))
}

fn with_advice(board: &Board) -> Result<Message> {
    let mut record = board.moves_so_far().clone();
    let (from, advice) = (record.moves().len(), advise(&record)?);
    [advice.best].into_iter().chain(advice.continuation).try_for_each(|next| record.play(next))?;
    Ok(board
        .show_with(Some(advice.best))
        .line(phrase!("engine-line", moves = numbered(&record, from..record.moves().len())))
        .line(prospects(board.position().turn(), advice.outlook)))
}
