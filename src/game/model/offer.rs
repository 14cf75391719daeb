//! Offers of a draw or a takeback. They are stored as JSON, so the names here are part of the
//! database format.

use daliz_rules::Seat;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::ids::Revision;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
}

/// The identity of an offer. It is unique, because a player makes at most one offer of each kind in
/// a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferId {
    #[serde(rename = "wish")]
    pub kind: OfferKind,
    /// The index of the seat that made the offer.
    pub by: usize,
    pub revision: Revision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    #[serde(rename = "proposal")]
    pub id: OfferId,
    /// Whether each seat has agreed. An empty seat counts as having agreed.
    pub agreed: [bool; 4],
    /// A declined offer is kept until the turn ends, so that it cannot be repeated.
    pub standing: bool,
}

impl Offer {
    /// Any move ends a takeback. Only a move by someone who must answer ends a draw offer.
    pub(in crate::game) fn record_move(&mut self, mover: Seat) {
        self.standing &= self.id.kind == OfferKind::Draw && self.agreed[mover.index()];
    }
}
