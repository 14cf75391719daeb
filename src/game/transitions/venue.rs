//! Where a game is played: following its players, and its server removing the bot.

use crate::{
    game::model::{
        stage::{Stage, TurnState},
        state::Game,
        venue::{Access, Scope, Thread, Venue, Whereabouts},
    },
    ids::{ChannelId, Host, Place, UserId},
    time::Timestamp,
};

impl Game {
    /// A player uses the game from some place. That shows what they can see, brings a game that
    /// has lost its channel to them, and is a reason to try an undeliverable turn again.
    pub fn visit(&mut self, user: UserId, place: Place, now: Timestamp) {
        let Ok(seat) = self.playing_seat(user) else { return };
        if self.venue.access == Access::Lost && place.server() == self.scope.server() {
            self.relocate(place.channel, Some(seat.index()));
        }
        if self.venue.seen_from(place.channel) == Whereabouts::GameChannel {
            self.members[seat.index()].whereabouts = Whereabouts::GameChannel;
        }
        if self.is_to_move(user) && self.turn_is(TurnState::Unconfirmed) {
            self.start_clock(now);
        }
        self.retry_turn();
    }

    /// A player of a new game asked for it, or joined its contest, in this channel.
    pub fn joined_in(&mut self, user: UserId, channel: ChannelId) {
        if let Some(seat) = self.seat_of(user) {
            self.members[seat.index()].whereabouts = self.venue.seen_from(channel);
        }
    }

    /// A player has played from a place where the bot can post. Unless they are known to see the
    /// game's channel, they are told there from now on.
    pub fn played_in(&mut self, user: UserId, place: Place) {
        let Some(seat) = self.seat_of(user) else { return };
        let whereabouts = &mut self.members[seat.index()].whereabouts;
        match place.host {
            _ if *whereabouts == Whereabouts::GameChannel => {}
            Host::Server(_) => *whereabouts = self.venue.seen_from(place.channel),
            Host::Bot => *whereabouts = Whereabouts::Dm,
            Host::Others => {}
        }
    }

    /// A player is shown whose turn it is. That stands in for a DM that did not arrive.
    pub fn show_turn(&mut self, user: UserId, now: Timestamp) {
        let needs_dm = matches!(self.scope, Scope::Pool | Scope::Chat);
        if needs_dm && self.is_to_move(user) && self.turn_is(TurnState::Undeliverable) {
            self.start_clock(now);
        }
    }

    /// Moves to a channel that one seat has chosen, and that the others may be unable to see.
    pub(super) fn relocate(&mut self, channel: ChannelId, chosen_by: Option<usize>) {
        if Some(channel) == self.venue.channel {
            self.venue.access = Access::Open;
            return;
        }
        self.venue = Venue { boards: self.venue.boards, ..Venue::new(channel, Thread::None) };
        for (seat, member) in self.members.iter_mut().enumerate() {
            member.whereabouts = match member.whereabouts {
                _ if Some(seat) == chosen_by || member.player.level().is_some() => {
                    Whereabouts::GameChannel
                }
                Whereabouts::GameChannel => Whereabouts::Unknown,
                Whereabouts::Channel(own) => self.venue.seen_from(own),
                unchanged @ (Whereabouts::Dm | Whereabouts::Unknown) => unchanged,
            };
        }
    }

    pub fn request_thread(&mut self) {
        if self.awaits_thread() {
            self.venue.thread = Thread::Requested;
        }
    }

    /// The game's server removed the bot at this moment. Nobody there can move any more.
    pub fn suspend(&mut self, at: Timestamp) {
        if self.venue.access != Access::Removed {
            self.venue.access = Access::Removed;
            self.stop_clock(at);
        }
    }

    /// The game is from a backup that was made `at` this moment, and its player may have moved
    /// since. They get the whole turn again, once it has been announced. The revision skips `gap`,
    /// so that no button that was posted since fits a later position.
    pub fn roll_back(&mut self, gap: u32, at: Timestamp) {
        self.revision.0 += u64::from(gap);
        self.stop_clock(at);
        if let Stage::Active(turn) = &mut self.stage {
            turn.spent = Default::default();
        }
        self.retry_turn();
    }

    /// The server has added the bot again. The clock goes on once the turn has been announced.
    pub fn resume(&mut self, now: Timestamp) {
        if self.venue.access == Access::Removed {
            self.venue.access = Access::Open;
            // The wait for a stalled game begins anew.
            self.stop_clock(now);
            self.retry_turn();
        }
    }
}
