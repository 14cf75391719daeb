//! `daliz serve`: logs, signals and the bot.

use std::{
    io::{self, IsTerminal},
    pin::pin,
    sync::Arc,
};

use anyhow::{Context, Result};
use tracing_subscriber::{EnvFilter, filter::filter_fn, prelude::*};

use crate::{Bot, SystemClock, config::Settings};

pub async fn run(settings: &Settings) -> Result<()> {
    let config = settings.config()?;
    start_logging(settings.get("RUST_LOG").as_deref().unwrap_or("info"))?;
    let mut signal = pin!(stop_signal()?);
    let mut bot = tokio::select! {
        started = Bot::start(&config, Arc::new(SystemClock::default())) => started?,
        () = &mut signal => return Ok(()),
    };
    let result = tokio::select! {
        error = bot.failure() => Err(error),
        () = signal => Ok(()),
    };
    tracing::info!("stopping once the commands in flight are answered");
    bot.stop().await;
    result
}

pub fn start_logging(filter: &str) -> Result<()> {
    let filter = EnvFilter::try_new(filter).context("RUST_LOG is not a filter such as debug")?;
    // serenity and the HTTP stack log whole payloads, tokens included, whatever RUST_LOG says.
    let safe =
        filter_fn(|event| ["daliz", "sqlx"].iter().any(|ours| event.target().starts_with(ours)));
    let output = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    tracing_subscriber::registry().with(output.with_filter(filter).with_filter(safe)).init();
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
