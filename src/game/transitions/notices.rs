//! Which news goes out, whom it notifies, and when it is no longer worth sending.

use std::time::Duration;

use daliz_rules::Seat;

use crate::{
    game::model::{
        event::{Event, News, Notice, Ping, Recipient},
        outcome::Outcome,
        stage::Stage,
        state::Game,
        venue::Scope,
    },
    ids::UserId,
    time::Timestamp,
};

/// For so long after acting, a player is taken to be looking at their game against the computer.
const ATTENTION: Duration = Duration::from_secs(10);

impl Game {
    /// Hands over what the transitions so far have to say.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn news(&self, event: Event, cause: Option<Seat>) -> News {
        News {
            event,
            revision: self.revision,
            cause: cause.map(Seat::index),
            ping: Ping::InChannel,
        }
    }

    /// Tells the channel. The player whose turn it is gets notified once: there, by DM, or where
    /// they last played.
    pub(super) fn announce(&mut self, event: Event, cause: Option<Seat>) {
        let news = self.news(event, cause);
        match self.mover().filter(|&seat| self.takes_dms(seat) && self.announces_turn(news)) {
            Some(mover) => {
                let news = News { ping: Ping::ByDm, ..news };
                self.send_by_dm(news, vec![mover]);
                self.post(news);
            }
            None => self.announce_without_dm(news),
        }
    }

    pub(super) fn announce_without_dm(&mut self, mut news: News) {
        let mut elsewhere = self.notified_seats(news);
        elsewhere.retain(|&seat| self.member(seat).whereabouts.is_elsewhere());
        let moves_elsewhere =
            self.announces_turn(news) && self.mover().is_some_and(|seat| elsewhere.contains(&seat));
        news.ping = if moves_elsewhere { Ping::ByDm } else { Ping::InChannel };
        self.notices
            .extend(elsewhere.into_iter().map(|seat| Notice::News(news, Recipient::Pointer(seat))));
        self.post(news);
    }

    /// Does as [`Self::announce`], but does not notify someone who is watching the computer play.
    pub(super) fn announce_at(&mut self, event: Event, cause: Option<Seat>, now: Timestamp) {
        if self.is_solo() && cause.is_some() {
            self.posts.watched_at = Some(now);
        }
        if self.is_watched(now) {
            self.post(News { ping: Ping::Silent, ..self.news(event, cause) });
        } else {
            self.announce(event, cause);
        }
    }

    /// Whether its only player has just acted, and so needs no notification.
    pub fn is_watched(&self, now: Timestamp) -> bool {
        self.posts.watched_at.is_some_and(|at| (at..=at + ATTENTION).contains(&now))
    }

    fn post(&mut self, news: News) {
        if self.scope == Scope::Pool {
            return self.send_to(news, self.readers(news));
        }
        self.retire_dm_boards();
        self.notices.push(Notice::News(news, Recipient::Channel));
        if self.has_begun() && self.outcome().is_some() {
            self.link_from_parent();
        }
    }

    pub(super) fn link_from_parent(&mut self) {
        // A tournament's standings stand in for the links to its many games.
        if self.venue.thread.parent().is_some() && self.terms.contest.tournament().is_none() {
            self.notices.push(Notice::News(self.news(Event::Linked, None), Recipient::Parent));
        }
    }

    /// Any other game is in that DM already, or has a reply that must mention its player.
    fn takes_dms(&self, seat: Seat) -> bool {
        self.scope.server().is_some()
            && self.member(seat).wants_dm
            && self.player(seat).person().is_some()
    }

    /// This writes only to those who have asked for DMs.
    pub(super) fn send_by_dm(&mut self, news: News, mut seats: Vec<Seat>) {
        seats.retain(|&seat| self.takes_dms(seat));
        self.send_to(news, seats);
    }

    pub(super) fn send_to(&mut self, news: News, seats: Vec<Seat>) {
        for seat in seats {
            if let Some(user) = self.player(seat).person() {
                self.notices.push(Notice::News(news, Recipient::Dm(user)));
            }
        }
    }

    /// Whether the news is still worth telling, or a later event has outdated it.
    pub fn is_current(&self, news: News) -> bool {
        match news.event {
            Event::Offered(offer) | Event::Consented(offer) => !self.undecided(offer).is_empty(),
            Event::Refused(_) | Event::DmTried => self.turn().is_some(),
            Event::Linked => self.turn().is_some() || news.revision == self.revision,
            _ => news.revision == self.revision,
        }
    }

    /// Whether the news tells the player to move that it is their turn.
    pub fn announces_turn(&self, news: News) -> bool {
        let about_the_turn = match news.event {
            Event::Started | Event::Moved { .. } | Event::TakenBack => true,
            Event::TurnRepeated | Event::Reminder => true,
            Event::Left { announces_turn, .. } => announces_turn,
            Event::Invited | Event::LobbyChanged | Event::Ended | Event::Stalled => false,
            Event::Offered(_) | Event::Consented(_) | Event::Refused(_) => false,
            Event::Shown | Event::Linked | Event::DmTried => false,
        };
        about_the_turn && self.turn().is_some() && self.is_current(news)
    }

    /// The people whom the news notifies in the channel.
    pub fn audience(&self, news: News) -> Vec<UserId> {
        let in_channel = |&seat: &Seat| match news.ping {
            _ if self.scope == Scope::Pool => false,
            Ping::InChannel => !self.member(seat).whereabouts.is_elsewhere(),
            Ping::ByDm => Some(seat) != self.mover(),
            Ping::Silent | Ping::ByRound => false,
        };
        self.notified_seats(news)
            .into_iter()
            .filter(in_channel)
            .filter_map(|seat| self.player(seat).person())
            .collect()
    }

    /// Whether a DM with the news is worth a notification, or only keeps a board up to date.
    pub fn alerts(&self, news: News, user: UserId) -> bool {
        news.event == Event::Started
            || self.seat_of(user).is_some_and(|seat| self.notified_seats(news).contains(&seat))
    }

    pub fn notified_seats(&self, news: News) -> Vec<Seat> {
        let notified = |&seat: &Seat| match (news.event, self.stage) {
            (Event::Offered(offer), _) => self.undecided(offer).contains(&seat),
            (Event::Refused(offer), _) => seat.index() == offer.by,
            (Event::Consented(_) | Event::Shown | Event::Linked | Event::DmTried, _) => false,
            (Event::Left { seat: leaver, timed_out, announces_turn }, Stage::Active(_)) => {
                (timed_out && seat.index() == leaver)
                    || (announces_turn && Some(seat) == self.mover())
            }
            (Event::Stalled, _) => Some(seat) != self.mover() && !self.has_left(seat),
            (_, Stage::Invited { .. }) => seat == Seat::SECOND && !self.terms.open,
            (_, Stage::Active(_)) => Some(seat) == self.mover(),
            (_, Stage::Finished { outcome, .. }) => match outcome {
                Outcome::Declined => seat == Seat::FIRST,
                Outcome::Cancelled | Outcome::Expired => false,
                _ => Some(seat.index()) != news.cause,
            },
        };
        self.seats().filter(notified).collect()
    }
}
