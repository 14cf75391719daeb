//! `daliz export`.

use std::{
    io::{BufWriter, Write, stdout},
    path::Path,
};

use anyhow::{Result, ensure};

use crate::{
    ids::GameId,
    store::Store,
    views::{
        export::{exported_game, exported_ladder},
        tournament::export::exported,
    },
};

/// Games are read in batches, so that memory stays flat and no long read keeps SQLite from emptying
/// its log.
const BATCH: usize = 500;

pub async fn run(database: &Path) -> Result<()> {
    let store = Store::open_to_read(database).await?;
    let mut out = BufWriter::new(stdout());
    let GameId(last) = store.read().last_game_id().await?;
    // Games are read by id, since a scan of the table would stop at the first damaged page.
    for first in (1..=last).step_by(BATCH) {
        let ids: Vec<_> = (first..=last).take(BATCH).map(GameId).collect();
        for game in store.read().games(&ids).await? {
            writeln!(out, "{}", serde_json::to_string(&exported_game(&game))?)?;
        }
    }
    out.flush()?;
    let damaged = store.games_set_aside();
    let named: String = damaged.iter().map(|id| format!("\n  game {id} is damaged")).collect();
    ensure!(damaged.is_empty(), "not every game could be read; the others were printed:{named}");
    Ok(())
}

pub async fn ladders(database: &Path) -> Result<()> {
    let store = Store::open_to_read(database).await?;
    let mut out = BufWriter::new(stdout());
    for server in store.read().ladder_servers(None).await? {
        let order = store.read().ladder_order(server).await?;
        writeln!(out, "{}", serde_json::to_string(&exported_ladder(server, &order))?)?;
    }
    Ok(out.flush()?)
}

pub async fn tournaments(database: &Path) -> Result<()> {
    let store = Store::open_to_read(database).await?;
    let (mut out, mut damaged) = (BufWriter::new(stdout()), String::new());
    let ids = store.read().all_tournaments().await?;
    for id in ids {
        match store.read().tournament(id).await {
            Ok(Some(tournament)) => writeln!(out, "{}", exported(&tournament))?,
            Ok(None) => {}
            Err(error) => damaged += &format!("\n  tournament {id}: {error:#}"),
        }
    }
    out.flush()?;
    ensure!(
        damaged.is_empty(),
        "not every tournament could be read; the others were printed:{damaged}"
    );
    Ok(())
}
