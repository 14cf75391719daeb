//! The Engine button: the best line and the chances, where that helps nobody against a person.

use anyhow::Result;
use daliz_engine::{Engine, Limit};
use daliz_rules::Seat;

use super::board::Board;
use crate::{
    club::is_close,
    commands::routing::{Context, Handled},
    game::Game,
    protocol::{Message, Reply, Shown},
    store::Among,
    text::{Arg, phrase},
    views::{naming::PAWNS, position::playable::Playable, rounds::numbered},
};

const NODES: u64 = 300_000;
/// Each later move of the line needs less, since the engine remembers the first search.
const NODES_TO_FOLLOW: u64 = 40_000;
const LINE_PLIES: usize = 6;

/// `source` is the game that the board was opened from, as it stands now.
pub async fn consult(cx: &mut Context, board: Board, source: Option<&Game>) -> Handled {
    let is_contested = |game: &Game| game.turn().is_some() && !game.has_computer();
    if board.position().setup().players() != 2 {
        return Err(phrase!("not-for-four").into());
    }
    if let Some(game) = source.filter(|game| is_contested(game)) {
        return Err(phrase!("engine-game-running", game = game.id()).into());
    }
    let caller = cx.caller;
    let own = cx.db().open_games(caller, Among::All).await?;
    if own.iter().any(|game| is_contested(game) && is_close(board.position(), game.position())) {
        // The game may be another server's, so it is not named.
        return Err(phrase!("engine-too-close").into());
    }
    let ticket = cx.ticket(&cx.app.slow_jobs.searches)?;
    let search = move |engine: &mut Engine| advise(engine, &board);
    let work = async move { ticket.wait().await.worker.run(search).await? };
    let shown = if cx.request.pressed_privately() { Shown::InPlace } else { Shown::Privately };
    Ok(Reply::Later { shown, work: Box::pin(work) })
}

fn advise(engine: &mut Engine, board: &Board) -> Result<Message> {
    let mut record = board.moves_so_far().clone();
    let from = record.moves().len();
    let verdict = engine.search(record.positions(), Limit::Nodes(NODES))?;
    record.play(verdict.best)?;
    while record.ending().is_none() && record.moves().len() < from + LINE_PLIES {
        record.play(engine.search(record.positions(), Limit::Nodes(NODES_TO_FOLLOW))?.best)?;
    }
    let for_mover = (100.0 * verdict.score.chance()).round() as u32;
    let chance = |seat: Seat| {
        let percent = if seat == board.position().turn() { for_mover } else { 100 - for_mover };
        phrase!("engine-chance", pawn = PAWNS[seat.index()], percent = percent)
    };
    Ok(board
        .show_with(Some(verdict.best))
        .line(phrase!("engine-line", moves = numbered(&record, from..record.moves().len())))
        .line(phrase!(
            "engine-chances",
            chances = Arg::list([Seat::FIRST, Seat::SECOND].map(chance))
        )))
}
