//! Which game does a command mean?

use super::{
    Button, Context, Handled, Message, Options, Order, Tone, games, reading::option, refusal,
};
use crate::{
    game::Game,
    ids::{GameId, UserId},
    text::phrase,
};

/// The most games that a question lists, so that it fits a message.
const LISTED: usize = 8;

fn named_game(options: &Options) -> Handled<Option<GameId>> {
    option(options, "game", |text| text.trim_start_matches(['#', ' ']).parse().ok())
}

/// The game named, or the caller's latest finished one that has something to show.
pub async fn past_game(cx: &mut Context<'_>, options: &Options) -> Handled<Game> {
    let game = match named_game(options)? {
        Some(id) => cx.game(id).await?,
        None => {
            let server = cx.request.place.server;
            let mut recent = cx.db.finished_games(cx.caller, server, LISTED as u32).await?;
            narrow(&mut recent, |game| !game.record.moves().is_empty());
            recent.into_iter().next().ok_or(phrase!("no-finished-game", player = cx.caller))?
        }
    };
    game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
    Ok(game)
}

/// The games that a command could mean, those that wait for its subject first.
pub async fn candidates(cx: &mut Context<'_>, options: &Options) -> Handled<Vec<Game>> {
    if let Some(id) = named_game(options)? {
        return Ok(vec![cx.game(id).await?]);
    }
    let subject = subject(cx, options);
    let mut games = cx.db.open_games(subject, cx.request.place.server).await?;
    games.retain(|game| cx.can_see(game));
    narrow(&mut games, Game::has_begun);
    narrow(&mut games, |game| game.home.channel == cx.request.place.channel);
    games.sort_by_key(|game| !game.is_to_move(subject));
    Ok(games)
}

fn subject(cx: &Context<'_>, options: &Options) -> UserId {
    options.user("player").map_or(cx.caller, |(user, _)| user)
}

pub async fn choose(cx: &mut Context<'_>, options: &Options, order: &Order) -> Handled<Game> {
    let (mut games, subject) = (candidates(cx, options).await?, subject(cx, options));
    let waiting = games.iter().filter(|game| game.is_to_move(subject)).count();
    match games.first() {
        None if subject == cx.caller => Err(games::none_open(cx).await?.into()),
        None => Err(phrase!("no-game-of", player = subject).into()),
        Some(first)
            if games.len() == 1 || !first.has_begun() || (waiting == 1 && order.follows_turn()) =>
        {
            Ok(games.swap_remove(0))
        }
        Some(_) => Err(question(cx, &games, subject, order).into()),
    }
}

/// Keeps the preferred games, if there are any.
fn narrow(games: &mut Vec<Game>, preferred: impl Fn(&Game) -> bool) {
    if games.iter().any(&preferred) {
        games.retain(preferred);
    }
}

fn question(cx: &Context<'_>, games: &[Game], subject: UserId, order: &Order) -> Message {
    let listed = &games[..games.len().min(LISTED)];
    let offer = |game| {
        let tone = if Game::is_to_move(game, subject) { Tone::Bright } else { Tone::Plain };
        Button::order(game, order.clone()).shown(games::label(cx.app, game, subject), tone)
    };
    let mut offers: Vec<_> = listed.iter().map(offer).collect();
    // Only a very long plan does not fit into a button.
    offers.retain(|offer| offer.button.to_string().len() <= Button::LONGEST_ID);
    let mut message = Message::from(phrase!("which-game"));
    if offers.len() < games.len() {
        message = message.say(phrase!("which-game-number"));
    }
    listed
        .iter()
        .map(|game| games::line(game, subject, cx.now))
        .fold(message, Message::line)
        .row(offers)
}
