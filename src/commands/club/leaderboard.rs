//! `/leaderboard`.

use daliz_rules::Rules;

use crate::{
    club::RatingPool,
    commands::routing::{Context, Handled, Handler, Routes, command},
    protocol::{Button, Kind, Message, Style, button, option_type, symbol},
    service::{Leaderboards, settings::defaults},
    store::RatedPlayer,
    text::phrase,
    views::{
        naming::{listed, rating, stranger},
        pager::pager,
    },
};

const PAGE: usize = 10;

command! {
    struct Show("leaderboard", phrase!("command-leaderboard")) {
        season: Option<Season> = phrase!("option-season"),
    }
}

struct Season(u32);

option_type! { Season: Kind::Range(1, u8::MAX), |value| value.number().map(Season); }

button! {
    struct SeasonPage("seasonranks") { season: u32, rules: Rules, page: u16 }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Show, _>();
    routes.button::<SeasonPage, _>();
}

impl Handler for Show {
    async fn handle(self, cx: &mut Context) -> Handled {
        let server = cx.place.server();
        let rules = defaults(cx.db(), server).await?.rules;
        cx.record_return().await?;
        let message = show(cx, self.season.map(|Season(season)| season), rules, 0).await?;
        Ok(cx.show_ratings(message))
    }
}

/// Turning a page gives the presser a private copy, so that the public message stays as it is.
impl Handler for SeasonPage {
    async fn handle(self, cx: &mut Context) -> Handled {
        let message = show(cx, Some(self.season), self.rules, self.page).await?;
        Ok(cx.privately(message))
    }
}

async fn show(cx: &mut Context, season: Option<u32>, rules: Rules, page: u16) -> Handled<Message> {
    let (pool, now) = (cx.rating_pool(), cx.now);
    let present = cx.db().current_season(pool).await?;
    let season = season.unwrap_or(present);
    if !(1..=present).contains(&season) {
        return Err(phrase!("no-such-season", present = present).into());
    }
    let to = |season, rules, page| SeasonPage { season, rules, page };
    let neighbours = [season - 1, season + 1].into_iter().filter(|n| (1..=present).contains(n));
    let seasons = neighbours.map(|season| {
        to(season, rules, 0).shown(phrase!("button-season", season = season), Style::Secondary)
    });

    let boards = Leaderboards::of(cx.db(), pool, season, now).await?;
    let rule_sets = boards.rule_sets(cx.db()).await?;
    let Some(&rules) = rule_sets.iter().find(|&&it| it == rules).or(rule_sets.first()) else {
        if pool == RatingPool::Strangers {
            return Err(phrase!("no-pool-ratings").into());
        }
        if present == 1 {
            return Err(phrase!("no-ratings").into());
        }
        return Ok(Message::from(phrase!("season-empty", season = season)).row(seasons));
    };
    // One player past the page shows whether there is another.
    let players = boards.top(cx.db(), rules, (usize::from(page) + 1) * PAGE + 1).await?;
    let title = if pool == RatingPool::Strangers {
        phrase!("leaderboard-of-pool", rules = rules)
    } else if present == 1 {
        phrase!("leaderboard", rules = rules)
    } else {
        let state = if season == present { "running" } else { "over" };
        phrase!("leaderboard-of-season", rules = rules, season = season, state = state)
    };
    let others = rule_sets.iter().copied().filter(|&other| other != rules);
    let other = |rules: Rules| to(season, rules, 0).shown(symbol(rules.name()), Style::Secondary);
    let skipped = usize::from(page) * PAGE;
    let shown = || players.iter().skip(skipped).take(PAGE);
    let name = |it: &RatedPlayer| match pool {
        RatingPool::Strangers => stranger(it.name.clone()),
        RatingPool::Server(_) => listed(it.user, it.name.clone()),
    };
    let lines = (skipped + 1..).zip(shown()).map(|(rank, it)| {
        phrase!("leaderboard-line", rank = rank, player = name(it), rating = rating(it.rating))
    });
    let provisional = shown().any(|it| it.rating.is_provisional());
    let more = players.len() > skipped + PAGE;
    Ok(Message::from(title)
        .lines(lines)
        .lines(provisional.then(|| phrase!("provisional")))
        .row(pager(page.into(), more, |page| to(season, rules, page as u16)))
        .row(others.map(other))
        .row(seasons))
}
