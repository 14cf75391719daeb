//! Turning a game's events into notices, and deciding how each is sent.

use daliz_rules::Seat;

use super::{
    hosted::{Contact, HostedGame, Participant, Whereabouts},
    news::{News, Ping, Topic},
    notice::{Destination, Notice, Priority, Subject},
    venue::Venue,
};
use crate::{
    game::{Denied, Emitted, Event, Game, TimeControl},
    ids::{ChannelId, MessageId, Place},
    time::Timestamp,
};

/// What the outbox does with news for a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// The bot cannot post there by itself.
    NeedsReply,
    /// The game has moved since the job was read, and the job has moved with it.
    Moved,
    OpenThread,
    Post(News),
    /// The news takes the place of the board that its only player is looking at.
    Edit(News, MessageId),
}

impl HostedGame {
    /// Applies a transition to the game, and makes the notices for its events.
    pub fn apply<T>(&mut self, now: Timestamp, transition: impl FnOnce(&mut Game) -> T) -> T {
        let value = transition(&mut self.game);
        for emitted in self.game.take_events() {
            self.announce_event(emitted, now);
        }
        value
    }

    /// Accepts the invitation from `place`, or with none from somewhere that the bot cannot post.
    pub fn accept(
        &mut self,
        newcomer: Participant,
        place: Option<Place>,
        lots: &mut fastrand::Rng,
        now: Timestamp,
    ) -> Result<(), Denied> {
        self.game.accept(newcomer.member, lots, now)?;
        if let Some(contact) = newcomer.contact {
            match self.contact_mut(contact.user) {
                Some(old) => *old = Contact { whereabouts: old.whereabouts, ..contact },
                None => self.contacts.push(contact),
            }
            if let (Some(place), Some(seat), Venue::Channel(_)) =
                (place, self.seat_of(contact.user), self.venue)
            {
                self.follow(seat, place);
            }
        }
        self.apply(now, |_| Ok(()))
    }

    /// How news for a channel is sent at this moment.
    pub fn route(&self, news: News, to: ChannelId, now: Timestamp) -> Route {
        match (news.ping, self.board_message()) {
            _ if self.venue.is_replies_only() => Route::NeedsReply,
            _ if self.venue.channel() != Some(to) && news.topic != Topic::Linked => Route::Moved,
            _ if self.awaits_thread() => Route::OpenThread,
            // A player who has stopped looking needs a notification after all.
            (Ping::Silent, _) if !self.needs_no_alert(now) => {
                Route::Post(News { ping: Ping::InChannel, ..news })
            }
            (Ping::Silent, Some(board)) if self.is_solo() => Route::Edit(news, board),
            _ => Route::Post(news),
        }
    }

    fn announce_event(&mut self, Emitted { event, revision, cause }: Emitted, now: Timestamp) {
        let news = News { revision, ..self.news(Topic::Event(event), cause) };
        let is_play = matches!(
            event,
            Event::Started
                | Event::Moved { .. }
                | Event::TakenBack
                | Event::Ended
                | Event::ComputerHeld
        );
        if is_play && self.is_solo() && cause.is_some() {
            self.posts.watched_at = Some(now);
        }
        if event == Event::Started && self.terms().contest.rules().is_announced_by_round {
            self.game.turn_delayed();
            self.post(News { ping: Ping::ByRound, ..news }, now);
        } else if is_play && self.needs_no_alert(now) {
            self.post(News { ping: Ping::Silent, ..news }, now);
        } else {
            self.announce(news, now);
        }
        if event == Event::Started
            && self.venue.is_replies_only()
            && self.terms().time != TimeControl::Untimed
        {
            self.send_dms(self.news(Topic::DmTried, None), self.seats().collect());
        }
    }

    /// Announces the present turn once more.
    pub(super) fn repeat_turn(&mut self, now: Timestamp) {
        self.game.turn_delayed();
        self.announce(self.news(Topic::TurnRepeated, None), now);
    }

    /// The player to move is notified once: by DM if they have asked for that, and otherwise
    /// where they play.
    fn announce(&mut self, news: News, now: Timestamp) {
        match self.mover() {
            Some(mover) if self.announces_turn(news) && self.has_asked_for_dms(mover) => {
                let news = News { ping: Ping::Separately, ..news };
                self.send_dms(news, vec![mover]);
                self.post(news, now);
            }
            _ => self.announce_where_they_play(news, now),
        }
    }

    pub(super) fn announce_where_they_play(&mut self, mut news: News, now: Timestamp) {
        news.ping = Ping::InChannel;
        if let (Some(mover), true) = (self.mover(), self.announces_turn(news)) {
            if self.own_place(mover).is_some() {
                news.ping = Ping::Separately;
            }
            // No deadline can be promised for a notice that the player will probably not see.
            if self.whereabouts(mover) == Whereabouts::Unknown {
                self.game.turn_delayed();
            }
        }
        for seat in self.notified_seats(news) {
            self.point_to(news, seat);
        }
        self.post(news, now);
    }

    /// Tells a player of the news in their own place, if that is not the game's channel.
    pub(super) fn point_to(&mut self, news: News, seat: Seat) {
        if let Some(to) = self.own_place(seat) {
            self.enqueue(to, Subject::Pointer { game: self.id(), news, seat: seat.index() });
        }
    }

    /// Shows the news where the game has its board.
    pub(super) fn post(&mut self, news: News, now: Timestamp) {
        if self.venue.is_lost() && self.announces_turn(news) {
            self.game.turn_delayed();
        }
        let Some(channel) = self.venue.channel() else {
            // A turn's repetition changes nothing for the other player.
            let is_personal = matches!(
                news.topic,
                Topic::TurnRepeated | Topic::Event(Event::Reminder | Event::Stalled)
            );
            let readers =
                if is_personal { self.notified_seats(news) } else { self.seats().collect() };
            return self.send_dms(news, readers);
        };
        self.retire_personal_posts(now);
        self.send(Destination::Channel(channel), news);
        if self.has_begun() && self.outcome().is_some() {
            self.link_from_parent();
        }
    }

    pub(super) fn link_from_parent(&mut self) {
        // A tournament's standings stand in for the links to its many games.
        if let (Some(parent), false) =
            (self.venue.thread().parent(), self.terms().contest.rules().is_announced_by_round)
        {
            let subject = Subject::News {
                game: self.id(),
                news: self.news(Topic::Linked, None),
                fallback: None,
            };
            self.notices.push(Notice::result(Destination::Channel(parent), subject));
        }
    }

    pub(super) fn has_asked_for_dms(&self, seat: Seat) -> bool {
        match self.venue {
            Venue::Channel(_) => self.contact(seat).is_some_and(|contact| contact.wants_dm),
            // The game is in that DM already, or has a reply that must mention its player.
            Venue::BotDm(_) | Venue::EachDm | Venue::Chat(_) => false,
        }
    }

    pub(super) fn send_dms(&mut self, news: News, seats: Vec<Seat>) {
        for seat in seats {
            if let Some(user) = self.player(seat).person() {
                self.send(Destination::Dm(user), news);
            }
        }
    }

    pub(super) fn send(&mut self, to: Destination, news: News) {
        self.enqueue(to, Subject::News { game: self.id(), news, fallback: None });
    }

    fn enqueue(&mut self, to: Destination, subject: Subject) {
        let priority = match subject {
            _ if self.outcome().is_some() => Priority::Result,
            Subject::News { news: News { ping: Ping::ByRound, .. }, .. } => Priority::Tournament,
            _ => Priority::Turn,
        };
        self.notices.push(Notice { to, subject, priority });
    }
}
