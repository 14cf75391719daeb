//! Keeping a game to one board: which of its messages a new one makes spent.

use daliz_rules::Seat;

use super::{
    hosted::HostedGame,
    news::{News, Topic},
    notice::{Arrival, Notice, Priority, Subject, Way},
    posts::{Boards, Post, PostKind, TOKEN_LIFE, Tidy},
};
use crate::{
    game::Event,
    ids::{ChannelId, MessageId, Revision},
    time::Timestamp,
};

impl HostedGame {
    /// A press in the game's channel has brought a fresh token for a message. One that the game
    /// does not know, because an earlier release posted it or its id was lost, is now tidied too.
    pub fn record_press(&mut self, channel: ChannelId, message: MessageId, now: Timestamp) {
        let token_at = Some(now);
        match self.posts.list.iter_mut().find(|post| post.message == message) {
            Some(known) => known.token_at = token_at,
            None => self.posts.list.insert(
                0,
                Post { channel, message, kind: PostKind::Main, revision: Revision(0), token_at },
            ),
        }
    }

    /// The reply to a press takes the place of a DM's board, so its buttons must not be removed.
    pub fn keep_buttons_of(&mut self, pressed: MessageId) {
        self.notices.retain(|notice| !matches!(notice.subject, Subject::Tidy { message, action: Tidy::RemoveButtons, .. } if message == pressed));
    }

    /// The DM that showed a seeker to be reachable goes when the game's next message comes.
    pub fn record_greeting(&mut self, greeting: Arrival) {
        if let Some(message) = greeting.message {
            let (kind, revision) = (PostKind::Note, self.revision());
            self.posts.list.push(Post {
                channel: greeting.channel,
                message,
                kind,
                revision,
                token_at: None,
            });
        }
    }

    pub(super) fn kind_of_post(&self, news: News) -> PostKind {
        let is_asked_by_mover = news.cause.is_some() && news.cause == self.mover().map(Seat::index);
        match news.topic {
            Topic::Event(Event::Offered(offer) | Event::Consented(offer)) => PostKind::Offer(offer),
            Topic::Event(Event::Refused(_)) => PostKind::Note,
            Topic::Linked => PostKind::Link,
            // In a shared channel, an onlooker's board must not take the mover's notification away.
            Topic::Shown | Topic::Event(Event::TimeGiven { .. })
                if self.venue.channel().is_some() && !is_asked_by_mover =>
            {
                PostKind::Copy
            }
            _ => PostKind::Main,
        }
    }

    /// A message has arrived. Only now may those that it replaces go.
    pub(super) fn add_post(
        &mut self,
        kind: PostKind,
        news: News,
        arrival: Arrival,
        now: Timestamp,
    ) {
        let Some(message) = arrival.message else { return };
        let token_at = matches!(arrival.way, Way::Reply | Way::MutedReply).then_some(arrival.at);
        let new =
            Post { channel: arrival.channel, message, kind, revision: news.revision, token_at };

        // Where the players share no channel, each DM is tidied by itself.
        let is_in_other_dm =
            |post: &Post| self.venue.channel().is_none() && post.channel != new.channel;
        let (unrelated, mut older): (Vec<_>, Vec<_>) =
            self.posts.list.iter().copied().partition(is_in_other_dm);
        self.posts.list = unrelated;
        older.retain(|post| post.message != new.message);
        if new.is_board()
            && older.iter().any(|post| post.is_board() && post.revision > new.revision)
        {
            self.posts.list.extend(older);
            return self.tidy(new, Tidy::Delete, now);
        }
        for old in older {
            match self.what_becomes_of(old, new) {
                None => self.posts.list.push(old),
                Some(Tidy::Delete) => self.tidy(old, Tidy::Delete, now),
                Some(partly) => {
                    self.tidy(old, partly, now);
                    self.posts.list.push(Post { kind: PostKind::Ping, ..old });
                }
            }
        }
        self.posts.list.push(new);
        self.retire_personal_posts(now);
    }

    fn what_becomes_of(&self, old: Post, new: Post) -> Option<Tidy> {
        use PostKind::{Copy, Dm, Link, Main, Note, Offer, Pointer};
        let is_spent = match (new.kind, old.kind) {
            (Dm { seat, .. }, Dm { seat: other, .. })
            | (Pointer { seat }, Pointer { seat: other }) => seat == other,
            (Link, Link) => true,
            (Dm { .. } | Link | Pointer { .. }, _) | (_, Dm { .. } | Link | Pointer { .. }) => {
                false
            }
            (Main, _) | (Copy, Copy) | (_, Note) => true,
            // Deleting the old board would take its player's notification away.
            (Copy, Main) if self.turn().is_some() => return Some(Tidy::RemoveBoard),
            (kind, Offer(offer)) => kind == old.kind || self.undecided(offer).is_empty(),
            _ => false,
        };
        is_spent.then_some(Tidy::Delete)
    }

    /// Deletes the pointers that are out of date, and takes the buttons off such boards in DMs.
    pub(super) fn retire_personal_posts(&mut self, now: Timestamp) {
        for mut post in std::mem::take(&mut self.posts.list) {
            let is_outdated = post.revision < self.revision();
            let seat = match post.kind {
                PostKind::Pointer { .. } if is_outdated => {
                    self.tidy(post, Tidy::Delete, now);
                    continue;
                }
                PostKind::Dm { seat, has_buttons: true } if is_outdated => {
                    self.tidy(post, Tidy::RemoveButtons, now);
                    post.kind = PostKind::Dm { seat, has_buttons: false };
                    seat
                }
                PostKind::Pointer { seat } | PostKind::Dm { seat, .. } => seat,
                _ => {
                    self.posts.list.push(post);
                    continue;
                }
            };
            // The post's channel points to its player, so it is kept only while they play.
            let plays_on = self.members().get(seat).is_some_and(|member| member.left_at.is_none());
            if self.turn().is_some() && plays_on {
                self.posts.list.push(post);
            }
        }
    }

    fn tidy(&mut self, post: Post, wanted: Tidy, now: Timestamp) {
        let boards = self.venue.server_channel().map(|home| home.boards).unwrap_or_default();
        let action = match (boards, post.kind) {
            (Boards::One, _) | (_, PostKind::Dm { .. } | PostKind::Pointer { .. }) => wanted,
            (Boards::All, PostKind::Note | PostKind::Ping | PostKind::Link) => return,
            (Boards::All, _) => Tidy::RemoveButtons,
        };
        let mut notice = Notice::tidy(post.channel, post.message, action, now);
        if post.token_at.is_some_and(|at| now < at + TOKEN_LIFE) {
            notice.priority = Priority::TidyByToken;
        }
        if let Subject::Tidy { needs_token, .. } = &mut notice.subject {
            *needs_token =
                self.venue.is_replies_only() && Some(post.channel) == self.venue.channel();
        }
        self.notices.push(notice);
    }
}
