//! Everything that can happen to a game.

pub mod clock;
mod gifts;
mod invitation;
mod notes;
mod offers;
mod plans;
mod play;
mod results;
mod walk;
