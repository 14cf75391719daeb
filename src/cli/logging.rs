//! The log, on standard error.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tracing_subscriber::{EnvFilter, filter::filter_fn, prelude::*};

pub fn start_logging(filter: &str) -> Result<()> {
    let filter = EnvFilter::try_new(filter).context("RUST_LOG is not a filter such as debug")?;
    // serenity and the HTTP stack log whole payloads, tokens included, whatever RUST_LOG says.
    let safe =
        filter_fn(|event| ["daliz", "sqlx"].iter().any(|ours| event.target().starts_with(ours)));
    let output = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    // The filters are global. With filters on the layer, sqlx would describe every statement in vain.
    tracing_subscriber::registry().with(output).with(safe).with(filter).init();
    Ok(())
}
