//! What serenity's shard runner is doing.
//!
//! The runner tells its handlers neither close codes nor sequence numbers, nor that it is about to
//! reconnect. Its tracing spans do, so each runner's thread has this subscriber. That ties the bot
//! to one version of serenity, and the tests of the connection fail if a span changes.

use std::{
    fmt::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use tracing::{
    Metadata, Subscriber,
    field::Field,
    level_filters::LevelFilter,
    span::{Attributes, Id},
};
use tracing_subscriber::{Layer, layer::Context};

/// The stream has ended after this many reads in a row that neither gave a frame nor waited.
const EMPTY_READS: u32 = 100;
/// Only this many characters of a frame's `Debug` form are read. They tell its kind, and the rest
/// may hold a token.
const PREFIX: usize = 80;
/// A close frame is read whole. Its reason has at most 123 bytes, and escaping makes each at most
/// six characters.
const CLOSE_PREFIX: usize = 1000;
/// The close codes from 1000 on, which tungstenite prints by name.
const NAMED_CODES: &str = "Normal Away Protocol Unsupported - Status Abnormal Invalid Policy Size Extension Error Restart Again";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The runner has received the event with this sequence number.
    Sequence(u64),
    HeartbeatAnswered,
    Closed {
        code: u16,
        /// In quotes, with line breaks and other control characters escaped.
        reason: String,
    },
    /// Discord has asked for a reconnection.
    ReconnectRequested,
    Invalidated,
    Identifying,
    Resuming,
    /// The runner has given the session up, or is spinning on a stream that has ended.
    Finished,
}

pub struct Observer<F> {
    report: F,
    empty_reads: Arc<AtomicU32>,
}

impl<F: Fn(Step)> Observer<F> {
    /// Returns the observer, and a function to call whenever the runner's thread parks.
    pub fn new(report: F) -> (Self, impl Fn() + Send + Sync + 'static) {
        let empty_reads = Arc::new(AtomicU32::new(0));
        let observer = Self { report, empty_reads: empty_reads.clone() };
        (observer, move || empty_reads.store(0, Ordering::Relaxed))
    }

    fn read(&self, span: &Attributes<'_>) -> Option<Step> {
        match span.metadata().name() {
            "identify" => Some(Step::Identifying),
            "resume" => Some(Step::Resuming),
            "request_restart" => Some(Step::Finished),
            "recv_event" => {
                let reads = self.empty_reads.fetch_add(1, Ordering::Relaxed);
                (reads == EMPTY_READS).then_some(Step::Finished)
            }
            "handle_event" => {
                self.empty_reads.store(0, Ordering::Relaxed);
                let mut frame = Prefix::default();
                span.record(&mut |_: &Field, value: &dyn fmt::Debug| {
                    let _ = write!(frame, "{value:?}");
                });
                read_frame(&frame.0)
            }
            _ => None,
        }
    }
}

impl<S: Subscriber, F: Fn(Step) + 'static> Layer<S> for Observer<F> {
    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, S>) -> bool {
        metadata.is_span() && metadata.target().starts_with("serenity::gateway")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        if let Some(step) = self.read(span) {
            (self.report)(step);
        }
    }
}

fn read_frame(frame: &str) -> Option<Step> {
    let words = frame.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    Some(match words[..] {
        ["Ok", "Dispatch", sequence, ..] => Step::Sequence(sequence.parse().ok()?),
        ["Ok", "HeartbeatAck"] => Step::HeartbeatAnswered,
        ["Ok", "Reconnect"] => Step::ReconnectRequested,
        ["Ok", "InvalidateSession", ..] => Step::Invalidated,
        ["Err", "Gateway", "Closed", "Some", "CloseFrame", "code", name, number, ..] => {
            let named = NAMED_CODES.split(' ').zip(1000..).find(|&(known, _)| known == name);
            let code = named.map(|(_, code)| code).or_else(|| number.parse().ok())?;
            // The `Debug` form has already quoted and escaped the reason.
            let reason = frame.find('"').zip(frame.rfind('"'));
            let reason = reason.map_or("\"\"", |(start, end)| &frame[start..=end]);
            Step::Closed { code, reason: reason.to_owned() }
        }
        _ => return None,
    })
}

/// The start of a text. Writing fails once it is full, which saves formatting a whole event.
#[derive(Default)]
struct Prefix(String);

impl Write for Prefix {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let most = if self.0.starts_with("Err(Gateway(Closed") { CLOSE_PREFIX } else { PREFIX };
        self.0.extend(text.chars().take(most));
        if self.0.len() < most { Ok(()) } else { Err(fmt::Error) }
    }
}
