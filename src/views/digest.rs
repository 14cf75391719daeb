//! The daily DM with the games that wait.

use super::game::listing;
use crate::{
    delivery::HostedGame,
    ids::UserId,
    protocol::{Button, Message, Style, buttons::NextGame},
    text::phrase,
    time::Timestamp,
};

/// So many lines fit Discord's 2,000 characters, even with four seats in each game.
const LISTED: usize = 8;

/// There is no digest when none of the reader's open games waits for them.
pub fn digest(mut games: Vec<HostedGame>, reader: UserId, now: Timestamp) -> Option<Message> {
    games.retain(|game| game.waits_for(reader));
    if games.is_empty() {
        return None;
    }
    games.sort_by_key(|game| game.urgency(reader));
    let unlisted = games.len().saturating_sub(LISTED);
    let message = Message::from(phrase!("digest", count = games.len()))
        .lines(games.iter().take(LISTED).map(|game| listing::line(game, reader, reader, now)))
        .lines((unlisted > 0).then(|| phrase!("digest-more", count = unlisted)));
    Some(message.row([NextGame {}.shown(phrase!("button-next-game"), Style::Primary)]))
}
