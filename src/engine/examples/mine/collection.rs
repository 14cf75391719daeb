//! The file of puzzles, with what it still lacks.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Write},
    path::Path,
    sync::{Mutex, MutexGuard},
};

use anyhow::{Context, Result};
use daliz_engine::{Likeness, Puzzle};
use daliz_rules::{Move, Position, Rules};

pub struct Collection {
    quota: usize,
    contents: Mutex<Contents>,
}

struct Contents {
    file: File,
    /// Only the puzzles of the kind that is being mined are counted.
    counts: HashMap<(Rules, u8), usize>,
    known: Vec<Likeness>,
}

impl Collection {
    pub fn open(path: &Path, searched: bool, quota: usize) -> Result<Self> {
        let mut file = File::options().read(true).create(true).append(true).open(path)?;
        let mut saved = Vec::new();
        file.read_to_end(&mut saved)?;
        let mut contents = Contents { file, counts: HashMap::new(), known: Vec::new() };
        for puzzle in Puzzle::read_all(&saved).context("the file is damaged")? {
            contents.known.push(puzzle.likeness());
            if puzzle.is_proved() != searched {
                *contents.counts.entry(kind(&puzzle)).or_default() += 1;
            }
        }
        Ok(Self { quota, contents: Mutex::new(contents) })
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().expect("mining does not panic")
    }

    fn count(&self, rules: Rules, grade: u8) -> usize {
        self.lock().counts.get(&(rules, grade)).copied().unwrap_or(0)
    }

    pub fn missing(&self, rules: Rules, grade: u8) -> usize {
        self.quota.saturating_sub(self.count(rules, grade))
    }

    /// The rule set that lacks most puzzles, unless all are full.
    pub fn scarcest_rules(&self) -> Option<Rules> {
        let missing =
            |rules| (1..=Puzzle::GRADES).map(|grade| self.missing(rules, grade)).sum::<usize>();
        Rules::ALL
            .into_iter()
            .max_by_key(|&rules| missing(rules))
            .filter(|&rules| missing(rules) > 0)
    }

    /// Whether a position resembles no puzzle. Without a `solution`, only its walls are compared.
    pub fn is_new(&self, position: &Position, solution: Option<Move>) -> bool {
        let likeness = Likeness::new(position, solution);
        !self.lock().known.iter().any(|known| likeness.resembles(known))
    }

    /// Appends a puzzle, unless another thread has made it needless.
    pub fn add(&self, puzzle: &Puzzle) -> Result<()> {
        let (Contents { file, counts, known }, likeness) = (&mut *self.lock(), puzzle.likeness());
        let count = counts.entry(kind(puzzle)).or_default();
        if *count < self.quota && !known.iter().any(|known| likeness.resembles(known)) {
            file.write_all(&puzzle.to_bytes())?;
            *count += 1;
            known.push(likeness);
        }
        Ok(())
    }

    pub fn print_counts(&self) {
        for rules in Rules::ALL {
            let counts: Vec<_> =
                (1..=Puzzle::GRADES).map(|grade| self.count(rules, grade)).collect();
            println!("{rules}: {counts:?}");
        }
    }
}

fn kind(puzzle: &Puzzle) -> (Rules, u8) {
    (puzzle.record.position().setup().rules(), puzzle.grade)
}
