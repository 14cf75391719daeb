//! What must be known of a game before its moves can be read.

use daliz_rules::{Rules, Setup};

use super::{fault::Fault, notation::Notation};
use crate::text::phrase::{phrase, spaced};

/// Each is `None` unless the reader or the record states it.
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

    /// What is not stated is as usual.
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
