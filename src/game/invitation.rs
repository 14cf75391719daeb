//! From a challenge to the first turn.

use daliz_rules::{Record, Seat};

use super::{Denied, Event, Game, Member, Outcome, Player, Stage, Terms, Thread, Timer};
use crate::{
    Timestamp,
    ids::{GameId, Place, Revision, UserId},
};

/// Who moves first, as the challenger sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    Me,
    Opponent,
    #[default]
    Lot,
}

impl First {
    pub const ALL: [Self; 3] = [Self::Me, Self::Opponent, Self::Lot];

    pub fn name(self) -> &'static str {
        ["me", "opponent", "lot"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|first| first.name() == name)
    }
}

impl Game {
    pub fn invite(
        id: GameId,
        home: Place,
        terms: Terms,
        players: &[Player],
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            revision: Revision(0),
            home,
            terms,
            members: players.iter().map(|&player| player.into()).collect(),
            record: Record::new(terms.setup),
            stage: Stage::Invited,
            channel_lost: false,
            thread: Thread::None,
            offers: Vec::new(),
            timer: Timer::starting(now),
        }
    }

    /// Takes a [`Member`], because a newcomer may be on vacation.
    pub fn accept(
        &mut self,
        member: Member,
        lots: &mut fastrand::Rng,
        now: Timestamp,
    ) -> Result<Event, Denied> {
        self.check_invited()?;
        let user = member.player.person().ok_or(Denied::NotInvited)?;
        if self.terms.open && self.seat_of(user).is_none() {
            self.members.push(member);
        } else {
            self.check_invitee(user)?;
            if self.terms.open {
                return Err(Denied::AlreadyJoined);
            }
        }
        if self.members.len() < self.terms.setup.players().into() {
            return Ok(Event::LobbyChanged);
        }
        Ok(self.begin(lots, now))
    }

    /// Seats the players and starts the first turn.
    pub fn begin(&mut self, lots: &mut fastrand::Rng, now: Timestamp) -> Event {
        match self.terms.first {
            First::Me => {}
            First::Opponent => self.members.reverse(),
            First::Lot => lots.shuffle(&mut self.members),
        }
        self.enter(Stage::Active, now);
        Event::Started
    }

    /// In a lobby, this is leaving it.
    pub fn decline(&mut self, user: UserId, now: Timestamp) -> Result<Event, Denied> {
        self.check_invitee(user)?;
        if self.terms.open {
            self.members.retain(|member| member.player.person() != Some(user));
            return Ok(Event::LobbyChanged);
        }
        Ok(self.finish(Outcome::Declined, now))
    }

    pub fn cancel(&mut self, user: UserId, now: Timestamp) -> Result<Event, Denied> {
        self.check_invited()?;
        if self.seat_of(user) != Some(Seat::FIRST) {
            return Err(Denied::NotTheChallenger);
        }
        Ok(self.finish(Outcome::Cancelled, now))
    }

    fn check_invited(&self) -> Result<(), Denied> {
        match self.stage {
            Stage::Invited => Ok(()),
            Stage::Active => Err(Denied::AlreadyBegun),
            Stage::Finished(_) => Err(Denied::Over),
        }
    }

    fn check_invitee(&self, user: UserId) -> Result<(), Denied> {
        self.check_invited()?;
        match self.seat_of(user) {
            None if self.terms.open => Err(Denied::NotAPlayer),
            None => Err(Denied::NotInvited),
            Some(Seat::FIRST) => Err(Denied::OwnInvitation),
            Some(_) => Ok(()),
        }
    }
}
