//! From a challenge to the first turn.

use std::time::Duration;

use daliz_rules::{Record, Seat};

use crate::{
    game::model::{
        denied::Denied,
        event::Event,
        member::{Member, Player},
        outcome::Outcome,
        outcome::Scoring,
        stage::{Stage, Timing},
        state::Game,
        terms::Handicap,
        terms::{First, Terms},
    },
    ids::{GameId, Revision, UserId},
    time::Timestamp,
};

impl Game {
    /// Makes an invitation that nobody has been told of. The challenger is the first member.
    /// [`Self::invite`] or [`Self::begin`] comes next.
    pub fn new(
        id: GameId,

        terms: Terms,
        members: Vec<Member>,
        rematch_of: Option<GameId>,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            revision: Revision(0),

            terms,
            members,
            record: Record::new(terms.setup),
            stage: Stage::Invited { since: now },
            started_at: None,
            scoring: Scoring::default(),
            offers: Vec::new(),

            timing: Timing::Normal,
            is_paused: false,
            rematch_of,
            downtime_counted: Duration::ZERO,
            gifts_of_time: 0,
            events: Vec::new(),
        }
    }

    pub fn invite(&mut self) {
        self.emit(Event::Invited, Some(Seat::FIRST));
    }

    /// Seats a player who accepts. It takes a whole [`Member`], because the player may be on
    /// vacation.
    pub fn accept(
        &mut self,
        member: Member,
        lots: &mut fastrand::Rng,
        now: Timestamp,
    ) -> Result<(), Denied> {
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
        self.begin_if_full(user, lots, now);
        Ok(())
    }

    /// Lets a member of a four-player lobby give a free seat to the computer.
    pub fn add_computer(
        &mut self,
        user: UserId,
        computer: Player,
        lots: &mut fastrand::Rng,
        now: Timestamp,
    ) -> Result<(), Denied> {
        self.check_invited()?;
        if !self.is_lobby() || self.seat_of(user).is_none() {
            return Err(Denied::NotAPlayer);
        }
        self.members.push(computer.into());
        self.begin_if_full(user, lots, now);
        Ok(())
    }

    fn begin_if_full(&mut self, by: UserId, lots: &mut fastrand::Rng, now: Timestamp) {
        if self.free_seats() > 0 {
            self.emit(Event::LobbyChanged, self.seat_of(by));
        } else {
            self.begin(Some(by), lots, now);
        }
    }

    /// Starts a game without waiting for anyone to accept. `by` is the player who asked for it, if
    /// any.
    pub fn begin(&mut self, by: Option<UserId>, lots: &mut fastrand::Rng, now: Timestamp) {
        self.seat_players(lots, now);
        self.emit(Event::Started, by.and_then(|user| self.seat_of(user)));
    }

    fn seat_players(&mut self, lots: &mut fastrand::Rng, now: Timestamp) {
        let challenger = self.player(Seat::FIRST);
        match self.terms.first {
            First::Me => {}
            First::Opponent => self.members.reverse(),
            First::Lot => lots.shuffle(&mut self.members),
        }
        if self.player(Seat::FIRST) != challenger {
            self.terms.setup = Handicap::swap_seats(self.terms.setup);
            self.record = Record::new(self.terms.setup);
        }
        self.next_turn(now);
    }

    /// Records that this is a player's first game.
    pub fn mark_newcomer(&mut self, user: UserId) {
        if let Some(seat) = self.seat_of(user) {
            self.members[seat.index()].is_newcomer = true;
        }
    }

    /// Declines an invitation, or leaves a lobby.
    pub fn decline(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        self.check_invitee(user)?;
        if self.terms.open {
            self.members.retain(|member| member.player.person() != Some(user));
            self.emit(Event::LobbyChanged, None);
        } else {
            self.end(Outcome::Declined, self.seat_of(user), now);
        }
        Ok(())
    }

    pub fn cancel(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        self.check_invited()?;
        if self.seat_of(user) != Some(Seat::FIRST) {
            return Err(Denied::NotTheChallenger);
        }
        self.end(Outcome::Cancelled, Some(Seat::FIRST), now);
        Ok(())
    }

    fn check_invited(&self) -> Result<(), Denied> {
        match self.stage {
            Stage::Invited { .. } => Ok(()),
            Stage::Active(_) => Err(Denied::AlreadyBegun),
            Stage::Finished { .. } => Err(Denied::Over),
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
