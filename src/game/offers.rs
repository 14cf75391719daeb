//! Draws and takebacks, which need everyone's consent.

use daliz_rules::{Move, Seat};
use serde::{Deserialize, Serialize};

use super::{Denied, Event, Game, Outcome, Stage};
use crate::{Timestamp, ids::UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    Draw,
    Takeback,
}

/// What identifies an offer, since a player makes one of each kind in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub wish: Wish,
    /// The index of a seat.
    pub by: usize,
    pub revision: u64,
}

/// Stored as JSON, so its names are part of the database format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    /// By seat. Seats that are empty count as having agreed.
    pub agreed: [bool; 4],
    /// One that was declined is kept until the turn ends, so that it cannot be repeated.
    pub standing: bool,
}

impl Wish {
    pub const ALL: [Self; 2] = [Self::Draw, Self::Takeback];

    pub fn name(self) -> &'static str {
        ["draw", "takeback"][self as usize]
    }
}

impl Offer {
    /// Any move ends a takeback. Only a move by someone who must answer ends a draw offer.
    pub(super) fn outlive_move(&mut self, mover: Seat) {
        self.standing &= self.proposal.wish == Wish::Draw && self.agreed[mover.index()];
    }
}

impl Game {
    /// Makes an offer, or agrees to the same one from somebody else.
    pub fn offer(&mut self, user: UserId, wish: Wish, now: Timestamp) -> Result<Event, Denied> {
        let by = self.playing_seat(user)?.index();
        let proposal = Proposal { wish, by, revision: self.revision.0 };
        if self.has_computer() {
            return if wish == Wish::Takeback {
                self.take_back(by, now)
            } else {
                Err(Denied::ComputerPlaysOn)
            };
        }
        if let Some(other) = self.offers.iter().find(|o| o.standing && o.proposal.wish == wish) {
            return match wish == Wish::Draw && !other.agreed[by] {
                true => self.answer(user, other.proposal, true, now),
                false => Err(Denied::OfferStands),
            };
        }
        if self.offers.iter().any(|offer| offer.proposal == proposal) {
            return Err(Denied::AlreadyOffered);
        }
        if wish == Wish::Takeback {
            self.takeback_ply(by)?;
        }
        let absent = |seat: usize| self.members.get(seat).is_none_or(|m| m.left_at.is_some());
        let agreed = std::array::from_fn(|seat| seat == by || absent(seat));
        self.offers.push(Offer { proposal, agreed, standing: true });
        Ok(Event::Offered(proposal))
    }

    pub fn answer(
        &mut self,
        user: UserId,
        proposal: Proposal,
        agrees: bool,
        now: Timestamp,
    ) -> Result<Event, Denied> {
        let seat = self.playing_seat(user)?;
        let offer = self.offers.iter_mut().find(|o| o.standing && o.proposal == proposal);
        let offer = offer.ok_or(Denied::OfferGone)?;
        if offer.agreed[seat.index()] {
            return Err(Denied::OwnOffer);
        }
        if !agrees {
            offer.standing = false;
            return Ok(Event::Refused(proposal));
        }
        offer.agreed[seat.index()] = true;
        match proposal.wish {
            _ if offer.agreed.contains(&false) => Ok(Event::Consented(proposal)),
            Wish::Draw => Ok(self.finish(Outcome::Agreement, now)),
            Wish::Takeback => self.take_back(proposal.by, now),
        }
    }

    /// Those who have yet to answer an offer; nobody if it no longer stands.
    pub fn undecided(&self, proposal: Proposal) -> Vec<Seat> {
        let offer = self.offers.iter().find(|offer| offer.standing && offer.proposal == proposal);
        self.seats().filter(|seat| offer.is_some_and(|offer| !offer.agreed[seat.index()])).collect()
    }

    /// The ply of the last move that a seat chose.
    pub fn takeback_ply(&self, by: usize) -> Result<usize, Denied> {
        let mut plies = self.record.positions().iter().zip(self.record.moves());
        let chosen = plies.rposition(|(before, &m)| before.turn().index() == by && m != Move::Pass);
        let ply = chosen.ok_or(Denied::NothingToTakeBack)?;
        let someone_left_since = self.members.iter().any(|member| member.left_at > Some(ply));
        if someone_left_since { Err(Denied::TakebackPastLeaver) } else { Ok(ply) }
    }

    fn take_back(&mut self, by: usize, now: Timestamp) -> Result<Event, Denied> {
        self.record.truncate(self.takeback_ply(by)?);
        self.members.iter_mut().for_each(|member| member.plans.clear());
        self.offers.retain(|offer| offer.proposal.wish != Wish::Takeback);
        self.enter(Stage::Active, now);
        Ok(Event::TakenBack)
    }
}
