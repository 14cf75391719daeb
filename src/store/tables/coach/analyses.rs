//! Private analysis boards.

use anyhow::{Context, Result};
use daliz_rules::{Record, Seat, Setup};
use sqlx::Row;

use crate::{
    coach::{Analysis, Line},
    game::Handicap,
    ids::{AnalysisId, GameId, Revision, ServerId, UserId},
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{insert, update},
    },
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
        read_lines(&mut analysis, row.try_get::<u16, _>("branch")?.into(), row.try_get("line")?)?;
        analysis.routes = row.try_get("routes")?;
        Ok(Some((row.try_get("revision")?, analysis)))
    }

    /// The board on a game that its owner changed last.
    pub async fn analysis_of(&mut self, game: GameId, owner: UserId) -> Result<Option<AnalysisId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM analyses WHERE game_id = ? AND user_id = ?
             ORDER BY changed_at DESC, id DESC LIMIT 1",
        );
        Ok(query.bind(game).bind(owner).fetch_optional(self.sql().await?).await?)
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
            // Record the server, so that its analyses are erased if it removes the bot.
            let insert = sqlx::query("INSERT OR IGNORE INTO memberships (server_id) VALUES (?)");
            self.run(insert.bind(server)).await?;
        }
        let setup = analysis.source().position().setup();
        let insert = insert!(
            "INSERT INTO analyses",
            revision = revision,
            user_id = owner,
            server_id = server,
            game_id = analysis.game(),
            rules = setup.rules().name(),
            size = setup.size(),
            seats = setup.players(),
            walls = setup.walls(),
            source = write_source(analysis.source()),
            branch = analysis.branch() as i64,
            line = write_lines(analysis),
            routes = analysis.routes,
            changed_at = now,
            handicap = Handicap::of(setup).0
        );
        let id = insert.execute(self.writing().await?).await?.last_insert_rowid();
        Ok(AnalysisId(id.unsigned_abs()))
    }

    pub async fn save_analysis(
        &mut self,
        id: AnalysisId,
        revision: Revision,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<()> {
        let update = update!(
            "analyses",
            id,
            revision = revision,
            source = write_source(analysis.source()),
            branch = analysis.branch() as i64,
            line = write_lines(analysis),
            routes = analysis.routes,
            changed_at = now
        );
        self.run(update).await
    }

    /// Deletes all of a user's boards but the `count` that were changed last.
    pub async fn keep_latest_analyses(&mut self, owner: UserId, count: u32) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM analyses WHERE id IN (SELECT id FROM analyses WHERE user_id = ?
                ORDER BY changed_at DESC, id DESC LIMIT -1 OFFSET ?)",
        );
        self.run(delete.bind(owner).bind(count)).await
    }

    pub async fn forget_analyses(&mut self, before: Timestamp) -> Result<()> {
        let delete = sqlx::query("DELETE FROM analyses WHERE changed_at < ?");
        self.run(delete.bind(before)).await
    }
}

/// Writes the line shown, and then a row for each kept line: where it branches off, and its moves.
fn write_lines(analysis: &Analysis) -> String {
    let kept =
        analysis.lines().iter().map(|line| format!("{} {}", line.branch, spaced(&line.moves)));
    [spaced(analysis.line())].into_iter().chain(kept).collect::<Vec<_>>().join("\n")
}

fn read_lines(analysis: &mut Analysis, branch: usize, text: &str) -> Result<()> {
    let moves = |text: &str| text.split_whitespace().map(str::parse).collect::<Result<_, _>>();
    let (shown, kept) = text.split_once('\n').unwrap_or((text, ""));
    for row in kept.lines().rev() {
        let (branch, line) = row.split_once(' ').context("a line has no moves")?;
        analysis.show(&Line { branch: branch.parse()?, moves: moves(line)? })?;
    }
    Ok(analysis.show(&Line { branch, moves: moves(shown)? })?)
}

/// Writes the moves of a record, with `-seat` at each point where a player dropped out.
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
