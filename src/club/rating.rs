//! Glicko-2, with each game as a rating period of its own.

use std::{cmp::Ordering, time::Duration};

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    game::RatingChange,
    ids::ServerId,
    time::{DAY, Timestamp},
};

/// A rating is provisional while its deviation is above this. It starts at 350.
const SETTLED: f64 = 110.0;
/// The idle time that counts as one rating period without a game.
const IDLE_PERIOD: Duration = DAY.saturating_mul(4);
/// Glicko-2 keeps the volatility on a scale that is smaller by this factor.
const SCALE: f64 = 173.7178;

/// A set of ratings. Each has its own leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingPool {
    Server(ServerId),
    /// The games between people from any servers.
    Strangers,
}

impl RatingPool {
    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::Server(server) => Some(server),
            Self::Strangers => None,
        }
    }
}

impl From<ServerId> for RatingPool {
    fn from(server: ServerId) -> Self {
        Self::Server(server)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub games: u32,
    /// When the deviation was last computed. Without this time, the deviation never grows.
    pub as_of: Option<Timestamp>,
}

/// One of a player's rated games, with the ratings that it began with.
#[derive(Clone, Copy, Debug)]
pub struct RatedGame {
    pub own: f64,
    pub opponent: f64,
    pub opponent_deviation: f64,
    /// Whether the opponent's deviation is a guess, because an early release did not store it.
    pub is_estimate: bool,
    pub half_points: u8,
    pub at: Timestamp,
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED
    }

    /// The rating once idle time has widened its deviation, at most to a newcomer's.
    pub fn at(self, now: Timestamp) -> Self {
        let idle = self.as_of.map_or(Duration::ZERO, |then| now.since(then));
        let growth = SCALE * self.glicko.volatility * idle.div_duration_f64(IDLE_PERIOD).sqrt();
        let deviation = self.glicko.deviation.hypot(growth).min(Glicko2Rating::new().deviation);
        Self { glicko: Glicko2Rating { deviation, ..self.glicko }, as_of: Some(now), ..self }
    }

    /// The order of a leaderboard: settled before provisional, and then the higher first.
    pub fn rank_against(self, other: Self) -> Ordering {
        let settled_first = self.is_provisional().cmp(&other.is_provisional());
        settled_first.then(other.glicko.rating.total_cmp(&self.glicko.rating))
    }

    /// The rating with one game undone. Its deviation is recomputed from the player's `others`,
    /// oldest first. There is no rating if that was the only game.
    pub fn without(self, change: RatingChange, others: &[RatedGame]) -> Option<Self> {
        let with_value =
            |rating, old: Self| Self { glicko: Glicko2Rating { rating, ..old.glicko }, ..old };
        let replayed = others.iter().fold(Self::default(), |own, game| {
            let glicko = Glicko2Rating {
                rating: game.opponent,
                deviation: game.opponent_deviation,
                ..Glicko2Rating::new()
            };
            let opponent = Self { glicko, ..Self::default() };
            rate([with_value(game.own, own), opponent], game.half_points, game.at)[0]
        });
        let value = self.glicko.rating - (change.after - change.before);
        (self.games > 1).then(|| Self { games: self.games - 1, ..with_value(value, replayed) })
    }

    /// The values that led here, oldest first, from the changes with the newest first. Counting
    /// back from the present leaves no step where a game was annulled.
    pub fn history(self, changes: &[RatingChange]) -> Vec<f64> {
        let mut value = self.glicko.rating;
        let mut values = vec![value];
        for change in changes {
            value -= change.after - change.before;
            values.push(value);
        }
        values.reverse();
        values
    }
}

/// The two players' ratings after a game that ends now, in which the first scored so many half
/// points.
pub fn rate(ratings: [Rating; 2], half_points: u8, now: Timestamp) -> [Rating; 2] {
    let [first, second] = ratings.map(|rating| rating.at(now));
    let outcome = match half_points {
        0 => Outcomes::LOSS,
        1 => Outcomes::DRAW,
        _ => Outcomes::WIN,
    };
    let new = glicko2(&first.glicko, &second.glicko, &outcome, &Glicko2Config::new());
    [
        Rating { glicko: new.0, games: first.games + 1, ..first },
        Rating { glicko: new.1, games: second.games + 1, ..second },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn idle_time_widens_a_deviation_up_to_a_newcomers() {
        let start = Timestamp(0);
        let glicko = Glicko2Rating { deviation: 60.0, ..Glicko2Rating::new() };
        let rating = Rating { glicko, games: 50, as_of: Some(start) };
        assert!(!rating.at(start + DAY * 312).is_provisional());
        assert!(rating.at(start + DAY * 314).is_provisional());
        assert_eq!(rating.at(start + DAY * 36_500).glicko, Glicko2Rating::new());
        assert_eq!(
            rating.at(start - DAY).glicko,
            glicko,
            "a clock that is set back changes nothing"
        );
    }
}
