//! The time for each move, as typed and as shown.

use std::time::Duration;

use super::reading::{quoted, without_description};
use crate::text::{Arg, Phrase, phrase};

const SECONDS: std::ops::RangeInclusive<f64> = 30.0..=30.0 * 86400.0;

const UNITS: [(f64, &[&str]); 5] = [
    (604_800.0, &["w", "wk", "week", "weeks", "هفته"]),
    (86400.0, &["d", "day", "days", "روز"]),
    (3600.0, &["h", "hr", "hrs", "hour", "hours", "ساعت"]),
    (60.0, &["m", "min", "mins", "minute", "minutes", "دقیقه"]),
    (1.0, &["s", "sec", "secs", "second", "seconds", "ثانیه"]),
];

/// None stands for an untimed game.
pub fn read(typed: &str) -> Result<Option<Duration>, Phrase> {
    let text = without_description(typed).replace('٫', ".").replace(", ", " ");
    let text: String = text.split(' ').filter(|word| !["and", "و"].contains(word)).collect();
    if ["none", "off", "unlimited", "untimed", "هیچ", "نامحدود"].contains(&text.as_str())
    {
        return Ok(None);
    }
    match seconds(&text) {
        Some(seconds) if SECONDS.contains(&seconds) => {
            Ok(Some(Duration::from_secs(seconds.round() as u64)))
        }
        Some(_) => Err(phrase!("time-out-of-range", typed = quoted(typed))),
        None => Err(phrase!("unreadable-time", typed = quoted(typed))),
    }
}

fn seconds(mut text: &str) -> Option<f64> {
    let numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0.0;
    loop {
        let (number, rest) = text.split_at(text.find(|c| !numeric(c))?);
        let (unit, rest) = rest.split_at(rest.find(numeric).unwrap_or(rest.len()));
        let (size, _) = UNITS.iter().find(|(_, names)| names.contains(&unit))?;
        total += number.parse::<f64>().ok()? * size;
        if rest.is_empty() {
            return Some(total);
        }
        text = rest;
    }
}

fn parts(time: Duration) -> impl Iterator<Item = (u64, &'static str)> {
    let total = time.as_secs();
    let counts = [total / 86400, total / 3600 % 24, total / 60 % 60, total % 60];
    counts.into_iter().zip(["day", "hour", "minute", "second"]).filter(|&(count, _)| count > 0)
}

/// Such as `1d12h`.
pub fn notation(time: Option<Duration>) -> String {
    let part = |(count, unit): (u64, &str)| format!("{count}{}", &unit[..1]);
    time.map_or_else(|| "none".to_owned(), |time| parts(time).map(part).collect())
}

pub fn describe(time: Option<Duration>) -> Phrase {
    let Some(time) = time else { return phrase!("untimed") };
    let span = parts(time).map(|(count, unit)| phrase!("span", count = count, unit = unit));
    phrase!("timed", span = Arg::list(span))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_typed() {
        let cases: [(Result<u64, &str>, &[&str]); 7] = [
            (Ok(259_200), &["3d", "3 Days", " 72h", "۳ روز"]),
            (
                Ok(129_600),
                &["1d12h", "1 day, 12 hours", "1.5d", "1 day and 720 min", "۱ روز و ۱۲ ساعت"],
            ),
            (Ok(30), &["30s", ".5m"]),
            (Ok(2_592_000), &["30d", "4w2d"]),
            (Ok(0), &["none", "NONE", "نامحدود"]),
            (Err("time-out-of-range"), &["29s", "0d", "30d1s", "99999999999999999999999w"]),
            (Err("unreadable-time"), &["", "3", "d", "-3d", "3 months", "1,5d", "1..2h", "1h30"]),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                let found = read(typed).map(|time| time.unwrap_or_default().as_secs());
                assert_eq!(found.map_err(|refusal| refusal.key), meant, "{typed:?}");
            }
        }
    }
}
