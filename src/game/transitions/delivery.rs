//! What becomes of a game when one of its notices arrives, or does not.

use crate::{
    game::model::{
        event::{Event, News, Notice, Ping, Recipient},
        posts::{Post, PostKind},
        stage::TurnState,
        state::Game,
        venue::{Access, Scope, Thread},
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
            (Scope::Chat, Delivery::DmFailed) => self.note_chat_dm_failed(seat, news),
            (Scope::Chat, Delivery::Arrived(arrival)) if news.event == Event::DmTried => {
                self.note_dm_works(user, arrival.at)
            }
            // What becomes of the other player's copy says nothing of the turn.
            (Scope::Pool, _) if self.mover() != Some(seat) => match delivery {
                Delivery::Arrived(arrival) => self.note_post(news, arrival),
                Delivery::Delayed => return Progress::SendAgain,
                _ => {}
            },
            (Scope::Pool, Delivery::DmFailed) => self.note_untold(news),
            _ => return self.note_delivery(news, delivery),
        }
        Progress::Done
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
            Delivery::DmFailed if of_turn && news.ping == Ping::ByDm => {
                if awaited || self.turn().is_some_and(|turn| turn.state.is_running()) {
                    self.notices.push(Notice::News(
                        News { ping: Ping::InChannel, ..news },
                        Recipient::Channel,
                    ));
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
            Delivery::DmFailed | Delivery::Refused | Delivery::ChannelClosed { .. } => {}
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
        if self.member(seat).sees_channel {
            self.start_clock(at);
        } else if !turn.state.is_running() {
            self.set_turn_state(TurnState::Unconfirmed);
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
