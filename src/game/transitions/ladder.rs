//! The start of a ladder game, and who has which role in it.

use daliz_rules::Seat;

use crate::{
    game::model::{event::Event, state::Game},
    time::Timestamp,
};

impl Game {
    /// The defender of a ladder game moves first, so its first board is what tells them of it.
    pub const DEFENDER: Seat = Seat::FIRST;
    pub const CHALLENGER: Seat = Seat::SECOND;

    /// Starts a ladder game at its challenger's command.
    pub fn begin_on_ladder(&mut self, now: Timestamp) {
        self.members.reverse();

        self.next_turn(now);
        self.announce(Event::Started, Some(Self::CHALLENGER));
    }
}
