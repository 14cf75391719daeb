//! A game between strangers, which each has in their own DM with the bot.

use daliz_rules::Seat;

use crate::{
    game::model::{
        event::{Event, News},
        posts::{Post, PostKind},
        state::Game,
    },
    ids::{ChannelId, MessageId},
};

impl Game {
    /// The seats whose DM shows the news. A turn's repetition changes nothing for the other.
    pub(super) fn readers(&self, news: News) -> Vec<Seat> {
        match news.event {
            Event::Reminder | Event::TurnRepeated | Event::Stalled => self.notified_seats(news),
            _ => self.seats().collect(),
        }
    }

    /// The DM that showed a seeker to be reachable goes when the game's next message comes.
    pub fn note_greeting(&mut self, channel: ChannelId, message: MessageId) {
        let (kind, revision) = (PostKind::Note, self.revision);
        self.posts.list.push(Post { channel, message, kind, revision, token_at: None });
    }
}
