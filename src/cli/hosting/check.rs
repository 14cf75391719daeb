//! `daliz check`: a line for each thing that the bot needs.

use std::{
    io::{Write, stdout},
    sync::Arc,
};

use anyhow::{Result, ensure};

use crate::{
    check_result::{CheckResult, Verdict},
    discord::{Rest, check_setup},
    ids::ChannelId,
    settings::Settings,
    store::{self, BackupFolder},
    time::SystemClock,
};

pub async fn run(settings: &Settings, channel: Option<ChannelId>) -> Result<()> {
    let mut failures = 0;
    let mut report = |name: &str, result: CheckResult| {
        failures += usize::from(result.verdict == Verdict::Failed);
        // A closed pipe is ignored, so that the exit code still reports a failed check.
        let _ = writeln!(stdout(), "{:<4}  {name:<14}  {}", mark(result.verdict), result.text);
    };
    let database = match settings.database() {
        Ok(path) => {
            let backups = settings.backups().and_then(|it| BackupFolder::new(&path, &it));
            store::check_database(&path, backups.ok().as_ref()).await
        }
        Err(error) => CheckResult::failed(error.to_string()),
    };
    report("database", database);
    let backups = match settings.backups() {
        Ok(backups) => store::check_backups(&backups.folder, backups.keep),
        Err(_) if settings.database().is_err() => CheckResult::skipped("needs DATABASE_URL"),
        Err(error) => CheckResult::failed(error.to_string()),
    };
    report("backups", backups);
    let client = settings.api().and_then(|api| Rest::new(&api, Arc::new(SystemClock::default())));
    check_setup(client, channel, &mut report).await;
    ensure!(failures == 0, "{failures} of the checks failed");
    Ok(())
}

fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "ok",
        Verdict::Advice => "note",
        Verdict::Failed => "FAIL",
        Verdict::Skipped => "skip",
    }
}
