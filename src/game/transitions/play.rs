//! Moving, and ending or leaving a game.

use std::time::Duration;

use daliz_rules::{IllegalMove, Move, Seat};

use crate::{
    game::model::{
        denied::Denied,
        event::Event,
        move_request::MoveRequest,
        outcome::FEWEST_RATED_MOVES,
        outcome::Outcome,
        plans::WalkStop,
        stage::{Stage, Turn, TurnState},
        state::Game,
    },
    ids::UserId,
    time::Timestamp,
};

impl Game {
    /// Plays a person's move, and all the planned ones that it sets off.
    pub fn play(
        &mut self,
        user: UserId,
        request: MoveRequest,
        now: Timestamp,
    ) -> Result<(), Denied> {
        let seat = self.moving_seat(user)?;
        self.play_as(Some(seat), request, now)
    }

    pub fn play_for_computer(&mut self, chosen: Move, now: Timestamp) -> Result<(), Denied> {
        self.computer_to_move().ok_or(Denied::NotYourTurn)?;
        self.play_as(None, MoveRequest::Exactly(chosen), now)
    }

    /// Puts the computer's move off.
    pub fn hold_computer(&mut self) {
        if self.awaits_computer() && !self.is_computer_held() {
            self.set_turn_state(TurnState::Held);
            self.emit(Event::ComputerHeld, None);
        }
    }

    fn play_as(
        &mut self,
        cause: Option<Seat>,
        request: MoveRequest,
        now: Timestamp,
    ) -> Result<(), Denied> {
        let from = self.record.moves().len();
        let illegal = |why| Denied::Illegal(request, why);
        let chosen = request.resolve(self.record.position()).map_err(illegal)?;
        self.check_repetition(&self.record, chosen)?;
        self.charge_turn(now);
        // A player who moves again has had their chance to read why their walk stopped.
        let mover = self.record.position().turn();
        self.members[mover.index()].walk.take_if(|walk| walk.stopped_by.is_some());
        self.advance(chosen).map_err(illegal)?;
        self.play_on(now);
        self.emit(Event::Moved { from }, cause);
        Ok(())
    }

    fn advance(&mut self, played: Move) -> Result<(), IllegalMove> {
        let mover = self.record.position().turn();
        self.record.play(played)?;
        self.add_increment(mover);
        self.offers.iter_mut().for_each(|offer| offer.record_move(mover));
        self.members.iter_mut().for_each(|member| member.plans.follow(played));
        if let Move::Wall(_) = played {
            self.interrupt_walks(WalkStop::Wall);
        }
        Ok(())
    }

    /// Plays planned moves and forced passes, and then begins the next turn.
    fn play_on(&mut self, now: Timestamp) {
        loop {
            let planned = self.prepared_move();
            // A pass is legal only when it is forced.
            if self.advance(planned.unwrap_or(Move::Pass)).is_err() {
                break;
            }
        }
        match self.record.ending() {
            Some(ending) => self.finish(ending.into(), now),
            None => self.next_turn(now),
        }
    }

    /// Begins a turn, with a new revision. The caller emits the event.
    pub(super) fn next_turn(&mut self, now: Timestamp) {
        if self.is_invitation() {
            self.started_at = Some(now);
        }
        self.revision.0 += 1;
        self.offers.retain(|offer| offer.standing);
        let routine = self.member(self.record.position().turn()).routine;
        self.stage = Stage::Active(Turn {
            since: self.clock_start(now),
            spent: Duration::ZERO,
            night: routine.and_then(|routine| routine.night_for_deadlines(now)),
            extension: Duration::ZERO,
            state: TurnState::Queued,
            stalled: false,
        });
    }

    fn finish(&mut self, outcome: Outcome, now: Timestamp) {
        self.revision.0 += 1;
        self.stage = Stage::Finished { outcome, at: now };
        self.offers.clear();
        self.clear_all_plans();
        self.members.iter_mut().for_each(|member| member.walk = None);
    }

    /// Ends the game or the invitation without a move.
    pub(super) fn end(&mut self, outcome: Outcome, cause: Option<Seat>, now: Timestamp) {
        self.finish(outcome, now);
        self.emit(Event::Ended, cause);
    }

    pub fn resign(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        self.drop_out(seat, Departure::Resigned, now);
        Ok(())
    }

    pub(super) fn drop_out(&mut self, seat: Seat, how: Departure, now: Timestamp) {
        let timed_out = how == Departure::TimedOut;
        let cause = if timed_out { None } else { Some(seat) };
        if let Some(winner) = self.record.position().without(seat).winner() {
            let forfeits = self.terms.contest.rules().forfeits_early_exit;
            let outcome = match how {
                _ if self.can_abort() => Outcome::Abort,
                Departure::Resigned => Outcome::Resign(winner),
                Departure::TimedOut if forfeits && self.record.moves().len() < 2 => {
                    Outcome::Forfeit(winner)
                }
                Departure::TimedOut => Outcome::Timeout(winner),
            };
            return self.end(outcome, cause, now);
        }
        // Nobody is left to watch the computers finish.
        if self.people_playing() == 1 {
            return self.end(Outcome::Abort, cause, now);
        }
        let (mover, earlier) = (self.mover(), self.turn());
        self.members[seat.index()].left_at = Some(self.record.moves().len());
        self.members[seat.index()].walk = None;
        self.record.drop_out(seat);
        self.offers.clear();
        self.play_on(now);
        if let (Some(mut turn), true) = (earlier, self.mover() == mover) {
            // The same turn goes on. A player who has not been told of it learns of it from the
            // `Left` event.
            if turn.state == TurnState::Undeliverable {
                turn.state = TurnState::Delayed;
            }
            self.stage = Stage::Active(turn);
        }
        let announces_turn = !self.turn().is_some_and(|turn| turn.state.is_running());
        self.emit(Event::Left { seat: seat.index(), timed_out, announces_turn }, cause);
    }

    /// Ends a user's part in the game, whatever its stage.
    pub fn withdraw(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        if self.is_invitation() {
            self.cancel(user, now).or_else(|_| self.decline(user, now))
        } else if self.terms.contest.rules().forfeits_early_exit
            && self.record.moves().len() < 2 * FEWEST_RATED_MOVES
        {
            self.forfeit(user, now)
        } else {
            self.resign(user, now)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Departure {
    Resigned,
    TimedOut,
}
