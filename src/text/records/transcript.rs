//! What a record says, before its moves are checked.

use daliz_rules::{PLY_LIMIT, Rules, Seat, Setup};

use super::{fault::Fault, notation::Notation};
use crate::{
    game::MoveRequest,
    text::phrase::{Phrase, phrase, spaced},
};

#[derive(Default)]
pub struct Transcript {
    pub terms: Terms,
    /// The moves in the order of play and in the record's own geometry, each with its line.
    pub moves: Vec<(Option<u32>, MoveRequest)>,
    /// Each seat that left a game of four, with the number of moves played by then.
    pub departures: Vec<(Seat, usize)>,
    /// Notes for the user on anything that was guessed or skipped.
    pub notes: Vec<Phrase>,
}

impl Transcript {
    /// Further notes are summed up in one, since they would only repeat that the text is unusual.
    const MOST_NOTES: usize = 3;

    pub fn push(&mut self, line: Option<u32>, request: MoveRequest) -> Result<(), Fault> {
        if self.moves.len() == PLY_LIMIT {
            return Err(Fault::Other { line, cause: too_long() });
        }
        self.moves.push((line, request));
        Ok(())
    }

    pub fn add_note(&mut self, note: Phrase) {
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

/// What must be known of a game before its moves can be read. Each field is `None` unless the user
/// or the record states it.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub rules: Option<Rules>,
    pub size: Option<u8>,
    pub players: Option<u8>,
    /// The starting walls of each seat, or one number for all.
    pub walls: Option<Vec<u8>>,
    pub notation: Option<Notation>,
}

impl Terms {
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            rules: self.rules.or(other.rules),
            size: self.size.or(other.size),
            players: self.players.or(other.players),
            walls: self.walls.or(other.walls),
            notation: self.notation.or(other.notation),
        }
    }

    /// The setup that the terms describe, with defaults for whatever they leave out.
    pub(super) fn setup(&self, usual: Rules) -> Result<Setup, Fault> {
        let players = self.players.unwrap_or(2);
        let fits = players != 4 || usual.has_vertical_walls();
        let rules = self.rules.unwrap_or(if fits { usual } else { Rules::DalizCross });
        let setup = Setup::new(rules, self.size.unwrap_or(Setup::default().size()), players)?;
        self.walls.as_ref().map_or(Ok(setup), |stocks| with_stocks(setup, stocks))
    }
}

fn with_stocks(setup: Setup, stocks: &[u8]) -> Result<Setup, Fault> {
    if ![1, setup.players().into()].contains(&stocks.len()) {
        return Err(phrase!("record-stocks", players = setup.players()).into());
    }
    let most = stocks.iter().copied().max().unwrap_or_default();
    let setup = setup.with_walls(most)?;
    let mut seats = setup.seats().zip(stocks);
    (seats.try_fold(setup, |setup, (seat, stock)| setup.with_handicap(seat, most - stock)))
        .map_err(|_| phrase!("record-handicap", walls = spaced(stocks)).into())
}
