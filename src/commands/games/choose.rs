//! Choosing the game that a command means, and completing the options that many commands share.

use crate::{
    commands::routing::{Context, Focus, Handled, routes::MOST_CHOICES},
    delivery::HostedGame,
    ids::{GameId, UserId},
    protocol::{Choices, CustomId, Message, Style, buttons::GameAction},
    text::{Phrase, phrase, typed::time_control},
    views::{
        game::{listing, refusal, status::status},
        position::playable::Playable,
        times,
    },
};

/// The most games that "Which game?" lists, so that it fits in a message.
const LISTED: usize = 8;

/// The caller's games and invitations: those that wait for them first, the most urgent on top.
pub async fn by_urgency(cx: &mut Context) -> Handled<Vec<HostedGame>> {
    let (caller, place) = (cx.caller, cx.place);
    let mut games = cx.db().open_games(caller, place).await?;
    games.sort_by_key(|game| game.urgency(caller));
    Ok(games)
}

/// A sentence for each of the caller's games that cannot be read.
pub async fn damaged(cx: &mut Context) -> Handled<Vec<Phrase>> {
    let (caller, place) = (cx.caller, cx.place);
    let games = cx.db().damaged_games(caller, place).await?;
    Ok(games
        .into_iter()
        .take(LISTED / 2)
        .map(|game| phrase!("game-damaged", game = game))
        .collect())
}

/// The answer when the caller has no open game. It says what became of their last one, which they
/// may not know.
pub async fn none_open(cx: &mut Context) -> Handled<Message> {
    let (caller, place) = (cx.caller, cx.place);
    let damaged = damaged(cx).await?;
    if !damaged.is_empty() {
        return Ok(Message::default().lines(damaged));
    }
    let last = cx.db().finished_games(caller, place, 1).await?;
    Ok(Message::default().lines(last.iter().map(status)).line(phrase!("no-game")))
}

/// The game named, or the caller's latest finished one that has something to show.
pub async fn past_game(cx: &mut Context, named: Option<GameId>) -> Handled<HostedGame> {
    let game = match named {
        Some(id) => cx.game(id).await?,
        None => {
            let (caller, place) = (cx.caller, cx.place);
            let mut recent = cx.db().finished_games(caller, place, LISTED as u32).await?;
            narrow(&mut recent, |game| !game.record().moves().is_empty());
            recent.into_iter().next().ok_or(phrase!("no-finished-game", player = caller))?
        }
    };
    game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
    Ok(game)
}

/// The games of `subject` that a command could mean, those that wait for them first.
pub async fn candidates(
    cx: &mut Context,
    named: Option<GameId>,
    subject: UserId,
) -> Handled<Vec<HostedGame>> {
    if let Some(id) = named.or(cx.request.current_game) {
        return Ok(vec![cx.game(id).await?]);
    }
    let place = cx.place;
    let mut games = cx.db().open_games(subject, place).await?;
    // Finding a stranger's game by their account would show who they are.
    games.retain(|game| {
        cx.can_see(game) && (subject == cx.caller || !game.venue().is_between_strangers())
    });
    narrow(&mut games, |game| game.has_begun());
    narrow(&mut games, |game| game.venue().includes(place));
    games.sort_by_key(|game| !game.is_to_move(subject));
    Ok(games)
}

/// The caller's game that an action is meant for. If that is unclear, it refuses with a question
/// whose buttons carry the action out.
pub async fn choose(
    cx: &mut Context,
    named: Option<GameId>,
    action: &GameAction,
) -> Handled<HostedGame> {
    choose_for(cx, named, cx.caller, action).await
}

pub async fn choose_for(
    cx: &mut Context,
    named: Option<GameId>,
    subject: UserId,
    action: &GameAction,
) -> Handled<HostedGame> {
    let mut games = candidates(cx, named, subject).await?;
    let waiting = games.iter().filter(|game| game.is_to_move(subject)).count();
    match games.first() {
        None if subject == cx.caller => Err(none_open(cx).await?.into()),
        None => Err(phrase!("no-game-of", player = subject).into()),
        Some(first)
            if games.len() == 1
                || !first.has_begun()
                || (waiting == 1 && action.follows_turn()) =>
        {
            cx.visit(games.swap_remove(0), action.shows_turn()).await
        }
        Some(_) => Err(question(cx, &games, subject, action).into()),
    }
}

/// Keeps the preferred games, if there are any.
fn narrow(games: &mut Vec<HostedGame>, preferred: impl Fn(&HostedGame) -> bool) {
    if games.iter().any(&preferred) {
        games.retain(preferred);
    }
}

fn question(cx: &Context, games: &[HostedGame], subject: UserId, action: &GameAction) -> Message {
    let listed = &games[..games.len().min(LISTED)];
    let offer = |game: &HostedGame| {
        let style = if game.is_to_move(subject) { Style::Primary } else { Style::Secondary };
        let id = game.button(action.clone());
        // Only a very long plan does not fit into a button.
        (id.0.len() <= CustomId::LONGEST)
            .then(|| id.shown(listing::label(game, subject, cx.caller), style))
    };
    let offers: Vec<_> = listed.iter().filter_map(offer).collect();
    let mut message = Message::from(phrase!("which-game"));
    if offers.len() < games.len() {
        message = message.say(phrase!("which-game-number"));
    }
    message
        .lines(listed.iter().map(|game| listing::line(game, subject, cx.caller, cx.now)))
        .row(offers)
}

pub async fn running_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let mut games = by_urgency(cx).await?;
    games.retain(|game| game.has_begun());
    Ok(matching(cx, &games, focus))
}

/// The caller's running games and invitations.
pub async fn open_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let games = by_urgency(cx).await?;
    Ok(matching(cx, &games, focus))
}

pub async fn finished_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let (caller, place) = (cx.caller, cx.place);
    let games = cx
        .db()
        .search_finished_games(caller, place, |id, names| focus.fits(id, names), MOST_CHOICES)
        .await?;
    Ok(matching(cx, &games, focus))
}

/// The games whose number or opponent fits what has been typed.
fn matching(cx: &Context, games: &[HostedGame], focus: &Focus) -> Choices {
    let fits =
        |game: &&HostedGame| focus.fits(game.id(), &listing::opponent_names(game, cx.caller));
    let choice = |game| (listing::label(game, cx.caller, cx.caller), game.id().to_string());
    games.iter().filter(fits).map(choice).collect()
}

pub async fn times(_: &mut Context, Focus { typed, .. }: &Focus) -> Handled<Choices> {
    let usual = times::USUAL.into_iter().filter(|time| time.starts_with(typed)).map(str::to_owned);
    let completed = ["", "d", "h", "m"].map(|unit| format!("{typed}{unit}"));
    let choice = |time| {
        let (value, meaning) = (times::notation(time), times::describe(time));
        (phrase!("suggest-time", name = value.clone(), meaning = meaning), value)
    };
    Ok(usual.chain(completed).filter_map(|text| time_control(&text).ok()).map(choice).collect())
}
