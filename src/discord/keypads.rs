//! Which messages have buttons that a piece of news outdates.
//!
//! Discord does not say which message a reply became, so these are known only from presses.

use quick_cache::sync::Cache;

use super::incoming::Posted;
use crate::{
    commands::{Button, Order, Request},
    ids::{GameId, Revision},
    store::Notice,
};

const REMEMBERED: usize = 1024;

/// The boards from which a wall picker was opened. Its Confirm is pressed on another message.
pub struct Keypads(Cache<GameId, (Revision, Posted)>);

impl Default for Keypads {
    fn default() -> Self {
        Self(Cache::new(REMEMBERED))
    }
}

impl Keypads {
    pub fn note(&self, request: &Request, pressed: Option<Posted>) {
        if let (Some(Button::Order(game, shown, Order::TryWall(_))), Some(board)) =
            (request.button(), pressed)
        {
            self.0.insert(game, (shown, board));
        }
    }

    pub fn outdated(
        &self,
        request: &Request,
        pressed: Option<Posted>,
        notice: Option<Notice>,
    ) -> Vec<Posted> {
        let spent = pressed.filter(|_| request.button().is_some_and(|b| b.spends_message()));
        let opener = notice.and_then(|Notice { game, news, .. }| {
            let (_, (_, board)) = self.0.remove_if(&game, |&(shown, _)| shown < news.revision)?;
            Some(board).filter(|&board| Some(board) != spent)
        });
        spent.into_iter().chain(opener).collect()
    }
}
