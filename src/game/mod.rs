//! The life of a match as pure transitions. Each returns the [`Event`] to announce, or says why
//! it is [`Denied`].

mod aim;
mod denied;
mod event;
mod invitation;
mod member;
mod offers;
mod outcome;
mod plans;
mod play;
mod rating;
mod timer;

use std::time::Duration;

use daliz_engine::Level;
use daliz_rules::{Record, Seat, Setup};

use crate::{
    Timestamp,
    ids::{ChannelId, GameId, Place, Revision, UserId},
};
pub use aim::Aim;
pub use denied::Denied;
pub use event::{Event, News};
pub use invitation::First;
pub use member::{Member, Player};
pub use offers::{Offer, Proposal, Wish};
pub use outcome::Outcome;
pub use plans::{BadPlan, Plans};
pub use rating::{Rating, RatingChange};
pub use timer::{INVITATION_LIFE, Timer};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub revision: Revision,
    pub home: Place,
    /// Whether the channel has refused a notice, so that the game is looking for another.
    pub channel_lost: bool,
    pub thread: Thread,
    pub terms: Terms,
    /// The challenger first while invited; in seat order once begun.
    pub members: Vec<Member>,
    pub record: Record,
    pub stage: Stage,
    pub timer: Timer,
    pub offers: Vec<Offer>,
}

/// Whether a game has a thread of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    None,
    /// The courier opens it once the game has begun.
    Wanted,
    Under(ChannelId),
}

impl Thread {
    pub fn parent(self) -> Option<ChannelId> {
        if let Self::Under(parent) = self { Some(parent) } else { None }
    }
}

/// What an invitation proposes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub setup: Setup,
    pub first: First,
    /// For each move.
    pub time: Option<Duration>,
    /// Whether anyone may accept.
    pub open: bool,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Invited,
    Active,
    Finished(Outcome),
}

impl Stage {
    /// As stored and exported.
    pub fn name(self) -> &'static str {
        match self {
            Self::Invited => "invited",
            Self::Active => "active",
            Self::Finished(_) => "finished",
        }
    }
}

impl Game {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.members.len())
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.members[seat.index()].player
    }

    pub fn is_duel(&self) -> bool {
        self.terms.setup.players() == 2
    }

    pub fn has_computer(&self) -> bool {
        self.members.iter().any(|member| member.player.level().is_some())
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.player(self.mover()?).level()
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.members[seat.index()].left_at.is_some()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).person() == Some(user))
    }

    /// The seat to move, while the game is being played.
    pub fn mover(&self) -> Option<Seat> {
        (self.stage == Stage::Active).then(|| self.record.position().turn())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Whether there is a board to show.
    pub fn has_begun(&self) -> bool {
        self.stage == Stage::Active || self.outcome().is_some_and(Outcome::was_begun)
    }

    pub fn check_begun(&self) -> Result<(), Denied> {
        match self.stage {
            _ if self.has_begun() => Ok(()),
            Stage::Invited => Err(Denied::NotBegun),
            _ => Err(Denied::Over),
        }
    }

    pub fn awaits_thread(&self) -> bool {
        self.thread == Thread::Wanted && self.has_begun()
    }

    /// Whether it is the user's turn to move, or to answer the invitation.
    pub fn waits_for(&self, user: UserId) -> bool {
        let invitee = self.stage == Stage::Invited && !self.terms.open;
        self.is_to_move(user) || (invitee && self.seat_of(user) == Some(Seat::SECOND))
    }

    pub fn is_to_move(&self, user: UserId) -> bool {
        self.mover().is_some_and(|seat| self.player(seat).person() == Some(user))
    }

    /// The seat of a user in a game that is being played.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Denied> {
        let seat = self.seat_of(user).ok_or(Denied::NotAPlayer)?;
        match self.stage {
            Stage::Invited => Err(Denied::NotBegun),
            Stage::Active if self.has_left(seat) => Err(Denied::HasLeft),
            Stage::Active => Ok(seat),
            Stage::Finished(_) => Err(Denied::Over),
        }
    }

    /// The seat of a user whose turn it is.
    pub fn moving_seat(&self, user: UserId) -> Result<Seat, Denied> {
        let seat = self.playing_seat(user)?;
        if self.mover() == Some(seat) { Ok(seat) } else { Err(Denied::NotYourTurn) }
    }

    /// Every change of position or stage ends here, which outdates the buttons on older boards.
    fn enter(&mut self, stage: Stage, now: Timestamp) {
        self.revision.0 += 1;
        self.stage = stage;
        self.timer = Timer::starting(self.turn_start(now));
        self.offers.retain(|offer| offer.standing && stage == Stage::Active);
        if self.outcome().is_some() {
            self.members.iter_mut().for_each(|member| member.plans.clear());
        }
    }

    fn finish(&mut self, outcome: Outcome, now: Timestamp) -> Event {
        self.enter(Stage::Finished(outcome), now);
        Event::Ended
    }
}
