//! Why a transition is not possible.

use daliz_rules::{IllegalMove, Record};

use super::{move_request::MoveRequest, plans::Step};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    NotForFour,
    NoTakebacks,
    /// Other pawns leave the player's pawn no move.
    WayBlocked,
    NoteTooLong,
    /// A draw cannot be agreed until each player has made this many moves.
    DrawTooEarly(usize),
    /// The move would draw by repetition before each player has made this many moves.
    RepeatsTooEarly(usize),
    /// No opponent has a clock that time could be added to.
    NoClockToGive,
    /// Time has been given as often as the contest allows.
    GiftsUsedUp(u32),
    /// A clock may not hold more than so many days.
    ClockFull(u32),
    Illegal(MoveRequest, IllegalMove),
    Plan {
        fault: BadPlan,
        on_own_turn: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPlan {
    TooLong,
    TooMany,
    /// The line has no move of the opponent's, or no answer to the last one.
    Incomplete,
    /// `*` stands where the player's own move belongs.
    OwnMoveUnnamed {
        index: usize,
    },
    /// After `*`, this direction could mean several squares.
    Ambiguous {
        index: usize,
        request: MoveRequest,
    },
    Illegal {
        index: usize,
        request: Step<MoveRequest>,
        /// The game as the line has left it before this move.
        before: Box<Record>,
        why: IllegalMove,
    },
}
