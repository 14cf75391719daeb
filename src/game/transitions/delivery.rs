//! What becomes of a game when one of its notices arrives, or does not.

use daliz_rules::Seat;

use crate::{
    game::model::{
        event::{Event, News, Ping},
        posts::{Post, PostKind},
        stage::TurnState,
        state::Game,
        venue::{Access, Scope, Thread, Whereabouts},
    },
    ids::{ChannelId, MessageId, UserId},
    time::Timestamp,
};

/// The result of one attempt to deliver a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Arrived(Arrival),
    /// The DM will never arrive.
    DmFailed,
    /// The player's own settings refused the DM at this moment.
    DmsTurnedOff(Timestamp),
    /// The game has got its thread, or must do without. The notice is yet to be posted.
    ThreadOpened(Option<ChannelId>),
    /// The post failed in a way that may pass.
    Delayed,
    /// The channel is there, but will not take this message.
    Refused,
    ChannelClosed {
        channel: ChannelId,
        /// The channel in which the command behind the notice was typed, if that is another.
        fallback: Option<ChannelId>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub way: Way,
    pub channel: ChannelId,
    /// Discord does not always say which message it became.
    pub message: Option<MessageId>,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The reply to a command carried it, which says nothing of what the bot may post.
    Reply,
    /// It took the place of the game's board, which says nothing of that either.
    Edit,
    Post,
    Dm(UserId),
}

/// Whether a notice stays in the outbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    SendAgain,
}

impl Game {
    /// Does as [`Self::note_delivery`], for a notice that was meant for one user's DM.
    pub fn note_dm_delivery(&mut self, user: UserId, news: News, delivery: Delivery) -> Progress {
        let Some(seat) = self.seat_of(user) else { return Progress::Done };
        match (self.scope, delivery) {
            (Scope::Chat, Delivery::DmsTurnedOff(at)) if self.is_timed() => {
                self.count_as_told(news, at)
            }
            (Scope::Chat, Delivery::DmFailed | Delivery::DmsTurnedOff(_)) => {
                self.note_chat_dm_failed(seat, news)
            }
            (Scope::Chat, Delivery::Arrived(arrival)) if news.event == Event::DmTried => {
                self.note_dm_works(user, arrival.at)
            }
            // What becomes of the other player's copy says nothing of the turn.
            (Scope::Pool, _) if self.mover() != Some(seat) => match delivery {
                Delivery::Arrived(arrival) => self.note_post(news, arrival),
                Delivery::Delayed => return Progress::SendAgain,
                _ => {}
            },
            (Scope::Pool, Delivery::DmsTurnedOff(at)) => self.count_as_told(news, at),
            (Scope::Pool, Delivery::DmFailed) => self.note_untold(news),
            _ => return self.note_delivery(news, delivery),
        }
        Progress::Done
    }

    /// Does as [`Self::note_delivery`], for the line that points one seat to the game.
    pub fn note_pointer_delivery(
        &mut self,
        seat: Seat,
        news: News,
        delivery: Delivery,
    ) -> Progress {
        match delivery {
            Delivery::Arrived(Arrival { channel, message, at, .. }) => {
                if self.mover() == Some(seat) {
                    self.count_as_told(news, at);
                }
                if let Some(message) = message {
                    let kind = PostKind::Pointer { seat: seat.index() };
                    self.add_post(Post {
                        channel,
                        message,
                        kind,
                        revision: news.revision,
                        token_at: None,
                    });
                }
            }
            Delivery::Delayed => {
                self.note_delay(news);
                return Progress::SendAgain;
            }
            Delivery::DmsTurnedOff(at) => self.count_as_told(news, at),
            _ => {
                if self.member(seat).whereabouts.is_elsewhere() {
                    self.members[seat.index()].whereabouts = Whereabouts::Unknown;
                }
                if self.awaits(news)
                    || (self.announces_turn(news) && self.turn_is(TurnState::Unconfirmed))
                {
                    self.repeat_turn();
                }
            }
        }
        Progress::Done
    }

    /// Starts the clock if the news was that of the turn. Waiting protects a player from outages
    /// and from the choices of others, so it also ends when they turn off the DMs that they play by.
    fn count_as_told(&mut self, news: News, at: Timestamp) {
        match self.venue.access {
            _ if !self.announces_turn(news) => {}
            Access::Removed => self.set_turn_state(TurnState::Undeliverable),
            Access::Open | Access::Lost => self.start_clock(at),
        }
    }

    /// Whether the turn waits for this news to arrive.
    fn awaits(&self, news: News) -> bool {
        self.announces_turn(news) && self.turn().is_some_and(|turn| turn.state.is_in_outbox())
    }

    pub(super) fn note_delay(&mut self, news: News) {
        if self.awaits(news) {
            self.set_turn_state(TurnState::Retrying);
        }
    }

    pub(super) fn note_untold(&mut self, news: News) {
        if self.awaits(news) {
            self.set_turn_state(TurnState::Undeliverable);
        }
    }

    pub fn note_delivery(&mut self, news: News, delivery: Delivery) -> Progress {
        let (of_turn, awaited) = (self.announces_turn(news), self.awaits(news));
        match delivery {
            Delivery::Arrived(arrival) => self.note_arrival(news, arrival),
            // The channel's message left the player alone, so another must notify them.
            Delivery::DmFailed | Delivery::DmsTurnedOff(_)
                if of_turn && news.ping == Ping::ByDm =>
            {
                if awaited || self.turn().is_some_and(|turn| turn.state.is_running()) {
                    self.announce_without_dm(news);
                }
            }
            Delivery::ThreadOpened(thread) => {
                if self.awaits_thread() {
                    self.venue.thread =
                        thread.and(self.venue.channel).map_or(Thread::None, Thread::Under);
                    self.venue.channel = thread.or(self.venue.channel);
                    self.link_from_parent();
                }
                return Progress::SendAgain;
            }
            Delivery::Delayed => {
                self.note_delay(news);
                return Progress::SendAgain;
            }
            Delivery::Refused if self.scope == Scope::Chat => self.divert_to_dms(news),
            Delivery::Refused if awaited => {
                self.lose_channel();
                self.set_turn_state(TurnState::Undeliverable);
            }
            Delivery::ChannelClosed { channel, fallback } if news.event != Event::Linked => {
                if self.find_other_channel(channel, fallback, news) {
                    self.retry_turn();
                    return Progress::SendAgain;
                }
                self.lose_channel();
                self.note_untold(news);
                // Nobody will use a finished game again and so give it a channel.
                if self.outcome().is_some() {
                    self.send_by_dm(news, self.notified_seats(news));
                }
            }
            Delivery::DmFailed
            | Delivery::DmsTurnedOff(_)
            | Delivery::Refused
            | Delivery::ChannelClosed { .. } => {}
        }
        Progress::Done
    }

    fn note_arrival(&mut self, news: News, arrival: Arrival) {
        let Arrival { way, channel, at, .. } = arrival;
        match way {
            _ if !self.announces_turn(news) => {}
            _ if self.venue.access == Access::Removed => {
                self.set_turn_state(TurnState::Undeliverable)
            }
            Way::Dm(_) => self.start_clock(at),
            // It is the DM that tells the player.
            _ if news.ping == Ping::ByDm => {}
            _ if news.ping == Ping::ByRound => {
                if self.turn_is(TurnState::Queued) {
                    self.set_turn_state(TurnState::Unconfirmed);
                }
            }
            // A reply shows the deadline that was set with the move.
            Way::Reply => self.turn_was_posted(self.stage.since()),
            Way::Edit | Way::Post => self.turn_was_posted(at),
        }
        if way == Way::Post && Some(channel) == self.venue.channel {
            self.channel_works();
        }
        self.note_post(news, arrival);
    }

    fn note_post(&mut self, news: News, Arrival { way, channel, message, at }: Arrival) {
        let kind = match way {
            Way::Dm(user) if self.scope != Scope::Pool => self
                .seat_of(user)
                .map(|seat| PostKind::Dm { seat: seat.index(), has_buttons: true }),
            _ => Some(self.kind_of_post(news)),
        };
        if let (Some(message), Some(kind)) = (message, kind) {
            let token_at = (way == Way::Reply).then_some(at);
            self.add_post(Post { channel, message, kind, revision: news.revision, token_at });
        }
    }

    /// A notice of this game cannot be read. If it may have been the turn's, another is sent.
    pub fn replace_lost_notice(&mut self) {
        if self.turn().is_some_and(|turn| turn.state.is_in_outbox()) {
            self.repeat_turn();
        }
    }

    /// Announces the turn again if it was refused before.
    pub fn retry_turn(&mut self) {
        if self.turn_is(TurnState::Undeliverable) && self.venue.access != Access::Removed {
            self.repeat_turn();
        }
    }

    pub(super) fn repeat_turn(&mut self) {
        self.set_turn_state(TurnState::Retrying);
        self.announce(Event::TurnRepeated, None);
    }

    fn turn_was_posted(&mut self, at: Timestamp) {
        let (Some(turn), Some(seat)) = (self.turn(), self.mover()) else { return };
        match self.member(seat).whereabouts {
            Whereabouts::GameChannel => self.start_clock(at),
            _ if turn.state.is_running() => {}
            // The player has chosen that place since the notice was queued.
            Whereabouts::Channel(_) | Whereabouts::Dm => self.repeat_turn(),
            Whereabouts::Unknown => self.set_turn_state(TurnState::Unconfirmed),
        }
    }

    fn channel_works(&mut self) {
        if self.venue.access == Access::Lost {
            self.venue.access = Access::Open;
        }
        self.retry_turn();
    }

    fn lose_channel(&mut self) {
        if self.venue.access == Access::Open {
            self.venue.access = Access::Lost;
        }
    }

    /// Whether the game is now somewhere else than in the `closed` channel.
    fn find_other_channel(
        &mut self,
        closed: ChannelId,
        fallback: Option<ChannelId>,
        news: News,
    ) -> bool {
        if self.venue.channel == Some(closed) && self.venue.access != Access::Removed {
            if let Some(parent) = self.venue.thread.parent() {
                // The game began there, so those who see the thread see that channel too.
                self.venue.channel = Some(parent);
                self.venue.thread = Thread::None;
            } else if let Some(fallback) = fallback {
                self.relocate(fallback, news.cause);
            }
        }
        self.venue.channel != Some(closed)
    }
}
