//! Moving and resigning.

use super::{Aim, Denied, Event, Game, Outcome, Stage};
use crate::ids::UserId;

impl Game {
    pub fn play(&mut self, user: UserId, aim: Aim) -> Result<Event, Denied> {
        self.moving_seat(user)?;
        let from = self.record.moves().len();
        let chosen = aim.resolve(self.record.position()).map_err(Denied::Illegal)?;
        self.record.play(chosen).map_err(Denied::Illegal)?;
        self.enter(self.record.ending().map_or(Stage::Active, |end| Stage::Finished(end.into())));
        Ok(Event::Moved { from })
    }

    pub fn resign(&mut self, user: UserId) -> Result<Event, Denied> {
        let seat = self.playing_seat(user)?;
        let winner = self.record.position().without(seat).turn();
        self.enter(Stage::Finished(Outcome::Resignation(winner)));
        Ok(Event::Ended)
    }
}
