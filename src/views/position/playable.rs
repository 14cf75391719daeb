//! What the controls need to know of the thing that is being played.

use daliz_rules::{Position, Record, Seat};

use crate::{
    delivery::HostedGame,
    protocol::{
        Button, CustomId,
        buttons::{GameAction, OnGame},
    },
    text::Phrase,
    views::naming::seated,
};

pub trait Playable {
    fn moves_so_far(&self) -> &Record;

    /// The button that asks for an action here.
    fn button(&self, action: GameAction) -> CustomId;

    /// What a seat is called.
    fn seat_name(&self, seat: Seat) -> Phrase;

    fn position(&self) -> &Position {
        self.moves_so_far().position()
    }
}

impl Playable for HostedGame {
    fn moves_so_far(&self) -> &Record {
        self.record()
    }

    fn button(&self, action: GameAction) -> CustomId {
        OnGame { game: self.id(), shown: self.revision(), action }.id()
    }

    fn seat_name(&self, seat: Seat) -> Phrase {
        seated(self, seat)
    }
}
