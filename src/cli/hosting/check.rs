//! `daliz check`: a line for each thing that the bot needs.

use std::{
    io::{Write, stdout},
    sync::Arc,
};

use anyhow::{Result, ensure};

use crate::{
    discord::{Rest, check_setup},
    finding::{Finding, Verdict},
    ids::ChannelId,
    settings::{Config, Settings},
    store,
    time::SystemClock,
};

pub async fn run(settings: &Settings, channel: Option<ChannelId>) -> Result<()> {
    let mut failures = 0;
    let mut report = |name: &str, finding: Finding| {
        failures += usize::from(finding.verdict == Verdict::Failed);
        // A reader who has left must not turn a failure into a success.
        let _ = writeln!(stdout(), "{:<4}  {name:<14}  {}", mark(finding.verdict), finding.text);
    };
    let database = match settings.database() {
        Ok(path) => store::check_database(&path).await,
        Err(error) => Finding::failed(error.to_string()),
    };
    report("database", database);
    check_setup(client(settings), channel, &mut report).await;
    ensure!(failures == 0, "{failures} of the checks failed");
    Ok(())
}

fn client(settings: &Settings) -> Result<Rest> {
    let token = settings.get("DISCORD_TOKEN").unwrap_or_default();
    // The client opens no database, and a bad DATABASE_URL must not hide what Discord says.
    let config = Config::new(&token, "unused", settings.get("DISCORD_API_URL").as_deref())?;
    Rest::new(&config, Arc::new(SystemClock::default()))
}

fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "ok",
        Verdict::Advice => "note",
        Verdict::Failed => "FAIL",
        Verdict::Skipped => "skip",
    }
}
