//! The rules of one match: seats, moves, clocks, offers, plans and the result.
//!
//! A transition is a method of [`Game`] that takes `&mut self`. It either returns [`Denied`] and
//! changes nothing, or changes the game and emits an [`Event`]. How the players learn of that is
//! no concern of the game's. It only hears that a turn was told, is delayed or is undeliverable.

mod model;
mod transitions;

pub use model::{
    denied::{BadPlan, Denied},
    event::{Emitted, Event},
    member::{Member, Player, RatingChange},
    move_request::MoveRequest,
    offer::{OfferId, OfferKind},
    outcome::{FEWEST_RATED_MOVES, Outcome, Scoring, Unrated},
    plans::{Plans, Step, WalkUntil},
    routine::{QuietHours, Routine},
    stage::{Stage, Timing, Turn, TurnState},
    state::{Game, SavedGame},
    terms::{Contest, First, Handicap, Terms, TimeControl},
};
pub use transitions::clock::Downtime;
