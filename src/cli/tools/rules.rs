//! `moves`, `perft` and `draw`.

use std::{
    fs,
    io::{Write, stderr, stdout},
    path::Path,
};

use anyhow::{Context, Result};
use daliz_render::Scene;
use daliz_rules::{Position, Record};

use crate::views::pictures::renderer;

pub fn moves(position: &Position) -> Result<()> {
    let mut names: Vec<String> = position.legal_moves().iter().map(|m| format!("{m}\n")).collect();
    names.sort();
    Ok(stdout().write_all(names.concat().as_bytes())?)
}

pub fn perft(position: &Position, depth: u8) -> Result<()> {
    Ok(writeln!(stdout(), "{}", daliz_rules::perft(position, depth))?)
}

pub fn draw(record: &Record, output: &Path) -> Result<()> {
    let is_named = |format| output.extension().is_some_and(|end| end.eq_ignore_ascii_case(format));
    let picture = if is_named("gif") {
        renderer().gif(record, record.position().winner())
    } else {
        renderer().png(&Scene::of(record))
    };
    fs::write(output, picture).with_context(|| format!("cannot write {}", output.display()))?;
    if output.extension().is_some() && !is_named("gif") && !is_named("png") {
        let name = output.display();
        // The picture has been written, so the command succeeds even if the warning cannot be.
        let _ = writeln!(stderr(), "warning: {name} is a PNG, whatever its name. Use .png or .gif");
    }
    Ok(())
}
