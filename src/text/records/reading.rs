//! Finding the one legal game that a sheet can mean.

use daliz_rules::{IllegalMove, Record, Rules, Setup};

use super::{
    fault::{Fault, Illegal},
    notation::Notation,
    sheet::Sheet,
    terms::Terms,
};
use crate::{
    game::Aim,
    text::phrase::{Arg, Phrase, phrase},
};

/// A wrong reading can last a round longer than the right one by chance.
const TELLING_LEAD: usize = 3;

#[derive(Debug)]
pub struct Reading {
    pub record: Record,
    /// These say where the text was not taken in the plain way.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
struct Way {
    notation: Notation,
    setup: Setup,
}

pub fn read(mut sheet: Sheet, given: Terms, usual: Rules) -> Result<Reading, Fault> {
    if sheet.moves.is_empty() {
        return Err(Fault::NoMoves);
    }
    let is_told = given.notation.is_some();
    let terms = given.or(std::mem::take(&mut sheet.terms));
    let plain =
        Way { notation: terms.notation.unwrap_or(Notation::Modern), setup: terms.setup(usual)? };
    let (record, remark) = match plain.play(&sheet) {
        Ok(record) if is_told || plain.notation == Notation::Modern => (record, None),
        Ok(record) => (record, Some(phrase!("record-read-as", way = plain.name()))),
        Err(fault) => {
            let (way, record) = guess(&sheet, plain.neighbours(&sheet, &terms)?, fault)?;
            (record, Some(phrase!("record-guessed", plain = plain.name(), way = way.name())))
        }
    };
    let left = sheet.departures.iter().map(|&(seat, plies)| {
        phrase!("record-departure", player = seat.index() + 1, moves = plies)
    });
    Ok(Reading { record, notes: sheet.notes.into_iter().chain(remark).chain(left).collect() })
}

/// If no way is legal, the plain way's `fault` is the one that is reported.
fn guess(sheet: &Sheet, ways: Vec<Way>, mut fault: Box<Illegal>) -> Result<(Way, Record), Fault> {
    let (mut legal, mut stopped) = (Vec::new(), Vec::new());
    for way in ways {
        match way.play(sheet) {
            Ok(record) => legal.push((way, record)),
            Err(stop) => stopped.push((stop.record.moves().len(), way, stop.written)),
        }
    }
    if legal.len() > 1 {
        let ways = Arg::list(legal.iter().map(|(way, _)| way.name()));
        return Err(phrase!("record-ambiguous", ways = ways).into());
    }
    legal.pop().ok_or_else(|| {
        if let Some((plies, way, written)) = stopped.into_iter().max_by_key(|&(plies, ..)| plies)
            && plies >= fault.record.moves().len() + TELLING_LEAD
        {
            let step = written.to_string();
            fault.hints.push(phrase!(
                "record-further",
                way = way.name(),
                moves = plies,
                step = step
            ));
        }
        Fault::Illegal(fault)
    })
}

impl Way {
    fn name(self) -> Phrase {
        let notation: &str = self.notation.into();
        phrase!("record-way", notation = notation.to_owned(), size = self.setup.size())
    }

    /// The ways that differ in the geometry alone or in the size alone, unless that is stated.
    fn neighbours(self, sheet: &Sheet, terms: &Terms) -> Result<Vec<Self>, Fault> {
        let mut ways = Vec::new();
        // Whoever writes directions is looking at our picture.
        if sheet.moves.iter().any(|(_, aim)| !matches!(aim, Aim::Exactly(_))) {
            return Ok(ways);
        }
        if terms.notation.is_none() {
            ways.extend(Notation::GUESSED.map(|notation| Self { notation, ..self }));
        }
        if terms.size.is_none() {
            for size in Setup::SIZES {
                let setup =
                    Terms { size: Some(size), ..terms.clone() }.setup(self.setup.rules())?;
                ways.push(Self { setup, ..self });
            }
        }
        ways.retain(|&way| way != self);
        Ok(ways)
    }

    fn play(self, sheet: &Sheet) -> Result<Record, Box<Illegal>> {
        let mut record = Record::new(self.setup);
        let depart = |record: &mut Record| {
            for &(seat, plies) in &sheet.departures {
                if plies == record.moves().len() && record.position().pawn(seat).is_some() {
                    record.drop_out(seat);
                }
            }
        };
        for &(line, written) in &sheet.moves {
            depart(&mut record);
            if let Err(why) = self.add(&mut record, written) {
                let is_foreign = self.notation != Notation::Modern;
                let hints = is_foreign.then(|| phrase!("record-read-as", way = self.name()));
                let hints = hints.into_iter().collect();
                return Err(Box::new(Illegal { line, record, written, why, hints }));
            }
        }
        depart(&mut record);
        Ok(record)
    }

    fn add(self, record: &mut Record, written: Aim) -> Result<(), IllegalMove> {
        let ours = match written {
            _ if record.ending().is_some() => return Err(IllegalMove::GameOver),
            Aim::Exactly(named) => self.notation.translate(named, self.setup.size())?,
            direction => direction.resolve(record.position())?,
        };
        record.play(ours)
    }
}
