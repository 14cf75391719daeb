//! A club: some people, the real bot on a real database, and the fake Discord between them.

pub mod clock;
pub mod crawl;
pub mod process;
mod saved;
mod server;
pub mod transcript;
mod user_installs;

use std::{sync::Arc, time::Duration};

use daliz::{Bot, Clock, Config};
use serde_json::Value;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::sync::OnceCell;

use crate::fake::{Discord, Elsewhere, Interaction, Kind, Origin, Posted, TOKEN};
use clock::ManualClock;

pub const ASH: Origin = Origin::new(1001, "ash");
pub const BIRCH: Origin = Origin::new(1002, "birch");
pub const CEDAR: Origin = Origin::new(1003, "cedar");
pub const DATE: Origin = Origin::new(1004, "date");
pub const ELM: Origin = Origin::new(1005, "elm");
/// Ash, with Manage Server.
pub const MANAGER: Origin = Origin { permissions: 1 << 5, ..ASH };
pub const PEOPLE: [Origin; 5] = [ASH, BIRCH, CEDAR, DATE, ELM];

pub struct Club {
    pub discord: Discord,
    pub clock: Arc<ManualClock>,
    pub folder: TempDir,
    bot: Option<Bot>,
    script: String,
    /// How much of Discord's log the script covers.
    read: usize,
}

/// Sends `/name option:value …`, where a value runs to the next option and `@ash` is a user.
pub fn typed(discord: &Discord, who: Origin, line: &str) -> Interaction {
    let mut words = line.trim_start_matches('/').split(' ').peekable();
    let mut name = words.next().unwrap().to_owned();
    if let Some(subcommand) = words.next_if(|word| !word.contains(':')) {
        name += &format!(" {subcommand}");
    }
    let mut options: Vec<(&str, String)> = Vec::new();
    for word in words {
        match word.split_once(':').filter(|(option, _)| !option.contains(char::is_numeric)) {
            Some((option, value)) => {
                let person = PEOPLE.iter().find(|person| value == format!("@{}", person.name));
                options.push((option, person.map_or(value.into(), |p| p.user.to_string())));
            }
            None => options.last_mut().unwrap().1 += &format!(" {word}"),
        }
    }
    let options: Vec<_> = options.iter().map(|(name, value)| (*name, value.as_str())).collect();
    discord.command(who, &name, &options)
}

/// The command that plays a move in notation.
pub fn command_for(played: &str) -> String {
    let is_wall = played.len() == 3 && played != "out";
    if is_wall { format!("/wall at:{played}") } else { format!("/move to:{played}") }
}

impl Posted {
    /// The id of the live button, or the value of the menu entry, whose label holds `label`.
    pub fn button(&self, label: &str) -> Option<&str> {
        let entries = self.rows.iter().flatten().filter_map(|menu| menu["options"].as_array());
        let found = self.rows.iter().flatten().chain(entries.flatten()).find(|control| {
            control["disabled"] != true
                && control["label"].as_str().is_some_and(|l| l.contains(label))
        })?;
        found.get("value").unwrap_or(&found["custom_id"]).as_str()
    }
}

impl Club {
    pub async fn open() -> Self {
        // Migrating takes a third of a short test's time, so it is done once and the file is copied.
        static EMPTY: OnceCell<Vec<u8>> = OnceCell::const_new();
        let migrate = async || {
            let first = Self::without_bot().await;
            let mut sql =
                SqliteConnection::connect(&format!("{}?mode=rwc", first.database())).await.unwrap();
            sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut sql).await.unwrap();
            sqlx::migrate!().run(&mut sql).await.unwrap();
            sql.close().await.unwrap();
            std::fs::read(first.database()).unwrap()
        };
        let mut club = Self::without_bot().await;
        std::fs::write(club.database(), EMPTY.get_or_init(migrate).await).unwrap();
        club.start().await;
        club
    }

    pub async fn without_bot() -> Self {
        let clock = Arc::new(ManualClock::default());
        let discord = Discord::start(clock.clone()).await;
        Self {
            discord,
            clock,
            folder: TempDir::new().unwrap(),
            bot: None,
            script: String::new(),
            read: 0,
        }
    }

    /// A club in which ash has the first move of game 1 against birch, and nothing has been said.
    pub async fn playing(options: &str) -> Self {
        let mut club = Self::open().await;
        club.begin(ASH, BIRCH, options).await;
        club.transcript();
        club
    }

    pub fn database(&self) -> String {
        self.folder.path().join("daliz.db").display().to_string()
    }

    /// Where the web board listens.
    pub fn web_address(&self) -> Option<std::net::SocketAddr> {
        self.bot.as_ref().unwrap().web_address()
    }

    /// The default settings.
    pub fn config(&self) -> Config {
        Config::new(TOKEN, &self.database(), Some(&self.discord.url())).unwrap()
    }

    /// Starts the bot without backups, which would slow every test in which days pass.
    pub async fn start(&mut self) {
        self.start_with(self.config().with_backups(None, Some("0")).unwrap()).await;
    }

    pub async fn start_with(&mut self, config: Config) {
        self.bot = Some(Bot::start(&config, self.clock.clone()).await.unwrap());
        self.settle().await;
    }

    pub async fn stop(&mut self) {
        self.bot.take().unwrap().stop().await;
    }

    pub async fn restart(&mut self) {
        self.script += "-- restart\n";
        self.stop().await;
        self.start().await;
    }

    pub async fn stop_for(&mut self, span: &str) {
        self.script += &format!("-- the bot is stopped for {span}\n");
        self.stop().await;
        self.clock.advance(duration(span));
        self.start().await;
    }

    /// Lets time pass, and drops the bot with no shutdown once it has made so many requests, or has
    /// none left to make. Another is started on what it leaves.
    pub async fn kill_while_busy(&mut self, span: Duration, requests: usize) {
        let (bot, enough) = (self.bot.take().unwrap(), self.discord.state().calls.len() + requests);
        self.clock.advance(span);
        tokio::select! {
            () = bot.idle() => {}
            () = self.discord.until("requests", |state| (state.calls.len() >= enough).then_some(())) => {}
        }
        drop(bot);
        // A restart takes time, in which Discord forgets the requests of the last second.
        self.clock.advance(Duration::from_secs(2));
        // The database stays locked until the last of the aborted tasks has been dropped.
        let config = self.config().with_backups(None, Some("0")).unwrap();
        let starting = async {
            loop {
                match Bot::start(&config, self.clock.clone()).await {
                    Ok(bot) => break bot,
                    Err(_) => tokio::task::yield_now().await,
                }
            }
        };
        let started = tokio::time::timeout(Duration::from_secs(60), starting).await;
        self.bot = Some(started.expect("the bot does not start again"));
        self.settle().await;
    }

    /// Lets the bot finish all that is due, and adds what it said to the script.
    pub async fn settle(&mut self) {
        self.bot.as_ref().unwrap().idle().await;
        let mut fresh = self.discord.state().log[self.read..].to_vec();
        self.read += fresh.len();
        // Replies and the outbox's posts race, so the script gives them a fixed order.
        fresh.sort_by_key(|posted| (posted.answers.is_none(), posted.channel));
        for posted in fresh.iter().filter(|posted| !posted.content.is_empty()) {
            self.script += &transcript::write(posted, self.clock.now());
        }
    }

    /// Lets time pass, such as `90s`, `12h` or `3d`.
    pub async fn wait(&mut self, span: &str) {
        self.script += &format!("-- {span} later\n");
        self.clock.advance(duration(span));
        self.settle().await;
    }

    /// Lets time pass a second at a time, as retries and watchdogs need it to.
    pub async fn tick(&mut self, seconds: u32) {
        self.script += &format!("-- for {seconds}s\n");
        for _ in 0..seconds {
            self.clock.advance(Duration::from_secs(1));
            self.settle().await;
        }
    }

    /// Lets time pass a second at a time until Discord has seen something.
    pub async fn tick_until(&mut self, seen: impl Fn(&crate::fake::State) -> bool) {
        let discord = self.discord.clone();
        let ticking = async {
            while !seen(&discord.state()) {
                self.tick(1).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), ticking).await.expect("it never happened");
    }

    /// Sends a gateway event, and lets the bot finish with it.
    pub async fn event(&mut self, server: u64, kind: &str, data: Value) {
        self.discord.dispatch(Some(server), kind, data);
        // Events arrive in order, so the answer to a bystander shows that this one has.
        self.conclude(&typed(&self.discord, ELM.in_dm(), "/games")).await;
    }

    /// How many messages the bot has sent or replaced so far.
    pub fn said(&self) -> usize {
        self.discord.state().log.len()
    }

    /// The channels in which `who` was told of a turn after the first `skipped` messages.
    pub fn told_in(&self, who: Origin, skipped: usize) -> Vec<u64> {
        let tells = |m: &&Posted| m.notified.contains(&who.user) && m.content.contains("to move");
        self.discord.state().log[skipped..].iter().filter(tells).map(|m| m.channel).collect()
    }

    /// The requests of one kind, without the posts that answered a press.
    pub fn calls(&self, kind: Kind) -> usize {
        self.discord
            .state()
            .calls
            .iter()
            .filter(|call| call.kind == kind && !call.answers_press)
            .count()
    }

    /// The seconds until a game's deadline.
    pub fn time_left(&self, id: usize) -> i64 {
        seconds_until(&self.game(id)["deadline"], self.clock.now())
    }

    /// The message that answered, as it stands once the bot is idle; empty if none got through.
    pub async fn conclude(&mut self, interaction: &Interaction) -> Posted {
        self.discord.answer(interaction).await;
        self.settle().await;
        self.discord.answer(interaction).await.unwrap_or_default()
    }

    pub async fn say(&mut self, who: Origin, line: &str) -> Posted {
        let place = if who.channel == ASH.channel {
            String::new()
        } else {
            format!(" in {}", transcript::place(who.channel))
        };
        self.script += &format!("{}{place}: {line}\n", who.name);
        self.conclude(&typed(&self.discord, who, line)).await
    }

    /// Presses a button on the newest message that has it and that `who` can see.
    pub async fn press(&mut self, who: Origin, label: &str) -> Posted {
        let visible = |posted: &&Posted| {
            !posted.deleted
                && posted.only_for.is_none_or(|user| user == who.user)
                && Elsewhere::of(posted.channel).is_none_or(|place| place.admits(who.user))
        };
        let messages = self.discord.state().messages.clone();
        let found = messages.iter().filter(visible).rfind(|posted| posted.button(label).is_some());
        let found = found.unwrap_or_else(|| panic!("no button {label} after\n{}", self.script));
        self.press_on(who, found, label).await
    }

    /// Presses a button as it was when `posted` was copied.
    pub async fn press_on(&mut self, who: Origin, posted: &Posted, label: &str) -> Posted {
        self.script += &format!("{} presses [{label}]\n", who.name);
        let custom_id = posted.button(label).unwrap_or_else(|| panic!("no {label} on {posted:?}"));
        self.conclude(&self.discord.press(who, posted, custom_id)).await
    }

    /// Starts a game in which `first` moves first.
    pub async fn begin(&mut self, first: Origin, second: Origin, options: &str) -> Posted {
        let line = format!("/challenge opponent:{} first:me {options}", second.user);
        let mut invitation = self.say(first, line.trim_end()).await;
        if invitation.deleted {
            // Where a reply cannot notify, the invitation is an ordinary message.
            invitation = self.seen_by(second).pop().unwrap();
        }
        self.press_on(second, &invitation, "Accept").await
    }

    /// Plays legal moves in turn, leaving them out of the script.
    pub async fn play(&mut self, players: &[Origin], moves: &str) {
        let written = self.script.len();
        for (played, &who) in moves.split(' ').zip(players.iter().cycle()) {
            let answer = self.say(who, &command_for(played)).await;
            assert!(answer.only_for.is_none(), "{played} was refused: {}", answer.content);
        }
        self.script.truncate(written);
        self.script += &format!("-- played: {moves}\n");
    }

    /// A whole short game that `first` wins.
    pub async fn win(&mut self, first: Origin, second: Origin, options: &str) {
        let written = self.script.len();
        self.begin(first, second, &format!("size:5 {options}")).await;
        self.play(&[first, second], "c2 b5 c3 a5 c4 a4 c5 a3").await;
        self.script.truncate(written);
        self.say(first, "/move to:up").await;
    }

    /// The conversation since the last call.
    pub fn transcript(&mut self) -> String {
        std::mem::take(&mut self.script)
    }

    /// A game as `daliz export` prints it.
    pub fn game(&self, id: usize) -> Value {
        process::export(self.folder.path()).swap_remove(id - 1)
    }

    /// A second way into the bot's database.
    pub async fn sql(&self) -> SqliteConnection {
        SqliteConnection::connect(&self.database()).await.unwrap()
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            saved::save_if_asked(&self.discord.state().log, self.clock.now());
            assert_eq!(self.discord.state().violations, Vec::<String>::new());
        }
    }
}

pub fn duration(span: &str) -> Duration {
    let (count, unit) = span.split_at(span.len() - 1);
    let seconds = match unit {
        "s" => 1,
        "m" => 60,
        "h" => 3600,
        _ => 86400,
    };
    Duration::from_secs(count.parse::<u64>().unwrap() * seconds)
}

pub fn seconds_until(deadline: &Value, now: daliz::Timestamp) -> i64 {
    let format = &time::format_description::well_known::Rfc3339;
    let deadline = time::OffsetDateTime::parse(deadline.as_str().unwrap(), format).unwrap();
    deadline.unix_timestamp() - now.seconds()
}

/// The seat that someone has in an exported game.
pub fn seat_in(game: &Value, who: Origin) -> Option<usize> {
    let id = who.user.to_string();
    crate::fake::items(game, "players").iter().position(|player| *player == id)
}
