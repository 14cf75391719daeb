//! `/profile`.

use daliz_render::Plot;
use daliz_rules::Rules;

use super::{
    Attachment, Context, Handled, Message, Options, Reply, games::opponents, leaderboard,
    naming::name,
};
use crate::{
    game::{Game, Outcome},
    ids::UserId,
    text::{Arg, Phrase, phrase},
};

const RECENT_GAMES: u32 = 5;
const PLOTTED_GAMES: u32 = 100;

pub async fn command(cx: &mut Context<'_>, options: &Options) -> Handled {
    let server = leaderboard::server(cx)?;
    let user = match options.user("player") {
        Some((_, true)) => return Err(phrase!("bots-have-no-profile").into()),
        named => named.map_or(cx.caller, |(user, _)| user),
    };
    let recent = cx.db.finished_games(user, Some(server), RECENT_GAMES).await?;
    if recent.is_empty() {
        return Err(phrase!("no-finished-game", player = user).into());
    }
    let record = tally(cx.db.tally(server, user, None).await?);
    let mut message = Message::from(phrase!("profile", player = user, record = record));
    if user != cx.caller {
        let record = tally(cx.db.tally(server, user, Some(cx.caller)).await?);
        message = message.line(phrase!("profile-against", caller = cx.caller, record = record));
    }

    let mut ratings = Vec::new();
    for rules in Rules::ALL {
        ratings.push((rules, cx.db.rating(server, rules, user).await?));
    }
    ratings.retain(|(_, rating)| rating.games > 0);
    ratings.sort_by_key(|(_, rating)| std::cmp::Reverse(rating.games));
    for &(rules, rating) in &ratings {
        message = message.line(phrase!(
            "profile-rating",
            rules = rules,
            rating = leaderboard::rating(rating)
        ));
    }
    if let Some(&(rules, _)) = ratings.first() {
        let course = cx.db.rating_course(server, rules, user, PLOTTED_GAMES).await?;
        let [first, last] =
            [course.first(), course.last()].map(|r| r.map_or(0, |r| r.round() as u32));
        let about = phrase!("alt-rating", rules = rules, first = first, last = last);
        message = message.attach(Attachment::Plot(Plot::rating(course), about));
    }
    Ok(Reply::Public(recent.iter().map(|game| result(game, user)).fold(message, Message::line)))
}

fn tally((won, lost, drawn): (u64, u64, u64)) -> Phrase {
    phrase!("tally", won = won, lost = lost, drawn = drawn)
}

fn result(game: &Game, user: UserId) -> Phrase {
    let result = match game.outcome().map(|outcome| (outcome, outcome.winner())) {
        Some((Outcome::Abort, _)) | None => "aborted",
        Some((_, None)) => "drew",
        Some((_, winner)) if winner == game.seat_of(user) => "won",
        Some(_) => "lost",
    };
    let opponents = Arg::list(opponents(game, user).map(|seat| name(game, seat)));
    phrase!(
        "profile-game",
        game = game.id,
        result = result,
        opponents = opponents,
        when = game.timer.since
    )
}
