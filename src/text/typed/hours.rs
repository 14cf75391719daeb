//! Reading times of day, quiet hours and time zones as people type them.

use std::sync::LazyLock;

use super::{
    normalize::{normalize, without_description},
    words::{Words, meaning, vocabulary},
};
use crate::{
    game::QuietHours,
    local_time::{TimeOfDay, Zone},
    text::phrase::{Arg, Phrase, phrase},
};

static OFF: LazyLock<Words<()>> = LazyLock::new(|| vocabulary([(phrase!("words-off"), ())]));
static UNTIL: LazyLock<Words<()>> = LazyLock::new(|| vocabulary([(phrase!("words-until"), ())]));
/// The words that may follow a time, each with the hours that it adds to one below twelve.
static HALVES: LazyLock<Words<u8>> =
    LazyLock::new(|| vocabulary([(phrase!("words-am"), 0), (phrase!("words-pm"), 12)]));
static NIGHT: LazyLock<Words<()>> = LazyLock::new(|| vocabulary([(phrase!("words-night"), ())]));
/// The database has only English names, so the places where Persian is spoken get their own.
static PLACES: LazyLock<Words<&str>> = LazyLock::new(|| {
    vocabulary([
        (phrase!("words-tehran"), "Asia/Tehran"),
        (phrase!("words-kabul"), "Asia/Kabul"),
        (phrase!("words-dushanbe"), "Asia/Dushanbe"),
        (phrase!("words-utc"), "UTC"),
    ])
});

pub fn is_off(typed: &str) -> bool {
    meaning(&OFF, &normalize(typed)).is_some()
}

/// Reads `8`, `08:30`, `8.30`, `0830` or `8:30 pm`.
pub fn time_of_day(typed: &str) -> Result<TimeOfDay, Phrase> {
    read_time(&normalize(typed))
        .ok_or_else(|| phrase!("unreadable-hour", typed = Arg::typed(typed)))
}

fn read_time(text: &str) -> Option<TimeOfDay> {
    let (digits, word) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (hour, minute) = match digits.trim().split_once([':', '.', '٫']) {
        Some(parts) => parts,
        None if digits.trim().len() <= 2 => (digits.trim(), "00"),
        None => digits.trim().split_at_checked(digits.trim().len() - 2)?,
    };
    if minute.len() != 2 || !hour.chars().chain(minute.chars()).all(|c| c.is_ascii_digit()) {
        return None;
    }
    let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse().ok()?);
    let hour = match word.replace('.', "").trim() {
        "" if (hour, minute) == (24, 0) => 0,
        "" => hour,
        // Persian counts the small hours to the night.
        word if meaning(&NIGHT, word).is_some() && (1..=12).contains(&hour) => {
            if (6..12).contains(&hour) { hour + 12 } else { hour % 12 }
        }
        word if (1..=12).contains(&hour) => hour % 12 + meaning(&HALVES, word)?,
        _ => return None,
    };
    TimeOfDay::new(hour, minute)
}

/// Reads `23-8`, `23:30-07:00` or `11pm to 7am`.
pub fn quiet_hours(typed: &str) -> Result<QuietHours, Phrase> {
    let text = normalize(typed);
    let dashed = |word| if meaning(&UNTIL, word).is_some() { "-" } else { word };
    let text = text.split(' ').map(dashed).collect::<Vec<_>>().join(" ");
    let times = text.split_once(['-', '–', '—', '−']);
    let times = times.and_then(|(from, until)| read_time(from).zip(read_time(until)));
    let (from, until) =
        times.ok_or_else(|| phrase!("unreadable-quiet", typed = Arg::typed(typed)))?;
    QuietHours::new(from, until).ok_or_else(|| {
        phrase!("quiet-too-long", hours = format!("{from}-{until}"), most = QuietHours::MOST_HOURS)
    })
}

/// Reads an IANA name, or just its city.
pub fn zone(typed: &str) -> Result<Zone, Phrase> {
    let text = without_description(typed);
    let name = meaning(&PLACES, &text).map_or_else(|| text.replace(' ', "_"), str::to_owned);
    let by_city =
        || Zone::of_cities().find(|zone| normalize(&zone.city()) == text.replace('_', " "));
    name.parse()
        .ok()
        .or_else(by_city)
        .ok_or_else(|| phrase!("unknown-zone", typed = Arg::typed(typed)))
}

/// The zones whose names hold what has been typed, first those whose city begins with it.
pub fn zones_like(typed: &str) -> Vec<Zone> {
    let text = normalize(typed).replace('_', " ");
    let places = PLACES.iter().filter(|(word, _)| word.starts_with(&text));
    let places: Vec<_> = places.map(|&(_, name)| name).collect();
    let is_place = |zone: &Zone| places.contains(&zone.name());
    let holds = |zone: &Zone| normalize(zone.name()).replace('_', " ").contains(&text);
    let mut zones: Vec<_> =
        Zone::of_cities().filter(|zone| is_place(zone) || holds(zone)).collect();
    zones.sort_by_cached_key(|zone| (!is_place(zone), !normalize(&zone.city()).starts_with(&text)));
    zones
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_hours_are_read_as_typed() {
        let cases: [(Result<&str, &str>, &[&str]); 5] = [
            (
                Ok("23:00-08:00"),
                &[
                    "23-8",
                    " 23 – 08:00",
                    "11pm to 8 AM",
                    "11 p.m. - 8 a.m.",
                    "۲۳ تا ۸",
                    "۱۱ شب تا ۸ صبح",
                ],
            ),
            (Ok("23:30-07:00"), &["23:30-07:00", "23.30-7", "2330-700"]),
            (Ok("00:00-10:00"), &["24-10", "0-10", "12am-10am"]),
            (Err("quiet-too-long"), &["22-8:01", "11-7", "8-8"]),
            (
                Err("unreadable-quiet"),
                &["", "23", "23-", "25-8", "23:7-8", "23-8-9", "13pm-8", "+1-8", "23:60-8", "€1-8"],
            ),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                let found = quiet_hours(typed).map(|hours| hours.to_string());
                assert_eq!(found.as_deref().map_err(|refusal| refusal.key), meant, "{typed:?}");
            }
        }
    }

    #[test]
    fn a_zone_is_found_by_its_name_or_its_city() {
        let cases: [(Option<&str>, &[&str]); 4] = [
            (
                Some("Asia/Tehran"),
                &["Asia/Tehran", "asia/tehran ", "Tehran", "تهران", "Iran", "Asia/Tehran · 03:30"],
            ),
            (Some("America/New_York"), &["new york", "New_York", "America/New York"]),
            (Some("UTC"), &["utc", "GMT"]),
            (None, &["", "EST", "UTC+3:30", "Atlantis", "../../etc/passwd"]),
        ];
        for (meant, typings) in cases {
            for typed in typings {
                assert_eq!(zone(typed).ok().map(Zone::name), meant, "{typed:?}");
            }
        }
        assert_eq!(["ته", "ber"].map(|typed| zones_like(typed)[0].city()), ["Tehran", "Bermuda"]);
    }
}
