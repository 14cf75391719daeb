//! The kinds of tournament, and their sizes.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

pub const FEWEST_PLAYERS: usize = 3;
const LARGEST_DIVISION: usize = 7;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
    /// Divisions that are each a round robin, with promotion from one season to the next.
    League,
}

impl Format {
    pub fn most_players(self) -> usize {
        match self {
            Self::RoundRobin => 12,
            Self::Swiss | Self::Knockout | Self::League => 128,
        }
    }

    /// The players who compete with each other, from the top down. Only a league has several groups.
    pub(super) fn divisions(self, players: usize) -> Vec<Range<usize>> {
        let count = if self == Self::League { players.div_ceil(LARGEST_DIVISION) } else { 1 };
        let start = |index: usize| index * (players / count) + index.min(players % count);
        (0..count).map(|index| start(index)..start(index + 1)).collect()
    }

    /// The number of rounds. Only a Swiss heeds `wanted`, and it ends at the latest when everyone
    /// has met everyone.
    pub(super) fn rounds(self, players: usize, wanted: Option<u8>) -> u8 {
        let halvings = players.max(2).next_power_of_two().ilog2() as u8;
        match self {
            Self::RoundRobin | Self::League => 1,
            Self::Knockout => halvings,
            Self::Swiss => {
                let most = players.max(2).next_multiple_of(2) - 1;
                wanted.unwrap_or(halvings + 1).clamp(1, most as u8)
            }
        }
    }
}
