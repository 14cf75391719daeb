//! Finds the one legal game that a transcript can mean.

use std::cmp::Reverse;

use daliz_rules::{IllegalMove, Record, Rules, Setup};

use super::{
    fault::{Fault, Illegal},
    notation::Notation,
    transcript::{Terms, Transcript},
};
use crate::{
    game::MoveRequest,
    text::phrase::{Arg, Phrase, phrase},
};

/// Another interpretation is suggested only if it stays legal for this many more moves, since a
/// wrong one can last a round longer by chance.
const CONVINCING_LEAD: usize = 3;

#[derive(Debug)]
pub struct Reading {
    pub record: Record,
    /// Notes for the user on anything that was guessed or skipped.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
struct Interpretation {
    notation: Notation,
    setup: Setup,
}

pub fn read(mut transcript: Transcript, given: Terms, usual: Rules) -> Result<Reading, Fault> {
    if transcript.moves.is_empty() {
        return Err(Fault::NoMoves);
    }
    let is_told = given.notation.is_some();
    let terms = given.or(std::mem::take(&mut transcript.terms));
    let plain = Interpretation {
        notation: terms.notation.unwrap_or(Notation::Modern),
        setup: terms.setup(usual)?,
    };
    let (record, remark) = match plain.play(&transcript) {
        Ok(record) if is_told || plain.notation == Notation::Modern => (record, None),
        Ok(record) => (record, Some(phrase!("record-read-as", way = plain.name()))),
        Err(fault) => {
            let (way, record) = match guess(&transcript, plain.neighbours(&transcript, &terms)?)? {
                Some(legal) => legal,
                None => return Err(Fault::Illegal(diagnose(&transcript, &terms, plain, fault))),
            };
            (record, Some(phrase!("record-guessed", plain = plain.name(), way = way.name())))
        }
    };
    let left = transcript.departures.iter().map(|&(seat, plies)| {
        phrase!("record-departure", player = seat.index() + 1, moves = plies)
    });
    Ok(Reading { record, notes: transcript.notes.into_iter().chain(remark).chain(left).collect() })
}

/// The one interpretation under which the moves are legal, if any. Fails if there are several.
fn guess(
    transcript: &Transcript,
    ways: Vec<Interpretation>,
) -> Result<Option<(Interpretation, Record)>, Fault> {
    let mut legal: Vec<_> =
        ways.into_iter().filter_map(|way| Some((way, way.play(transcript).ok()?))).collect();
    if legal.len() > 1 {
        let ways = Arg::list(legal.iter().map(|(way, _)| way.name()));
        return Err(phrase!("record-ambiguous", ways = ways).into());
    }
    Ok(legal.pop())
}

/// Adds a hint to `fault` if another rule set, size or notation fits the moves better. Such an
/// interpretation differs too much from the `plain` one to be used without asking.
fn diagnose(
    transcript: &Transcript,
    terms: &Terms,
    plain: Interpretation,
    mut fault: Box<Illegal>,
) -> Box<Illegal> {
    let tried =
        plain.alternatives(transcript, terms).into_iter().map(|way| (way, way.play(transcript)));
    let best = tried.min_by_key(|(way, played)| {
        let unplayed = played.as_ref().err().map(|stop| Reverse(stop.record.moves().len()));
        (unplayed, way.differences(plain))
    });
    let Some((way, played)) = best else { return fault };
    let (rules, name) = (way.setup.rules(), way.full_name(plain));
    match played {
        Ok(_) if rules != plain.setup.rules() && way.setup.players() == plain.setup.players() => {
            // The record is replayed at the size and notation that fit, to find the first move that
            // the rule set really forbids.
            let sized = Terms { size: Some(way.setup.size()), ..terms.clone() };
            if let Ok(setup) = sized.setup(plain.setup.rules())
                && let Err(forbidden) = (Interpretation { setup, ..way }).play(transcript)
            {
                fault = forbidden;
            }
            fault.hints.push(phrase!("record-needs-rules", rules = rules.name().to_owned()));
        }
        Ok(_) => fault.hints.push(phrase!("record-legal-as", way = name)),
        Err(stop) if stop.record.moves().len() >= fault.record.moves().len() + CONVINCING_LEAD => {
            let (moves, step) = (stop.record.moves().len(), stop.written.to_string());
            fault.hints.push(phrase!("record-further", way = name, moves = moves, step = step));
            fault.further = Some(stop);
        }
        Err(_) => {}
    }
    fault
}

/// Whether some move is a direction such as `up`. Its writer was looking at our picture, so no
/// other notation is tried.
fn has_directions(transcript: &Transcript) -> bool {
    transcript.moves.iter().any(|(_, request)| !matches!(request, MoveRequest::Exactly(_)))
}

impl Interpretation {
    fn name(self) -> Phrase {
        let notation: &str = self.notation.into();
        phrase!("record-way", notation = notation.to_owned(), size = self.setup.size())
    }

    /// Like [`Self::name`], with the rule set and the seats where they differ from the `plain`
    /// ones.
    fn full_name(self, plain: Self) -> Phrase {
        let mut name = self.name();
        if self.setup.rules() != plain.setup.rules() {
            let rules = self.setup.rules().name().to_owned();
            name = phrase!("record-way-rules", way = name, rules = rules);
        }
        if self.setup.players() != plain.setup.players() {
            name = phrase!("record-way-four", way = name);
        }
        name
    }

    fn differences(self, other: Self) -> usize {
        let (ours, theirs) = (self.setup, other.setup);
        usize::from(self.notation != other.notation)
            + usize::from(ours.size() != theirs.size())
            + usize::from(ours.rules() != theirs.rules())
            + usize::from(ours.players() != theirs.players())
    }

    /// Every rule set, with every geometry, size and number of seats that is not ruled out.
    fn alternatives(self, transcript: &Transcript, terms: &Terms) -> Vec<Self> {
        let (mut notations, mut sizes) = (vec![self.notation], vec![self.setup.size()]);
        if !has_directions(transcript) {
            if terms.notation.is_none() {
                notations = Notation::GUESSED.into();
            }
            if terms.size.is_none() {
                sizes = Setup::SIZES.into();
            }
        }
        let mut ways = Vec::new();
        for players in terms.players.map_or(vec![2, 4], |stated| vec![stated]) {
            // Classic comes first because the first fit is suggested, and most records are of
            // Quoridor.
            for rules in [Rules::Classic, Rules::Daliz, Rules::DalizCross] {
                for &size in &sizes {
                    let (size, players) = (Some(size), Some(players));
                    let terms = Terms { rules: Some(rules), size, players, ..terms.clone() };
                    let Ok(setup) = terms.setup(rules) else { continue };
                    ways.extend(notations.iter().map(|&notation| Self { notation, setup }));
                }
            }
        }
        ways
    }

    /// The interpretations that differ in the notation alone or in the size alone, unless the terms
    /// state it.
    fn neighbours(self, transcript: &Transcript, terms: &Terms) -> Result<Vec<Self>, Fault> {
        let mut ways = Vec::new();
        if has_directions(transcript) {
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

    fn play(self, transcript: &Transcript) -> Result<Record, Box<Illegal>> {
        let mut record = Record::new(self.setup);
        let depart = |record: &mut Record| {
            for &(seat, plies) in &transcript.departures {
                if plies == record.moves().len() && record.position().pawn(seat).is_some() {
                    record.drop_out(seat);
                }
            }
        };
        for &(line, written) in &transcript.moves {
            depart(&mut record);
            if let Err(why) = self.add(&mut record, written) {
                let is_foreign = self.notation != Notation::Modern;
                let hints = is_foreign.then(|| phrase!("record-read-as", way = self.name()));
                let hints = hints.into_iter().collect();
                return Err(Box::new(Illegal { line, record, written, why, hints, further: None }));
            }
        }
        depart(&mut record);
        Ok(record)
    }

    fn add(self, record: &mut Record, written: MoveRequest) -> Result<(), IllegalMove> {
        let ours = match written {
            _ if record.ending().is_some() => return Err(IllegalMove::GameOver),
            MoveRequest::Exactly(named) => self.notation.translate(named, self.setup.size())?,
            direction => direction.resolve(record.position())?,
        };
        record.play(ours)
    }
}
