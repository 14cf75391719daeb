//! Completions for the options that many commands share.

use super::choose::by_urgency;
use crate::{
    commands::routing::{Context, Focus, Handled, routes::MOST_CHOICES},
    delivery::HostedGame,
    protocol::Choices,
    text::{phrase, typed::time_control},
    views::{game::listing, times},
};

const USUAL_TIMES: [&str; 9] = ["3d", "1d", "7d", "3d+1d", "7d+1d", "12h", "1h", "5m", "none"];

pub async fn running_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let mut games = by_urgency(cx).await?;
    games.retain(|game| game.has_begun());
    Ok(matching(cx, &games, focus))
}

/// These include invitations.
pub async fn open_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let games = by_urgency(cx).await?;
    Ok(matching(cx, &games, focus))
}

pub async fn finished_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let (caller, place) = (cx.caller, cx.place);
    let games = cx.db().finished_games(caller, place, MOST_CHOICES as u32).await?;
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
    let usual = USUAL_TIMES.into_iter().filter(|time| time.starts_with(typed)).map(str::to_owned);
    let completed = ["", "d", "h", "m"].map(|unit| format!("{typed}{unit}"));
    let choice = |time| {
        let (value, meaning) = (times::notation(time), times::describe(time));
        (phrase!("suggest-time", name = value.clone(), meaning = meaning), value)
    };
    Ok(usual.chain(completed).filter_map(|text| time_control(&text).ok()).map(choice).collect())
}
