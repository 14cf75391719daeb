//! Reading a moment as people type it: a span, a date, a weekday, a time or a Discord timestamp.

use std::sync::LazyLock;

use jiff::{ToSpan, civil::Date};

use super::{
    calendar::Calendar,
    hours,
    normalize::normalize,
    times::span,
    words::{Words, meaning, vocabulary},
};
use crate::{
    local_time::{TimeOfDay, Zone},
    text::phrase::{Arg, Phrase, phrase},
    time::{DAY, Timestamp, YEAR},
};

const USUAL_HOUR: u8 = 18;
/// Of several readings, those within so many days are preferred.
const LIKELY_DAYS: u32 = 90;
/// The most words in one name, as in `بعد از ظهر`.
const LONGEST_NAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Month(Calendar, i8),
    /// From 1, for Monday.
    Weekday(i8),
    /// Today, or so many days after it.
    DaysAhead(i8),
    Tonight,
    Half(Half),
    Next,
    /// The `th` of `5th`.
    Ordinal,
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Half {
    Am,
    Pm,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    /// Digits, with the punctuation between them.
    Number(&'a str),
    Word(Word),
}

static WORDS: LazyLock<Words<Word>> = LazyLock::new(|| {
    let months = (1..=12).flat_map(|n: u8| {
        [
            (phrase!("words-month", number = n), Word::Month(Calendar::Gregorian, n as i8)),
            (phrase!("words-jalali-month", number = n), Word::Month(Calendar::Jalali, n as i8)),
        ]
    });
    let weekdays =
        (1..=7).map(|n: u8| (phrase!("words-weekday", number = n), Word::Weekday(n as i8)));
    vocabulary(months.chain(weekdays).chain([
        (phrase!("words-today"), Word::DaysAhead(0)),
        (phrase!("words-tomorrow"), Word::DaysAhead(1)),
        (phrase!("words-after-tomorrow"), Word::DaysAhead(2)),
        (phrase!("words-tonight"), Word::Tonight),
        (phrase!("words-am"), Word::Half(Half::Am)),
        (phrase!("words-pm"), Word::Half(Half::Pm)),
        (phrase!("words-night"), Word::Half(Half::Night)),
        (phrase!("words-next"), Word::Next),
        (phrase!("words-ordinal"), Word::Ordinal),
        (phrase!("words-date-filler"), Word::Filler),
    ]))
});

enum Fault {
    Unreadable,
    UnknownWord(String),
    NoSuchDate,
    WrongWeekday,
}

/// Every moment that the text can mean, earliest first. Of several, only those in the coming 90
/// days are returned, if there are any. The caller checks that a moment is not past or too far off.
pub fn moments(typed: &str, zone: Zone, now: Timestamp) -> Result<Vec<Timestamp>, Phrase> {
    // A phone may send a completion's whole label, whose description follows a dot.
    let text = normalize(typed.split('·').next().unwrap_or(typed)).replace('٫', ".");
    if let Some(moment) = after_span(&text, now).or_else(|| absolute(&text)) {
        return Ok(vec![moment]);
    }
    let typed = Arg::typed(typed);
    let mut found = in_any_zone(&text, zone, now).map_err(|fault| match fault {
        Fault::Unreadable => phrase!("unreadable-date", typed = typed),
        Fault::UnknownWord(word) => phrase!("unknown-date-word", word = Arg::Typed(word)),
        Fault::NoSuchDate => phrase!("no-such-date", typed = typed),
        Fault::WrongWeekday => phrase!("wrong-weekday", typed = typed),
    })?;
    found.sort();
    found.dedup();
    let is_likely = |&moment: &Timestamp| now < moment && moment <= now + DAY * LIKELY_DAYS;
    if found.iter().any(is_likely) {
        found.retain(is_likely);
    }
    Ok(found)
}

/// Reads `3d` or `in 3 days`.
fn after_span(text: &str, now: Timestamp) -> Option<Timestamp> {
    static FROM_NOW: LazyLock<Words<()>> =
        LazyLock::new(|| vocabulary([(phrase!("words-from-now"), ())]));
    let words = text.split(' ').filter(|word| meaning(&FROM_NOW, word).is_none());
    // The limit keeps the sum from overflowing.
    Some(now + span(&words.collect::<Vec<_>>().join(" "))?.min(YEAR * 1000))
}

/// Reads a Discord timestamp, or an ISO one with its offset.
fn absolute(text: &str) -> Option<Timestamp> {
    let moment: jiff::Timestamp = match text.strip_prefix("<t:") {
        Some(rest) => {
            let inner = rest.strip_suffix('>')?;
            let (seconds, style) = inner.split_once(':').unwrap_or((inner, "f"));
            if !matches!(style, "t" | "d" | "f" | "r" | "s") {
                return None;
            }
            jiff::Timestamp::from_second(seconds.parse().ok()?).ok()?
        }
        None => text.parse().ok()?,
    };
    Some(Timestamp(moment.as_millisecond()))
}

/// Reads a text that may end in a zone. A zone is looked for only among words that mean nothing
/// else, since Dushanbe is also Persian for Monday.
fn in_any_zone(text: &str, zone: Zone, now: Timestamp) -> Result<Vec<Timestamp>, Fault> {
    let fault = match tokens(text) {
        Ok(tokens) => return readings(&tokens, zone, now),
        Err(fault) => fault,
    };
    let mut words: Vec<_> = text.split([' ', '(', ')', '—']).filter(|it| !it.is_empty()).collect();
    // As in `Berlin time`.
    words.pop_if(|last| meaning(&WORDS, last) == Some(Word::Filler));
    for start in words.len().saturating_sub(LONGEST_NAME)..words.len() {
        if let Ok(named) = hours::zone(&words[start..].join(" ")) {
            return readings(&tokens(&words[..start].join(" "))?, named, now);
        }
    }
    Err(fault)
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, Fault> {
    let is_numeric = |c: char| c.is_ascii_digit() || ":./-".contains(c);
    let mut pieces = Vec::new();
    for mut rest in text.split([' ', ',', '،', '—']).filter(|&piece| piece != "-") {
        while !rest.is_empty() {
            // A dot after a letter is part of its word, as in `p.m.` and `jan.`.
            let end = match rest.starts_with(is_numeric) {
                true => rest.find(|c| !is_numeric(c)),
                false => rest.find(|c| is_numeric(c) && c != '.'),
            };
            let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
            pieces.push(piece);
            rest = after;
        }
    }
    let (mut tokens, mut rest) = (Vec::new(), &pieces[..]);
    while let Some(&first) = rest.first() {
        let word = |count: usize| {
            let word = meaning(&WORDS, &rest.get(..count)?.concat().replace('.', ""))?;
            Some((Token::Word(word), count))
        };
        let (token, count) = match first.starts_with(is_numeric) {
            true => (Token::Number(first), 1),
            false => (1..=LONGEST_NAME)
                .rev()
                .find_map(word)
                .ok_or_else(|| Fault::UnknownWord(first.to_owned()))?,
        };
        tokens.push(token);
        rest = &rest[count..];
    }
    Ok(tokens)
}

fn readings(tokens: &[Token], zone: Zone, now: Timestamp) -> Result<Vec<Timestamp>, Fault> {
    // A number alone could be a day, an hour or a span.
    if matches!(tokens, [Token::Number(number)] if number.bytes().all(|it| it.is_ascii_digit())) {
        return Err(Fault::Unreadable);
    }
    let tokens: Vec<_> =
        tokens.iter().copied().filter(|&token| token != Token::Word(Word::Filler)).collect();
    // `10.01` is a time and a date, so each number is tried as the date, and then none is.
    let choices = (0..tokens.len()).map(Some).chain([None]);
    let (mut found, mut fault) = (Vec::new(), Fault::Unreadable);
    for parts in choices.filter_map(|date_at| Parts::read(&tokens, date_at)) {
        match parts.moments(zone, now) {
            Ok(moments) => found.extend(moments),
            Err(it) => fault = it,
        }
    }
    if found.is_empty() { Err(fault) } else { Ok(found) }
}

/// A date as it was typed, which may not exist.
#[derive(Clone, Copy)]
struct TypedDate {
    calendar: Calendar,
    year: Option<i16>,
    month: i8,
    day: i8,
}

impl TypedDate {
    /// Without a year, it is the first such date from today on.
    fn resolve(self, today: Date) -> Option<Date> {
        let in_year = |year| self.calendar.date(year, self.month, self.day);
        // Leap days are up to eight years apart.
        let years = self.calendar.year_begun_before(today.year())..;
        match self.year {
            Some(year) => in_year(year),
            None => years.take(10).filter_map(in_year).find(|&date| date >= today),
        }
    }
}

/// What a text says, with every token accounted for.
#[derive(Default)]
struct Parts {
    /// The readings of its date, if it has one.
    dates: Vec<TypedDate>,
    days_ahead: Option<i8>,
    weekday: Option<i8>,
    is_next: bool,
    time: Option<TimeOfDay>,
    /// The time is in the night that follows the named day, as `friday 24:00` is.
    is_past_midnight: bool,
}

impl Parts {
    /// `date_at` is the index of the token that is to be read as a date or as its month.
    fn read(tokens: &[Token], date_at: Option<usize>) -> Option<Self> {
        let (mut parts, mut rest) = (Self::default(), tokens.to_vec());
        if let Some(index) = date_at {
            parts.dates = take_date(&mut rest, index)?;
        }
        let (mut time, mut half, mut is_tonight) = (None, None, false);
        for token in rest {
            let is_repeated = match token {
                Token::Number(number) => time.replace(number).is_some(),
                Token::Word(Word::Half(it)) => half.replace(it).is_some(),
                Token::Word(Word::Weekday(day)) => parts.weekday.replace(day).is_some(),
                Token::Word(Word::DaysAhead(days)) => parts.days_ahead.replace(days).is_some(),
                Token::Word(Word::Tonight) => {
                    is_tonight = true;
                    parts.days_ahead.replace(0).is_some()
                }
                Token::Word(Word::Next) => std::mem::replace(&mut parts.is_next, true),
                Token::Word(Word::Month(..) | Word::Ordinal | Word::Filler) => return None,
            };
            if is_repeated {
                return None;
            }
        }
        let has_date = !parts.dates.is_empty() || parts.days_ahead.is_some();
        match time {
            Some(number) => {
                let half = half.or(is_tonight.then_some(Half::Night));
                let time = clock_time(number, half)?;
                let is_night = is_tonight || half == Some(Half::Night) || number.starts_with("24");
                parts.is_past_midnight = is_night && time < TimeOfDay::hour(6);
                parts.time = Some(time);
            }
            None if half.is_some() || !has_date && parts.weekday.is_none() => return None,
            None => {}
        }
        let has_two_dates = !parts.dates.is_empty() && parts.days_ahead.is_some();
        let has_stray_next = parts.is_next && (has_date || parts.weekday.is_none());
        (!has_two_dates && !has_stray_next).then_some(parts)
    }

    fn moments(&self, zone: Zone, now: Timestamp) -> Result<Vec<Timestamp>, Fault> {
        let (today, time) = (zone.date(now), self.time.unwrap_or(TimeOfDay::hour(USUAL_HOUR)));
        let on = |date: Date| {
            zone.moment(date.saturating_add(i8::from(self.is_past_midnight).days()), time)
        };
        let has_weekday =
            |date: &Date| self.weekday.is_none_or(|it| date.weekday().to_monday_one_offset() == it);
        let dates: Vec<_> = match (self.days_ahead, self.weekday) {
            (Some(days), _) => vec![today.saturating_add(days.days())],
            _ if !self.dates.is_empty() => {
                self.dates.iter().filter_map(|date| date.resolve(today)).collect()
            }
            (None, None) => return Ok(vec![zone.next(time, now)]),
            // To some, `next friday` is the coming one, and to others the one after it.
            (None, Some(_)) => {
                let days = today.series(1.day()).skip(self.is_next.into()).filter(has_weekday);
                days.filter(|&date| on(date) > now).take(1 + usize::from(self.is_next)).collect()
            }
        };
        if dates.is_empty() {
            return Err(Fault::NoSuchDate);
        }
        let moments: Vec<_> = dates.into_iter().filter(has_weekday).map(on).collect();
        if moments.is_empty() { Err(Fault::WrongWeekday) } else { Ok(moments) }
    }
}

/// Reads a time of day, which may have `:00` for its seconds.
fn clock_time(number: &str, half: Option<Half>) -> Option<TimeOfDay> {
    let number = number.strip_suffix(":00").filter(|rest| rest.contains(':')).unwrap_or(number);
    let read = |word| hours::time_of_day(&format!("{number}{word}")).ok();
    let within = |hours: std::ops::Range<u8>| {
        read("").filter(|&time| {
            TimeOfDay::hour(hours.start).minutes_until(time) < 60 * hours.len() as u16
        })
    };
    // A half of the day may also go with a 24-hour time that lies in it.
    match half {
        None => read(""),
        Some(Half::Am) => read("am").or_else(|| within(0..12)),
        Some(Half::Pm) => read("pm").or_else(|| within(12..24)),
        Some(Half::Night) => read("tonight").or_else(|| within(17..30)),
    }
}

/// Removes the date at an index, with the day and the year beside it, and returns its readings.
fn take_date(tokens: &mut Vec<Token>, index: usize) -> Option<Vec<TypedDate>> {
    use Token::Number;
    const ORDINAL: Token = Token::Word(Word::Ordinal);
    let (mut dates, start, mut end) = match tokens[index] {
        Number(number) => (in_figures(number)?, index, index + 1),
        Token::Word(Word::Month(calendar, month)) => {
            let day = |text: &str| figure(text.strip_suffix('.').unwrap_or(text), 1..=2);
            let before = match tokens[..index] {
                [.., Number(text), ORDINAL] => day(text).map(|day| (day, index - 2, index + 1)),
                [.., Number(text)] => day(text).map(|day| (day, index - 1, index + 1)),
                _ => None,
            };
            let after = match tokens[index + 1..] {
                [Number(text), ORDINAL, ..] => day(text).map(|day| (day, index, index + 3)),
                [Number(text), ..] => day(text).map(|day| (day, index, index + 2)),
                _ => None,
            };
            let (day, start, end) = before.or(after)?;
            (vec![TypedDate { calendar, year: None, month, day: day as i8 }], start, end)
        }
        Token::Word(_) => return None,
    };
    if let Some(Number(text)) = tokens.get(end)
        && let Some(year) = figure(text, 4..=4)
        && dates.iter().all(|date| date.year.is_none())
    {
        let is_named = matches!(tokens[index], Token::Word(_));
        for date in &mut dates {
            date.year = Some(year);
            date.calendar = if is_named { date.calendar } else { Calendar::of_year(year) };
        }
        end += 1;
    }
    tokens.drain(start..end);
    Some(dates)
}

/// The readings of `2027-01-05`, `1405/10/15`, `5.1.` or `5/1/27`. Dots always put the day first.
fn in_figures(text: &str) -> Option<Vec<TypedDate>> {
    let separator = text.chars().find(|c| "./-".contains(*c))?;
    let figures: Vec<_> = text.strip_suffix('.').unwrap_or(text).split(separator).collect();
    let date = |year: Option<i16>, month, day| {
        let (month, day) = (figure(month, 1..=2)? as i8, figure(day, 1..=2)? as i8);
        let calendar = year.map_or(Calendar::Gregorian, Calendar::of_year);
        Some(TypedDate { calendar, year, month, day })
    };
    let (first, second, year) = match figures[..] {
        [year, month, day] if year.len() == 4 => {
            return Some(vec![date(Some(figure(year, 4..=4)?), month, day)?]);
        }
        [first, second, year] => {
            let year = figure(year, 4..=4).or(figure(year, 2..=2).map(|year| 2000 + year))?;
            (first, second, Some(year))
        }
        [first, second] => (first, second, None),
        _ => return None,
    };
    let day_first = date(year, second, first)?;
    Some(match separator == '.' || day_first.calendar == Calendar::Jalali {
        true => vec![day_first],
        false => vec![day_first, date(year, first, second)?],
    })
}

fn figure(text: &str, digits: std::ops::RangeInclusive<usize>) -> Option<i16> {
    text.parse().ok().filter(|&number| number >= 0 && digits.contains(&text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Wednesday, at 13:00 in Berlin.
    const NOW: &str = "2026-12-30T12:00Z";

    /// The moments in UTC, or the key of the refusal.
    fn read(typed: &str, zone: &str, now: &str) -> String {
        let now = Timestamp(now.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        match moments(typed, zone.parse().unwrap(), now) {
            Ok(found) => {
                let minutes = found.iter().map(|it| it.rfc3339()[..16].replace('T', " "));
                minutes.collect::<Vec<_>>().join(" or ")
            }
            Err(refusal) => refusal.key.to_owned(),
        }
    }

    /// Each case has its meaning and then its typings, with bars between them.
    fn check(now: &str, cases: &[(&str, &str)]) {
        for (meant, typings) in cases {
            for typed in typings.split('|') {
                assert_eq!(read(typed, "Europe/Berlin", now), *meant, "{typed:?}");
            }
        }
    }

    #[test]
    fn spans_and_timestamps_need_no_zone() {
        check(
            NOW,
            &[
                ("2027-01-02 12:00", "3d|in 3 days|۳ روز دیگر|3d · 3 days|72h"),
                ("2027-01-15 07:59", "<t:1799999999:F>|<t:1799999999>| <t:1799999999:R> "),
                ("2027-01-05 16:30", "2027-01-05T16:30:00Z|2027-01-05 20:00+03:30"),
            ],
        );
    }

    #[test]
    fn dates_are_read_in_the_zone() {
        check(
            NOW,
            &[
                ("2027-01-05 17:00", "2027-01-05|5 jan|Jan 5th 2027|5.1.|5.1|5/1|1/5|5.1.27"),
                ("2027-01-05 17:00", "Tuesday, January 5, 2027|the 5th of Jan.|5. jan|5/1 2027"),
                ("2027-01-05 17:00", "۵ ژانویه|۱۵ دی|۱۴۰۵/۱۰/۱۵|15/10/1405|15 dey 1405"),
                ("2027-01-05 19:00", "2027-01-05T20:00|2027-01-05 20:00:00|5.1 20.00|5 jan 20"),
                ("2027-01-05 19:00", "8pm jan 5|20:00 jan 5|jan 5 at 8 p.m.|5 jan — 20:00"),
                ("2027-01-05 19:00", "سه شنبه ۱۵ دی ساعت ۸ شب|۱۵ام دی ماه ۸ بعد از ظهر"),
                ("2026-12-31 17:00", "31/12|12/31|31 dec|tomorrow|فردا|thu|پنج‌شنبه"),
                ("2028-02-29 17:00", "29 feb"),
                ("2020-01-05 17:00", "5 jan 2020"),
            ],
        );
    }

    #[test]
    fn weekdays_and_times_mean_the_next_one() {
        check(
            NOW,
            &[
                ("2027-01-01 19:00", "friday 20:00|fri 8pm|Fri 20.00|جمعه ۲۰:۰۰|جمعه شب ساعت ۸"),
                ("2027-01-01 23:00", "friday 24:00|جمعه ۱۲ شب|sat 0:00|saturday 12am"),
                ("2027-01-04 17:00", "monday|دوشنبه|دو شنبه"),
                ("2026-12-30 19:00", "20:00|8pm|at 20|today 20:00|wed 20:00|tonight at 8|امشب ۲۰"),
                ("2026-12-31 08:00", "9:00|9am|tomorrow 9|فردا ۹ صبح"),
                ("2027-01-06 08:00", "wednesday 9:00"),
                ("2027-01-01 17:00", "پس فردا"),
                ("2026-12-30 08:00", "today 9:00"),
            ],
        );
        // It is already Thursday in Auckland.
        assert_eq!(read("tomorrow", "Pacific/Auckland", NOW), "2027-01-01 05:00");
    }

    #[test]
    fn an_ambiguous_text_has_each_likely_reading() {
        check(
            NOW,
            &[
                ("2027-02-03 19:00 or 2027-03-02 19:00", "2/3 20:00|3/2/2027 8pm|3-2 20:00"),
                ("2027-03-04 19:00", "3/4 20:00"),
                ("2027-03-02 17:00", "tuesday 2/3|2.3."),
                ("2027-06-07 16:00 or 2027-07-06 16:00", "6/7"),
                ("2026-12-31 09:01 or 2027-01-10 17:00", "10.01"),
                ("2027-01-01 17:00 or 2027-01-08 17:00", "next friday|جمعه آینده"),
            ],
        );
    }

    #[test]
    fn a_named_zone_is_honoured() {
        check(
            NOW,
            &[
                ("2027-01-01 20:00", "friday 20:00 UTC|fri 8pm (GMT)|1 jan 20:00 London time"),
                ("2027-01-02 01:00", "friday 20:00 New York|friday 20:00 America/New_York"),
                ("2027-01-01 16:30", "جمعه ساعت ۲۰ به وقت تهران|friday 20:00 in Tehran"),
            ],
        );
    }

    #[test]
    fn no_part_of_a_text_is_dropped() {
        check(
            NOW,
            &[
                ("unknown-date-word", "friday 20:00 EST|friday 20:00 UTC+2|soon|3d 20:00|3 months"),
                ("unknown-date-word", "<t:1799999999:F> 20:00|<t:99999999999999999>|<t:1:x>"),
                ("unreadable-date", "|3|at|jan|UTC|friday monday|friday 20:00 21:00|friday pm"),
                ("unreadable-date", "friday the 5th|5 jan 6 feb|tomorrow 5 jan|next 5 jan|25:00"),
                ("unreadable-date", "friday 20:00:30|friday 20:00 -5|friday 20:00 am|5/1/2/3"),
                ("no-such-date", "30 feb|2027-02-29|13/13|0/5|۳۱ دی|1405/12/30"),
                ("wrong-weekday", "friday 5 jan|tomorrow friday|دوشنبه ۱۵ دی"),
            ],
        );
    }

    #[test]
    fn the_nights_on_which_clocks_change() {
        // Berlin skips from 02:00 to 03:00 on 28 March, and repeats that hour on 31 October.
        check(
            "2027-03-27T12:00Z",
            &[
                ("2027-03-28 00:30", "sunday 1:30"),
                ("2027-03-28 01:30", "sunday 2:30|2:30|28.3. 3:30"),
                ("2027-03-28 11:00", "tomorrow 13:00"),
                ("2027-03-28 12:00", "1d"),
            ],
        );
        check(
            "2027-10-30T12:00Z",
            &[("2027-10-31 00:30", "sunday 2:30|2:30"), ("2027-10-31 17:00", "tomorrow")],
        );
    }

    #[test]
    fn no_text_panics() {
        let pieces = "5|31|0|2027|9999|1405|99999999999999999999|/|.|-|:| | | |jan|دی|fri|pm|th|\
            next|شب|utc|<t:|>|w|é|24:00|12/31/9999|0000-01-01";
        let (pieces, mut random) = (Vec::from_iter(pieces.split('|')), fastrand::Rng::with_seed(1));
        for _ in 0..2000 {
            let typed: String =
                (0..random.usize(1..7)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let found = moments(&typed, Zone::UTC, Timestamp(1_800_000_000_000));
            assert!(found.as_ref().map_or(true, |it| !it.is_empty() && it.is_sorted()), "{typed}");
        }
    }
}
