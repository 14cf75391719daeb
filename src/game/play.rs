//! Moving, and leaving a game.

use daliz_rules::{Move, Seat};

use super::{Denied, Event, Game, Outcome, Stage};
use crate::{Timestamp, ids::UserId};

impl Game {
    /// Plays a move for whoever is to move, and all the planned ones that it sets off.
    pub fn play(&mut self, chosen: Move, now: Timestamp) -> Result<Event, Denied> {
        let from = self.record.moves().len();
        self.advance(chosen)?;
        self.play_on(now);
        Ok(Event::Moved { from })
    }

    fn advance(&mut self, played: Move) -> Result<(), Denied> {
        let mover = self.record.position().turn();
        self.record.play(played).map_err(Denied::Illegal)?;
        self.offers.iter_mut().for_each(|offer| offer.outlive_move(mover));
        self.members.iter_mut().for_each(|member| member.plans.follow(played));
        Ok(())
    }

    /// Makes the moves that need nobody, planned ones and forced passes, and begins the next turn.
    fn play_on(&mut self, now: Timestamp) {
        loop {
            let mover = &self.members[self.record.position().turn().index()];
            // A pass is legal only when it is forced.
            if self.advance(mover.plans.next().unwrap_or(Move::Pass)).is_err() {
                break;
            }
        }
        let stage = self.record.ending().map_or(Stage::Active, |end| Stage::Finished(end.into()));
        self.enter(stage, now);
    }

    pub fn resign(&mut self, user: UserId, now: Timestamp) -> Result<Event, Denied> {
        let seat = self.playing_seat(user)?;
        Ok(self.drop_out(seat, Outcome::Resignation, now))
    }

    /// Whether leaving would abort the game, because two play and not both have moved.
    pub fn can_abort(&self) -> bool {
        self.is_duel() && self.record.moves().len() < 2
    }

    pub(super) fn drop_out(
        &mut self,
        seat: Seat,
        won: fn(Seat) -> Outcome,
        now: Timestamp,
    ) -> Event {
        if let Some(winner) = self.record.position().without(seat).winner() {
            return self.finish(if self.can_abort() { Outcome::Abort } else { won(winner) }, now);
        }
        let (mover, timer, ply) = (self.mover(), self.timer, self.record.moves().len());
        self.record.drop_out(seat);
        self.members[seat.index()].left_at = Some(ply);
        self.offers.clear();
        self.play_on(now);
        if self.mover() == mover {
            self.timer = timer;
        }
        Event::Left {
            seat: seat.index(),
            timed_out: won(seat) == Outcome::Timeout(seat),
            summons: !self.timer.told,
        }
    }

    /// Ends a user's part in the game, whatever its stage.
    pub fn withdraw(&mut self, user: UserId, now: Timestamp) -> Result<Event, Denied> {
        match self.stage {
            Stage::Invited => self.cancel(user, now).or_else(|_| self.decline(user, now)),
            _ => self.resign(user, now),
        }
    }
}
