//! Everything that can happen to a game.

pub mod clock;
mod invitation;
mod offers;
mod plans;
mod play;
mod results;
