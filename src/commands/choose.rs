//! Which game does a command mean?

use super::{Context, Handled, Message, Options, Order, board, reading::option};
use crate::{
    game::Game,
    ids::{GameId, UserId},
    text::phrase,
};

/// The most games that a question lists.
const LISTED: usize = 10;

pub fn named_game(options: &Options) -> Handled<Option<GameId>> {
    option(options, "game", |text| text.trim_start_matches(['#', ' ']).parse().ok())
}

pub async fn choose(cx: &mut Context<'_>, options: &Options, order: &Order) -> Handled<Game> {
    if let Some(id) = named_game(options)? {
        return cx.game(id).await;
    }
    let subject = options.user("player").map_or(cx.caller, |(user, _)| user);
    let mut games = cx.db.open_games(subject, cx.request.place.server).await?;
    games.retain(|game| cx.can_see(game));
    narrow(&mut games, Game::has_begun);
    narrow(&mut games, |game| game.home.channel == cx.request.place.channel);
    let waiting = games.iter().filter(|game| game.is_to_move(subject)).count();
    games.sort_by_key(|game| !game.is_to_move(subject));
    match games.first() {
        None if subject == cx.caller => {
            // Someone who comes back to move may not know that their game has ended.
            let last = cx.db.finished_games(subject, cx.request.place.server, 1).await?.pop();
            let message = Message::from(phrase!("no-game"));
            Err(last.iter().map(board::status).fold(message, Message::line).into())
        }
        None => Err(phrase!("no-game-of", player = subject).into()),
        Some(first)
            if games.len() == 1 || !first.has_begun() || (waiting == 1 && order.follows_turn()) =>
        {
            Ok(games.swap_remove(0))
        }
        Some(_) => Err(question(&games, subject).into()),
    }
}

/// Keeps the preferred games, if there are any.
fn narrow(games: &mut Vec<Game>, preferred: impl Fn(&Game) -> bool) {
    if games.iter().any(&preferred) {
        games.retain(preferred);
    }
}

fn question(games: &[Game], subject: UserId) -> Message {
    let lines = games.iter().take(LISTED).map(|game| board::summary(game, subject));
    lines.fold(phrase!("which-game").into(), Message::line)
}
