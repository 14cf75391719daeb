//! A game at its venue, and what can be asked of it without changing it.

use std::{ops::Deref, time::Duration};

use daliz_rules::Seat;

use super::{
    news::{News, Ping, Topic},
    notice::{Destination, Notice},
    posts::Posts,
    venue::{Thread, Venue},
};
use crate::{
    game::{Event, Game, Member, Outcome, Stage, Timing},
    ids::{ChannelId, Host, MessageId, Place, UserId},
    time::Timestamp,
};

/// For so long after acting, a player is taken to be looking at their game against the computer.
const ATTENTION: Duration = Duration::from_secs(10);

/// A game with all that its messages need. It reads as its [`Game`], and [`Self::apply`] changes that.
#[derive(Clone, Debug)]
pub struct HostedGame {
    pub(super) game: Game,
    pub(super) venue: Venue,
    pub(super) contacts: Vec<Contact>,
    pub(super) posts: Posts,
    pub(super) tournament: Option<TournamentHome>,
    /// What the changes so far have to say, until [`Self::take_notices`].
    pub(super) notices: Vec<Notice>,
}

/// How one player of a game is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub user: UserId,
    pub whereabouts: Whereabouts,
    /// In a chat, whether the bot's DMs reach the player, once one has been tried.
    pub dm_works: Option<bool>,
    /// The player's setting for turn notices by DM, which is not stored with the game.
    pub wants_dm: bool,
    /// The code of the player's chosen language, which is not stored with the game either.
    pub language: Option<&'static str>,
    /// Whether some browser of the player's is signed in to the web board.
    pub is_signed_in: bool,
}

/// Where a player is known to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    /// They chose the game's channel, or have used it.
    #[default]
    GameChannel,
    /// They joined or last played in this other channel of the game's server.
    Channel(ChannelId),
    /// They last played a server's game in their DM with the bot, or only where it cannot post.
    Dm,
    /// The place that they chose is closed to the bot.
    Unknown,
}

/// Someone who is about to take a seat. A computer has no contact.
pub struct Participant {
    pub member: Member,
    pub contact: Option<Contact>,
}

/// The tournament that a game belongs to, as it is now.
#[derive(Clone, Debug)]
pub struct TournamentHome {
    /// For a league, which has seasons where the other formats have rounds.
    pub league_season: Option<u32>,
    pub name: String,
    pub channel: ChannelId,
}

impl Contact {
    pub fn new(user: UserId) -> Self {
        Self {
            user,
            whereabouts: Whereabouts::default(),
            dm_works: None,
            wants_dm: false,
            language: None,
            is_signed_in: false,
        }
    }
}

impl Deref for HostedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl HostedGame {
    pub fn new(
        game: Game,
        venue: Venue,
        contacts: Vec<Contact>,
        posts: Posts,
        tournament: Option<TournamentHome>,
    ) -> Self {
        let mut hosted = Self { game, venue, contacts, posts, tournament, notices: Vec::new() };
        hosted.game.set_timing(hosted.timing());
        hosted
    }

    /// A mention in a chat may notify nobody, so a clock there depends on DMs reaching everyone.
    pub(super) fn timing(&self) -> Timing {
        if !self.venue.is_replies_only() {
            Timing::Normal
        } else if self
            .seats()
            .filter_map(|seat| self.contact(seat))
            .all(|it| it.dm_works == Some(true))
        {
            Timing::WaitsForReminder
        } else {
            Timing::Off
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn venue(&self) -> Venue {
        self.venue
    }

    pub fn posts(&self) -> &Posts {
        &self.posts
    }

    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    pub fn tournament(&self) -> Option<&TournamentHome> {
        self.tournament.as_ref()
    }

    pub fn contact(&self, seat: Seat) -> Option<Contact> {
        let user = self.player(seat).person()?;
        self.contacts.iter().find(|contact| contact.user == user).copied()
    }

    pub(super) fn contact_mut(&mut self, user: UserId) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.user == user)
    }

    pub fn whereabouts(&self, seat: Seat) -> Whereabouts {
        self.contact(seat).map(|contact| contact.whereabouts).unwrap_or_default()
    }

    /// Where a seat's pointers go, if its player is told away from the game's channel.
    pub(super) fn own_place(&self, seat: Seat) -> Option<Destination> {
        let contact = self.contact(seat)?;
        match contact.whereabouts {
            Whereabouts::Channel(own) => Some(Destination::Channel(own)),
            Whereabouts::Dm => Some(Destination::Dm(contact.user)),
            Whereabouts::GameChannel | Whereabouts::Unknown => None,
        }
    }

    /// Where a user has the game's board.
    pub fn board_place(&self, user: UserId) -> Destination {
        self.venue.channel().map_or(Destination::Dm(user), Destination::Channel)
    }

    /// The game's board in its channel, if that is known.
    pub fn board_message(&self) -> Option<MessageId> {
        let here = self.posts.list.iter().filter(|post| Some(post.channel) == self.venue.channel());
        here.rev().find(|post| post.is_board()).map(|post| post.message)
    }

    /// In their DM with the bot, a user sees all their own games and no others.
    pub fn is_seen(&self, by: UserId, from: Place) -> bool {
        match from.host {
            Host::Bot => self.seat_of(by).is_some(),
            Host::Server(_) | Host::Others => self.venue.is_public_in(from),
        }
    }

    /// Whether the game is an invitation that waits for any stranger.
    pub fn is_seek(&self) -> bool {
        self.venue.is_between_strangers() && self.is_invitation() && self.terms().open
    }

    /// Whether a computer could take a free seat.
    pub fn takes_computers(&self) -> bool {
        self.is_lobby() && !self.venue.is_replies_only()
    }

    pub fn awaits_thread(&self) -> bool {
        matches!(self.venue.thread(), Thread::Wanted | Thread::Requested) && self.has_begun()
    }

    /// The code of the game's own language: the one that its terms name, or else the one that all
    /// its players have chosen. With none, the game follows its server.
    pub fn language(&self) -> Option<&'static str> {
        let mut chosen: Vec<_> =
            self.seats().filter_map(|seat| self.contact(seat)).map(|it| it.language).collect();
        if self.venue.is_replies_only() {
            // A friend who has not installed the app has no way to choose, and no server to follow.
            chosen.retain(Option::is_some);
        } else if self.free_seats() > 0 {
            chosen.clear();
        }
        chosen.dedup();
        self.terms().language.or(if let [shared] = chosen[..] { shared } else { None })
    }

    /// Whether the only player needs no notification: they have just acted, or are walking on.
    pub(super) fn needs_no_alert(&self, now: Timestamp) -> bool {
        self.posts.watched_at.is_some_and(|at| (at..=at + ATTENTION).contains(&now))
            || (self.is_solo() && self.members().iter().any(Member::is_walking))
    }

    pub fn news(&self, topic: Topic, cause: Option<Seat>) -> News {
        News {
            topic,
            revision: self.revision(),
            cause: cause.map(Seat::index),
            ping: Ping::InChannel,
        }
    }

    /// Whether the news is still worth telling, or a later event has outdated it.
    pub fn is_current(&self, news: News) -> bool {
        match news.topic {
            Topic::Event(Event::Offered(offer) | Event::Consented(offer)) => {
                !self.undecided(offer).is_empty()
            }
            Topic::Event(Event::Refused(_)) | Topic::DmTried => self.turn().is_some(),
            Topic::Linked => self.turn().is_some() || news.revision == self.revision(),
            _ => news.revision == self.revision(),
        }
    }

    /// Whether the news tells the player to move that it is their turn.
    pub fn announces_turn(&self, news: News) -> bool {
        let is_about_the_turn = match news.topic {
            Topic::Event(event) => event.announces_turn(),
            Topic::TurnRepeated => true,
            Topic::Shown | Topic::Linked | Topic::DmTried => false,
        };
        is_about_the_turn && self.turn().is_some() && self.is_current(news)
    }

    /// The seats that the news concerns enough to notify them.
    pub fn notified_seats(&self, news: News) -> Vec<Seat> {
        let event = match news.topic {
            Topic::Event(event) => event,
            Topic::TurnRepeated => return Vec::from_iter(self.mover()),
            Topic::Shown | Topic::Linked | Topic::DmTried => return Vec::new(),
        };
        let is_notified = |&seat: &Seat| match (event, self.stage()) {
            (Event::Offered(offer), _) => self.undecided(offer).contains(&seat),
            (Event::Refused(offer), _) => seat.index() == offer.by,
            (Event::Consented(_) | Event::TimeGiven { .. } | Event::ComputerHeld, _) => false,
            (Event::Left { seat: leaver, timed_out, announces_turn }, Stage::Active(_)) => {
                (timed_out && seat.index() == leaver)
                    || (announces_turn && Some(seat) == self.mover())
            }
            (Event::Stalled, _) => Some(seat) != self.mover() && !self.has_left(seat),
            (_, Stage::Invited { .. }) => seat == Seat::SECOND && !self.terms().open,
            (_, Stage::Active(_)) => Some(seat) == self.mover(),
            (_, Stage::Finished { outcome, .. }) => match outcome {
                Outcome::Declined => seat == Seat::FIRST,
                Outcome::Cancelled | Outcome::Expired => false,
                _ => Some(seat.index()) != news.cause,
            },
        };
        self.seats().filter(is_notified).collect()
    }

    /// The people whom the news notifies in the game's own channel.
    pub fn audience(&self, news: News) -> Vec<UserId> {
        if self.venue.is_between_strangers() {
            return Vec::new();
        }
        let is_told_here = |&seat: &Seat| match news.ping {
            Ping::InChannel => self.own_place(seat).is_none(),
            Ping::Separately => Some(seat) != self.mover(),
            Ping::Silent | Ping::ByRound => false,
        };
        let seats = self.notified_seats(news).into_iter().filter(is_told_here);
        seats.filter_map(|seat| self.player(seat).person()).collect()
    }

    /// Whether the news must reach a player silently, because they are in their quiet hours or
    /// their next digest will list this turn. A turn is announced again only when something has
    /// failed, so that and a reminder never wait for a digest.
    pub fn is_silent_for(&self, news: News, user: UserId, now: Timestamp) -> bool {
        let Some(routine) = self.seat_of(user).and_then(|seat| self.member(seat).routine) else {
            return false;
        };
        let is_new_turn = self.announces_turn(news)
            && self.is_to_move(user)
            && !matches!(news.topic, Topic::TurnRepeated | Topic::Event(Event::Reminder));
        // A turn whose notice is late has no deadline yet, but will have at least this long.
        let deadline = self.deadline().or(self.allowance().map(|time| now + time));
        routine.is_quiet(now) || (is_new_turn && routine.digest_comes_before(deadline, now))
    }

    /// Whether a DM with the news is worth a notification, or only keeps a board up to date.
    pub fn alerts(&self, news: News, user: UserId) -> bool {
        news.topic == Topic::Event(Event::Started)
            || self.seat_of(user).is_some_and(|seat| self.notified_seats(news).contains(&seat))
    }
}
