//! `best`, `solve` and `review`.

use std::{
    io::{IsTerminal, Write, stderr, stdout},
    time::Duration,
};

use anyhow::{Result, anyhow};
use daliz_engine::{Engine, Level, Limit, Proof, Unsolved};
use daliz_rules::{Position, Record};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{text::spaced, views::rounds::move_number};

const LARGEST_TABLE_MEGABYTES: usize = 16;
/// With this much, a review can prove many classic positions in which the loser has two walls left.
const PROOF_MEGABYTES: usize = 8;

pub fn best(game: &[Position], ms: u64, level: Level) -> Result<()> {
    // Some of `ms` is kept back for starting and ending the process, which takes longer with a
    // larger table.
    let time = Duration::from_millis(ms.saturating_sub(6 + ms / 25));
    let mut engine = Engine::new((ms as usize / 25).clamp(1, LARGEST_TABLE_MEGABYTES));
    if Some(&level) != Level::ALL.last() {
        let chosen = level.choose(&mut engine, game, time, &mut fastrand::Rng::new())?;
        return Ok(writeln!(stdout(), "{chosen}")?);
    }
    let found = engine.search(game, Limit::Time(time))?;
    Ok(writeln!(
        stdout(),
        "{} ({}, depth {}, {} nodes)",
        found.best,
        found.score,
        found.depth,
        found.nodes
    )?)
}

/// Shows progress as a bar on a terminal, and otherwise as a line at each tenth.
struct Progress {
    bar: ProgressBar,
    what: &'static str,
    tenths_told: u64,
}

impl Progress {
    fn new(total: usize, what: &'static str) -> Result<Self> {
        let style = ProgressStyle::with_template("{bar:30} {pos} of {len} {msg}, {elapsed}")?;
        let bar = ProgressBar::new(total as u64).with_style(style).with_message(what);
        Ok(Self { bar: bar.with_finish(indicatif::ProgressFinish::AndClear), what, tenths_told: 0 })
    }

    fn show(&mut self, done: u64) {
        self.bar.set_position(done);
        let total = self.bar.length().unwrap_or_default().max(1);
        if done * 10 / total > self.tenths_told && !stderr().is_terminal() {
            self.tenths_told = done * 10 / total;
            // The work goes on even if standard error is closed.
            let _ = writeln!(stderr(), "{done} of {total} {}", self.what);
        }
    }
}

pub fn solve(position: &Position, megabytes: usize) -> Result<()> {
    let mut progress = Progress::new(megabytes, "MB in use")?;
    let proof = daliz_engine::solve(position, megabytes, &mut |used| progress.show(used as u64));
    drop(progress);
    let result = match proof {
        Ok(Proof::Win) => "win",
        Ok(Proof::Loss) => "loss",
        Ok(Proof::Draw) => "draw",
        Err(error @ Unsolved::GaveUp(used)) if used < megabytes => {
            return Err(anyhow!(
                "{error}, and the system has no more memory to give. Try fewer --walls"
            ));
        }
        Err(error @ Unsolved::GaveUp(_)) => {
            return Err(anyhow!("{error}. Raise --memory, or try fewer --walls"));
        }
        Err(error) => return Err(error.into()),
    };
    Ok(writeln!(stdout(), "{result} for player {}, who is to move", position.turn().index() + 1)?)
}

pub fn review(record: &Record) -> Result<()> {
    let mut progress = Progress::new(record.moves().len(), "moves")?;
    let review = daliz_engine::review(record, PROOF_MEGABYTES, &mut |share| {
        progress.show((share * record.moves().len() as f32) as u64);
    })?;
    drop(progress);
    let mut out = stdout().lock();
    let mut mistakes = [0; 2];
    writeln!(out, "move  player  played  chance")?;
    for (ply, played) in record.moves().iter().enumerate() {
        let (before, after) = review.change(ply);
        write!(
            out,
            "{:>4}  {:>6}  {:<6}  {:>5.0}%",
            move_number(record, ply),
            ply % 2 + 1,
            played.to_string(),
            100.0 * after.chance()
        )?;
        let mistake = review.mistake(ply);
        if let Some(mistake) = mistake {
            mistakes[ply % 2] += 1;
            write!(out, "  mistake: {} keeps {:.0}%", mistake.better, 100.0 * before.chance())?;
        }
        if after.proof().is_some() && (mistake.is_none() || before.proof().is_some()) {
            write!(out, "  proved")?;
        }
        if let Some(mistake) = mistake.filter(|mistake| !mistake.punishment.is_empty()) {
            write!(out, "  punished by {}", spaced(&mistake.punishment))?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "Mistakes: {} by player 1, {} by player 2.", mistakes[0], mistakes[1])?)
}
