//! What a record says, before it is played.

use daliz_rules::{PLY_LIMIT, Seat};

use super::{fault::Fault, terms::Terms};
use crate::{
    game::Aim,
    text::phrase::{Phrase, phrase},
};

#[derive(Default)]
pub struct Sheet {
    pub terms: Terms,
    /// The moves in the order of play and in the record's own geometry, each with its line.
    pub moves: Vec<(Option<u32>, Aim)>,
    /// Each seat that left a game of four, with the number of moves played by then.
    pub departures: Vec<(Seat, usize)>,
    /// What the reader should know of how the text was taken.
    pub notes: Vec<Phrase>,
}

impl Sheet {
    /// More would only repeat that the text is an odd one.
    const MOST_NOTES: usize = 3;

    pub fn push(&mut self, line: Option<u32>, aim: Aim) -> Result<(), Fault> {
        if self.moves.len() == PLY_LIMIT {
            return Err(Fault::Other { line, cause: too_long() });
        }
        self.moves.push((line, aim));
        Ok(())
    }

    pub fn note(&mut self, note: Phrase) {
        match self.notes.len() {
            ..Self::MOST_NOTES => self.notes.push(note),
            Self::MOST_NOTES => self.notes.push(phrase!("record-more-notes")),
            _ => {}
        }
    }
}

pub fn too_long() -> Phrase {
    phrase!("record-too-long", most = PLY_LIMIT)
}
