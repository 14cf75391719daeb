//! Where a game's news goes, who is notified, and which messages are spent. Nothing here does
//! any input or output.
//!
//! A [`HostedGame`] is a [`Game`](crate::game::Game) at its [`Venue`]. It turns the game's events
//! into [`Notice`]s for the outbox, and each [`Delivery`] into a fact about the turn.

mod announcing;
mod hosted;
mod news;
mod notice;
mod places;
mod posts;
mod recording;
#[cfg(test)]
mod tests;
mod tidying;
mod venue;

pub use announcing::Route;
pub use hosted::{Contact, HostedGame, Participant, TournamentHome, Whereabouts};
pub use news::{News, Ping, Topic};
pub use notice::{
    Announcement, Arrival, Delivery, Destination, Notice, Priority, Subject, Undelivered, Way,
};
pub use posts::{Boards, Posts, TOKEN_LIFE, Tidy};
pub use venue::{ServerChannel, Thread, Venue};
