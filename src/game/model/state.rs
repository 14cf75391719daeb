//! The state of a game, and the queries on it.

use std::time::Duration;

use daliz_engine::Level;
use daliz_rules::{Record, Seat};

use super::{
    denied::Denied,
    event::{Emitted, Event},
    member::{Member, Player},
    offer::{Offer, OfferId},
    outcome::{Outcome, Scoring},
    stage::{Stage, Timing, Turn, TurnState},
    terms::{Terms, TimeControl},
};
use crate::{
    ids::{GameId, Revision, UserId},
    time::Timestamp,
};

/// An invitation, a game in play, or a finished one. Only its transitions can change it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(in crate::game) id: GameId,
    pub(in crate::game) revision: Revision,
    pub(in crate::game) terms: Terms,
    pub(in crate::game) members: Vec<Member>,
    pub(in crate::game) record: Record,
    pub(in crate::game) stage: Stage,
    pub(in crate::game) started_at: Option<Timestamp>,
    pub(in crate::game) scoring: Scoring,
    pub(in crate::game) offers: Vec<Offer>,
    pub(in crate::game) timing: Timing,
    pub(in crate::game) is_paused: bool,
    pub(in crate::game) rematch_of: Option<GameId>,
    pub(in crate::game) downtime_counted: Duration,
    pub(in crate::game) gifts_of_time: u32,
    pub(in crate::game) events: Vec<Emitted>,
}

/// A game as the store found it, before [`Game::restore`] has checked it.
pub struct SavedGame {
    pub id: GameId,
    pub revision: Revision,
    pub terms: Terms,
    pub members: Vec<Member>,
    pub moves: Vec<daliz_rules::Move>,
    pub stage: Stage,
    pub started_at: Option<Timestamp>,
    pub scoring: Scoring,
    pub offers: Vec<Offer>,
    pub is_paused: bool,
    pub rematch_of: Option<GameId>,
    pub downtime_counted: Duration,
    pub gifts_of_time: u32,
}

impl Game {
    /// Replays the moves, and checks that the parts fit together.
    pub(in crate::game) fn checked(saved: SavedGame) -> anyhow::Result<Self> {
        let SavedGame { id, terms, members, moves, stage, rematch_of, .. } = saved;
        let mut game = Self {
            revision: saved.revision,
            stage,
            started_at: saved.started_at,
            scoring: saved.scoring,
            offers: saved.offers,
            is_paused: saved.is_paused,
            downtime_counted: saved.downtime_counted,
            gifts_of_time: saved.gifts_of_time,
            ..Self::new(id, terms, members, rematch_of, stage.since())
        };
        for ply in 0..=moves.len() {
            for (seat, member) in terms.setup.seats().zip(&game.members) {
                if member.left_at == Some(ply) {
                    game.record.drop_out(seat);
                }
            }
            if let Some(&played) = moves.get(ply) {
                game.record.play(played)?;
            }
        }
        let (seated, seats) = (game.members.len(), usize::from(terms.setup.players()));
        let fewest = if terms.open && !game.has_begun() { 1 } else { seats };
        anyhow::ensure!((fewest..=seats).contains(&seated), "{seated} of {seats} seats are taken");
        let winner = game.outcome().and_then(Outcome::winner);
        anyhow::ensure!(winner.is_none_or(|seat| seat.index() < seated), "the winner has no seat");
        Ok(game)
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The time control in force, which is none while timing is off.
    pub fn time_control(&self) -> TimeControl {
        if self.timing == Timing::Off { TimeControl::Untimed } else { self.terms.time }
    }

    /// Whether the players cannot reach the game, so that its clock stands still.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Returns the events that transitions have emitted, and clears them.
    pub fn take_events(&mut self) -> Vec<Emitted> {
        std::mem::take(&mut self.events)
    }

    pub(in crate::game) fn emit(&mut self, event: Event, cause: Option<Seat>) {
        self.events.push(Emitted { event, revision: self.revision, cause });
    }

    /// Whether the game is an invitation for four.
    pub fn is_lobby(&self) -> bool {
        self.is_invitation() && !self.is_duel()
    }

    /// Whether the player to move is not known to have heard of their turn.
    pub fn is_untold(&self) -> bool {
        self.turn().is_some_and(|turn| turn.state.awaits_notice())
            || self.turn_is(TurnState::Undeliverable)
    }

    /// The players. An invitation has the challenger first, and a game that has begun has seat
    /// order.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// When play began. Games from early releases have no start time.
    pub fn started_at(&self) -> Option<Timestamp> {
        self.started_at
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn is_annulled(&self) -> bool {
        self.scoring.annulled
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub fn standing_offers(&self) -> impl Iterator<Item = OfferId> {
        self.offers.iter().filter(|offer| offer.standing).map(|offer| offer.id)
    }

    /// The game of which this one is a rematch.
    pub fn rematch_of(&self) -> Option<GameId> {
        self.rematch_of
    }

    /// How much of the bot's total downtime this game's clock has already made up for.
    pub fn downtime_counted(&self) -> Duration {
        self.downtime_counted
    }

    /// How often its players have given each other time.
    pub fn gifts_of_time(&self) -> u32 {
        self.gifts_of_time
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.members.len())
    }

    pub fn member(&self, seat: Seat) -> &Member {
        &self.members[seat.index()]
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.member(seat).player
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.members.iter().filter_map(|member| member.player.person())
    }

    pub fn is_duel(&self) -> bool {
        self.terms.setup.players() == 2
    }

    pub fn free_seats(&self) -> usize {
        usize::from(self.terms.setup.players()) - self.members.len()
    }

    pub fn turn_is(&self, state: TurnState) -> bool {
        self.turn().is_some_and(|turn| turn.state == state)
    }

    pub fn has_computer(&self) -> bool {
        self.members.iter().any(|member| member.player.level().is_some())
    }

    pub fn is_running_between_people(&self) -> bool {
        self.turn().is_some() && !self.has_computer()
    }

    /// Whether at most one person is playing, against the computer, and so needs nobody's consent.
    pub fn is_solo(&self) -> bool {
        self.has_computer() && self.people_playing() <= 1
    }

    pub(in crate::game) fn people_playing(&self) -> usize {
        let plays = |member: &&Member| member.player.level().is_none() && member.left_at.is_none();
        self.members.iter().filter(plays).count()
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.player(self.mover()?).level()
    }

    /// Whether the computer may think now. It waits until its opponent's move has been announced,
    /// which its own move would otherwise outdate.
    pub fn awaits_computer(&self) -> bool {
        self.computer_to_move().is_some()
            && self.turn().is_some_and(|turn| !turn.state.awaits_notice())
    }

    pub fn is_computer_held(&self) -> bool {
        self.turn_is(TurnState::Held)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.member(seat).left_at.is_some()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).person() == Some(user))
    }

    pub fn is_invitation(&self) -> bool {
        matches!(self.stage, Stage::Invited { .. })
    }

    pub fn turn(&self) -> Option<Turn> {
        if let Stage::Active(turn) = self.stage { Some(turn) } else { None }
    }

    /// The seat to move, while the game is being played.
    pub fn mover(&self) -> Option<Seat> {
        self.turn().map(|_| self.record.position().turn())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Stage::Finished { outcome, .. } = self.stage { Some(outcome) } else { None }
    }

    /// Whether play began, as opposed to an invitation that is open or came to nothing.
    pub fn has_begun(&self) -> bool {
        self.turn().is_some() || self.outcome().is_some_and(Outcome::was_begun)
    }

    pub fn check_begun(&self) -> Result<(), Denied> {
        match self.stage {
            _ if self.has_begun() => Ok(()),
            Stage::Invited { .. } => Err(Denied::NotBegun),
            _ => Err(Denied::Over),
        }
    }

    /// Whether it is the user's turn to move, or to answer the invitation.
    pub fn waits_for(&self, user: UserId) -> bool {
        let has_invitee = self.is_invitation() && !self.terms.open;
        self.is_to_move(user) || (has_invitee && self.seat_of(user) == Some(Seat::SECOND))
    }

    /// A key that sorts the games that wait for the user first, the nearest deadline on top.
    pub fn urgency(&self, user: UserId) -> impl Ord + use<> {
        (!self.waits_for(user), self.deadline().is_none(), self.deadline())
    }

    pub fn is_to_move(&self, user: UserId) -> bool {
        self.mover().is_some_and(|seat| self.player(seat).person() == Some(user))
    }

    /// The seat of a user in a game that is being played.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Denied> {
        let seat = self.seat_of(user).ok_or(Denied::NotAPlayer)?;
        match self.stage {
            Stage::Invited { .. } => Err(Denied::NotBegun),
            Stage::Active(_) if self.has_left(seat) => Err(Denied::HasLeft),
            Stage::Active(_) => Ok(seat),
            Stage::Finished { .. } => Err(Denied::Over),
        }
    }

    /// The seat of a user whose turn it is.
    pub fn moving_seat(&self, user: UserId) -> Result<Seat, Denied> {
        let seat = self.playing_seat(user)?;
        if self.mover() == Some(seat) { Ok(seat) } else { Err(Denied::NotYourTurn) }
    }

    /// The seats that have yet to answer an offer. There are none if it no longer stands.
    pub fn undecided(&self, id: OfferId) -> Vec<Seat> {
        let offer = self.offers.iter().find(|offer| offer.standing && offer.id == id);
        self.seats().filter(|seat| offer.is_some_and(|offer| !offer.agreed[seat.index()])).collect()
    }

    /// Whether leaving would abort the game, as it does in a casual game of two until both have
    /// moved.
    pub fn can_abort(&self) -> bool {
        self.is_duel() && self.record.moves().len() < 2 && self.terms.contest.rules().allows_abort
    }

    /// A seat's score: 2 for a win, 1 for a draw and 0 for a loss. Only a game between two people
    /// with a result that stands has one.
    pub fn half_points(&self, seat: Seat) -> Option<u8> {
        let outcome = self.outcome()?;
        let has_result =
            outcome.was_begun() && !matches!(outcome, Outcome::Abort | Outcome::Adjudicated(None));
        (has_result && !self.is_annulled() && self.is_duel() && !self.has_computer())
            .then(|| outcome.winner().map_or(1, |winner| 2 * u8::from(winner == seat)))
    }
}
