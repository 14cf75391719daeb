//! The rules that span many games, as pure functions: ratings, tournaments, the ladder, moderation.

mod cooldown;
pub mod ladder;
mod moderation;
mod rating;
pub mod tournament;
mod unrated;
mod vacation;

pub use cooldown::{INVITATION_COOLDOWN, next_invitation_at};
pub use moderation::{
    AdminAction, Caveat, Changes, PlaceChange, RatingRefund, Refund, RoleChange, SeasonWinner,
    TitleChange, Verdict,
};
pub use rating::{RatedGame, Rating, RatingPool, rate};
pub use unrated::{Circumstances, RATED_GAMES_A_DAY, why_unrated};
pub use vacation::{TOURNAMENT_VACATION_DAYS, VACATION_DAYS, Vacation, away_until, vacation_left};
