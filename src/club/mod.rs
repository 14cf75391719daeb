//! What spans many games, as pure functions.

mod analysis;
mod fair_play;
pub mod ladder;
mod lesson;
mod moderation;
mod pestering;
pub mod puzzles;
mod rating;
mod review;
pub mod tournament;
mod unrated;
mod vacation;

pub use analysis::Analysis;
pub use fair_play::{HeldBack, is_close, is_opening, is_same_position};
pub use lesson::{Lesson, Reason};
pub use moderation::{
    AdminAction, Caveat, Changes, PlaceChange, RatingRefund, Refund, RoleChange, SeasonWinner,
    TitleChange, Verdict,
};
pub use pestering::{PAUSE_AFTER_NO, next_invitation_at};
pub use rating::{RatedGame, Rating, RatingPool, rate};
pub use review::{chance_of_first, is_good_enough, turning_points};
pub use unrated::{Circumstances, RATED_GAMES_A_DAY, why_unrated};
pub use vacation::{VACATION_DAYS, Vacation, vacation_left};
