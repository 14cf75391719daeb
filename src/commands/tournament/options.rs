//! The options of `/tournament create`, and their completions.

use std::{ops::RangeInclusive, time::Duration};

use crate::{
    commands::routing::{Context, Focus, Handled},
    game::TimeControl,
    local_time::Zone,
    protocol::{BadValue, Choices, Kind, OptionType, Value},
    service::settings,
    text::{Arg, phrase, typed},
    time::{DAY, HOUR, Timestamp, YEAR},
    views::times,
};

const LONGEST_NAME: usize = 60;
const MOST_ROUNDS: u8 = 20;
const WAIT: RangeInclusive<Duration> = Duration::from_secs(60)..=DAY.saturating_mul(90);
const EVERY: RangeInclusive<Duration> = HOUR..=YEAR;

pub struct Name(pub String);

impl OptionType for Name {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        // Persian needs the non-joiner and emoji the joiner, but a direction mark would reorder
        // the text around the name.
        let is_kept = |&c: &char| !typed::is_invisible(c) || matches!(c, '\u{200c}' | '\u{200d}');
        let spaced = |c: char| if c.is_control() { ' ' } else { c };
        let text: String = value.text()?.chars().filter(is_kept).map(spaced).collect();
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if typed::is_blank(&name) || name.encode_utf16().count() > LONGEST_NAME {
            return Err(phrase!("tournament-bad-name", most = LONGEST_NAME).into());
        }
        Ok(Self(name))
    }
}

pub struct Rounds(pub u8);

impl OptionType for Rounds {
    fn kind() -> Kind {
        Kind::Range(1, MOST_ROUNDS)
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        let rounds = value.number()?;
        (1..=MOST_ROUNDS).contains(&rounds).then_some(Self(rounds)).ok_or(BadValue::Unknown)
    }
}

pub struct Every(pub Duration);

impl OptionType for Every {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        let text = value.text()?;
        let every = typed::span(text).filter(|every| EVERY.contains(every));
        Ok(Self(every.ok_or(phrase!("tournament-bad-every", typed = Arg::typed(text)))?))
    }
}

/// The zone in which the caller means a date: their own, or else the server's.
pub async fn organisers_zone(cx: &mut Context) -> Handled<Zone> {
    let (caller, server) = (cx.caller, cx.place.server());
    Ok(match settings::preferences(cx.db(), caller).await?.routine {
        Some(routine) => routine.zone(),
        None => settings::defaults(cx.db(), server).await?.zone,
    })
}

/// The starts that a text can mean. There is at least one.
pub async fn starts_meant(cx: &mut Context, text: &str) -> Handled<Vec<Timestamp>> {
    let mut starts = typed::moments(text, organisers_zone(cx).await?, cx.now)?;
    starts.retain(|&start| is_allowed_start(start, cx.now));
    if starts.is_empty() {
        return Err(phrase!("tournament-bad-start", typed = Arg::typed(text)).into());
    }
    Ok(starts)
}

pub fn is_allowed_start(start: Timestamp, now: Timestamp) -> bool {
    WAIT.contains(&start.since(now))
}

pub async fn waits(_: &mut Context, focus: &Focus) -> Handled<Choices> {
    Ok(spans(["3d", "1d", "7d", "1h"], focus, WAIT))
}

pub async fn intervals(_: &mut Context, focus: &Focus) -> Handled<Choices> {
    Ok(spans(["30d", "14d", "7d", "90d"], focus, EVERY))
}

fn spans(usual: [&str; 4], focus: &Focus, allowed: RangeInclusive<Duration>) -> Choices {
    let usual = usual.into_iter().filter(|span| span.starts_with(&focus.typed));
    let completed = ["", "d", "h", "m"].map(|unit| format!("{}{unit}", focus.typed));
    let spans = usual.map(str::to_owned).chain(completed).filter_map(|text| typed::span(&text));
    let choice = |span| {
        let value = times::notation(TimeControl::PerMove(span));
        let meaning = times::span(span, usize::MAX);
        (phrase!("suggest-time", name = value.clone(), meaning = meaning), value)
    };
    spans.filter(|span| allowed.contains(span)).map(choice).collect()
}
