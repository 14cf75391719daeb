//! Private analysis boards.

use anyhow::{Context, Result};
use daliz_rules::{Record, Seat, Setup};
use sqlx::Row;

use crate::{
    club::Analysis,
    game::{Handicap, MoveRequest},
    ids::{AnalysisId, Revision, ServerId, UserId},
    store::connection::access::{Db, Transaction},
    text::spaced,
    time::Timestamp,
};

impl Db {
    pub async fn analysis(
        &mut self,
        id: AnalysisId,
        owner: UserId,
    ) -> Result<Option<(Revision, Analysis)>> {
        let query = sqlx::query("SELECT * FROM analyses WHERE id = ? AND user_id = ?");
        let Some(row) = query.bind(id).bind(owner).fetch_optional(self.sql().await?).await? else {
            return Ok(None);
        };
        let rules = row.try_get::<&str, _>("rules")?.parse()?;
        let setup = Setup::new(rules, row.try_get("size")?, row.try_get("seats")?)?;
        let setup = setup.with_walls(row.try_get("walls")?)?;
        let setup = Handicap(row.try_get("handicap")?).apply(setup)?;
        let source = read_source(setup, row.try_get("source")?)?;
        let mut analysis = Analysis::new(row.try_get("game_id")?, source);
        analysis.go_to(row.try_get::<u16, _>("branch")?.into());
        for played in row.try_get::<&str, _>("line")?.split_whitespace() {
            analysis.extend(MoveRequest::Exactly(played.parse()?))?;
        }
        analysis.routes = row.try_get("routes")?;
        Ok(Some((row.try_get("revision")?, analysis)))
    }
}

impl Transaction {
    pub async fn add_analysis(
        &mut self,
        owner: UserId,
        server: Option<ServerId>,
        revision: Revision,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<AnalysisId> {
        if let Some(server) = server {
            // Only a server that is known can be found to have removed the bot.
            let note = sqlx::query("INSERT OR IGNORE INTO memberships (server_id) VALUES (?)");
            note.bind(server).execute(self.writing().await?).await?;
        }
        let setup = analysis.source().position().setup();
        let insert = sqlx::query_scalar(
            "INSERT INTO analyses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             RETURNING id",
        )
        .bind(revision)
        .bind(owner)
        .bind(server)
        .bind(analysis.game())
        .bind(setup.rules().name())
        .bind(setup.size())
        .bind(setup.players())
        .bind(setup.walls())
        .bind(write_source(analysis.source()))
        .bind(analysis.branch() as i64)
        .bind(spaced(analysis.line()))
        .bind(analysis.routes)
        .bind(now)
        .bind(Handicap::of(setup).0);
        Ok(insert.fetch_one(self.writing().await?).await?)
    }

    pub async fn save_analysis(
        &mut self,
        id: AnalysisId,
        revision: Revision,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE analyses SET revision = ?, branch = ?, line = ?, routes = ?, changed_at = ?
             WHERE id = ?",
        )
        .bind(revision)
        .bind(analysis.branch() as i64)
        .bind(spaced(analysis.line()))
        .bind(analysis.routes);
        update.bind(now).bind(id).execute(self.writing().await?).await?;
        Ok(())
    }

    /// Deletes all of a user's boards but the `count` that were changed last.
    pub async fn keep_latest_analyses(&mut self, owner: UserId, count: u32) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM analyses WHERE id IN (SELECT id FROM analyses WHERE user_id = ?
                ORDER BY changed_at DESC, id DESC LIMIT -1 OFFSET ?)",
        );
        delete.bind(owner).bind(count).execute(self.writing().await?).await?;
        Ok(())
    }

    pub async fn forget_analyses(&mut self, before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM analyses WHERE changed_at < ?");
        delete.bind(before).execute(self.writing().await?).await?;
        Ok(())
    }
}

/// A pawn that is gone without a move of its own has dropped out, and is written as `-seat`.
fn write_source(source: &Record) -> String {
    let mut words = Vec::new();
    let mut expected = *Record::new(source.position().setup()).position();
    for (ply, position) in source.positions().iter().enumerate() {
        let gone = expected.pawns().filter(|&(seat, _)| position.pawn(seat).is_none());
        words.extend(gone.map(|(seat, _)| format!("-{}", seat.index())));
        if let Some(&played) = source.moves().get(ply) {
            words.push(played.to_string());
            expected = position.play_unchecked(played);
        }
    }
    words.join(" ")
}

fn read_source(setup: Setup, text: &str) -> Result<Record> {
    let mut source = Record::new(setup);
    for word in text.split_whitespace() {
        match word.strip_prefix('-') {
            Some(seat) => source.drop_out(Seat::new(seat.parse()?).context("no such seat")?),
            None => source.play(word.parse()?)?,
        }
    }
    Ok(source)
}
