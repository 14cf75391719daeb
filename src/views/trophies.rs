//! A player's titles: the latest on their profile, and all of them in pages.

use super::{pager::pager, tournament::title};
use crate::{
    ids::UserId,
    protocol::{Button, Message, Style, buttons::TrophyPage},
    service::{Title, Trophy},
    text::{Arg, Phrase, phrase},
};

/// With the longest names, this many still leave room for the rest of a profile.
const ON_PROFILE: usize = 3;
const PAGE: usize = 8;

pub fn add_latest(profile: Message, player: UserId, trophies: &[Trophy]) -> Message {
    let label = phrase!("button-trophies", count = trophies.len());
    let all = TrophyPage { player, page: 0 }.shown(label, Style::Secondary);
    let latest = trophies.iter().take(ON_PROFILE).map(line);
    profile.lines(latest).row((trophies.len() > ON_PROFILE).then_some(all))
}

pub fn page(TrophyPage { player, page }: TrophyPage, name: Arg, trophies: &[Trophy]) -> Message {
    let last = trophies.len().saturating_sub(1) / PAGE;
    let page = usize::from(page).min(last);
    Message::from(phrase!("trophies", player = name, count = trophies.len()))
        .lines(trophies.iter().skip(page * PAGE).take(PAGE).map(line))
        .row(pager(page, page < last, |page| TrophyPage { player, page: page as u16 }))
}

fn line(trophy: &Trophy) -> Phrase {
    let date = Arg::Day(trophy.won_at);
    match &trophy.title {
        Title::Tournament(tournament) => phrase!("trophy", name = title(tournament), date = date),
        &Title::Season { season, rules } => {
            phrase!("trophy-season", season = season, rules = rules, date = date)
        }
    }
}
