//! Why a transition is not possible.

use daliz_rules::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    NotAPlayer,
    NotYourTurn,
    NotBegun,
    AlreadyBegun,
    Over,
    NotInvited,
    OwnInvitation,
    NotTheChallenger,
    NotStalled,
    OfferGone,
    OwnOffer,
    /// The caller has made this offer in this turn.
    AlreadyOffered,
    /// An offer of this kind is waiting for its answer.
    OfferStands,
    NothingToTakeBack,
    TakebackPastLeaver,
    HasLeft,
    AlreadyJoined,
    ComputerPlaysOn,
    Illegal(IllegalMove),
}
