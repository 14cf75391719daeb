//! Whether the rounds that a Swiss has promised can still be paired without a repeat.
//!
//! Pairing each round for its own sake can leave, say, two groups of three who have yet to meet
//! only each other. So a round is accepted only if a way through the later ones is known.

/// A search gives up after trying so many pairs, and its rounds then count as impossible.
const MOST_STEPS: u32 = 20_000;

/// Who has yet to meet whom, as a set of bits for each of an even number of vertices, at most 128.
#[derive(Clone)]
pub struct Unmet(Vec<u128>);

impl Unmet {
    /// `may_meet` gets the lower vertex first.
    pub fn new(vertices: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        let row = |one: usize| {
            let others =
                (0..vertices).filter(|&it| it != one && may_meet(it.min(one), it.max(one)));
            others.map(|other| 1 << other).sum()
        };
        Self((0..vertices).map(row).collect())
    }

    /// Whether so many more rounds are known to be possible once these pairs have met.
    pub fn allows(&self, pairs: &[(usize, usize)], later_rounds: u8) -> bool {
        let mut search = Search { unmet: self.clone(), pairs: Vec::new(), steps: 0 };
        pairs.iter().for_each(|&pair| search.unmet.toggle(pair));
        search.rounds(later_rounds)
    }

    /// A round that [`Self::allows`] so many later ones. The search is deterministic, so once
    /// `allows` has found a way, this finds that way's next round when it is due.
    pub fn round_before(&self, later_rounds: u8) -> Option<Vec<(usize, usize)>> {
        let mut search = Search { unmet: self.clone(), pairs: Vec::new(), steps: 0 };
        search
            .pair(self.everyone(), later_rounds)
            .then(|| search.pairs[..self.0.len() / 2].to_vec())
    }

    /// An upper bound on the rounds that can be paired: each uses up one opponent of everyone.
    pub fn most_rounds(&self) -> u8 {
        self.0.iter().map(|row| row.count_ones() as u8).min().unwrap_or(0)
    }

    fn everyone(&self) -> u128 {
        (0..self.0.len()).map(|vertex| 1 << vertex).sum()
    }

    fn toggle(&mut self, (one, other): (usize, usize)) {
        self.0[one] ^= 1 << other;
        self.0[other] ^= 1 << one;
    }
}

struct Search {
    unmet: Unmet,
    pairs: Vec<(usize, usize)>,
    steps: u32,
}

impl Search {
    fn rounds(&mut self, rounds: u8) -> bool {
        let Some(later) = rounds.checked_sub(1) else { return true };
        let in_last_round = self.unmet.most_rounds().saturating_sub(later);
        // By Dirac's theorem, a round exists while everyone has yet to meet half of the field.
        // So a large Swiss needs no search.
        2 * in_last_round as usize >= self.unmet.0.len() || self.pair(self.unmet.everyone(), later)
    }

    /// Pairs the `unpaired` of one round, and then the later rounds.
    fn pair(&mut self, unpaired: u128, later_rounds: u8) -> bool {
        let choices = |vertex: usize| self.unmet.0[vertex] & unpaired;
        let Some(one) = members(unpaired).min_by_key(|&it| choices(it).count_ones()) else {
            return self.rounds(later_rounds);
        };
        for other in members(choices(one)) {
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return false;
            }
            let pair = (one.min(other), one.max(other));
            self.unmet.toggle(pair);
            self.pairs.push(pair);
            if self.pair(unpaired & !(1 << one | 1 << other), later_rounds) {
                return true;
            }
            self.pairs.pop();
            self.unmet.toggle(pair);
        }
        false
    }
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
