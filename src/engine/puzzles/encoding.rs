//! Puzzles as bytes. A file is their encodings one after another, so it grows by appending.
//!
//! | bytes | hold |
//! |---|---|
//! | 2 | how many bytes follow, low byte first |
//! | 2 | the grade, and the rule set's place in `Rules::ALL`, plus 128 if the puzzle is not proved |
//! | 1 + n | the number of moves in the game, and the moves |
//! | 4 + n | if it is not proved: the two chances, the next best move, and the sequel with its length first |
//! | 3 + 2n | for each step: the solution, the usual refutation, and a count of pairs of a wrong move and its own refutation |
//! | 1 | between two steps, the defence |

use std::sync::LazyLock;

use daliz_rules::{Move, Orientation, Record, Rules, Setup, Square, Wall};

use super::{Estimate, Evidence, Listing, Puzzle, Step};

pub(super) const FILE: &[u8] = include_bytes!("puzzles.bin");

static ENTRIES: LazyLock<Vec<&[u8]>> = LazyLock::new(|| entries(FILE).collect());

// A pawn move is its square, from 0 to 80. The search's codes are not used, since they may change.
const OUT: u8 = 81;
const PASS: u8 = 82;
/// The 64 horizontal walls begin here, and the vertical ones follow.
const WALLS: u8 = 128;
/// This bit of the rule set's byte marks a puzzle that rests on a search.
const SEARCHED: u8 = 128;

fn encode(played: Move) -> u8 {
    match played {
        Move::Pawn(square) => square.row() * 9 + square.column(),
        Move::Out => OUT,
        Move::Pass => PASS,
        Move::Wall(Wall { square, orientation }) => {
            WALLS + orientation as u8 * 64 + square.row() * 8 + square.column()
        }
    }
}

fn decode(byte: u8) -> Option<Move> {
    Some(match byte {
        OUT => Move::Out,
        PASS => Move::Pass,
        WALLS.. => Move::Wall(Wall {
            square: Square::new(byte % 8, byte / 8 % 8)?,
            orientation: Orientation::ALL[usize::from((byte - WALLS) / 64)],
        }),
        _ => Move::Pawn(Square::new(byte % 9, byte / 9)?),
    })
}

/// Splits a file into its puzzles' bytes, each with the grade first and without the length.
pub(super) fn entries(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = file.split_first_chunk()?;
        let (entry, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        file = rest;
        Some(entry)
    })
}

impl Puzzle {
    /// A built-in puzzle. Ids count from 0, and an id means the same puzzle in every release.
    pub fn get(id: u32) -> Option<Self> {
        Self::from_entry(ENTRIES.get(id as usize)?)
    }

    /// Every built-in puzzle, in the order of their ids.
    pub fn catalogue() -> impl ExactSizeIterator<Item = Listing> {
        ENTRIES.iter().enumerate().map(|(id, entry)| Listing {
            id: id as u32,
            rules: Rules::ALL[usize::from(entry[1] & !SEARCHED)],
            grade: entry[0],
            is_proved: entry[1] & SEARCHED == 0,
        })
    }

    /// The bytes to append to a file of puzzles.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (rules, moves) = (self.record.position().setup().rules(), self.record.moves());
        let mut entry = vec![self.grade, rules as u8, moves.len() as u8];
        entry.extend(moves.iter().copied().map(encode));
        if let Evidence::Search(estimate) = &self.evidence {
            let Estimate { chance, runner_up, runner_up_chance, ref sequel } = *estimate;
            entry[1] |= SEARCHED;
            entry.extend([chance, runner_up_chance, encode(runner_up), sequel.len() as u8]);
            entry.extend(sequel.iter().copied().map(encode));
        }
        for step in &self.steps {
            entry.extend([step.solution, step.usual_refutation].map(encode));
            entry.push(step.other_refutations.len() as u8);
            let pairs = step.other_refutations.iter();
            entry.extend(pairs.flat_map(|(&tried, &answer)| [tried, answer]).map(encode));
            entry.extend(step.defence.map(encode));
        }
        [&(entry.len() as u16).to_le_bytes()[..], &entry].concat()
    }

    /// Reads a file of puzzles, unless it is damaged.
    pub fn read_all(file: &[u8]) -> Option<Vec<Self>> {
        let read: usize = entries(file).map(|entry| size_of::<u16>() + entry.len()).sum();
        if read != file.len() {
            return None;
        }
        entries(file).map(Self::from_entry).collect()
    }

    fn from_entry(entry: &[u8]) -> Option<Self> {
        let (&[grade, kind, plies], rest) = entry.split_first_chunk()?;
        let rules = *Rules::ALL.get(usize::from(kind & !SEARCHED))?;
        let mut record = Record::new(Setup::new(rules, 9, 2).ok()?);
        let mut bytes = rest.iter().copied();
        for _ in 0..plies {
            record.play(decode(bytes.next()?)?).ok()?;
        }
        let evidence = if kind & SEARCHED == 0 {
            Evidence::Proof
        } else {
            Evidence::Search(Estimate {
                chance: bytes.next()?,
                runner_up_chance: bytes.next()?,
                runner_up: decode(bytes.next()?)?,
                sequel: (0..bytes.next()?).map(|_| decode(bytes.next()?)).collect::<Option<_>>()?,
            })
        };
        let mut steps = Vec::new();
        loop {
            let (solution, usual_refutation) = (decode(bytes.next()?)?, decode(bytes.next()?)?);
            let other_refutations = (0..bytes.next()?)
                .map(|_| Some((decode(bytes.next()?)?, decode(bytes.next()?)?)))
                .collect::<Option<_>>()?;
            let defence = bytes.next().and_then(decode);
            steps.push(Step { solution, defence, usual_refutation, other_refutations });
            if defence.is_none() {
                return Some(Self { record, grade, steps, evidence });
            }
        }
    }
}
