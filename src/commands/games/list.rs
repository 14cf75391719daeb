//! `/games`, and Next game.

use super::choose::{by_urgency, damaged, none_open};
use crate::{
    commands::routing::{Context, Handled, Handler, Routes, command},
    delivery::HostedGame,
    protocol::{
        Button, Message, Style, button,
        buttons::{GameAction, NextGame},
    },
    text::phrase,
    views::{
        game::{board::overview, invitation::invitation, listing, offer},
        pager::pager,
        position::playable::Playable,
    },
};

/// Games on a page. Eight fit a phone's screen, and Discord's 2,000 characters even with four seats
/// each.
const PAGE: usize = 8;
/// Each offer takes one of a message's five rows.
const OFFERS_SHOWN: usize = 2;

command! {
    struct Games("games", phrase!("command-games")) {}
}

button! {
    struct Page("games") { page: usize }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Games, _>();
    routes.button::<Page, _>();
    routes.button::<NextGame, _>();
}

impl Handler for NextGame {
    async fn handle(self, cx: &mut Context) -> Handled {
        let caller = cx.caller;
        let Some(game) = by_urgency(cx).await?.into_iter().find(|game| game.waits_for(caller))
        else {
            return Ok(cx.privately(phrase!("none-waits").into()));
        };
        let game = cx.visit(game, true).await?;
        Ok(cx.privately(if game.has_begun() {
            overview(&game, cx.now)
        } else {
            invitation(&game, cx.now)
        }))
    }
}

impl Handler for Games {
    async fn handle(self, cx: &mut Context) -> Handled {
        Page { page: 0 }.handle(cx).await
    }
}

impl Handler for Page {
    async fn handle(self, cx: &mut Context) -> Handled {
        let games = by_urgency(cx).await?;
        let pages = games.len().div_ceil(PAGE);
        let page = self.page.min(pages.saturating_sub(1));
        let Some(shown) = games.chunks(PAGE).nth(page) else {
            return Err(none_open(cx).await?.into());
        };
        let damaged = damaged(cx).await?;
        let entry = |game: &HostedGame| {
            game.button(GameAction::Board)
                .shown(listing::label(game, cx.caller, cx.caller), Style::Secondary)
        };
        let next = games.iter().any(|game| game.waits_for(cx.caller));
        let mut message = Message::default()
            .lines(shown.iter().map(|game| listing::line(game, cx.caller, cx.caller, cx.now)))
            .lines(damaged)
            .row(next.then(|| NextGame {}.shown(phrase!("button-next-game"), Style::Primary)))
            .menu(phrase!("games-prompt"), shown.iter().map(entry));
        let offers =
            shown.iter().flat_map(|game| game.standing_offers().map(move |offer| (game, offer)));
        let awaits_caller = |&(game, offer): &(&HostedGame, _)| {
            game.seat_of(cx.caller).is_some_and(|seat| game.undecided(offer).contains(&seat))
        };
        for (game, offer) in offers.filter(awaits_caller).take(OFFERS_SHOWN) {
            message = message.row(offer::buttons_in_list(game, offer));
        }
        Ok(cx.privately(message.row(pager(page, page + 1 < pages, |page| Page { page }))))
    }
}
