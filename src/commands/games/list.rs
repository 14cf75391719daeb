//! `/games`: the caller's open games, or their finished ones.

use std::{fmt, str::FromStr};

use strum::VariantNames;

use super::choose::{by_urgency, damaged, none_open};
use crate::{
    commands::routing::{Context, Handled, Handler, Routes, command},
    delivery::HostedGame,
    game::Player,
    ids::{GameId, UserId},
    protocol::{
        Button, Control, Kind, Message, Style, User, button,
        buttons::{GameAction, NextGame},
        option_type,
    },
    text::phrase,
    views::{
        game::{board::overview, listing, offer, refusal},
        pager::{long_pager, pager},
        position::playable::Playable,
    },
};

/// Games on a page. Eight fit a phone's screen, and Discord's 2,000 characters even with four seats
/// each.
const PAGE: usize = 8;
/// Each offer takes one of a message's five rows.
const OFFERS_SHOWN: usize = 2;

command! {
    struct Games("games", phrase!("command-games")) {
        show: Option<Show> = phrase!("option-games-show"),
        opponent: Option<User> = phrase!("option-games-opponent"),
    }
}

button! {
    struct Page("games") { list: List }
    /// Shows a finished game, with the way back to its page.
    struct PastGame("past") { game: GameId, list: List }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::EnumString, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
enum Show {
    #[default]
    Open,
    Finished,
}

option_type! {
    Show: Kind::Words(Show::VARIANTS.into()), |value| value.word();
}

/// One page of some of the caller's games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct List {
    page: usize,
    show: Show,
    opponent: Option<UserId>,
}

/// Writes `2`, `2:finished` or `2:open:1002`.
impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { page, show: Show::Open, opponent: None } => write!(f, "{page}"),
            Self { page, show, opponent: None } => write!(f, "{page}:{show}"),
            Self { page, show, opponent: Some(user) } => write!(f, "{page}:{show}:{user}"),
        }
    }
}

impl FromStr for List {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut parts = text.splitn(3, ':');
        Ok(Self {
            page: parts.next().unwrap_or_default().parse()?,
            show: parts.next().map(str::parse).transpose()?.unwrap_or_default(),
            opponent: parts.next().map(str::parse).transpose()?,
        })
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Games, _>();
    routes.button::<Page, _>();
    routes.button::<PastGame, _>();
}

/// The button that lists the caller's open games.
pub fn open_games_button() -> Control {
    List::default().switch_to(Show::Open)
}

impl Handler for Games {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (show, opponent) = (self.show.unwrap_or_default(), self.opponent.map(|user| user.id));
        Page { list: List { page: 0, show, opponent } }.handle(cx).await
    }
}

impl Handler for Page {
    async fn handle(self, cx: &mut Context) -> Handled {
        let message = match self.list.show {
            Show::Open => self.list.open(cx).await?,
            Show::Finished => self.list.finished(cx).await?,
        };
        Ok(cx.privately(message))
    }
}

impl Handler for PastGame {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = cx.game(self.game).await?;
        if game.outcome().is_none() {
            return Err(phrase!("unknown-button").into());
        }
        game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
        let back = Page { list: self.list }.shown(phrase!("button-back"), Style::Secondary);
        Ok(cx.privately(overview(&game, cx.now).row([back])))
    }
}

impl List {
    fn at(self, page: usize) -> Page {
        Page { list: Self { page, ..self } }
    }

    fn switch_to(self, show: Show) -> Control {
        let label = match show {
            Show::Open => phrase!("button-open-games"),
            Show::Finished => phrase!("button-finished-games"),
        };
        Self { show, ..self }.at(0).shown(label, Style::Secondary)
    }

    /// Finding a stranger's game by their account would show who they are.
    fn includes(self, game: &HostedGame, caller: UserId) -> bool {
        let Some(opponent) = self.opponent else { return true };
        let is_opponent = |seat| matches!(game.player(seat), Player::Person(user) | Player::Computer(user, _) if user == opponent);
        !game.venue().is_between_strangers() && listing::opponents(game, caller).any(is_opponent)
    }

    async fn open(self, cx: &mut Context) -> Handled<Message> {
        let (caller, place) = (cx.caller, cx.place);
        let mut games = by_urgency(cx).await?;
        games.retain(|game| self.includes(game, caller));
        let latest = cx.db().finished_game_ids(caller, place, self.opponent, Some(1)).await?;
        let finished = (!latest.is_empty()).then(|| self.switch_to(Show::Finished));
        let pages = games.len().div_ceil(PAGE);
        let page = self.page.min(pages.saturating_sub(1));
        let Some(shown) = games.chunks(PAGE).nth(page) else {
            let none = match self.opponent {
                Some(opponent) => phrase!("games-none-open-against", opponent = opponent).into(),
                None => none_open(cx).await?,
            };
            return Ok(none.row(finished));
        };
        let entry = |game: &HostedGame| {
            game.button(GameAction::Board)
                .shown(listing::label(game, caller, caller), Style::Secondary)
        };
        // Next game knows no opponent, and so could lead out of a list of one opponent's games.
        let next = (self.opponent.is_none() && games.iter().any(|game| game.waits_for(caller)))
            .then(|| NextGame {}.shown(phrase!("button-next-game"), Style::Primary));
        let mut message = Message::default()
            .lines(shown.iter().map(|game| listing::line(game, caller, caller, cx.now)))
            .lines(damaged(cx).await?)
            .row(next.into_iter().chain(finished))
            .menu(phrase!("games-prompt"), shown.iter().map(entry));
        let offers =
            shown.iter().flat_map(|game| game.standing_offers().map(move |offer| (game, offer)));
        let awaits_caller = |&(game, offer): &(&HostedGame, _)| {
            game.seat_of(caller).is_some_and(|seat| game.undecided(offer).contains(&seat))
        };
        for (game, offer) in offers.filter(awaits_caller).take(OFFERS_SHOWN) {
            message = message.row(offer::buttons_in_list(game, offer));
        }
        Ok(message.row(pager(page, page + 1 < pages, |page| self.at(page))))
    }

    async fn finished(self, cx: &mut Context) -> Handled<Message> {
        let (caller, place) = (cx.caller, cx.place);
        let ids = cx.db().finished_game_ids(caller, place, self.opponent, None).await?;
        let pages = ids.len().div_ceil(PAGE);
        let page = self.page.min(pages.saturating_sub(1));
        let games = cx.db().games(ids.chunks(PAGE).nth(page).unwrap_or_default()).await?;
        let title = match self.opponent {
            Some(opponent) => {
                phrase!("games-finished-against", count = ids.len(), opponent = opponent)
            }
            None => phrase!("games-finished", count = ids.len()),
        };
        let mut message = Message::from(title)
            .lines(games.iter().map(|game| listing::result(game, caller)))
            .row([self.switch_to(Show::Open)]);
        if !games.is_empty() {
            let entry = |game: &HostedGame| {
                PastGame { game: game.id(), list: Self { page, ..self } }
                    .shown(listing::label(game, caller, caller), Style::Secondary)
            };
            message = message.menu(phrase!("games-prompt"), games.iter().map(entry));
        }
        Ok(message.row(long_pager(page, pages, |page| self.at(page))))
    }
}
