//! Glicko-2, with each game as a rating period of its own.

use daliz_rules::Seat;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Game, Outcome};

/// A rating is provisional while its deviation is above this. It starts at 350.
const SETTLED: f64 = 110.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED
    }
}

impl Game {
    /// 2 for a win, 1 for a draw and 0 for a loss, if two people played the game to a result.
    pub fn half_points(&self, seat: Seat) -> Option<u8> {
        let outcome =
            self.outcome().filter(|&outcome| outcome.was_begun() && outcome != Outcome::Abort)?;
        (self.is_duel() && !self.has_computer())
            .then(|| outcome.winner().map_or(1, |winner| 2 * u8::from(winner == seat)))
    }

    /// Notes the changes that the result makes to the seats' ratings, and returns the new ones.
    pub fn rate(&mut self, old: [Rating; 2]) -> Option<[Rating; 2]> {
        let points = self.half_points(Seat::FIRST).filter(|_| self.terms.rated)?;
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(points)];
        let new: [_; 2] =
            glicko2(&old[0].glicko, &old[1].glicko, &outcome, &Glicko2Config::new()).into();
        Some([0, 1].map(|seat| {
            let change = RatingChange { before: old[seat].glicko.rating, after: new[seat].rating };
            self.members[seat].rating = Some(change);
            Rating { glicko: new[seat], games: old[seat].games + 1 }
        }))
    }
}
