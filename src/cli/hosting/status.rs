//! `daliz status`: the health check, which runs in a process of its own.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Result, bail};
use serde_json::{Value, json};

use crate::{
    store::{BotStatus, StatusFile, Store},
    time::{Clock, SystemClock, Timestamp},
};

/// A healthy bot writes the time to the database every 10 s.
const SILENT_AFTER: Duration = Duration::from_secs(30);
/// A notice is overdue after this long. The limit is generous because a large tournament's round
/// takes about a minute to get through one channel's rate limit.
const OVERDUE_AFTER: Duration = Duration::from_secs(120);

struct Status {
    now: Timestamp,
    running: bool,
    bot: BotStatus,
    present_at: Option<Timestamp>,
    /// The number of running games, or `None` if damage keeps them from being counted.
    games: Option<i64>,
    owed_since: Option<Timestamp>,
    damaged_notices: i64,
}

pub async fn run(database: &Path, as_json: bool) -> Result<()> {
    let status = Status::read(database).await?;
    let text = if as_json { status.json().to_string() } else { status.text() };
    let printed = writeln!(io::stdout(), "{text}");
    // An unhealthy bot is reported before a failed write, since a closed pipe exits with success.
    match status.problem() {
        Some(problem) => bail!(problem),
        None => Ok(printed?),
    }
}

impl Status {
    async fn read(database: &Path) -> Result<Self> {
        let store = Store::open_untouched(database).await?;
        let mut db = store.read();
        let games = db.count_running_games().await.ok();
        let damaged_notices = db.count_jobs_set_aside().await?;
        let owed_since = db.notices_owed_since().await?;
        let present_at = db.present_at().await?;
        drop(db);
        store.close().await;
        let (running, bot) = StatusFile::read(database)?;
        let now = SystemClock::default().now();
        Ok(Self { now, running, bot, present_at, games, owed_since, damaged_notices })
    }

    fn connected_since(&self) -> Option<Timestamp> {
        if self.running { self.bot.connected_since } else { None }
    }

    /// Why the bot is unhealthy, if it is. A damaged row or a failed backup does not count, since
    /// the bot keeps working.
    fn problem(&self) -> Option<&'static str> {
        let is_recent = |at: Timestamp| self.now.since(at).max(at.since(self.now)) <= SILENT_AFTER;
        if !self.running {
            return Some("no bot is running on this database");
        }
        if self.bot.database_damage.is_some() {
            return Some("the database is damaged. Stop the bot and run `daliz restore FILE`");
        }
        let Some(began) = self.connected_since().and(self.bot.first_connected_at) else {
            return Some("the bot is not connected to Discord");
        };
        if !self.present_at.is_some_and(is_recent) {
            return Some("the bot is frozen, or cannot reach Discord's API or write its database");
        }
        // Notices are timed from the bot's first connection at the earliest. Otherwise a supervisor
        // would restart it before it had sent its backlog.
        let is_overdue = |at: Timestamp| self.now.since(at.max(began)) > OVERDUE_AFTER;
        self.owed_since.is_some_and(is_overdue).then_some("notices are overdue")
    }

    fn oldest_notice_seconds(&self) -> Option<u64> {
        self.owed_since.map(|at| self.now.since(at).as_secs())
    }

    fn json(&self) -> Value {
        let BotStatus { damaged_games, last_backup, backup_failure, .. } = &self.bot;
        let dated = |event: &Option<(Timestamp, String)>, key: &str| {
            event.as_ref().map(|(at, text)| json!({ "at": at.rfc3339(), key: text }))
        };
        json!({
            "healthy": self.problem().is_none(),
            "problem": self.problem(),
            "running": self.running,
            "connected": self.connected_since().is_some(),
            "games_running": self.games,
            "oldest_notice_seconds": self.oldest_notice_seconds(),
            "database_damage": self.bot.database_damage,
            "damaged_games": damaged_games,
            "damaged_notices": self.damaged_notices,
            "last_backup": dated(last_backup, "file"),
            "backup_failure": dated(backup_failure, "error"),
            "flagged": self.bot.is_flagged,
        })
    }

    fn text(&self) -> String {
        let BotStatus { damaged_games, last_backup, backup_failure, .. } = &self.bot;
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        let dated = |(at, text): &(Timestamp, String)| format!("{}, {text}", at.rfc3339());
        let bot = match self.connected_since() {
            Some(since) => format!("running, connected since {}", since.rfc3339()),
            None if self.running => "running, not connected".to_owned(),
            None => "not running".to_owned(),
        };
        let ids: Vec<_> = damaged_games.iter().map(u64::to_string).collect();
        let notice = self.oldest_notice_seconds().map(|seconds| format!("due for {seconds} s"));
        let lines = [
            ("healthy", if self.problem().is_none() { "yes" } else { "no" }.to_owned()),
            ("bot", bot),
            ("games running", self.games.map_or("unreadable".to_owned(), |n| n.to_string())),
            ("oldest notice", or_none(notice)),
            ("database damage", or_none(self.bot.database_damage.clone())),
            ("damaged games", or_none((!ids.is_empty()).then(|| ids.join(", ")))),
            ("damaged notices", self.damaged_notices.to_string()),
            ("last backup", or_none(last_backup.as_ref().map(dated))),
            ("backup failure", or_none(backup_failure.as_ref().map(dated))),
        ];
        let mut text = lines.map(|(name, value)| format!("{name:<17}{value}")).join("\n");
        if self.bot.is_flagged {
            text += "\nDiscord has flagged the bot as spam (error 20026), so it can open no DMs. \
                     Appeal to Discord's developer support.";
        }
        let needs_attention =
            !ids.is_empty() || self.damaged_notices > 0 || backup_failure.is_some();
        if needs_attention && self.bot.database_damage.is_none() {
            text += "\nDamage and failed backups need your attention, but do not count against \
                     health, since a restart would not mend them.";
        }
        text
    }
}
