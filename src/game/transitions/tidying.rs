//! Keeping a game to one board: which of its messages a new one makes spent.

use daliz_rules::Seat;

use crate::{
    game::model::{
        event::{Event, News, Notice},
        posts::{Boards, Post, PostKind, Tidy},
        state::Game,
        venue::Scope,
    },
    ids::{ChannelId, MessageId, Revision},
    time::Timestamp,
};

impl Game {
    /// The game's board in its channel, if that is known.
    pub fn board_message(&self) -> Option<MessageId> {
        let is_board = |post: &&Post| {
            matches!(post.kind, PostKind::Main | PostKind::Copy)
                && Some(post.channel) == self.venue.channel
        };
        self.posts.list.iter().rfind(is_board).map(|post| post.message)
    }

    /// A press in the game's channel has brought a fresh token for a message. One that the game
    /// does not know, because an earlier release posted it or its id was lost, is now tidied too.
    pub fn note_press(&mut self, channel: ChannelId, message: MessageId, now: Timestamp) {
        match self.posts.list.iter_mut().find(|post| post.message == message) {
            Some(known) => known.token_at = Some(now),
            None => {
                let (kind, revision) = (PostKind::Main, Revision(0));
                self.posts
                    .list
                    .insert(0, Post { channel, message, kind, revision, token_at: Some(now) });
            }
        }
    }

    /// The reply to a press takes the place of a DM's board, so nothing else must touch it.
    pub fn note_dm_replaced(&mut self, message: MessageId) {
        self.notices
            .retain(|notice| !matches!(notice, Notice::Tidy(post, _) if post.message == message && matches!(post.kind, PostKind::Dm { .. })));
    }

    pub(super) fn kind_of_post(&self, news: News) -> PostKind {
        match news.event {
            Event::Offered(offer) | Event::Consented(offer) => PostKind::Offer(offer),
            Event::Refused(_) => PostKind::Note,
            Event::Linked => PostKind::Link,
            // In their own DM, a player takes away nobody else's notification.
            Event::Shown if self.scope == Scope::Pool => PostKind::Main,
            Event::Shown if news.cause.is_none() || news.cause != self.mover().map(Seat::index) => {
                PostKind::Copy
            }
            _ => PostKind::Main,
        }
    }

    /// A message has arrived. Only now may those that it replaces go.
    pub(super) fn add_post(&mut self, new: Post) {
        let is_apart = |post: &Post| self.scope == Scope::Pool && post.channel != new.channel;
        let (apart, mut older) = self.posts.list.iter().copied().partition::<Vec<_>, _>(is_apart);
        self.posts.list = apart;
        older.retain(|post| post.message != new.message);
        let is_board = |post: &Post| matches!(post.kind, PostKind::Main | PostKind::Copy);
        if is_board(&new) && older.iter().any(|post| is_board(post) && post.revision > new.revision)
        {
            self.posts.list.extend(older);
            return self.tidy(new, Tidy::Delete);
        }
        for old in older {
            match self.what_becomes_of(old, new) {
                None => self.posts.list.push(old),
                Some(Tidy::Delete) => self.tidy(old, Tidy::Delete),
                Some(partly) => {
                    self.tidy(old, partly);
                    self.posts.list.push(Post { kind: PostKind::Ping, ..old });
                }
            }
        }
        self.posts.list.push(new);
        self.retire_dm_boards();
    }

    fn what_becomes_of(&self, old: Post, new: Post) -> Option<Tidy> {
        use PostKind::{Copy, Dm, Link, Main, Note, Offer, Pointer};
        let spent = match (new.kind, old.kind) {
            (Dm { seat, .. }, Dm { seat: other, .. }) => seat == other,
            (Link, Link) => true,
            (Pointer { .. }, Pointer { .. }) => new.kind == old.kind,
            (Dm { .. } | Link | Pointer { .. }, _) | (_, Dm { .. } | Link | Pointer { .. }) => {
                false
            }
            (Main, _) | (Copy, Copy) | (_, Note) => true,
            // Deleting it would take its player's notification away.
            (Copy, Main) if self.turn().is_some() => return Some(Tidy::RemoveBoard),
            (kind, Offer(offer)) => kind == old.kind || self.undecided(offer).is_empty(),
            _ => false,
        };
        spent.then_some(Tidy::Delete)
    }

    /// Takes the buttons off the DMs' boards that are out of date, and deletes such pointers.
    pub(super) fn retire_dm_boards(&mut self) {
        for mut post in std::mem::take(&mut self.posts.list) {
            if let PostKind::Pointer { .. } = post.kind {
                if post.revision < self.revision {
                    self.notices.push(Notice::Tidy(post, Tidy::Delete));
                }
                if post.revision < self.revision || self.outcome().is_some() {
                    continue;
                }
            }
            if let PostKind::Dm { seat, has_buttons } = post.kind {
                if has_buttons && post.revision < self.revision {
                    self.notices.push(Notice::Tidy(post, Tidy::RemoveButtons));
                    post.kind = PostKind::Dm { seat, has_buttons: false };
                }
                // A DM's channel points to its player, so it is kept no longer than it is needed.
                let plays_on =
                    self.members.get(seat).is_some_and(|member| member.left_at.is_none());
                if self.turn().is_none() || !plays_on {
                    continue;
                }
            }
            self.posts.list.push(post);
        }
    }

    fn tidy(&mut self, post: Post, wanted: Tidy) {
        let action = match (self.venue.boards, post.kind) {
            (Boards::One, _) | (_, PostKind::Dm { .. } | PostKind::Pointer { .. }) => wanted,
            (Boards::All, PostKind::Note | PostKind::Ping | PostKind::Link) => return,
            (Boards::All, _) => Tidy::RemoveButtons,
        };
        self.notices.push(Notice::Tidy(post, action));
    }
}
