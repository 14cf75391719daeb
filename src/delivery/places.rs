//! Following a game's players from place to place, and giving the game its channel or thread.

use daliz_rules::Seat;

use super::{
    hosted::{HostedGame, Whereabouts},
    notice::Notice,
    posts::Tidy,
    venue::{ServerChannel, Thread, Venue},
};
use crate::{
    game::TurnState,
    ids::{ChannelId, Host, MessageId, Place, UserId},
    time::Timestamp,
};

impl HostedGame {
    /// A player of a new game asked for it, or joined its contest, in this channel.
    pub fn joined_in(&mut self, user: UserId, channel: ChannelId) {
        if let Some(seat) = self.seat_of(user) {
            self.set_whereabouts(seat, self.whereabouts_in(channel));
        }
    }

    /// The players of a rematch are told where they were told of the game before.
    pub fn keep_whereabouts_of(&mut self, old: &Self) {
        for seat in self.seats() {
            let Some(old_seat) = self.player(seat).person().and_then(|user| old.seat_of(user))
            else {
                continue;
            };
            let whereabouts = match old.whereabouts(old_seat) {
                Whereabouts::Channel(own) => self.whereabouts_in(own),
                unchanged => unchanged,
            };
            self.set_whereabouts(seat, whereabouts);
        }
    }

    /// A player has played from `place`, or with none from somewhere that the bot cannot post.
    /// Unless they are known to see the game's channel, they are told there from now on.
    pub fn played_in(&mut self, user: UserId, place: Option<Place>) {
        let Some(seat) = self.seat_of(user) else { return };
        match (self.whereabouts(seat), place) {
            (Whereabouts::GameChannel, _) | (Whereabouts::Channel(_) | Whereabouts::Dm, None) => {}
            (_, Some(place)) => self.follow(seat, place),
            // Otherwise, staying where the bot cannot post would keep their clock from running.
            (Whereabouts::Unknown, None) => self.set_whereabouts(seat, Whereabouts::Dm),
        }
    }

    pub(super) fn follow(&mut self, seat: Seat, place: Place) {
        match place.host {
            Host::Server(_) => self.set_whereabouts(seat, self.whereabouts_in(place.channel)),
            Host::Bot => self.set_whereabouts(seat, Whereabouts::Dm),
            Host::Others => {}
        }
    }

    /// A player uses the game from some place. That shows what they can see, brings a game that
    /// has lost its channel to them, and is a reason to try an undeliverable turn again.
    /// `shows_turn` says whether the answer tells them whose turn it is.
    pub fn visit(&mut self, user: UserId, place: Place, shows_turn: bool, now: Timestamp) {
        let Ok(seat) = self.playing_seat(user) else { return };
        let stands_in_for_notice = match self.venue {
            Venue::Channel(home) if home.is_lost && place.server() == Some(home.server) => {
                self.move_to(place.channel, Some(seat.index()));
                self.announce_again(now);
                false
            }
            Venue::Channel(home) => !home.is_lost,
            Venue::EachDm | Venue::Chat(_) => shows_turn,
            Venue::BotDm(_) => false,
        };
        if self.whereabouts_in(place.channel) == Whereabouts::GameChannel {
            self.set_whereabouts(seat, Whereabouts::GameChannel);
        }
        if stands_in_for_notice && self.is_to_move(user) && self.turn_is(TurnState::Undeliverable) {
            self.game.turn_told(now);
        }
        self.retry_turn(now);
    }

    /// Announces the turn again if its notice was refused.
    pub fn retry_turn(&mut self, now: Timestamp) {
        // In a channel that works, the notice was posted, and only its player may not see it.
        if self.venue.server_channel().is_none_or(|home| home.is_lost) {
            self.announce_again(now);
        }
    }

    /// Announces the turn again if it is undeliverable, whatever the reason was.
    pub fn announce_again(&mut self, now: Timestamp) {
        if self.turn_is(TurnState::Undeliverable) && !self.is_paused() {
            self.repeat_turn(now);
        }
    }

    /// The game's server has added the bot again.
    pub fn resume(&mut self, now: Timestamp) {
        if self.is_paused() {
            self.game.resume(now);
            self.set_lost(false);
            self.announce_again(now);
        }
    }

    /// The outbox is about to ask for the game's thread, or knows that its request made none.
    pub fn set_thread_requested(&mut self, is_requested: bool) {
        if let (true, Venue::Channel(home)) = (self.awaits_thread(), &mut self.venue) {
            home.thread = if is_requested { Thread::Requested } else { Thread::Wanted };
        }
    }

    /// The game has got its thread, or must do without.
    pub fn enter_thread(&mut self, thread: Option<ChannelId>, now: Timestamp) {
        if let (true, Venue::Channel(home)) = (self.awaits_thread(), &mut self.venue) {
            // Discord's own line about a new thread has the thread's id. The game's link or its
            // tournament's standings say more.
            self.notices.extend(
                thread.map(|ChannelId(id)| {
                    Notice::tidy(home.channel, MessageId(id), Tidy::Delete, now)
                }),
            );
            (home.channel, home.thread) = match thread {
                Some(thread) => (thread, Thread::Under(home.channel)),
                None => (home.channel, Thread::None),
            };
            self.link_from_parent();
        }
    }

    /// Returns whether that changed anything.
    pub(super) fn set_lost(&mut self, is_lost: bool) -> bool {
        match &mut self.venue {
            Venue::Channel(home) => std::mem::replace(&mut home.is_lost, is_lost) != is_lost,
            Venue::BotDm(_) | Venue::EachDm | Venue::Chat(_) => false,
        }
    }

    /// Returns the game's channel, if it has another than the `closed` one or can move to one.
    /// `fallback` is where the seat `cause` typed its command.
    pub(super) fn leave_closed_channel(
        &mut self,
        closed: ChannelId,
        fallback: Option<ChannelId>,
        cause: Option<usize>,
    ) -> Option<ChannelId> {
        let home = self.venue.server_channel()?;
        if home.channel == closed && !self.is_paused() {
            let tournament = self.tournament.as_ref().map(|tournament| tournament.channel);
            match (home.thread.parent(), fallback, tournament) {
                // The game began there, so those who see the thread see that channel too.
                (Some(parent), ..) => {
                    self.venue = Venue::Channel(ServerChannel {
                        channel: parent,
                        thread: Thread::None,
                        ..home
                    })
                }
                (None, Some(chosen), _) if chosen != closed => self.move_to(chosen, cause),
                (None, _, Some(channel)) if channel != closed => self.move_to(channel, None),
                _ => {}
            }
        }
        self.venue.channel().filter(|&channel| channel != closed)
    }

    /// Moves to a channel that at most one seat has chosen, and that the others may not see.
    fn move_to(&mut self, channel: ChannelId, chosen_by: Option<usize>) {
        self.set_lost(false);
        let Some(home) = self.venue.server_channel().filter(|home| home.channel != channel) else {
            return;
        };
        self.venue = Venue::Channel(ServerChannel { channel, thread: Thread::None, ..home });
        for seat in self.seats() {
            let whereabouts = match self.whereabouts(seat) {
                _ if Some(seat.index()) == chosen_by => Whereabouts::GameChannel,
                Whereabouts::GameChannel => Whereabouts::Unknown,
                Whereabouts::Channel(own) => self.whereabouts_in(own),
                unchanged @ (Whereabouts::Dm | Whereabouts::Unknown) => unchanged,
            };
            self.set_whereabouts(seat, whereabouts);
        }
    }

    /// The whereabouts of a player who chose `channel`. The bot's threads are public, so whoever
    /// sees the channel above one sees the thread.
    fn whereabouts_in(&self, channel: ChannelId) -> Whereabouts {
        if [self.venue.channel(), self.venue.thread().parent()].contains(&Some(channel)) {
            Whereabouts::GameChannel
        } else {
            Whereabouts::Channel(channel)
        }
    }

    pub(super) fn set_whereabouts(&mut self, seat: Seat, whereabouts: Whereabouts) {
        if let Some(contact) = self.player(seat).person().and_then(|user| self.contact_mut(user)) {
            contact.whereabouts = whereabouts;
        }
    }
}
