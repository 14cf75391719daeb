//! `daliz serve`: runs the bot until a signal stops it, it fails or it hangs.

use std::{
    io,
    pin::pin,
    process::{self, ExitCode},
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::Result;

use crate::{
    bot::Bot,
    cli::{logging::start_logging, signal::stop_signal},
    discord::TokenRejected,
    installed,
    settings::{Config, Settings},
    time::SystemClock,
};

/// The service's exit code when only its operator can help. The unit does not restart after it, so
/// no restart is pending when the operator has corrected the setting and starts the service.
const EX_CONFIG: u8 = 78;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct BadSetting(anyhow::Error);

pub fn exit_code(error: &anyhow::Error) -> ExitCode {
    let needs_operator = error.is::<BadSetting>() || error.is::<TokenRejected>();
    if needs_operator && installed::is_working_folder() {
        EX_CONFIG.into()
    } else {
        ExitCode::FAILURE
    }
}

fn configure() -> Result<Config> {
    let settings = Settings::load()?;
    let config = settings.config()?;
    start_logging(settings.get("RUST_LOG").as_deref().unwrap_or("info"))?;
    Ok(config)
}

pub async fn run() -> Result<()> {
    let config = configure().map_err(BadSetting)?;
    let mut signal = pin!(stop_signal()?);
    let mut bot = tokio::select! {
        started = Bot::start(&config, Arc::new(SystemClock::default())) => started?,
        () = &mut signal => return Ok(()),
    };
    start_watchdog(bot.progress())?;
    let result = tokio::select! {
        error = bot.failure() => Err(error),
        () = signal => Ok(()),
    };
    tracing::info!("stopping once the commands in flight are answered");
    bot.stop().await;
    result
}

const PAUSE: Duration = Duration::from_secs(1);
/// The process exits after this many pauses without progress. They are counted, not timed, so that
/// suspending the machine does not look like a hang.
const MOST_STALLED_PAUSES: u32 = 120;

/// Starts a thread that ends a hung process, so that its supervisor can restart it. The process has
/// hung when `progress` stops changing.
fn start_watchdog(progress: impl Fn() -> u64 + Send + 'static) -> io::Result<()> {
    let watch = move || {
        wait_for_stall(progress, || thread::sleep(PAUSE));
        // The message is logged on another thread, since logging may be what hangs.
        let _ = thread::Builder::new().spawn(|| {
            tracing::error!("the bot has made no progress for {MOST_STALLED_PAUSES} s; exiting");
        });
        thread::sleep(PAUSE);
        process::exit(1);
    };
    thread::Builder::new().name("watchdog".into()).spawn(watch).map(drop)
}

fn wait_for_stall(progress: impl Fn() -> u64, mut pause: impl FnMut()) {
    let (mut last, mut stalled) = (progress(), 0);
    while stalled < MOST_STALLED_PAUSES {
        pause();
        let now = progress();
        stalled = if now == last { stalled + 1 } else { 0 };
        last = now;
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn only_an_unbroken_stall_counts() {
        let pauses = Cell::new(0);
        let slow = u64::from(MOST_STALLED_PAUSES) - 1;
        wait_for_stall(|| (pauses.get() / slow).min(3), || pauses.set(pauses.get() + 1));
        assert_eq!(pauses.get(), 3 * slow + u64::from(MOST_STALLED_PAUSES));
    }
}
