//! Refusals: each names the cause and what would work.

use daliz_rules::SetupError;

use super::status::status;
use crate::{
    delivery::HostedGame,
    game::{BadPlan, Denied, Member, Plans, Step},
    protocol::Message,
    text::{Phrase, phrase},
    views::{
        naming::seated,
        position::illegal::{cause, illegal_request},
    },
};

pub fn denied(game: &HostedGame, denied: Denied) -> Message {
    let id = game.id();
    match denied {
        Denied::NotAPlayer => phrase!("not-a-player", game = id).into(),
        Denied::NotYourTurn => Message::from(phrase!("not-your-turn")).say(status(game)),
        Denied::NotBegun => Message::from(status(game)).say(phrase!("see-invitation")),
        Denied::AlreadyBegun if game.venue().is_between_strangers() => {
            phrase!("seek-paired", game = id).into()
        }
        Denied::AlreadyBegun => phrase!("already-begun", game = id).into(),
        Denied::Over => Message::from(status(game)).say(phrase!("play-another")),
        Denied::NotInvited => phrase!("not-invited").into(),
        Denied::OwnInvitation => phrase!("own-invitation").into(),
        Denied::NotTheChallenger => phrase!("not-the-challenger").into(),
        Denied::NotStalled => phrase!("not-stalled").into(),
        Denied::OfferGone => phrase!("offer-gone").into(),
        Denied::OwnOffer => phrase!("own-offer").into(),
        Denied::AlreadyOffered => phrase!("already-offered").into(),
        Denied::OfferStands => phrase!("offer-stands").into(),
        Denied::NothingToTakeBack => phrase!("nothing-to-take-back").into(),
        Denied::TakebackPastLeaver => phrase!("takeback-past-leaver").into(),
        Denied::HasLeft => phrase!("has-left", game = id).into(),
        Denied::AlreadyJoined => phrase!("already-joined").into(),
        Denied::ComputerPlaysOn => phrase!("computer-plays-on").into(),
        Denied::NoTakebacks => phrase!("no-takebacks").into(),
        Denied::DrawTooEarly(moves) => phrase!("draw-too-early", moves = moves).into(),
        Denied::RepeatsTooEarly(moves) => phrase!("repeats-too-early", moves = moves).into(),
        Denied::WayBlocked => phrase!("you-can-only-build").into(),
        Denied::NoteTooLong => phrase!("note-too-long", most = Member::LONGEST_NOTE).into(),
        Denied::NoClockToGive => phrase!("no-clock-to-give").into(),
        Denied::GiftsUsedUp(most) => phrase!("gifts-used-up", most = most).into(),
        Denied::ClockFull(days) => phrase!("clock-full", days = days).into(),
        Denied::NotForFour => phrase!("not-for-four").into(),
        Denied::Illegal(request, why) => illegal_request(game, request, why),
        Denied::Plan { fault, on_own_turn } => bad_plan(game, fault, on_own_turn),
    }
}

/// A step of a plan. A bare star would be read as markup.
pub fn written(step: Step<impl std::fmt::Display>) -> String {
    match step {
        Step::AnyPawnMove => format!("`{step}`"),
        Step::Named(_) => step.to_string(),
    }
}

pub fn setup(error: SetupError) -> Phrase {
    match error {
        SetupError::FourNeedVerticalWalls => phrase!("four-need-vertical-walls"),
        SetupError::Players => phrase!("bad-seats"),
        SetupError::Size | SetupError::UnknownRules | SetupError::Walls => phrase!("bad-size"),
    }
}

fn bad_plan(game: &HostedGame, fault: BadPlan, on_own_turn: bool) -> Message {
    let message = match fault {
        BadPlan::TooLong => return phrase!("plan-too-long", most = Plans::LONGEST_LINE).into(),
        BadPlan::TooMany => return phrase!("plan-too-many", most = Plans::MOST_LINES).into(),
        BadPlan::Incomplete => Message::from(phrase!("plan-incomplete")),
        BadPlan::OwnMoveUnnamed { index } => phrase!("plan-own-star", number = index + 1).into(),
        BadPlan::Ambiguous { index, request } => {
            return phrase!("plan-ambiguous", number = index + 1, step = request.to_string())
                .into();
        }
        BadPlan::Illegal { index, request, before, why } => {
            let step = phrase!("plan-illegal", number = index + 1, step = written(request));
            Message::from(step).say(cause(&before, why, |seat| seated(game, seat)))
        }
    };
    message.line(if on_own_turn { phrase!("plan-form-own-turn") } else { phrase!("plan-form") })
}
