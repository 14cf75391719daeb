//! Draws and takebacks, which need everyone's consent.

use daliz_rules::{Ending, Move, Record, Seat};

use crate::{
    game::model::{
        denied::Denied,
        event::Event,
        member::Member,
        offer::{Offer, OfferId, OfferKind},
        outcome::Outcome,
        plans::WalkStop,
        state::Game,
    },
    ids::UserId,
    time::Timestamp,
};

impl Game {
    /// Whether the game's terms allow this kind of offer now.
    pub fn check_offer(&self, kind: OfferKind) -> Result<(), Denied> {
        let rules = self.terms.contest.rules();
        match kind {
            OfferKind::Takeback if !rules.allows_takebacks => Err(Denied::NoTakebacks),
            OfferKind::Draw if self.record.moves().len() < 2 * rules.moves_before_draw => {
                Err(Denied::DrawTooEarly(rules.moves_before_draw))
            }
            OfferKind::Takeback | OfferKind::Draw => Ok(()),
        }
    }

    /// Refuses a move that draws by repetition while it is too early to agree a draw, unless the
    /// move is forced.
    pub(super) fn check_repetition(&self, record: &Record, chosen: Move) -> Result<(), Denied> {
        let repeats = |candidate| {
            let mut trial = record.clone();
            trial.play(candidate).is_ok() && trial.ending() == Some(Ending::Repetition)
        };
        let fewest = self.terms.contest.rules().moves_before_draw;
        let is_early = record.moves().len() < 2 * fewest;
        if is_early && repeats(chosen) && !record.position().legal_moves().into_iter().all(repeats)
        {
            return Err(Denied::RepeatsTooEarly(fewest));
        }
        Ok(())
    }

    /// Makes an offer, or agrees to a draw that somebody else has offered.
    pub fn offer(&mut self, user: UserId, kind: OfferKind, now: Timestamp) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        self.check_offer(kind)?;
        let id = OfferId { kind, by: seat.index(), revision: self.revision };
        if self.is_solo() {
            return match kind {
                OfferKind::Takeback => self.take_back(id.by, seat, now),
                OfferKind::Draw => Err(Denied::ComputerPlaysOn),
            };
        }
        if let Some(other) =
            self.offers.iter().find(|offer| offer.standing && offer.id.kind == kind)
        {
            if kind == OfferKind::Draw && !other.agreed[id.by] {
                return self.agree(user, other.id, now);
            }
            return Err(Denied::OfferStands);
        }
        if self.offers.iter().any(|offer| offer.id == id) {
            return Err(Denied::AlreadyOffered);
        }
        if kind == OfferKind::Takeback {
            self.takeback_ply(id.by)?;
        }
        // A computer goes along with what the people want.
        let has_say = |member: &Member| member.left_at.is_none() && member.player.level().is_none();
        let agreed = std::array::from_fn(|seat| {
            seat == id.by || !self.members.get(seat).is_some_and(has_say)
        });
        self.offers.push(Offer { id, agreed, standing: true });
        self.emit(Event::Offered(id), Some(seat));
        Ok(())
    }

    pub fn agree(&mut self, user: UserId, id: OfferId, now: Timestamp) -> Result<(), Denied> {
        let (seat, index) = self.offer_to_answer(user, id)?;
        if self.undecided(id).len() > 1 {
            self.offers[index].agreed[seat.index()] = true;
            self.emit(Event::Consented(id), Some(seat));
            return Ok(());
        }
        match id.kind {
            OfferKind::Draw => self.end(Outcome::Agreement, Some(seat), now),
            OfferKind::Takeback => self.take_back(id.by, seat, now)?,
        }
        Ok(())
    }

    pub fn refuse(&mut self, user: UserId, id: OfferId) -> Result<(), Denied> {
        let (seat, index) = self.offer_to_answer(user, id)?;
        self.offers[index].standing = false;
        self.emit(Event::Refused(id), Some(seat));
        Ok(())
    }

    /// The user's seat and the offer's index, if the offer waits for that user.
    fn offer_to_answer(&self, user: UserId, id: OfferId) -> Result<(Seat, usize), Denied> {
        let seat = self.playing_seat(user)?;
        let index = self.offers.iter().position(|offer| offer.standing && offer.id == id);
        let index = index.ok_or(Denied::OfferGone)?;
        if self.offers[index].agreed[seat.index()] {
            Err(Denied::OwnOffer)
        } else {
            Ok((seat, index))
        }
    }

    /// The ply of the last move that a seat chose.
    pub fn takeback_ply(&self, by: usize) -> Result<usize, Denied> {
        let mut plies = self.record.positions().iter().zip(self.record.moves());
        let chosen = plies.rposition(|(before, &m)| before.turn().index() == by && m != Move::Pass);
        let ply = chosen.ok_or(Denied::NothingToTakeBack)?;
        let someone_left_since = self.members.iter().any(|member| member.left_at > Some(ply));
        if someone_left_since { Err(Denied::TakebackPastLeaver) } else { Ok(ply) }
    }

    fn take_back(&mut self, by: usize, cause: Seat, now: Timestamp) -> Result<(), Denied> {
        let ply = self.takeback_ply(by)?;
        self.charge_turn(now);
        self.record.truncate(ply);
        self.clear_all_plans();
        self.interrupt_walks(WalkStop::Takeback);
        self.offers.retain(|offer| offer.id.kind != OfferKind::Takeback);
        self.next_turn(now);
        self.emit(Event::TakenBack, Some(cause));
        Ok(())
    }
}
