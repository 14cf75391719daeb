//! The built-in problems.

use std::sync::LazyLock;

use super::{encoding::entries, problem::Problem};

pub(super) const FILE: &[u8] = include_bytes!("problems.bin");

static ENTRIES: LazyLock<Vec<&[u8]>> = LazyLock::new(|| entries(FILE).collect());

impl Problem {
    /// A built-in problem. Ids count from 0, and an id means the same problem in every release.
    pub fn get(id: u32) -> Option<Self> {
        Self::from_entry(ENTRIES.get(id as usize)?)
    }

    /// The grade of each built-in problem, in the order of their ids.
    pub fn grades() -> impl ExactSizeIterator<Item = u8> {
        ENTRIES.iter().map(|entry| entry[0])
    }
}
