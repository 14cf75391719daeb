//! The Engine button: the best line and the chances, where that helps nobody against a person.

use anyhow::Result;
use daliz_engine::{Engine, Limit};

use super::{board::Board, fair_play::check_far_from_own_games};
use crate::{
    commands::routing::{Context, Handled},
    delivery::HostedGame,
    protocol::Message,
    text::phrase,
    views::{position::playable::Playable, review::chances, rounds::numbered},
};

const NODES: u64 = 300_000;
/// Each later move of the line needs less, since the engine remembers the first search.
const NODES_TO_FOLLOW: u64 = 40_000;
const LINE_PLIES: usize = 6;

/// `source` is the game that the board was opened from, as it stands now.
pub async fn consult(cx: &mut Context, board: Board, source: Option<&HostedGame>) -> Handled {
    if board.position().setup().players() != 2 {
        return Err(phrase!("not-for-four").into());
    }
    if let Some(game) = source.filter(|game| game.is_running_between_people()) {
        return Err(phrase!("engine-game-running", game = game.id()).into());
    }
    check_far_from_own_games(cx, board.position()).await?;
    let ticket = cx.ticket(&cx.slow_jobs().searches)?;
    let search = move |engine: &mut Engine| advise(engine, &board);
    let work = async move { ticket.wait().await.worker.run(search).await? };
    Ok(cx.privately_later(work))
}

fn advise(engine: &mut Engine, board: &Board) -> Result<Message> {
    let mut record = board.moves_so_far().clone();
    let from = record.moves().len();
    let verdict = engine.search(record.positions(), Limit::Nodes(NODES))?;
    record.play(verdict.best)?;
    while record.ending().is_none() && record.moves().len() < from + LINE_PLIES {
        record.play(engine.search(record.positions(), Limit::Nodes(NODES_TO_FOLLOW))?.best)?;
    }
    Ok(board
        .show_with(Some(verdict.best))
        .line(phrase!("engine-line", moves = numbered(&record, from..record.moves().len())))
        .line(chances(board.position().turn(), verdict.score.chance())))
}
