//! The kinds of tournament, and their sizes.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub const FEWEST_PLAYERS: usize = 3;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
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
}

impl Format {
    pub fn most_players(self) -> usize {
        match self {
            Self::RoundRobin => 12,
            Self::Swiss | Self::Knockout => 128,
        }
    }

    /// The number of rounds. Only a Swiss heeds `wanted`, and it ends at the latest when everyone
    /// has met everyone.
    pub(super) fn rounds(self, players: usize, wanted: Option<u8>) -> u8 {
        let halvings = players.max(2).next_power_of_two().ilog2() as u8;
        match self {
            Self::RoundRobin => 1,
            Self::Knockout => halvings,
            Self::Swiss => {
                let most = players.max(2).next_multiple_of(2) - 1;
                wanted.unwrap_or(halvings + 1).clamp(1, most as u8)
            }
        }
    }
}
