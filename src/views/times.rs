//! Time controls in words and in notation.

use std::time::Duration;

use crate::{
    game::TimeControl,
    text::{Arg, Phrase, phrase},
};

/// The clocks that menus and completions offer.
pub const USUAL: [&str; 9] = ["3d", "1d", "7d", "3d+1d", "7d+1d", "12h", "1h", "5m", "none"];

/// Each unit that a span needs, the largest first. No time at all is 0 seconds.
fn parts(time: Duration) -> impl Iterator<Item = (u64, &'static str)> {
    let total = time.as_secs();
    let counts = [total / 86400, total / 3600 % 24, total / 60 % 60, total % 60];
    let units = counts.into_iter().zip(["day", "hour", "minute", "second"]);
    units.filter(move |&(count, unit)| count > 0 || (total == 0 && unit == "second"))
}

/// Writes a time control as it can be typed: `1d12h`, or `7d+1d`.
pub fn notation(time: TimeControl) -> String {
    let span = |time| {
        parts(time).map(|(count, unit)| format!("{count}{}", &unit[..1])).collect::<String>()
    };
    match time {
        TimeControl::Untimed => "none".to_owned(),
        TimeControl::PerMove(time) => span(time),
        TimeControl::Bank { size, increment } => format!("{}+{}", span(size), span(increment)),
    }
}

/// A span in words, in no more than so many units.
pub fn span(time: Duration, units: usize) -> Arg {
    Arg::list(
        parts(time).take(units).map(|(count, unit)| phrase!("span", count = count, unit = unit)),
    )
}

pub fn describe(time: TimeControl) -> Phrase {
    let exactly = |time| span(time, usize::MAX);
    match time {
        TimeControl::Untimed => phrase!("untimed"),
        TimeControl::PerMove(time) => phrase!("timed", span = exactly(time)),
        TimeControl::Bank { size, increment } => {
            phrase!("banked", bank = exactly(size), increment = exactly(increment))
        }
    }
}
