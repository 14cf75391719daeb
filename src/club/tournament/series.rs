//! Tournaments that open again by themselves. Each season is a tournament of its own.

use std::time::Duration;

use crate::ids::TournamentId;

/// One season's part in its series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// The id of the first season.
    pub id: TournamentId,
    pub season: u32,
    pub every: Duration,
    /// How often this season could not start when it was due.
    pub postponements: u8,
    /// The series has been ended, so no season opens after this one.
    pub is_last: bool,
    /// An earlier season is still being played, and this one cannot start before its end.
    pub waits: bool,
}

impl Series {
    /// So many postponements in a row end a series.
    pub const MOST_POSTPONEMENTS: u8 = 3;

    pub fn first(id: TournamentId, every: Duration) -> Self {
        Self { id, season: 1, every, postponements: 0, is_last: false, waits: false }
    }

    pub fn has_died_out(self) -> bool {
        self.postponements >= Self::MOST_POSTPONEMENTS
    }
}
