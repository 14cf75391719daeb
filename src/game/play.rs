//! Moving, and leaving a game.

use daliz_rules::{Move, Seat};

use super::{Aim, Denied, Event, Game, Outcome, Stage};
use crate::{Timestamp, ids::UserId};

impl Game {
    /// Plays a move, and all the planned ones that it sets off.
    pub fn play(&mut self, user: UserId, aim: Aim, now: Timestamp) -> Result<Event, Denied> {
        self.moving_seat(user)?;
        let from = self.record.moves().len();
        let mut next = Some(aim.resolve(self.record.position()).map_err(Denied::Illegal)?);
        while let Some(played) = next {
            let mover = self.record.position().turn();
            self.record.play(played).map_err(Denied::Illegal)?;
            self.offers.iter_mut().for_each(|offer| offer.outlive_move(mover));
            self.members.iter_mut().for_each(|member| member.plans.follow(played));
            next = self.automatic_move();
        }
        let stage = self.record.ending().map_or(Stage::Active, |end| Stage::Finished(end.into()));
        self.enter(stage, now);
        Ok(Event::Moved { from })
    }

    fn automatic_move(&self) -> Option<Move> {
        let mover = &self.members[self.record.position().turn().index()];
        mover.plans.next().filter(|_| self.record.ending().is_none())
    }

    pub fn resign(&mut self, user: UserId, now: Timestamp) -> Result<Event, Denied> {
        let seat = self.playing_seat(user)?;
        Ok(self.drop_out(seat, Outcome::Resignation, now))
    }

    /// Until everyone has moved, leaving aborts the game.
    pub fn has_opened(&self) -> bool {
        self.record.moves().len() >= self.members.len()
    }

    pub(super) fn drop_out(
        &mut self,
        seat: Seat,
        won: fn(Seat) -> Outcome,
        now: Timestamp,
    ) -> Event {
        let winner = self.record.position().without(seat).turn();
        self.finish(if self.has_opened() { won(winner) } else { Outcome::Abort }, now)
    }
}
