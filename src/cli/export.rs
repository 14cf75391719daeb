//! `daliz export`.

use std::{
    io::{BufWriter, Write, stdout},
    path::Path,
};

use anyhow::Result;
use serde::Serialize;

use crate::{
    Timestamp,
    game::{Game, Outcome},
    ids::GameId,
    store::Store,
};

/// Games are read in batches, so that memory stays flat and no snapshot holds the log back.
const BATCH: u32 = 500;

#[derive(Serialize)]
struct Exported {
    id: u64,
    rules: &'static str,
    size: u8,
    players: Vec<Option<String>>,
    moves: Vec<String>,
    status: &'static str,
    winner: Option<String>,
    reason: Option<&'static str>,
    deadline: Option<String>,
    rated: bool,
    level: Option<u8>,
    left_at: Vec<Option<usize>>,
}

pub async fn run(database: &Path) -> Result<()> {
    let store = Store::open_to_read(database).await?;
    let mut out = BufWriter::new(stdout());
    let mut last = GameId(0);
    loop {
        let games = store.read().games_after(last, BATCH).await?;
        let Some(newest) = games.last() else { return Ok(out.flush()?) };
        last = newest.id;
        for game in &games {
            writeln!(out, "{}", serde_json::to_string(&exported(game))?)?;
        }
    }
}

fn exported(game: &Game) -> Exported {
    let id = |seat| game.player(seat).id().map(|user| user.to_string());
    Exported {
        id: game.id.0,
        rules: game.terms.setup.rules().name(),
        size: game.terms.setup.size(),
        players: game.seats().map(id).collect(),
        moves: game.record.moves().iter().map(ToString::to_string).collect(),
        status: game.stage.name(),
        winner: game.outcome().and_then(Outcome::winner).and_then(id),
        reason: game.outcome().map(Outcome::reason),
        deadline: game.deadline().map(Timestamp::rfc3339),
        rated: game.terms.rated,
        level: game.members.iter().find_map(|member| member.player.level()).map(|l| l.number()),
        left_at: game.members.iter().map(|member| member.left_at).collect(),
    }
}
