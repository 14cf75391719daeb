//! A server that nobody runs: two commands on the first day, and then only its members.
//!
//! `--nocapture` prints what each month leaves in the channel and whom it notifies.

use std::{collections::BTreeSet, ops::Range};

use daliz::Clock;
use daliz_engine::Puzzle;
use fastrand::Rng;
use serde_json::json;
use sqlx::SqliteConnection;

use super::{
    league_model::{Game, Model},
    puzzles::button,
    tournaments::exported,
};
use crate::{
    fake::{Fault, Origin, Posted},
    harness::*,
    reliability::simulation::chaos,
};

const MEMBERS: u64 = 40;
/// This member solves puzzles, and never joins the league.
const ONLOOKER: Origin = Origin::new(2999, "onlooker");
/// The channel in which everything is set up, and the one that people use once that is deleted.
const FIRST_CHANNEL: u64 = 10;
const OTHER_CHANNEL: u64 = 11;
/// A member looks in once in so many days, and then moves in every game that waits for them.
const VISITS_EVERY: u64 = 4;
const MONTH: u64 = 30;

struct Member {
    who: Origin,
    /// The first day on which they look in again.
    back_on: u64,
}

struct Year {
    club: Club,
    sql: SqliteConnection,
    rng: Rng,
    model: Model,
    members: Vec<Member>,
    day: u64,
    channel: u64,
    /// The day on which each season started.
    starts: Vec<u64>,
    /// What has happened at least once, to show that the seed reaches it.
    happened: BTreeSet<&'static str>,
}

impl Year {
    async fn begin(seed: u64) -> Self {
        let mut club = Club::open().await;
        club.conclude(&club.discord.command(MANAGER, "server", &[("puzzle", "09:00")])).await;
        club.say(MANAGER, "/tournament create name:Wallers format:league size:5 time:7d").await;
        let member =
            |user| Member { who: Origin::new(user, format!("{user} member").leak()), back_on: 0 };
        let mut year = Self {
            sql: club.sql().await,
            club,
            rng: Rng::with_seed(seed),
            model: Model::default(),
            members: (2000..2000 + MEMBERS).map(member).collect(),
            day: 0,
            channel: FIRST_CHANNEL,
            starts: Vec::new(),
            happened: BTreeSet::new(),
        };
        for index in 0..30 {
            year.enter(year.members[index].who, true).await;
        }
        year
    }

    async fn games(&mut self) -> Vec<Game> {
        let query = sqlx::query_as(
            "SELECT id, tournament_id AS tournament, channel_id AS channel, moves, reason, winner_seat,
                (SELECT user_id FROM seats WHERE game_id = id AND seat = 0) AS first,
                (SELECT user_id FROM seats WHERE game_id = id AND seat = 1) AS second
             FROM games ORDER BY id",
        );
        query.fetch_all(&mut self.sql).await.unwrap()
    }

    async fn count(&mut self, query: &'static str) -> usize {
        sqlx::query_scalar::<_, u32>(query).fetch_one(&mut self.sql).await.unwrap() as usize
    }

    /// Brings the model up to date, and checks a season that has started.
    async fn observe(&mut self) {
        let games = self.games().await;
        self.model.count_absences(&games);
        if self.count("SELECT count(*) FROM tournaments WHERE status != 'open'").await
            > self.model.seasons
        {
            self.model.check_start(&exported(&self.club), &games);
            self.starts.push(self.day);
        }
    }

    /// Lets time pass until the bot has said all that it has to, within Discord's limits.
    async fn drain(&mut self) {
        for _ in 0..200 {
            if self.count("SELECT count(*) FROM outbox").await == 0 {
                return self.observe().await;
            }
            self.club.wait("15s").await;
        }
        panic!("the outbox does not empty on day {}", self.day);
    }

    /// The time until noon passes, with whatever goes wrong that day.
    async fn pass_night(&mut self) {
        self.day += 1;
        let night = |club: &Club, day: u64| {
            duration("12h") + duration("1d") * day as u32 - club.clock.uptime()
        };
        let is_season_due = self.day == self.starts.last().map_or(7, |day| day + MONTH);
        match self.rng.u8(..30) {
            fate if fate < 2 || is_season_due => {
                let (span, requests) = (night(&self.club, self.day), self.rng.usize(2..30));
                self.club.kill_while_busy(span, requests).await;
                self.happened.insert("kill");
            }
            2 => {
                self.club.stop_for("2d").await;
                // The clock jumps next, and tidying that is left for a day is given up.
                self.drain().await;
                self.day += 2;
                self.happened.insert("stop");
            }
            3..5 => {
                self.club.discord.fail_when(|_| Some(Fault::Error(503, 0)));
                self.club.wait("20h").await;
                self.happened.insert("outage");
            }
            5..10 => self.club.discord.fail_when(chaos(self.rng.fork())),
            _ => {}
        }
        if self.club.clock.uptime() < duration("12h") + duration("1d") * self.day as u32 {
            self.club.clock.advance(night(&self.club, self.day));
        }
        self.club.settle().await;
        self.club.discord.heal();
        self.drain().await;
    }

    /// Presses a button of a private message, such as the answer to a question.
    async fn confirm(&mut self, who: Origin, custom_id: &str) {
        let control = json!({ "type": 2, "custom_id": custom_id, "label": "button" });
        let asked = self.club.discord.state().posted_earlier(who.channel, Some(who.user), control);
        self.club.conclude(&self.club.discord.press(who, &asked, custom_id)).await;
    }

    fn newest_with(&self, label: &str) -> Option<Posted> {
        let visible = self.club.discord.state().visible_in(self.channel);
        visible.into_iter().rfind(|posted| posted.button(label).is_some())
    }

    /// Presses Join or Leave on the league's message.
    async fn enter(&mut self, who: Origin, joins: bool) {
        let posted = match self.newest_with("Leave") {
            Some(posted) => posted,
            None => self.club.say(who, "/tournament show").await,
        };
        self.club.press_on(who, &posted, if joins { "Join" } else { "Leave" }).await;
        match joins {
            true => self.model.entered.insert(who.user as i64),
            false => self.model.entered.remove(&(who.user as i64)),
        };
    }

    /// Now and then a visitor joins, leaves, goes away or has themselves erased.
    async fn decide(&mut self, index: usize) {
        let who = self.members[index].who.at(self.channel);
        let is_entered = self.model.entered.contains(&(who.user as i64));
        let what = match (is_entered, self.rng.u8(..200)) {
            (false, ..30) => {
                self.enter(who, true).await;
                "join"
            }
            (true, ..3) => {
                self.enter(who, false).await;
                "leave"
            }
            (true, 3..9) => {
                let days = self.rng.u64(3..=20);
                self.club.say(who, &format!("/vacation days:{days}")).await;
                self.members[index].back_on = self.day + days;
                "vacation"
            }
            (true, 9..13) => {
                self.members[index].back_on = self.day + self.rng.u64(15..90);
                "vanish"
            }
            (true, 13..15) => {
                self.club.say(who, "/forget").await;
                self.confirm(who, "erase").await;
                self.model.entered.remove(&(who.user as i64));
                self.observe().await;
                "forget"
            }
            _ => return,
        };
        self.happened.insert(what);
    }

    /// Games are short: each player steps forward, and then one of them resigns.
    async fn play(&mut self, game: &Game, visitors: &[Origin]) {
        let plies = game.moves.split_whitespace().count();
        let mover = [game.first, game.second][plies % 2];
        let Some(who) = visitors.iter().find(|who| Some(who.user as i64) == mover) else { return };
        let is_gone =
            self.club.discord.state().closed_channels.contains_key(&(game.channel as u64));
        let who = who.at(if is_gone { self.channel } else { game.channel as u64 });
        if plies > 2 || plies == 2 && self.rng.bool() {
            return self.confirm(who, &format!("resign:{}", game.id)).await;
        }
        let line = format!("/move to:{} game:{}", ["up", "down", "left"][plies], game.id);
        self.club.say(who, &line).await;
    }

    async fn solve_puzzle(&mut self) {
        let Some(posted) = self.newest_with("Solve") else { return };
        let id = posted.button("Solve").unwrap().rsplit(':').next().unwrap().parse().unwrap();
        let board = self.club.press_on(ONLOOKER, &posted, "Solve").await;
        for (index, step) in Puzzle::get(id).unwrap().steps.iter().enumerate() {
            let pressed =
                self.club.discord.press(ONLOOKER, &board, &button(id, index, step.solution));
            self.club.conclude(&pressed).await;
        }
        self.happened.insert("puzzle");
    }

    async fn spend_day(&mut self) {
        let mut visitors = Vec::new();
        for index in 0..self.members.len() {
            let is_back = |year: &Self| year.members[index].back_on <= year.day;
            if (self.day + index as u64).is_multiple_of(VISITS_EVERY) && is_back(self) {
                self.decide(index).await;
                visitors.extend(is_back(self).then_some(self.members[index].who));
            }
        }
        for game in self.games().await.iter().filter(|game| game.reason.is_none()) {
            self.play(game, &visitors).await;
        }
        if self.day.is_multiple_of(5) {
            self.solve_puzzle().await;
        }
        self.drain().await;
        self.club.transcript();
    }

    /// The threads go with the channel, and no admin names another.
    fn delete_channel(&mut self) {
        let mut state = self.club.discord.state();
        let gone: Vec<_> = state.threads.keys().copied().chain([FIRST_CHANNEL]).collect();
        state.closed_channels.extend(gone.into_iter().map(|channel| (channel, (404, 10003))));
        self.channel = OTHER_CHANNEL;
    }

    /// Counts what became of a month's messages, and holds them to their limits.
    fn check_month(&self, month: usize, messages: Range<usize>, is_ordinary: bool) {
        let state = self.club.discord.state();
        let new = &state.messages[messages];
        let public: Vec<_> = new.iter().filter(|it| it.only_for.is_none()).collect();
        let (in_threads, in_channel): (Vec<_>, Vec<_>) =
            public.into_iter().partition(|it| state.threads.contains_key(&it.channel));
        let (thread_lines, posted): (Vec<&Posted>, Vec<_>) =
            in_channel.iter().partition(|it| state.threads.contains_key(&it.id));
        let left: Vec<_> = in_channel.iter().filter(|it| !it.deleted).collect();
        let notifications = |among: &[&Posted], user| {
            among.iter().filter(|it| it.notified.contains(&user) && !it.silent).count()
        };
        let most = |among: &[&Posted]| {
            self.members.iter().map(|it| notifications(among, it.who.user)).max().unwrap()
        };
        println!(
            "month {month}: {} posts in the channel and {} lines about threads, {} left; a player is \
             notified at most {} times there, and {} times in their games",
            posted.len(),
            thread_lines.len(),
            left.len(),
            most(&in_channel),
            most(&in_threads),
        );
        assert_eq!(
            notifications(&in_channel, ONLOOKER.user) + notifications(&in_threads, ONLOOKER.user),
            0
        );
        if is_ordinary {
            assert!(
                posted.len() <= 50 && left.len() <= 6 && most(&in_channel) <= 4,
                "{:#?}",
                Vec::from_iter(left.iter().map(|it| &it.content))
            );
        }
        assert!(thread_lines.iter().all(|it| it.deleted));
    }
}

async fn run(days: u64, seed: u64) {
    let mut year = Year::begin(seed).await;
    // The channel goes while the last season but one is played.
    let (deleted_on, mut month_ends) = (days - 50, vec![0]);
    while year.day < days {
        year.pass_night().await;
        if year.channel == FIRST_CHANNEL && year.day >= deleted_on {
            year.delete_channel();
        }
        year.spend_day().await;
        if year.day >= MONTH * month_ends.len() as u64 {
            month_ends.push(year.club.discord.state().messages.len());
        }
    }
    for (ends, month) in month_ends.windows(2).zip(1..) {
        // Games that have lost their threads are finished in the channel.
        year.check_month(month, ends[0]..ends[1], MONTH * month as u64 <= deleted_on);
    }
    let Year { model, starts, happened, day, .. } = &year;
    println!(
        "seasons began on days {starts:?}, with {} promotions and {} lapses",
        model.promotions,
        model.lapses.len()
    );
    // The longest game has four turns of 7 days, and a vacation of 7 for each player. After the
    // deletion, it may also wait 30 days for a player who cannot be reached.
    for (&start, &next) in starts.iter().zip(starts[1..].iter().chain([day])) {
        assert!(next - start <= if next <= deleted_on { 45 } else { 75 }, "{starts:?}");
    }
    assert!(starts.windows(2).all(|pair| pair[1] - pair[0] >= MONTH - 3), "{starts:?}");
    assert!(model.promotions > 0 && !model.lapses.is_empty());
    let all = ["forget", "join", "kill", "leave", "outage", "puzzle", "stop", "vacation", "vanish"];
    assert_eq!(*happened, BTreeSet::from(all));
}

#[tokio::test]
async fn three_months_need_no_organiser() {
    run(90, 1).await;
}

#[tokio::test]
#[ignore = "it takes minutes"]
async fn a_year_needs_no_organiser() {
    run(365, 2).await;
}
