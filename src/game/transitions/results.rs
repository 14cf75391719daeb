//! Results that come from outside the game, and what a result does to ratings.

use daliz_rules::Seat;

use crate::{
    game::model::{
        denied::Denied,
        member::RatingChange,
        outcome::{Outcome, Unrated},
        stage::Stage,
        state::Game,
    },
    ids::UserId,
    time::Timestamp,
};

impl Game {
    /// Ends a banned user's part in the game. Nobody earns rating from a ban, so a game of two
    /// is forfeited instead of resigned.
    pub fn expel(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        if self.turn().is_some() && self.is_duel() && !self.can_abort() {
            self.forfeit(user, now)
        } else {
            self.withdraw(user, now)
        }
    }

    pub fn can_be_annulled(&self) -> bool {
        self.has_begun() && self.outcome().is_some() && !self.is_annulled()
    }

    /// Makes the result count for nothing, and returns false if there is none to annul. The
    /// moves and the outcome stay on record.
    pub fn annul(&mut self) -> bool {
        let possible = self.can_be_annulled();
        self.scoring.annulled |= possible;
        possible
    }

    /// Replaces the result of a finished game, even an annulled one, with a win or else a draw.
    /// Returns false if that result stands already, or cannot be this game's. The game forgets its
    /// rating change, which the caller gives back.
    pub fn correct(&mut self, winner: Option<UserId>) -> bool {
        let Stage::Finished { outcome: old, at } = self.stage else { return false };
        let outcome = match winner.map(|user| self.seat_of(user)) {
            None => Outcome::AdjudicatedDraw,
            Some(Some(seat)) if !self.has_left(seat) => Outcome::Adjudicated(Some(seat)),
            Some(_) => return false,
        };
        let stands =
            !self.is_annulled() && !matches!(old, Outcome::Abort | Outcome::Adjudicated(None));
        if !old.was_begun() || stands && old.winner() == outcome.winner() {
            return false;
        }
        self.revision.0 += 1;
        self.stage = Stage::Finished { outcome, at };
        self.scoring.annulled = false;
        self.scoring.unrated = self.terms.rated.then_some(Unrated::Adjudicated);
        self.members.iter_mut().for_each(|member| member.rating = None);
        true
    }

    /// Ends a game of two as a loss for this user that changes no rating.
    pub fn forfeit(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        let winner = self.record.position().without(seat).winner().ok_or(Denied::NotForFour)?;
        self.end(Outcome::Forfeit(winner), Some(seat), now);
        Ok(())
    }

    /// Ends a game from outside, with or without a winner.
    pub fn adjudicate(&mut self, winner: Option<UserId>, now: Timestamp) -> Result<(), Denied> {
        self.check_begun()?;
        self.turn().ok_or(Denied::Over)?;
        let winner: Option<Seat> = winner.map(|user| self.playing_seat(user)).transpose()?;
        self.end(Outcome::Adjudicated(winner), None, now);
        Ok(())
    }

    /// Records what the result did to the two players' ratings.
    pub fn set_ratings(&mut self, season: u32, changes: [RatingChange; 2]) {
        self.scoring.season = season;
        for (member, change) in self.members.iter_mut().zip(changes) {
            member.rating = Some(change);
        }
    }

    pub fn set_unrated(&mut self, why: Unrated) {
        self.scoring.unrated = Some(why);
    }
}
