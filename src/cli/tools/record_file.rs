//! The record that `review` and `convert` are given.

use std::{
    fs::File,
    io::{Read, Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use daliz_rules::{Record, Rules};
use strum::VariantNames;

use super::position::SetupArgs;
use crate::{
    text::{
        Language, Medium, Voice,
        records::{self, LARGEST, Notation, Terms},
        spaced,
    },
    views::record::refused,
};

#[derive(clap::Args)]
pub struct RecordArgs {
    /// The moves as text, a QTP log or JSON, at most 1 MB
    file: PathBuf,
    /// The record's geometry [default: what it says, or else the one that is legal]
    #[arg(long, value_name = "N", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Notation::VARIANTS).try_map(|name| name.parse::<Notation>()))]
    notation: Option<Notation>,
    #[command(flatten)]
    setup: SetupArgs,
}

impl RecordArgs {
    /// Reads the file, and prints any notes on how it was interpreted to standard error.
    pub fn read(&self) -> Result<Record> {
        let (path, mut bytes) = (self.file.display(), Vec::new());
        let file = File::open(&self.file);
        let read = file.and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes));
        let length = read.with_context(|| format!("cannot read {path}"))?;
        ensure!(length <= LARGEST, "{path} is over 1 MB, too large for a game record");

        let voice = Voice { medium: Medium::Terminal, language: Language::default() };
        let given = Terms { notation: self.notation, ..self.setup.terms() };
        let reading = records::read_file(&bytes, given, Rules::default())
            .map_err(|fault| anyhow!("{path}: {}", voice.text(&refused(fault).text)))?;
        for note in &reading.notes {
            eprintln!("note: {path}: {}", voice.say(note));
        }
        Ok(reading.record)
    }
}

pub fn convert(record: &Record) -> Result<()> {
    Ok(writeln!(stdout(), "{}", spaced(record.moves()))?)
}
