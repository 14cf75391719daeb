//! Which results say too little about strength to be rated.

use crate::game::{FEWEST_RATED_MOVES, Outcome, Unrated};

/// The most games between the same two players that are rated in any 24 hours.
pub const RATED_GAMES_A_DAY: u32 = 3;

/// A result between two people, with what the rules need to know of their other games.
#[derive(Clone, Copy)]
pub struct Circumstances {
    pub outcome: Outcome,
    pub plies: usize,
    /// How many games between the two were rated in the last 24 hours.
    pub rated_today: u32,
    /// Whether this clock was running when the loser lost a rated game on time, and they have not
    /// moved since.
    pub loser_is_absent: bool,
}

pub fn why_unrated(result: Circumstances) -> Option<Unrated> {
    match result.outcome {
        Outcome::Forfeit(_) => Some(Unrated::Forfeit),
        Outcome::Adjudicated(_) | Outcome::AdjudicatedDraw => Some(Unrated::Adjudicated),
        Outcome::Resign(_) | Outcome::Agreement if result.plies < 2 * FEWEST_RATED_MOVES => {
            Some(Unrated::TooShort)
        }
        Outcome::Timeout(_) if result.loser_is_absent => Some(Unrated::StillAbsent),
        _ if result.rated_today >= RATED_GAMES_A_DAY => Some(Unrated::TooOften),
        _ => None,
    }
}
