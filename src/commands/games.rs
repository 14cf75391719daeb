//! `/games`, and how a game is named in a list.

use daliz_rules::Seat;

use super::{
    Button, Context, Control, Handled, Message, Order, Tone, button::symbol, naming::name,
    status::status,
};
use crate::{
    Timestamp,
    app::App,
    game::{Game, INVITATION_LIFE},
    ids::UserId,
    text::{Arg, Phrase, phrase},
};

/// Few enough for a phone's screen, and for Discord's 2,000 characters with four seats a game.
const PAGE: usize = 8;

/// The caller's games and invitations: those that wait for them first, the most urgent on top.
pub async fn mine(cx: &mut Context<'_>) -> Handled<Vec<Game>> {
    let mut games = cx.db.open_games(cx.caller, cx.request.place.server).await?;
    games.sort_by_key(|game| {
        (!game.waits_for(cx.caller), game.deadline().is_none(), game.deadline())
    });
    Ok(games)
}

pub async fn page(cx: &mut Context<'_>, page: usize) -> Handled {
    let games = mine(cx).await?;
    let pages = games.len().div_ceil(PAGE);
    let page = page.min(pages.saturating_sub(1));
    let Some(shown) = games.chunks(PAGE).nth(page) else { return Err(none_open(cx).await?.into()) };
    let lines = shown.iter().map(|game| line(game, cx.caller, cx.now));
    let entry =
        |game| Button::order(game, Order::Board).shown(label(cx.app, game, cx.caller), Tone::Plain);
    let message = lines
        .fold(Message::default(), Message::line)
        .menu(phrase!("games-prompt"), shown.iter().map(entry))
        .row(pager(page, page + 1 < pages, Button::Games));
    Ok(cx.privately(message))
}

/// Someone who comes back to move may not know that their game has ended.
pub async fn none_open(cx: &mut Context<'_>) -> Handled<Message> {
    let last = cx.db.finished_games(cx.caller, cx.request.place.server, 1).await?;
    Ok(last.iter().map(status).fold(Message::default(), Message::line).line(phrase!("no-game")))
}

/// Back, the page's number, and forward; nothing if there is one page.
pub fn pager(page: usize, more: bool, button: impl Fn(usize) -> Button) -> Vec<Control> {
    let to = |target: Option<usize>, label| {
        target.map_or(Button::Spacer, &button).shown(symbol(label), Tone::Plain)
    };
    let number = Button::Spacer.shown(phrase!("page", page = page + 1), Tone::Plain);
    let controls = vec![to(page.checked_sub(1), "◀️"), number, to(more.then_some(page + 1), "▶️")];
    if page > 0 || more { controls } else { Vec::new() }
}

fn state(game: &Game, subject: UserId) -> Phrase {
    let state = match (game.has_begun(), game.waits_for(subject)) {
        _ if game.outcome().is_some() => "over",
        (true, true) => "move",
        (true, false) => "wait",
        (false, true) => "answer",
        (false, false) => "invited",
    };
    phrase!("game-state", state = state)
}

pub fn opponents(game: &Game, subject: UserId) -> impl Iterator<Item = Seat> {
    game.seats().filter(move |&seat| game.seat_of(subject) != Some(seat))
}

/// With mentions, for a message's text.
pub fn line(game: &Game, subject: UserId, now: Timestamp) -> Phrase {
    let mut names: Vec<Arg> = opponents(game, subject).map(|seat| name(game, seat)).collect();
    names.extend((game.terms.open && !game.has_begun()).then(|| phrase!("anyone").into()));
    let due = game.deadline().or((!game.has_begun()).then(|| game.timer.since + INVITATION_LIFE));
    let away_until = game.mover().and_then(|seat| game.members[seat.index()].away_until);
    let state = match (away_until.filter(|&until| until > now), due, state(game, subject)) {
        (Some(until), _, state) => phrase!("game-away", state = state, until = Arg::Date(until)),
        (None, Some(due), state) => phrase!("game-due", state = state, due = due),
        (None, None, state) => state,
    };
    phrase!(
        "game-line",
        game = game.id,
        opponents = Arg::List(names),
        state = state,
        channel = game.home.channel
    )
}

pub fn opponent_names(app: &App, game: &Game, subject: UserId) -> Vec<String> {
    opponents(game, subject).filter_map(|seat| app.names.get(game.player(seat).person()?)).collect()
}

/// With the names that are remembered, for a menu or a completion.
pub fn label(app: &App, game: &Game, subject: UserId) -> Phrase {
    let names = opponent_names(app, game, subject);
    let (count, names) = (names.len(), Arg::list(names.into_iter().map(Arg::Name)));
    phrase!(
        "game-label",
        game = game.id,
        count = count,
        names = names,
        state = state(game, subject)
    )
}
