//! `/leaderboard`.

use daliz_rules::Rules;

use super::{Button, Context, Handled, Message, Reply, Tone, button::symbol, games::pager};
use crate::{
    game::Rating,
    ids::ServerId,
    text::{Phrase, phrase},
};

const PAGE: u32 = 10;

/// Ratings belong to a server.
pub fn server(cx: &Context<'_>) -> Handled<ServerId> {
    Ok(cx.request.place.server.ok_or(phrase!("servers-only"))?)
}

pub fn rating(rating: Rating) -> Phrase {
    let mark = if rating.is_provisional() { "?" } else { "" };
    phrase!("rating", rating = format!("{:.0}{mark}", rating.glicko.rating), games = rating.games)
}

pub async fn command(cx: &mut Context<'_>) -> Handled {
    let usual = cx.db.defaults(cx.request.place.server).await?.rules;
    Ok(Reply::Public(page(cx, usual, 0).await?))
}

/// Everyone leafs through a copy of their own.
pub async fn press(cx: &mut Context<'_>, rules: Rules, number: usize) -> Handled {
    let message = page(cx, rules, number.try_into().unwrap_or(u16::MAX)).await?;
    Ok(cx.privately(message))
}

async fn page(cx: &mut Context<'_>, wanted: Rules, number: u16) -> Handled<Message> {
    let server = server(cx)?;
    let mut played = Vec::new();
    for rules in Rules::ALL {
        if !cx.db.ranking(server, rules, 0, 1).await?.is_empty() {
            played.push(rules);
        }
    }
    let rules = played.iter().find(|&&rules| rules == wanted).or(played.first());
    let rules = *rules.ok_or(phrase!("no-ratings"))?;
    let skip = u32::from(number) * PAGE;
    let mut ranked = cx.db.ranking(server, rules, skip, PAGE + 1).await?;
    let more = ranked.len() > PAGE as usize;
    ranked.truncate(PAGE as usize);

    let lines = (skip + 1..).zip(&ranked).map(|(rank, &(user, held))| {
        phrase!("leaderboard-line", rank = rank, player = user, rating = rating(held))
    });
    let mut message = lines.fold(phrase!("leaderboard", rules = rules).into(), Message::line);
    if ranked.iter().any(|(_, held)| held.is_provisional()) {
        message = message.line(phrase!("provisional"));
    }
    let others = played.into_iter().filter(|&other| other != rules);
    Ok(message.row(pager(number.into(), more, |number| Button::Leaderboard(rules, number))).row(
        others.map(|other| Button::Leaderboard(other, 0).shown(symbol(other.name()), Tone::Plain)),
    ))
}
