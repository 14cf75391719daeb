//! How a result counts.

use strum::{EnumString, IntoStaticStr};

/// Each player must have made so many moves for a resignation or an agreement to be rated.
pub const FEWEST_RATED_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub unrated: Option<Unrated>,
    /// The season whose ratings the result changed, if it changed any.
    pub season: u32,
    pub annulled: bool,
}

/// Why the result of a game on rated terms changed no rating. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Unrated {
    TooShort,
    TooOften,
    /// The loser had run out of time before, and had not moved since.
    StillAbsent,
    Forfeit,
    Adjudicated,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { unrated: None, season: 1, annulled: false }
    }
}
