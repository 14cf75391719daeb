//! The transposition table.

use crate::{board::MoveCode, score::DECIDED};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper = 1,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    pub best: Option<MoveCode>,
}

const NO_MOVE: u8 = u8::MAX;

/// Each slot holds two packed entries: the deepest of this search, and the newest. They are plain
/// integers, so that the system hands the memory out zeroed and only as it is touched.
pub(crate) struct Table {
    slots: Vec<[u64; 2]>,
    age: u64,
}

// From its top, an entry holds 28 bits of the key, 2 of age, 2 of bound, 8 of depth, 8 of move, 16
// of score.
const KEY: u32 = 36;
const AGE: u32 = 34;
const BOUND: u32 = 32;

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { slots: vec![[0; 2]; bytes.div_ceil(16).max(1)], age: 0 }
    }

    pub fn clear(&mut self) {
        self.slots.fill([0; 2]);
        self.age = 0;
    }

    pub fn next_search(&mut self) {
        self.age = (self.age + 1) & 3;
    }

    fn index(&self, key: u64) -> usize {
        (((key & u64::from(u32::MAX)) * self.slots.len() as u64) >> 32) as usize
    }

    /// Forced results are kept as distances from their own position, not from the root.
    fn rebased(score: i32, plies: i32) -> i32 {
        if score.abs() > DECIDED { score + plies * score.signum() } else { score }
    }

    /// Starts to bring a key's slot into the cache, since waiting for it takes about as long as
    /// running the network.
    #[cfg(target_arch = "x86_64")]
    pub fn prefetch(&self, key: u64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn prefetch(sse2: Sse2, slot: &[u64; 2]) {
                _mm_prefetch::<_MM_HINT_T0>(slot.as_ptr().cast());
            }
        );
        if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
            prefetch(sse2, &self.slots[self.index(key)]);
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn prefetch(&self, _key: u64) {}

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let packed =
            self.slots[self.index(key)].into_iter().find(|packed| (packed ^ key) >> KEY == 0)?;
        let best = (packed >> 16) as u8;
        Some(Entry {
            score: Self::rebased((packed as i16).into(), -ply),
            depth: ((packed >> 24) as u8).into(),
            bound: [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)]
                [(packed >> BOUND & 3) as usize]?,
            best: (best != NO_MOVE).then_some(best),
        })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let (index, depth) = (self.index(key), entry.depth.clamp(0, 255) as u64);
        let deep = self.slots[index][0];
        let keeps =
            deep >> AGE & 3 == self.age && deep >> 24 & 255 > depth && (deep ^ key) >> KEY != 0;
        self.slots[index][usize::from(keeps)] = key >> KEY << KEY
            | self.age << AGE
            | (entry.bound as u64) << BOUND
            | depth << 24
            | u64::from(entry.best.unwrap_or(NO_MOVE)) << 16
            | u64::from(Self::rebased(entry.score, ply) as u16);
    }
}
