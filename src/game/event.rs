//! What has happened, and who must hear of it.

use daliz_rules::Seat;
use serde::{Deserialize, Serialize};

use super::{Game, Outcome, Proposal, Stage};
use crate::ids::{Revision, UserId};

/// Notices store this as JSON, so its names are part of the database format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Invited,
    Started,
    /// The moves from this ply on were played.
    Moved {
        from: usize,
    },
    /// The game or the invitation ended without a move.
    Ended,
    /// The turn's notice once more, in a new channel.
    Relocated,
    Reminder,
    /// The waiting players may close the game.
    Stalled,
    Offered(Proposal),
    Refused(Proposal),
    TakenBack,
    /// Someone has joined or left a lobby that is not full.
    LobbyChanged,
    /// Someone has agreed to an offer that others have yet to answer.
    Consented(Proposal),
    /// A seat has dropped out of a game that goes on.
    Left {
        seat: usize,
        timed_out: bool,
        /// False if the player to move has already been told of this turn.
        summons: bool,
    },
}

/// An event in its game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct News {
    pub event: Event,
    /// The game's revision just after the event.
    pub revision: Revision,
    /// Whose command caused it.
    pub cause: Option<Seat>,
}

impl News {
    /// Whether it is still worth telling, or a later event has outdated it.
    pub fn holds(&self, game: &Game) -> bool {
        match self.event {
            Event::Offered(proposal) | Event::Consented(proposal) => {
                !game.undecided(proposal).is_empty()
            }
            Event::Refused(_) => game.stage == Stage::Active,
            _ => self.revision == game.revision,
        }
    }

    /// The person whom it tells that it is their turn.
    pub fn summons(&self, game: &Game) -> Option<UserId> {
        let about_the_turn = !matches!(
            self.event,
            Event::Stalled
                | Event::Offered(_)
                | Event::Consented(_)
                | Event::Refused(_)
                | Event::Left { summons: false, .. }
        ) && self.holds(game);
        game.player(game.mover().filter(|_| about_the_turn)?).person()
    }

    /// The people whom it notifies.
    pub fn audience(&self, game: &Game) -> Vec<UserId> {
        let notified = |&seat: &Seat| match (self.event, game.stage) {
            (Event::Offered(proposal), _) => game.undecided(proposal).contains(&seat),
            (Event::Refused(proposal), _) => seat.index() == proposal.by,
            (Event::Consented(_), _) => false,
            (Event::Left { seat: leaver, timed_out, summons }, Stage::Active) => {
                (timed_out && seat.index() == leaver) || (summons && Some(seat) == game.mover())
            }
            (Event::Stalled, _) => Some(seat) != game.mover() && !game.has_left(seat),
            (_, Stage::Invited) => seat == Seat::SECOND && !game.terms.open,
            (_, Stage::Active) => Some(seat) == game.mover(),
            (_, Stage::Finished(Outcome::Declined)) => seat == Seat::FIRST,
            (_, Stage::Finished(Outcome::Cancelled | Outcome::Expired)) => false,
            (_, Stage::Finished(_)) => Some(seat) != self.cause,
        };
        game.seats().filter(notified).filter_map(|seat| game.player(seat).person()).collect()
    }
}
