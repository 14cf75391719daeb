//! One match, as pure transitions.
//!
//! A transition is a method of [`Game`] that takes `&mut self`. It either returns [`Denied`] and
//! changes nothing, or changes the game and leaves the notices that must be sent for
//! [`Game::take_notices`].

mod model;
#[cfg(test)]
mod tests;
mod transitions;

pub use model::{
    aim::Aim,
    denied::{BadPlan, Denied},
    event::{Event, News, Notice, Ping, Recipient},
    handicap::Handicap,
    member::{Member, Player, RatingChange},
    offer::{OfferId, OfferKind},
    outcome::Outcome,
    plans::Plans,
    posts::{Boards, Tidy},
    scoring::{FEWEST_RATED_MOVES, Scoring, Unrated},
    stage::{Stage, Turn, TurnState},
    state::{Game, SavedGame},
    terms::{Contest, First, Terms, TimeControl},
    venue::{Access, Scope, Thread, Venue, Whereabouts},
};
pub use transitions::{
    clock::Downtime,
    delivery::{Arrival, Delivery, Progress, Way},
};
