//! `/profile`.

use std::cmp::Reverse;

use daliz_render::Plot;
use daliz_rules::Rules;

use crate::{
    club::RatingPool,
    commands::routing::{Context, Handled, Handler, Routes, command},
    protocol::{Attachment, Message, User, buttons::TrophyPage},
    service::trophies,
    store::{Among, Tally},
    text::{Phrase, phrase},
    views::{self, game::listing::result, naming, puzzle},
};

const RECENT_GAMES: u32 = 5;
const PLOTTED_GAMES: u32 = 100;

command! {
    struct Profile("profile", phrase!("command-profile")) {
        player: Option<User> = phrase!("option-player"),
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Profile, _>();
    routes.button::<TrophyPage, _>();
}

impl Handler for Profile {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (pool, caller, now) = (cx.rating_pool(), cx.caller, cx.now);
        if pool == RatingPool::Strangers && self.player.is_some_and(|player| player.id != caller) {
            return Err(phrase!("pool-profile-is-own").into());
        }
        if self.player.is_some_and(|player| player.bot) {
            return Err(phrase!("bots-have-no-profile").into());
        }
        cx.record_if_gone(self.player).await?;
        cx.record_return().await?;
        let (user, db) = (self.player.map_or(caller, |player| player.id), cx.db());
        let recent = db.finished_games(user, Among::Of(pool), RECENT_GAMES).await?;
        let progress = if user == caller { db.puzzle_progress(user).await? } else { None };
        let puzzles = progress.map(|progress| puzzle::progress(progress, None, now));
        if recent.is_empty() && pool == RatingPool::Strangers {
            return Err(Message::from(phrase!("no-pool-ratings")).lines(puzzles).into());
        }
        if recent.is_empty() {
            let none = Message::from(phrase!("no-finished-game", player = user));
            return Err(none.lines(puzzles).into());
        }
        let record = tally(db.tally(pool, user, None).await?);
        let player = naming::listed(user, db.saved_name(user).await?);
        let mut message = Message::from(phrase!("profile", player = player, record = record));
        if user != caller {
            let record = tally(db.tally(pool, user, Some(caller)).await?);
            message = message.line(phrase!("profile-against", caller = caller, record = record));
        }

        if let Some(server) = pool.server() {
            message =
                views::trophies::add_latest(message, user, &trophies(db, server, user).await?);
        }

        let mut ratings = Vec::new();
        for rules in Rules::ALL {
            ratings
                .extend(db.rating(pool, rules, user).await?.map(|rating| (rules, rating.at(now))));
        }
        ratings.sort_by_key(|(_, rating)| Reverse(rating.games));
        for &(rules, rating) in &ratings {
            message = message.line(phrase!(
                "profile-rating",
                rules = rules,
                rating = naming::rating(rating)
            ));
        }
        message = message.lines(puzzles);
        if let Some(&(rules, rating)) = ratings.first() {
            let season = db.current_season(pool).await?;
            let changes = db.rating_changes(pool, season, rules, user, PLOTTED_GAMES).await?;
            let history = rating.history(&changes);
            let [first, last] =
                [history.first(), history.last()].map(|r| r.map_or(0, |r| r.round() as u32));
            let alt_text = phrase!("alt-rating", rules = rules, first = first, last = last);
            message = message.attach(Attachment::Plot { plot: Plot::rating(history), alt_text });
        }
        Ok(cx.show_ratings(message.lines(recent.iter().map(|game| result(game, user)))))
    }
}

impl Handler for TrophyPage {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (server, player) = (cx.server()?, self.player);
        let won = trophies(cx.db(), server, player).await?;
        let name = naming::listed(player, cx.db().saved_name(player).await?);
        Ok(cx.privately(views::trophies::page(self, name, &won)))
    }
}

fn tally(Tally { won, lost, drawn }: Tally) -> Phrase {
    phrase!("tally", won = won, lost = lost, drawn = drawn)
}
