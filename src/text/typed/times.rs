//! Reading spans of time as people type them.

use std::{ops::RangeInclusive, sync::LazyLock, time::Duration};

use super::{
    normalize::without_description,
    words::{Words, meaning, vocabulary},
};
use crate::{
    game::TimeControl,
    text::phrase::{Arg, Phrase, phrase},
};

const SECONDS_A_MOVE: RangeInclusive<f64> = 30.0..=30.0 * 86400.0;

/// The words for units of time, each with its length in seconds.
static UNITS: LazyLock<Words<f64>> = LazyLock::new(|| {
    vocabulary([
        (phrase!("words-week"), 604_800.0),
        (phrase!("words-day"), 86400.0),
        (phrase!("words-hour"), 3600.0),
        (phrase!("words-minute"), 60.0),
        (phrase!("words-second"), 1.0),
    ])
});
static CONJUNCTIONS: LazyLock<Words<()>> =
    LazyLock::new(|| vocabulary([(phrase!("words-and"), ())]));
static UNTIMED: LazyLock<Words<()>> =
    LazyLock::new(|| vocabulary([(phrase!("words-untimed"), ())]));

/// Reduces a typed span to its numbers and units.
fn compact(typed: &str) -> String {
    let text = without_description(typed).replace('٫', ".").replace(", ", " ");
    text.split(' ').filter(|word| meaning(&CONJUNCTIONS, word).is_none()).collect()
}

/// Reads a span such as `3d`. Returns `None` if it is unreadable or too long for a `Duration`.
pub fn span(typed: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds(&compact(typed))?).ok()
}

pub fn time_control(typed: &str) -> Result<TimeControl, Phrase> {
    let text = compact(typed);
    if meaning(&UNTIMED, &text).is_some() {
        return Ok(TimeControl::Untimed);
    }
    let unreadable = || phrase!("unreadable-time", typed = Arg::typed(typed));
    let (main, added) =
        text.split_once('+').map_or((text.as_str(), None), |(bank, added)| (bank, Some(added)));
    let main = seconds(main).ok_or_else(unreadable)?;
    if !SECONDS_A_MOVE.contains(&main) {
        return Err(phrase!("time-out-of-range", typed = Arg::typed(typed)));
    }
    let whole = |seconds: f64| Duration::from_secs(seconds.round() as u64);
    let Some(added) = added else { return Ok(TimeControl::PerMove(whole(main))) };
    // An increment of 0 needs no unit.
    let added = if added == "0" { 0.0 } else { seconds(added).ok_or_else(unreadable)? };
    if added > main {
        return Err(phrase!("bad-increment", typed = Arg::typed(typed)));
    }
    Ok(TimeControl::Bank { size: whole(main), increment: whole(added) })
}

fn seconds(mut text: &str) -> Option<f64> {
    let numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0.0;
    loop {
        let (number, rest) = text.split_at(text.find(|c| !numeric(c))?);
        let (unit, rest) = rest.split_at(rest.find(numeric).unwrap_or(rest.len()));
        total += number.parse::<f64>().ok()? * meaning(&UNITS, unit)?;
        if rest.is_empty() {
            return Some(total);
        }
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_typed() {
        let cases: [(Result<u64, &str>, &[&str]); 10] = [
            (Ok(3_600_060), &["1h+1m", "1 hour + 60 s", "۱ ساعت + ۱ دقیقه"]),
            (Ok(60_000), &["1m+0", "1m+0s"]),
            (Err("bad-increment"), &["1d+2d"]),
            (Ok(259_200), &["3d", "3 Days", " 72h", "۳ روز"]),
            (
                Ok(129_600),
                &["1d12h", "1 day, 12 hours", "1.5d", "1 day and 720 min", "۱ روز و ۱۲ ساعت"],
            ),
            (Ok(30), &["30s", ".5m"]),
            (Ok(2_592_000), &["30d", "4w2d"]),
            (Ok(0), &["none", "NONE", "نامحدود"]),
            (Err("time-out-of-range"), &["29s", "0d", "30d1s", "99999999999999999999999w"]),
            (
                Err("unreadable-time"),
                &[
                    "", "3", "d", "-3d", "3 months", "1,5d", "1..2h", "1h30", "7d+", "7+1",
                    "1d+1h+1m",
                ],
            ),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                let found = time_control(typed).map(|time| match time {
                    TimeControl::Untimed => 0,
                    TimeControl::PerMove(time) => time.as_secs(),
                    TimeControl::Bank { size, increment } => {
                        1000 * size.as_secs() + increment.as_secs()
                    }
                });
                assert_eq!(found.map_err(|refusal| refusal.key), meant, "{typed:?}");
            }
        }
    }
}
